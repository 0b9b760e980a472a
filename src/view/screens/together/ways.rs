//! Before a room: who plays here, and the ways to start or join.

use cangua_together::Invitation;
use cangua_ui::Entry;

use crate::network::Hosting;
use crate::state::{Entrance, Event, Naming, Question, RoomEvent, State};
use crate::view::art::{self, Pose};
use crate::view::entries::{offer, pictured, with_icon};
use crate::view::page::{Line, Page};

pub fn page(state: &State) -> Page {
    let enter = |icon, title, detail, entrance| {
        Line::button(with_icon(icon, title, detail), RoomEvent::Enter(entrance))
    };
    let mut lines = Vec::new();
    if state.archive.table.is_some() {
        let entry =
            Entry { chosen: true, ..with_icon("play", tr!("Back to your table"), String::new()) };
        lines.push(Line::button(entry, RoomEvent::Enter(Entrance::Back)));
    }
    lines.push(Line::Heading(tr!("Start a table")));
    lines.push(match state.system.hosting {
        Hosting::WithSite => {
            let detail = tr!("On one Wi-Fi or hotspot, with no internet. The others scan a code, and install nothing.");
            enter("wifi", tr!("At home"), detail, Entrance::AtHome)
        }
        Hosting::WithoutSite => {
            let detail = tr!("On one Wi-Fi or hotspot, with no internet. This build has no web version, so the others need the app.");
            enter("wifi", tr!("At home"), detail, Entrance::AtHome)
        }
        Hosting::No => {
            let detail = tr!("With no internet, someone with the Android or desktop app has to start the table.");
            Line::Note(with_icon("wifi", tr!("At home"), detail))
        }
    });
    let detail = match state.broker() {
        Some(broker) => tr!(
            "Send the others a link. The moves go through {server}.",
            server = broker.authority()
        ),
        None => tr!("Send the others a link. The moves go through a server that you choose."),
    };
    lines.push(enter("globe", tr!("Far apart"), detail, Entrance::FarApart));

    lines.push(Line::Heading(tr!("Join a table")));
    let paste = Question::name(tr!("Paste the invitation"), Naming::Invitation, String::new());
    let entry =
        with_icon("link", tr!("Paste an invitation"), tr!("Or scan its code with the camera."));
    lines.push(Line::button(entry, Event::Ask(paste)));
    lines.extend(riders(state));
    Page { title: tr!("Several devices"), lines, ..Page::default() }
}

pub fn invited(invitation: &Invitation, state: &State) -> Page {
    let detail = tr!(
        "Joining connects to {server}. Every device checks every roll.",
        server = invitation.broker().authority()
    );
    let horse = art::horse(cangua_engine::Seat::Red, Pose::Winning);
    let mut lines = vec![Line::Note(pictured(horse, tr!("You are invited to a race!"), detail))];
    lines.extend(riders(state));
    let join = RoomEvent::Enter(Entrance::Invited(invitation.clone()));
    Page {
        title: tr!("Invitation"),
        lines,
        action: (tr!("Join"), Some(join.into())),
        ..Page::default()
    }
}

fn riders(state: &State) -> Vec<Line> {
    let riders = state.riders();
    let mut lines = vec![Line::Heading(tr!("Who plays on this device"))];
    for (slot, &id) in riders.iter().enumerate() {
        let name = state.archive.roster.name(id).unwrap_or_default();
        let mut entry = with_icon("person", name.into(), String::new());
        if riders.len() > 1 {
            (entry.action, entry.action_label) =
                ("close".into(), tr!("Remove {name}", name = name).into());
        }
        let remove = RoomEvent::Riders(state.riders_with(slot, None));
        lines.push(Line::Button(
            entry,
            Event::Ask(who(slot, state)),
            Some(Box::new(remove.into())),
        ));
    }
    if riders.len() < state.riders_with(0, None).len() {
        let title = if riders.is_empty() { tr!("Your name") } else { tr!("Another player here") };
        lines.push(Line::button(
            with_icon("plus", title, String::new()),
            Event::Ask(who(riders.len(), state)),
        ));
    }
    lines
}

fn who(slot: usize, state: &State) -> Question<Event> {
    let (naming, riders) =
        (Question::name(tr!("Name"), Naming::Rider(Some(slot)), String::new()), state.riders());
    let players = state.archive.roster.players().iter();
    let mut offers: Vec<_> = (players
        .filter(|player| player.has_name() && !riders.contains(&player.id)))
    .map(|player| {
        let then = RoomEvent::Riders(state.riders_with(slot, Some(player.id)));
        offer(with_icon("person", player.name.clone(), String::new()), then.into())
    })
    .collect();
    if offers.is_empty() {
        return naming;
    }
    offers.push(offer(with_icon("plus", tr!("New player"), String::new()), Event::Ask(naming)));
    Question::pick(tr!("Who plays on this device"), offers)
}
