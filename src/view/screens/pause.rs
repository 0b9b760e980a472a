use cangua_records::Sitter;
use cangua_ui::{AppWindow, Entry, PauseAdapter};
use slint::ComponentHandle;

use crate::state::{
    Command, Event, Go, Group, OptionControl, Question, RoomMessage, RoomView, Settings, Source,
    System,
};
use crate::view::entries::with_icon;
use crate::view::models::{refill, rows, turned};
use crate::view::sender::EventSender;
use crate::words::Names;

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
    )
    .map(Event::from)));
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
    let Some(room) = props.room else { return Vec::new() };
    let asked = room.would_stop.then(|| {
        let detail = tr!("The game goes on until everyone who is still racing has asked.");
        (with_icon("flag", tr!("You have asked to stop"), detail), Event::Go(Go::Close))
    });
    let alone =
        with_icon("part", tr!("Finish on this device"), tr!("For when the table cannot go on."));
    asked.into_iter().chain([(alone, RoomMessage::OfferToGoOnAlone.into())]).collect()
}

/// A switch for each person who is still in a race on this device.
fn hand_overs(props: &Props) -> Vec<OptionControl<Command>> {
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
            .map(|on| Command::HandOver(seat, on))
    };
    racing.map(switch).collect()
}
