use std::rc::Rc;

use cangua_engine::Seat;
use cangua_records::{DryRun, Record, SeatDice, Verdict};
use cangua_ui::{AppWindow, Column, DiceAdapter, Entry, SeatRolls};
use slint::ComponentHandle;

use crate::state::{Go, LibraryView, Route};
use crate::view::art::{self, Pose};
use crate::view::entries::{pictured, with_icon};
use crate::view::models::list;
use crate::view::sender::EventSender;
use crate::words::Names;

pub struct Props<'a> {
    pub game: Option<&'a Rc<Record>>,
    pub all_games: bool,
    pub library: &'a LibraryView,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    ui.global::<DiceAdapter>().on_pick_scope(on!(sender, |props, all_games| {
        Some(Go::Replace(Route::Dice { game: props.game.cloned(), all_games }))
    }));
}

pub fn show(ui: &AppWindow, Props { game, all_games, library }: Props) {
    let game = game.map(Rc::as_ref);
    let (fairness, sitters) = match game.filter(|_| !all_games) {
        Some(record) => (record.fairness(), library.roster.sitters(record)),
        None => (library.history.fairness(), Default::default()),
    };
    let (page, names) = (ui.global::<DiceAdapter>(), Names::new(&library.roster, &sitters));
    page.set_has_game(game.is_some());
    page.set_all_games(all_games);
    page.set_verdict(verdict(fairness.verdict));
    let game = game.filter(|_| !all_games);
    page.set_checked(game.and_then(checked).unwrap_or_default());
    page.set_method(method(game.is_some_and(Record::is_shared)).into());
    page.set_drought(fairness.dry_run.map(|run| drought(&run, &names)).unwrap_or_default());
    page.set_seats(list(fairness.seats.iter().map(|seat| chart(seat, &names))));
}

fn checked(game: &Record) -> Option<Entry> {
    let count = Some(game.devices()).filter(|&count| count > 0)?;
    let (title, detail) = match (game.is_shared(), game.reseated()) {
        (true, Some(turns)) => (
            tr!("{count} devices checked the last rolls", count),
            tr!(
                "The game went to a new table after {count} rolls, and its dice were dealt afresh.",
                count = turns
            ),
        ),
        (true, None) => (
            tr!("{count} devices checked every roll", count),
            tr!("None of them could choose a roll, change it or see it early."),
        ),
        (false, _) => (
            tr!("{count} devices checked the first rolls", count),
            tr!("The game then went on with one device's dice."),
        ),
    };
    Some(with_icon("devices", title, detail))
}

fn method(is_shared: bool) -> String {
    match is_shared {
        true => tr!(
            "Every roll was fixed before the game from secrets that the devices dealt each other, and no one device holds them all. Two devices working together could see rolls early, but could not change them."
        ),
        false => tr!(
            "Every roll of a game is fixed before it starts, by a generator that knows neither who is rolling nor where the horses stand. The computer cannot see or change it, and neither can closing the app or undoing a move."
        ),
    }
}

fn verdict(verdict: Verdict) -> Entry {
    let (horse, title, detail) = match verdict {
        Verdict::TooFewRolls => (
            art::horse(Seat::Yellow, Pose::Waiting),
            tr!("Too few rolls to tell"),
            tr!("Play a little longer, and look again."),
        ),
        Verdict::Ordinary => (
            art::horse(Seat::Green, Pose::Winning),
            tr!("Just what fair dice do"),
            tr!("Every bar ends inside its grey band, the range that chance predicts."),
        ),
        Verdict::Unusual => (
            art::horse(Seat::Blue, Pose::Waiting),
            tr!("An unusual run of luck"),
            tr!("A bar ends outside its grey band. Fair dice do that about once in 100 times."),
        ),
        Verdict::Suspicious => (
            art::horse(Seat::Blue, Pose::Blocked),
            tr!("Hard to put down to chance"),
            tr!("Fair dice stray this far less than once in 100,000 times."),
        ),
    };
    pictured(horse, title, detail)
}

fn drought(run: &DryRun, names: &Names) -> Entry {
    let title = tr!(
        "Longest wait for a lucky roll: {count}, by {name}",
        count = run.length,
        name = names[run.seat],
    );
    let verdict = match run.verdict {
        Verdict::TooFewRolls | Verdict::Ordinary => tr!("Chance explains it."),
        _ => tr!("That is rare: about 1 in {odds}.", odds = run.chance.recip().round() as u64),
    };
    let usual = tr!(
        "In this many rolls, fair dice usually make someone wait {count}.",
        count = run.typical
    );
    pictured(art::horse(run.seat, Pose::Blocked), title, format!("{usual} {verdict}"))
}

fn chart(dice: &SeatDice, names: &Names) -> SeatRolls {
    let (low, high) = (*dice.range.start(), *dice.range.end());
    let top = dice.faces.into_iter().fold(high.max(1), u32::max) as f32;
    let column = |(face, count): (u8, u32)| Column {
        art: art::die(face).into(),
        label: tr!("Face {face}: {count}", face, count).into(),
        count: count.to_string().into(),
        share: count as f32 / top,
        low: low as f32 / top,
        high: high as f32 / top,
    };
    let detail = tr!(
        "Dice thrown: {count}. Chance predicts {low} to {high} of each face.",
        count = dice.dice,
        low,
        high,
    );
    SeatRolls {
        seat: dice.seat.index() as i32,
        entry: pictured(art::emblem(dice.seat), names[dice.seat].clone(), detail),
        columns: list((1..).zip(dice.faces).map(column)),
    }
}
