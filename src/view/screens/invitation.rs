//! An invitation that has been opened, and has yet to be accepted.

use cangua_records::{PlayerId, Roster};
use cangua_together::Invitation;

use crate::state::{Entrance, RoomMessage};
use crate::view::art::{self, Pose};
use crate::view::entries::pictured;
use crate::view::page::{Page, PageRow};
use crate::view::riders;

pub struct Props<'a> {
    pub invitation: &'a Invitation,
    pub riders: Vec<PlayerId>,
    pub roster: &'a Roster,
}

pub fn page(Props { invitation, riders, roster }: Props) -> Page {
    let detail = tr!(
        "Joining connects to {server}. Every device checks every roll.",
        server = invitation.broker().authority()
    );
    let horse = art::horse(cangua_engine::Seat::Red, Pose::Winning);
    let mut rows = vec![PageRow::Note(pictured(horse, tr!("You are invited to a race!"), detail))];
    rows.extend(riders::rows(&riders, roster));
    let join = RoomMessage::Enter(Entrance::Invited(invitation.clone()));
    Page {
        title: tr!("Invitation"),
        rows,
        action: (tr!("Join"), Some(join.into())),
        ..Page::default()
    }
}
