use cangua_engine::Leg;
use cangua_records::Roster;
use cangua_ui::{AppWindow, BoardAdapter, Bubble, Entry, Mark, ReplayAdapter};
use slint::ComponentHandle;

use crate::geometry::Orientation;
use crate::state::{Outfit, Replay, ReplayControl};
use crate::table::Played;
use crate::view::art;
use crate::view::entries::{pictured, with_icon};
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::view::sprites::{self, Moment};
use crate::words::{Names, moves};

pub struct Props<'a> {
    pub replay: &'a Replay,
    pub roster: &'a Roster,
    pub outfit: Outfit,
    pub calm: bool,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<ReplayAdapter>();
    page.on_seek(on!(sender, |_, ply| Some(ReplayControl::Seek(ply as usize))));
    page.on_jump_to_kick(on!(sender, |_, later| Some(ReplayControl::ToKick { later })));
    page.on_step(sender.sends(ReplayControl::Step));
    page.on_toggle(sender.sends(ReplayControl::Toggle));
}

pub fn show(ui: &AppWindow, Props { replay, roster, outfit, calm }: Props) {
    let (position, show) = (replay.position(), replay.show.as_ref());
    let names = Names::of(&replay.game, roster);
    let (mut caption, marks) = match replay.plies.get(replay.at) {
        Some(played) => {
            describe(replay.game.game().turn_of(replay.at), played, replay.better(), &names)
        }
        None if replay.game.is_given_up() => {
            (with_icon("flag", tr!("Given up"), String::new()), Vec::new())
        }
        None => (pictured("props/crown", names.winners(position), String::new()), Vec::new()),
    };
    if replay.game.computer_stood_in(replay.at) {
        caption.detail =
            tr!("{result} The computer played this move.", result = caption.detail).into();
    }
    let board = ui.global::<BoardAdapter>();
    let moment = Moment { show, calm, ..Moment::still(position, outfit.hats_in(&replay.game)) };
    sprites::paint(&board, &moment, &names);
    board.set_marks(refill(board.get_marks(), marks.into_iter().filter(|_| show.is_none())));
    board.set_bubble(Bubble::default());

    let (page, plies) = (ui.global::<ReplayAdapter>(), replay.plies.len());
    page.set_kicks(refill(page.get_kicks(), replay.kicks().map(|ply| ply as f32 / plies as f32)));
    page.set_plies(plies as i32);
    page.set_caption(caption);
    page.set_ply(replay.at as i32);
    page.set_playing(replay.playing);
    page.set_has_earlier_kick(replay.kick(false).is_some());
    page.set_has_later_kick(replay.kick(true).is_some());
}

fn describe(
    turn: usize,
    played: &Played,
    better: Option<Leg>,
    names: &Names,
) -> (Entry, Vec<Mark>) {
    let (seat, roll) = (played.outcome.seat, played.outcome.roll);
    let better = better
        .and_then(|leg| played.before.moves(roll).into_iter().find(|legal| legal.leg() == leg));
    let label = if better.is_some() { "A" } else { "" };
    let moved = played.outcome.moved.iter().map(|moved| (moved, label.to_owned(), false));
    let lettered: Vec<_> =
        moved.chain(better.iter().map(|better| (better, "B".into(), true))).collect();
    let movable = if better.is_some() { &lettered[..] } else { &[] };
    let marks = sprites::move_marks(movable, &lettered, Orientation::default());
    let mut detail = moves::result(played, names);
    if let (Some(moved), Some(better)) = (played.outcome.moved, better) {
        detail = tr!(
            "A, played: {played}\nB, better: {better}",
            played = moves::in_full(&moved, names),
            better = moves::in_full(&better, names),
        );
    }
    let title =
        format!("{}. {}", turn + 1, moves::rolled(&names[seat], roll, played.before.rules()));
    (pictured(art::emblem(seat), title, detail), marks)
}
