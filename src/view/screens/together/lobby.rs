//! The lobby: the invitation, who is there, and the rules.

use cangua_engine::{Passes, Seat};
use cangua_together::{Plan, Presence, Stage, Terms};
use cangua_ui::Entry;

use super::seats;
use crate::network::Hosting;
use crate::state::{
    Event, Hosted, Knob, Lineup, Outlook, Question, Room, RoomEvent, Route, State, people,
};
use crate::view::art::{self, Pose};
use crate::view::entries::{offer, pictured, with_icon};
use crate::view::house_rules;
use crate::view::page::{Line, Page};
use crate::words::together;

pub fn page(room @ Room { outlook, .. }: &Room, state: &State) -> Page {
    let mut page = Page { title: tr!("The table"), ..Page::default() };
    page.lines.extend(status(outlook).map(Line::Note));
    let is_open = outlook.is_host && outlook.stage == Stage::Lobby;
    let Some(plan) = outlook.plan.as_ref().filter(|_| outlook.refusal.is_none()) else {
        return page;
    };
    if is_open {
        page.lines.extend(outlook.knocks.iter().map(|knock| {
            let name = together::riders(&knock.riders);
            let entry = Entry {
                chosen: true,
                action: "close".into(),
                action_label: tr!("Turn {name} away", name = name).into(),
                ..with_icon("check", tr!("Let {name} in", name = name), String::new())
            };
            Line::Button(
                entry,
                hosted(Hosted::Admit(knock.tag)),
                Some(Box::new(hosted(Hosted::Decline(knock.tag)))),
            )
        }));
        if plan.has_room_for(1) {
            page.link = room.link.clone();
            page.lines.push(Line::Invitation(invitation(room, state), RoomEvent::Share.into()));
        }
        page.action = (tr!("Start"), outlook.can_start.then(|| hosted(Hosted::Start)));
        page.note = hindrance(outlook, plan);
    } else if outlook.can_reopen {
        page.action = (tr!("Back to the lobby"), Some(hosted(Hosted::Reopen)));
    }
    page.lines.push(Line::Heading(tr!("Seats")));
    page.lines
        .extend(Seat::ALL.into_iter().filter_map(|seat| seats::line(seat, plan, outlook, is_open)));
    page.lines.push(Line::Heading(tr!("Rules")));
    page.lines.extend(if is_open { settable(plan.terms, state) } else { settled(plan.terms) });
    page
}

fn hosted(deed: Hosted) -> Event {
    RoomEvent::Host(deed).into()
}

/// What this device is waiting for, or why it has no seat.
fn status(outlook: &Outlook) -> Option<Entry> {
    let is_host_here = outlook.devices.first().is_some_and(|host| host.0 == Presence::Here);
    let (pose, (title, detail)) = match (outlook.refusal, &outlook.holdup, outlook.stage) {
        (Some(refusal), ..) | (_, None, Stage::Refused(refusal)) => {
            (Pose::Blocked, together::refusal(refusal))
        }
        (_, Some(holdup), _) => (Pose::Blocked, (holdup.title.clone(), holdup.detail.clone())),
        (.., Stage::Looking) => (Pose::Waiting, (tr!("Looking for the table…"), String::new())),
        (.., Stage::Dealing) => (
            Pose::Hopping,
            (tr!("Dealing the dice…"), tr!("Every device takes part, so all must be awake.")),
        ),
        _ if outlook.is_host => return None,
        (.., stage) => {
            let title = match stage {
                Stage::Knocking => tr!("Waiting for the host to let you in"),
                Stage::Playing => tr!("Waiting for the host to want a rematch"),
                _ => tr!("Waiting for the host to start"),
            };
            let detail =
                (!is_host_here).then(|| tr!("The host's device does not answer just now."));
            (Pose::Waiting, (title, detail.unwrap_or_default()))
        }
    };
    Some(pictured(art::horse(Seat::Yellow, pose), title, detail))
}

fn invitation(room: &Room, state: &State) -> Entry {
    let how = match (room.is_hub(), room.has_site) {
        (true, _) if state.system.hosting == Hosting::WithoutSite => {
            tr!("On the same Wi-Fi or hotspot, the others paste the invitation into their app.")
        }
        (true, _) => tr!(
            "On the same Wi-Fi or hotspot, the others scan this with their camera. Keep the game open."
        ),
        (false, true) => tr!("The others scan this, or open the link that you send them."),
        (false, false) => tr!("Send the others the invitation, to paste into their game."),
    };
    pictured("", tr!("Share the invitation"), how)
}

/// Why the host cannot start yet.
fn hindrance(outlook: &Outlook, plan: &Plan) -> String {
    let awaited =
        (0..).zip(&outlook.devices).filter(|(_, device)| **device != (Presence::Here, true));
    let awaited: Vec<u8> = awaited.map(|(number, _)| number).collect();
    if plan.device_count() < 2 {
        tr!("Waiting for another device.")
    } else if !plan.is_playable() {
        tr!("Teams need all four seats.")
    } else if !awaited.is_empty() {
        tr!("Waiting for {name}.", name = people(plan, &awaited))
    } else {
        String::new()
    }
}

fn rules(icon: &str, terms: &Terms) -> Entry {
    with_icon(icon, house_rules::name(&terms.rules, &[]), house_rules::summary(&terms.rules))
}

fn ways() -> [(Passes, String); 2] {
    [(Passes::Left, tr!("To the left")), (Passes::Right, tr!("To the right"))]
}

fn settable(terms: Terms, state: &State) -> Vec<Line> {
    let lineup = Lineup { rules: terms.rules, passes: terms.passes, ..state.lineup() };
    let saved = state
        .archive
        .rule_sets
        .iter()
        .map(|set| (set.rules, set.name.clone(), house_rules::summary(&set.rules)));
    let sets = house_rules::presets().into_iter().chain(saved).map(|(rules, name, detail)| {
        let entry = Entry { chosen: rules == terms.rules, ..with_icon("dice", name, detail) };
        offer(entry, Event::Lineup(Lineup { rules, ..lineup }))
    });
    let own =
        offer(with_icon("edit", tr!("House rules"), String::new()), Event::Open(Route::Rules));
    let passes = Knob::one_of(tr!("The turn passes"), terms.passes, ways());
    let hints = Knob::switch(tr!("Allow hints"), terms.hints)
        .explained(tr!("For everyone at the table, or for nobody."));
    vec![
        Line::button(
            rules("edit", &terms),
            Event::Ask(Question::pick(tr!("Rules"), sets.chain([own]))),
        ),
        Line::Option(passes.map(|passes| Event::Lineup(Lineup { passes, ..lineup }))),
        Line::Option(hints.map(|on| hosted(Hosted::Hints(on)))),
    ]
}

fn settled(terms: Terms) -> Vec<Line> {
    let way = ways().into_iter().find(|(way, _)| *way == terms.passes).map(|(_, name)| name);
    let way = format!("{}: {}", tr!("The turn passes"), way.unwrap_or_default());
    let hints = if terms.hints { tr!("Hints are allowed") } else { tr!("No hints") };
    vec![
        Line::button(rules("book", &terms), Event::Open(Route::Guide(terms.rules))),
        Line::Note(with_icon("hint", hints, way)),
    ]
}
