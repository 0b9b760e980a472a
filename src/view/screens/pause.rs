//! What can be done about the game in hand.

use std::rc::Rc;

use cangua_records::{Record, Sitter};

use crate::state::{
    Command, Event, Go, Group, HostedGame, OptionControl, Question, RoomAction, RoomMessage,
    RoomView, Route, Settings, Source, System,
};
use crate::view::entries::with_icon;
use crate::view::page::{Page, PageRow};
use crate::view::room_rows;
use crate::words::{Names, together};

pub struct Props<'a> {
    pub source: &'a dyn Source,
    pub game: &'a Record,
    pub names: Names,
    pub room: Option<&'a RoomView>,
    pub settings: Settings,
    pub system: &'a System,
}

pub fn page(props: Props) -> Page {
    let Props { source, game, room, settings, system, .. } = props;
    let mut rows = Vec::new();
    let can_stop = source.position().can_stop() && !room.is_some_and(|room| room.would_stop);
    if let Some(winner) = source.position().winner().filter(|_| can_stop) {
        let body = source.stopping(winner, &props.names);
        let stop = Question::confirm(tr!("Stop this game?"), body, tr!("Stop here"), Command::Stop);
        rows.push(PageRow::action("flag", tr!("Stop, and keep the win"), stop));
    }
    let home = PageRow::action("home", tr!("Home"), Go::Home);
    rows.push(home.beside("gear", tr!("Settings"), Route::Settings));
    let guide =
        PageRow::action("book", tr!("How to play"), Route::Guide(*source.position().rules()));
    let dice = Route::Dice { game: Some(Rc::new(game.clone())), all_games: false };
    rows.push(guide.beside("dice", tr!("Fair dice"), dice));
    rows.extend(room.map_or_else(|| Vec::from_iter(spreading(game)), shared));
    let last = if room.is_some() { Group::Together } else { Group::Alone };
    let options = settings.controls(&[Group::Pace, Group::Table, last], system);
    rows.extend(options.into_iter().map(PageRow::option));
    rows.extend(hand_overs(&props).into_iter().map(PageRow::option));
    let action = (tr!("Play on"), Some(Go::Close.into()));
    let note = tr!("The game is saved after every roll.");
    Page { title: tr!("Paused"), closes: true, rows, action, note, ..Page::default() }
}

/// What can be done about a game across devices.
fn shared(room: &RoomView) -> Vec<PageRow> {
    let mut rows = room_rows::wishes(room);
    if room.would_stop {
        let detail = tr!("The game goes on until everyone who is still racing has asked.");
        let entry = with_icon("flag", tr!("You have asked to stop"), detail);
        rows.push(PageRow::button(entry, Go::Close));
    }
    for request in &room.join_requests {
        let title = tr!("Let {name} in", name = together::asker(request, room.plan.as_ref()));
        let entry = with_icon("check", title, together::reseating());
        rows.push(PageRow::button(entry, RoomAction::Admit(request.tag)));
    }
    for device in room.devices.iter().filter(|device| device.can_stand_in) {
        let title = tr!("Let the computer stand in for {name}", name = device.people);
        rows.push(PageRow::link("computer", title, RoomAction::StandIn(device.number)));
    }
    rows.push(PageRow::link("share", tr!("Show the invitation"), Route::Lobby));
    rows.extend(room_rows::notification(room));
    rows.extend(room_rows::ways_out(room));
    rows.push(PageRow::link("close", tr!("Leave the table"), RoomMessage::AskToLeave));
    rows
}

/// A game of two people or more can go from this device to several.
fn spreading(game: &Record) -> Option<PageRow> {
    let seats = game.game().setup().seats();
    let people = seats.filter(|&seat| matches!(game.sitters()[seat], Sitter::Person(_))).count();
    (people > 1 && !game.is_finished()).then(|| {
        let host = RoomMessage::AskVenue(HostedGame::Local(Box::new(game.clone())));
        PageRow::link("devices", tr!("Go on with several devices"), host)
    })
}

/// A switch for each person who is still in a race on this device. A room has one for them all.
fn hand_overs(props: &Props) -> Vec<OptionControl<Event>> {
    if let Some((room, me)) = props.room.and_then(|room| Some((room, room.me?))) {
        let title =
            tr!("The computer plays for {name}", name = room.devices[usize::from(me)].people);
        let switch = OptionControl::switch(title, room.is_on_autopilot);
        return vec![switch.map(|on| RoomAction::Autopilot(on).into())];
    }
    let (game, position, names) = (props.game, props.source.position(), &props.names);
    let racing = position.setup().seats().filter(|&seat| {
        matches!(game.sitters()[seat], Sitter::Person(_)) && !position.has_finished(seat)
    });
    let switch = |seat| {
        let title = tr!("The computer plays for {name}", name = names[seat]);
        OptionControl::switch(title, game.is_on_autopilot(seat))
            .map(|on| Command::HandOver(seat, on).into())
    };
    racing.filter(|_| props.source.can_hand_over()).map(switch).collect()
}
