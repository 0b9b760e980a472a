//! The lobby: the invitation, who is there, and the rules.

mod seats;

use cangua_engine::{Passes, Seat};
use cangua_records::RuleSet;
use cangua_together::{GameOptions, Plan, Presence, Stage};
use cangua_ui::Entry;

use crate::network::Hosting;
use crate::state::{
    Event, HostAction, Lineup, OptionControl, Question, RoomMessage, RoomView, Route, people,
};
use crate::view::art::{self, Pose};
use crate::view::entries::{offer, pictured, with_icon};
use crate::view::house_rules;
use crate::view::page::{Page, PageRow};
use crate::words::together;

pub struct Props<'a> {
    pub room: &'a RoomView,
    pub hosting: Hosting,
    pub lineup: Lineup,
    pub saved: &'a [RuleSet],
}

pub fn page(props: Props) -> Page {
    let props @ &Props { room, .. } = &props;
    let mut page = Page { title: tr!("The table"), ..Page::default() };
    page.rows.extend(status(room).map(PageRow::Note));
    let is_open = room.is_host && room.stage == Stage::Lobby;
    let Some(plan) = room.plan.as_ref().filter(|_| room.refusal.is_none()) else {
        return page;
    };
    if is_open {
        page.rows.extend(room.join_requests.iter().map(|request| {
            let name = together::riders(&request.riders);
            let entry = Entry {
                chosen: true,
                action: "close".into(),
                action_label: tr!("Turn {name} away", name = name).into(),
                ..with_icon("check", tr!("Let {name} in", name = name), String::new())
            };
            PageRow::Button(
                entry,
                hosted(HostAction::Admit(request.tag)),
                Some(Box::new(hosted(HostAction::Decline(request.tag)))),
            )
        }));
        if plan.has_room_for(1) {
            page.link = room.link.clone();
            page.rows.push(PageRow::Invitation(
                invitation(room, props.hosting),
                RoomMessage::Share.into(),
            ));
        }
        page.action = (tr!("Start"), room.can_start.then(|| hosted(HostAction::Start)));
        page.note = hindrance(room, plan);
    } else if room.can_reopen {
        page.action = (tr!("Back to the lobby"), Some(hosted(HostAction::Reopen)));
    }
    page.rows.push(PageRow::Heading(tr!("Seats")));
    page.rows
        .extend(Seat::ALL.into_iter().filter_map(|seat| seats::line(seat, plan, room, is_open)));
    page.rows.push(PageRow::Heading(tr!("Rules")));
    page.rows.extend(if is_open { settable(plan.terms, props) } else { settled(plan.terms) });
    page
}

fn hosted(action: HostAction) -> Event {
    RoomMessage::Host(action).into()
}

/// What this device is waiting for, or why it has no seat.
fn status(room: &RoomView) -> Option<Entry> {
    let is_host_here = room.devices.first().is_some_and(|host| host.0 == Presence::Here);
    let (pose, (title, detail)) = match (room.refusal, &room.holdup, room.stage) {
        (Some(refusal), ..) | (_, None, Stage::Refused(refusal)) => {
            (Pose::Blocked, together::refusal(refusal))
        }
        (_, Some(holdup), _) => (Pose::Blocked, (holdup.title.clone(), holdup.detail.clone())),
        (.., Stage::Looking) => (Pose::Waiting, (tr!("Looking for the table…"), String::new())),
        (.., Stage::Dealing) => (
            Pose::Hopping,
            (tr!("Dealing the dice…"), tr!("Every device takes part, so all must be awake.")),
        ),
        _ if room.is_host => return None,
        (.., stage) => {
            let title = match stage {
                Stage::AskingToJoin => tr!("Waiting for the host to let you in"),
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

fn invitation(room: &RoomView, hosting: Hosting) -> Entry {
    let how = match (room.is_hub, room.has_site) {
        (true, _) if hosting == Hosting::WithoutSite => {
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
fn hindrance(room: &RoomView, plan: &Plan) -> String {
    let awaited = (0..).zip(&room.devices).filter(|(_, device)| **device != (Presence::Here, true));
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

fn rules(icon: &str, terms: &GameOptions) -> Entry {
    with_icon(icon, house_rules::name(&terms.rules, &[]), house_rules::summary(&terms.rules))
}

fn ways() -> [(Passes, String); 2] {
    [(Passes::Left, tr!("To the left")), (Passes::Right, tr!("To the right"))]
}

fn settable(terms: GameOptions, props: &Props) -> Vec<PageRow> {
    let lineup = Lineup { rules: terms.rules, passes: terms.passes, ..props.lineup };
    let saved = props
        .saved
        .iter()
        .map(|set| (set.rules, set.name.clone(), house_rules::summary(&set.rules)));
    let sets = house_rules::presets().into_iter().chain(saved).map(|(rules, name, detail)| {
        let entry = Entry { chosen: rules == terms.rules, ..with_icon("dice", name, detail) };
        offer(entry, Event::from(Lineup { rules, ..lineup }))
    });
    let own =
        offer(with_icon("edit", tr!("House rules"), String::new()), Event::from(Route::Rules));
    let passes = OptionControl::one_of(tr!("The turn passes"), terms.passes, ways());
    let hints = OptionControl::switch(tr!("Allow hints"), terms.hints)
        .explained(tr!("For everyone at the table, or for nobody."));
    vec![
        PageRow::button(
            rules("edit", &terms),
            Event::Ask(Question::pick(tr!("Rules"), sets.chain([own]))),
        ),
        PageRow::Option(passes.map(|passes| Event::from(Lineup { passes, ..lineup }))),
        PageRow::Option(hints.map(|on| hosted(HostAction::Hints(on)))),
    ]
}

fn settled(terms: GameOptions) -> Vec<PageRow> {
    let way = ways().into_iter().find(|(way, _)| *way == terms.passes).map(|(_, name)| name);
    let way = format!("{}: {}", tr!("The turn passes"), way.unwrap_or_default());
    let hints = if terms.hints { tr!("Hints are allowed") } else { tr!("No hints") };
    vec![
        PageRow::button(rules("book", &terms), Event::from(Route::Guide(terms.rules))),
        PageRow::Note(with_icon("hint", hints, way)),
    ]
}
