//! The table: the board, the plates and the tray.

mod areas;
mod layout;
mod plates;
mod prompt;
mod props;

use cangua_engine::{BySeat, Die, Position, Seat};
use cangua_ui::{AppWindow, BoardAdapter, Bubble, Command as Button, Shake, TableAdapter};
use slint::ComponentHandle;

pub use props::Props;

use crate::state::{Command, Event, Offer, Question, Quip, RoomAction, RoomMessage};
use crate::table::{Beat, Choice, Driver, Intent, Phase, Play, Table};
use crate::view::models::refill;
use crate::view::qr::qr_code;
use crate::view::sender::EventSender;
use crate::view::sprites::{self, Moment};
use crate::view::{art, room_rows};
use crate::words::quips::{Occasion, calls, quip};
use crate::words::{self, Names, choices};
use prompt::prompt;

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let act = |intent| Some(Event::from(Command::Act(intent)));
    let table = ui.global::<TableAdapter>();
    table.on_command(on!(sender, |props, button| match button {
        Button::Roll => act(Intent::Roll),
        Button::Skip => act(Intent::Skip),
        Button::Offer => match props.holdup().and_then(|holdup| holdup.remedy) {
            Some(remedy) => Some(RoomMessage::Remedy(remedy).into()),
            None => act(Intent::Rush),
        },
        Button::Cheer => Some(Event::Ask(cheers())),
        Button::Pause => Some(Event::Back),
        Button::Hint => Some(Event::from(Command::Hint)),
        Button::Undo => Some(Event::from(Command::Undo)),
    }));
    table.on_lay_out(|needs| layout::lay_out(&needs));
    table.on_choose(on!(sender, |_, index| act(Intent::Choose(index as usize))));
    table.on_preview(on!(sender, |_, index, over| act(Intent::Hover(index as usize, over))));
}

pub fn animate(ui: &AppWindow, props @ Props { session, .. }: &Props<'_>) {
    let (table, play) = (&session.table, &*session.source);
    let position = table.shown(play);
    let (show, eager, is_awaited) = match table.phase() {
        Phase::Showing(show) => (Some(show), &[][..], false),
        Phase::Choice(choice) => (None, &choice.moves[..], true),
        phase => (None, &[][..], matches!(phase, Phase::Roll)),
    };
    let moment = Moment {
        position,
        hats: props.hats(),
        ornaments: BySeat::from_fn(|seat| props.outfit.ornament.filter(|_| play.is_own(seat))),
        orientation: props.orientation(),
        own: play.only_own(),
        show,
        recent: Some(table.recent()),
        mascots: Some(&session.mascots),
        eager,
        awaited: position.turn().filter(|_| is_awaited).map(|seat| (seat, table.waited())),
        calm: props.calm,
    };
    let board = ui.global::<BoardAdapter>();
    sprites::paint(&board, &moment, &props.names);
    let bubble = session.chatter.line().map(|Quip { seat, occasion, which }| Bubble {
        text: quip(seat, occasion, which).into(),
        art: illustration(seat, occasion).into(),
        seat: seat.index() as i32,
    });
    board.set_bubble(bubble.unwrap_or_default());

    let tumbling = match moment.beat() {
        Some((Beat::Roll, progress)) => progress,
        _ => 1.0,
    };
    // A roll stays in the bowl until a person is asked for the next, or that is thrown.
    let latest = table.recent().latest().filter(|_| !is_awaited).map(|played| played.outcome.roll);
    let roll = show.map_or(play.pending().or(latest), |show| show.roll);
    let count = position.rules().dice.get();
    let dice = match roll {
        Some(roll) => {
            let mut dice = sprites::dice(roll, count, tumbling, props.calm);
            sprites::dim_spent(&mut dice, roll, spent_dice(table, play));
            dice
        }
        None => sprites::ready_dice(count, if props.calm { 0 } else { table.waited() }),
    };
    let (adapter, (x, y)) = (ui.global::<TableAdapter>(), sprites::shake(tumbling, props.calm));
    adapter.set_dice(refill(adapter.get_dice(), dice));
    adapter.set_shake(Shake { x, y });
}

/// Those of the dice in the bowl whose moves have begun.
fn spent_dice(table: &Table, play: &dyn Play) -> Vec<Die> {
    let is_new_roll = play.pending().is_some() && play.position().die_left().is_none();
    let played = match table.phase() {
        Phase::Showing(show) if matches!(show.now(), Some((Beat::Roll, _))) => None,
        Phase::Showing(show) => show.played(),
        _ => table.recent().latest().copied().filter(|_| !is_new_roll),
    };
    played.map(|played| played.spent_dice()).unwrap_or_default()
}

