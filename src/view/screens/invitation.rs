//! An invitation that has been opened, and has yet to be accepted.

use cangua_records::{PlayerId, Roster};
use cangua_together::{Invitation, Wish};

use crate::state::{Entrance, RoomMessage};
use crate::view::art::{self, Pose};
use crate::view::entries::pictured;
use crate::view::page::{Page, PageRow};
use crate::view::riders;
use crate::words::together;

pub struct Props<'a> {
    pub invitation: &'a Invitation,
    pub riders: Vec<PlayerId>,
    pub roster: &'a Roster,
}

pub fn page(Props { invitation, riders, roster }: Props) -> Page {
    let horse = art::horse(cangua_engine::Seat::Red, Pose::Winning);
    let title = together::invites(invitation.host_name());
    let mut rows = vec![PageRow::note(pictured(horse, title, String::new()))];
    rows.extend(riders::rows(&riders, roster));
    let enter = |wish| RoomMessage::Enter(Entrance::Invited(invitation.clone(), wish));
    rows.push(PageRow::link("people", tr!("Only watch"), enter(Wish::Watch)));
    let action = (tr!("Join"), Some(enter(Wish::Play).into()));
    Page { title: tr!("Invitation"), rows, action, ..Page::default() }
}
