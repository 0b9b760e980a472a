//! Telling a person what has happened in the room: who came, left or declined, and who asks for what.

use cangua_together::{Presence, RoomStatus};

use super::message::{Out, RoomAction, RoomMessage};
use super::view::RoomView;
use crate::state::feature::{Context, Output};
use crate::state::values::{News, Offer, Question, Route};
use crate::words::together;

#[derive(Default)]
pub struct Notices {
    /// Whether the rematch that is on offer has been asked about.
    has_offered_rematch: bool,
}

impl Notices {
    pub fn tell_of_changes(&mut self, old: &RoomView, new: &RoomView, out: &mut Out) {
        if let Some(holdup) = new.holdup.as_ref().filter(|_| old.holdup != new.holdup) {
            out.announce(holdup.title.clone());
        }
        for request in new.join_requests.iter().filter(|one| !old.join_requests.contains(one)) {
            let name = together::asker(request, new.plan.as_ref());
            out.play(cangua_sound::Effect::Launch);
            if new.status == RoomStatus::Playing {
                let title = tr!("{name} would like to play on from another device", name);
                let admit = RoomAction::Admit(request.tag).into();
                out.ask(
                    Question::confirm(title, together::reseating(), tr!("Let them in"), admit)
                        .or(tr!("Not now")),
                );
            } else {
                out.announce(tr!("Let {name} in", name));
            }
        }
        for was in &old.devices {
            let now = new.devices.iter().find(|now| now.tag == was.tag);
            let has_left = new.gone.contains(&was.tag) && was.presence != Presence::Gone;
            if has_left {
                out.publish(News::Notice(was.seat, tr!("{name} has left", name = was.people)));
            } else if now.is_some_and(|now| {
                now.has_declined && !was.has_declined && Some(now.number) != new.me
            }) {
                out.publish(News::Notice(
                    was.seat,
                    tr!("{name} wants no rematch", name = was.people),
                ));
            }
        }
        if new.rematch_asked_by.is_none() && std::mem::take(&mut self.has_offered_rematch) {
            out.push(Output::WithdrawQuestions);
        }
    }

    /// A rematch is asked about at the results, and once.
    pub fn offer_rematch(&mut self, view: &RoomView, cx: &Context, out: &mut Out) {
        let is_due =
            cx.is_live && matches!(cx.route(), Route::Results(_)) && !self.has_offered_rematch;
        if let Some(name) = view.rematch_asked_by.as_ref().filter(|_| is_due) {
            self.has_offered_rematch = true;
            let answers = [
                Offer::plain("play", tr!("Rematch"), RoomMessage::Rematch),
                Offer::plain("close", tr!("No, thank you"), RoomAction::DeclineRematch),
            ];
            out.ask(
                Question::pick(tr!("{name} would like a rematch", name), answers)
                    .or(tr!("Not now")),
            );
        }
    }
}
