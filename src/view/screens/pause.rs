use cangua_records::Sitter;
use cangua_ui::{AppWindow, Entry, PauseAdapter};
use slint::ComponentHandle;

use crate::state::{
    Command, Event, Go, Group, Hosted, OptionControl, Question, RoomAction, RoomMessage, RoomView,
    Route, Settings, Source, System,
};
use crate::view::entries::with_icon;
use crate::view::models::{refill, rows, turned};
use crate::view::room_rows;
use crate::view::sender::EventSender;
use crate::words::{Names, together};

pub struct Props<'a> {
    pub source: &'a dyn Source,
    pub names: Names,
    pub room: Option<&'a RoomView>,
    pub settings: Settings,
    pub system: &'a System,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let pause = ui.global::<PauseAdapter>();
    pause.on_resume(sender.sends(Event::Go(Go::Close)));
    pause.on_leave(sender.sends(Event::Go(Go::Home)));
    pause.on_stop(on!(sender, |props| {
        let winner = props.source.position().winner()?;
        let (body, stop) =
            (props.source.stopping(winner, &props.names), Event::from(Command::Stop));
        Some(Event::Ask(Question::confirm(tr!("Stop this game?"), body, tr!("Stop here"), stop)))
    }));
    pause
        .on_set(on!(sender, |props, row, position| turned(options(&props), row, position)
            .map(Event::from)));
    pause.on_hand_over(on!(sender, |props, row, position| turned(
        hand_overs(&props),
        row,
        position
    )));
    pause
        .on_picked(on!(sender, |props, row| Some(shared(&props).into_iter().nth(row as usize)?.1)));
}

pub fn show(ui: &AppWindow, props: Props) {
    let props = &props;
    let pause = ui.global::<PauseAdapter>();
    let has_asked = props.room.is_some_and(|room| room.would_stop);
    pause.set_can_stop(props.source.position().can_stop() && !has_asked);
    pause.set_seats(refill(pause.get_seats(), rows(hand_overs(props))));
    pause.set_options(refill(pause.get_options(), rows(options(props))));
    pause.set_shared(refill(pause.get_shared(), shared(props).into_iter().map(|(entry, _)| entry)));
}

fn options(props: &Props) -> Vec<OptionControl<Settings>> {
    let last = if props.room.is_some() { Group::Together } else { Group::Alone };
    props.settings.controls(&[Group::Pace, Group::Table, last], props.system)
}

/// What can be done about a game across devices.
fn shared(props: &Props) -> Vec<(Entry, Event)> {
    let plain = |icon, title| with_icon(icon, title, String::new());
    let Some(room) = props.room else { return Vec::from_iter(spreading(props)) };
    let mut rows = room_rows::wishes(room);
    rows.extend(room.would_stop.then(|| {
        let detail = tr!("The game goes on until everyone who is still racing has asked.");
        (with_icon("flag", tr!("You have asked to stop"), detail), Event::Go(Go::Close))
    }));
    rows.extend(room.join_requests.iter().map(|request| {
        let title = tr!("Let {name} in", name = together::asker(request, room.plan.as_ref()));
        (with_icon("check", title, together::reseating()), RoomAction::Admit(request.tag).into())
    }));
    rows.extend(room.devices.iter().filter(|device| device.can_stand_in).map(|device| {
        let title = tr!("Let the computer stand in for {name}", name = device.people);
        (plain("computer", title), RoomAction::StandIn(device.number).into())
    }));
    rows.push((plain("share", tr!("Show the invitation")), Route::Lobby.into()));
    rows.extend(room_rows::notification(room));
    rows.extend(room_rows::ways_out(room));
    rows.push((plain("close", tr!("Leave the table")), RoomMessage::AskToLeave.into()));
    rows
}

/// A game of two people or more can go from this device to several.
fn spreading(props: &Props) -> Option<(Entry, Event)> {
    let game = props.source.record().filter(|game| !game.is_finished())?;
    let seats = game.game().setup().seats();
    let people = seats.filter(|&seat| matches!(game.sitters()[seat], Sitter::Person(_))).count();
    let entry = with_icon("devices", tr!("Go on with several devices"), String::new());
    (people > 1)
        .then(|| (entry, RoomMessage::AskVenue(Hosted::Local(Box::new(game.clone()))).into()))
}

/// A switch for each person who is still in a race on this device. A room has one for them all.
fn hand_overs(props: &Props) -> Vec<OptionControl<Event>> {
    if let Some((room, me)) = props.room.and_then(|room| Some((room, room.me?))) {
        let title =
            tr!("The computer plays for {name}", name = room.devices[usize::from(me)].people);
        let switch = OptionControl::switch(title, room.is_on_autopilot);
        return vec![switch.map(|on| RoomAction::Autopilot(on).into())];
    }
    let Some(game) = props.source.record().filter(|_| props.source.can_hand_over()) else {
        return Vec::new();
    };
    let (position, names) = (game.game().position(), &props.names);
    let racing = position.setup().seats().filter(|&seat| {
        matches!(game.sitters()[seat], Sitter::Person(_)) && !position.has_finished(seat)
    });
    let switch = |seat| {
        let title = tr!("The computer plays for {name}", name = names[seat]);
        OptionControl::switch(title, game.is_on_autopilot(seat))
            .map(|on| Command::HandOver(seat, on).into())
    };
    racing.map(switch).collect()
}