/// The picture in a line's bubble, for someone who cannot read it.
fn illustration(seat: Seat, occasion: Occasion) -> &'static str {
    match (occasion, seat) {
        (Occasion::Launches, Seat::Red) => "gags/mirror",
        (Occasion::Launches, Seat::Green) => "gags/banh-chung",
        (Occasion::Launches, Seat::Yellow) => "gags/pillow",
        (Occasion::Launches, Seat::Blue) => "gags/sweat",
        (Occasion::Kicks, _) => "moves/kick",
        (Occasion::IsKicked, _) => "gags/stars",
        (Occasion::IsBlocked, _) => "gags/gate",
        (Occasion::Calls, _) => "gags/note",
    }
}

pub fn show(ui: &AppWindow, props: Props) {
    let props @ Props { session, names, settings, .. } = &props;
    animate(ui, props);
    let (table, play) = (&session.table, &*session.source);
    let position = table.shown(play);
    // Until the rolls for it have been seen, nothing gives away who starts.
    let turn = position.turn().filter(|_| !table.is_rolling_off());
    let Some(seat) = turn.or(position.setup().seats().next()) else { return };
    let choice = if let Phase::Choice(choice) = table.phase() { Some(choice) } else { None };
    let rolls_by_hand = play.driver(seat) == Driver::Person && !settings.auto_roll;
    let calls_person = turn.is_some() && (rolls_by_hand || choice.is_some());

    let board = ui.global::<BoardAdapter>();
    let mut marks = sprites::hoofprints(table.recent().kicks(), position, props.orientation());
    marks.extend(
        choice.into_iter().flat_map(|choice| sprites::choice_marks(choice, props.orientation())),
    );
    board.set_marks(refill(board.get_marks(), marks));

    let (adapter, prompt) = (ui.global::<TableAdapter>(), prompt(props, seat));
    adapter.set_seat(seat.index() as i32);
    adapter.set_facing(facing(play, seat).index() as i32);
    adapter.set_calls_person(calls_person);
    adapter.set_title(prompt.title.into());
    adapter.set_detail(prompt.detail.into());
    adapter.set_bowl(art::bowl(props.outfit.bowl).into());
    adapter.set_awaits_roll(matches!(table.phase(), Phase::Roll));
    let buttons = choice.map(|choice| buttons(position, choice, names)).unwrap_or_default();
    adapter.set_choices(refill(adapter.get_choices(), buttons));
    let offer = match props.holdup().and_then(|holdup| holdup.remedy) {
        Some(remedy) => Some(room_rows::label(remedy)),
        None => table.can_rush(play).then(|| tr!("Skip to the result")),
    };
    adapter.set_offer(offer.unwrap_or_default().into());
    let record = session.source.record();
    adapter.set_offers_hint(settings.hints);
    adapter.set_can_hint(session.open_to_hint().is_some());
    adapter.set_offers_undo(record.is_some_and(|record| record.undo_allowed()));
    adapter.set_can_undo(record.is_some_and(|record| record.can_undo()));
    adapter.set_offers_cheer(play.can_cheer());
    // A crown is worn from the start of the celebration.
    let standing = match table.phase() {
        Phase::Showing(show) if matches!(show.now(), Some((Beat::Finish, _))) => *play.position(),
        _ => *position,
    };
    let link = play.invitation().unwrap_or_default();
    if adapter.get_link() != link {
        adapter.set_code(qr_code(link).unwrap_or_default());
        adapter.set_link(link.into());
    }
    adapter.set_lying_flat(settings.table_mode);
    adapter.set_seats(plates::plates(props, &standing, adapter.get_seats()));
}

fn cheers() -> Question<Event> {
    let offer = |(call, words)| Offer::plain("cheer", words, RoomAction::Cheer(call));
    Question::pick(tr!("What does your horse call out?"), (0..).zip(calls()).map(offer))
}

/// Lying flat, the tray faces the person on turn, or the last before a computer.
fn facing(play: &dyn Play, seat: Seat) -> Seat {
    let setup = play.position().setup();
    let back = |seat: &Seat| Some(seat.next(setup.passes()).opposite());
    let mut round = std::iter::successors(Some(seat), back).take(4);
    round
        .find(|&seat| setup.is_seated(seat) && play.driver(seat) == Driver::Person)
        .unwrap_or(Seat::Red)
}

fn buttons(position: &Position, choice: &Choice, names: &Names) -> Vec<cangua_ui::Choice> {
    let chance_of = |chance| match position.finished().len() {
        _ if position.winner().is_none() => tr!("Chance: {chance}", chance),
        1 => tr!("Second place: {chance}", chance),
        _ => tr!("Third place: {chance}", chance),
    };
    let button = |(index, caption): (usize, choices::Caption)| {
        let chance =
            choice.moves_of(index).filter_map(|legal| choice.chance(legal)).reduce(f32::max);
        cangua_ui::Choice {
            letter: Choice::letter(index).into(),
            title: caption.title.into(),
            detail: chance.map(words::fine_percent).map_or(caption.detail, chance_of).into(),
            art: caption.picture.into(),
            focused: choice.is_focused(index),
            best: choice.moves_of(index).any(|legal| choice.is_best(legal)),
        }
    };
    choices::captions(position, choice, names).into_iter().enumerate().map(button).collect()
}
