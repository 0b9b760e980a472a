//! The lobby: the invitation, who is there, and the rules.

mod rules;
mod seats;

use cangua_engine::Seat;
use cangua_records::RuleSet;
use cangua_together::{Doubt, Plan, Refusal, RoomStatus, Wish};
use cangua_ui::{Entry, RowKind};

use crate::network::Hosting;
use crate::state::{
    Event, Lineup, Offer, OptionControl, Question, RoomAction, RoomMessage, RoomView,
};
use crate::view::art::{self, Pose};
use crate::view::entries::{pictured, with_icon};
use crate::view::page::{Page, PageRow};
use crate::view::room_rows;
use crate::words::together;

pub struct Props<'a> {
    pub room: &'a RoomView,
    pub hosting: Hosting,
    pub lineup: Lineup,
    pub saved: &'a [RuleSet],
    /// It has been opened from a game that is on, to invite someone.
    pub is_over_table: bool,
}

pub fn page(props: Props) -> Page {
    let props @ &Props { room, .. } = &props;
    let mut page = Page { title: tr!("The table"), ..Page::default() };

    page.rows.extend(status(room).filter(|_| !props.is_over_table).map(PageRow::note));
    let is_shown = matches!(room.refusal, None | Some(Refusal::Started | Refusal::Full));
    let Some(plan) = room.plan.as_ref().filter(|_| is_shown) else {
        page.rows.extend(room_rows::ways_out(room));
        return page;
    };
    let is_open = room.is_host && room.status == RoomStatus::Lobby;
    page.rows.extend(room_rows::wishes(room));
    page.rows.extend(requests(room).filter(|_| is_open));
    if is_open || props.is_over_table {
        page.link = room.link.clone();
        page.rows.extend(invitation(room, props.hosting));
    }
    (page.action, page.note) = action(room, plan, is_open);
    page.rows.push(PageRow::heading(tr!("Seats")));
    page.rows
        .extend(Seat::ALL.into_iter().filter_map(|seat| seats::line(seat, plan, room, is_open)));
    if room.watchers > 0 {
        let watching = tr!("Watching: {count}", count = room.watchers);
        page.rows.push(PageRow::note(with_icon("people", watching, String::new())));
    }
    page.rows.extend(hosts_options(room, plan).into_iter().filter(|_| is_open));
    page.rows.extend(room_rows::notification(room));
    page.rows.push(PageRow::heading(tr!("Rules")));
    page.rows.extend(match is_open && plan.so_far.is_none() {
        true => rules::settable(plan.terms, props.lineup, props.saved),
        false => rules::settled(plan.terms),
    });
    page.rows.extend(room_rows::ways_out(room).into_iter().filter(|_| !props.is_over_table));
    page
}

/// What this device is waiting for, or why it has no seat.
fn status(room: &RoomView) -> Option<Entry> {
    let so_far = room.plan.as_ref().and_then(|plan| plan.so_far.as_ref());
    let (pose, (title, detail)) = match (room.refusal, &room.holdup, room.status) {
        (Some(refusal), ..) | (_, None, RoomStatus::Refused(refusal)) => {
            (Pose::Blocked, together::refusal(refusal))
        }
        (_, Some(holdup), _) => (Pose::Blocked, (holdup.title.clone(), holdup.detail.clone())),
        (.., RoomStatus::Looking) => {
            (Pose::Waiting, (tr!("Looking for the table…"), String::new()))
        }
        (.., RoomStatus::Dealing) => (
            Pose::Hopping,
            (tr!("Dealing the dice…"), tr!("Every device takes part, so all must be awake.")),
        ),
        (.., RoomStatus::Lobby) if so_far.is_some() => {
            let title = tr!("A new table, after {count} rolls", count = so_far?.turn_count());
            let doubt = room.doubt.filter(|doubt| *doubt != Doubt::Behind).map(together::doubt);
            let told = || tr!("Every roll so far is kept. Those not yet seen are dealt afresh.");
            (Pose::Ready, (title, doubt.unwrap_or_else(told)))
        }
        _ if room.is_host => return None,
        (.., status) => {
            let title = match status {
                RoomStatus::AskingToJoin => tr!("Waiting for the host to let you in"),
                RoomStatus::Playing => tr!("Waiting for the host to want a rematch"),
                _ => tr!("Waiting for the host to start"),
            };
            let detail = match room.wish {
                _ if !room.is_host_here => tr!("The host's device does not answer just now."),
                Wish::Watch => tr!("You will watch, with no seat."),
                _ => String::new(),
            };
            (Pose::Waiting, (title, detail))
        }
    };
    Some(pictured(art::horse(Seat::Yellow, pose), title, detail))
}

fn requests(room: &RoomView) -> impl Iterator<Item = PageRow> {
    room.join_requests.iter().map(|request| {
        let name = together::asker(request, room.plan.as_ref());
        let entry = with_icon("check", tr!("Let {name} in", name), String::new());
        let row = PageRow::button(Entry { chosen: true, ..entry }, RoomAction::Admit(request.tag));
        row.beside("close", tr!("Turn {name} away", name), RoomAction::Decline(request.tag))
    })
}

/// The main button, which is in view wherever the page is scrolled to, and the note above it.
fn action(room: &RoomView, plan: &Plan, is_open: bool) -> ((String, Option<Event>), String) {
    let does = |label, action: RoomAction| (label, Some(action.into()));
    let holdup = room.holdup.as_ref().filter(|_| room.status != RoomStatus::Playing);
    let remedy = holdup.and_then(|holdup| holdup.remedy);
    match (room.join_requests.first().filter(|_| is_open), remedy) {
        (_, Some(remedy)) => {
            ((room_rows::label(remedy), Some(RoomMessage::Remedy(remedy).into())), String::new())
        }
        _ if room.doubt.is_some_and(|doubt| doubt != Doubt::Behind) => {
            (does(tr!("Go on from there"), RoomAction::Agree), String::new())
        }
        (Some(request), _) => (
            does(tr!("Let them in"), RoomAction::Admit(request.tag)),
            tr!("{name} is at the door.", name = together::asker(request, Some(plan))),
        ),
        _ if is_open => (
            (tr!("Start"), room.can_start.then(|| RoomAction::Start.into())),
            hindrance(room, plan),
        ),
        _ if room.can_reopen => (does(tr!("Back to the lobby"), RoomAction::Reopen), String::new()),
        _ if room.status == RoomStatus::Lobby && plan.so_far.is_some() => {
            let waiting = match room.is_host_here {
                true => tr!("Waiting for {name}.", name = together::host(&room.host_name)),
                false => tr!("The host's device does not answer just now."),
            };
            ((tr!("Start"), None), waiting)
        }
        _ => Default::default(),
    }
}

fn invitation(room: &RoomView, hosting: Hosting) -> Vec<PageRow> {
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
    let share = pictured("", tr!("Share the invitation"), how);
    let mut rows = vec![
        PageRow::new(RowKind::Invitation, share, [RoomMessage::Share.into()]),
        PageRow::link("link", tr!("Copy the link"), RoomMessage::Copy),
    ];
    if room.addresses.len() > 1 {
        let own = room.invitation.broker().authority();
        let offers = room.addresses.iter().enumerate().map(|(at, address)| Offer::<Event> {
            chosen: address == own,
            ..Offer::plain("wifi", address.clone(), RoomAction::Address(at))
        });
        let title = tr!("Try another address");
        let question = Question::pick(title.clone(), offers);
        rows.push(PageRow::button(with_icon("wifi", title, own.into()), question));
    }
    rows
}

fn hosts_options(room: &RoomView, plan: &Plan) -> Vec<PageRow> {
    let open = OptionControl::switch(tr!("Open table"), room.admits_all)
        .explained(tr!("Whoever has the link sits down unasked."));
    let board = OptionControl::switch(tr!("This device is only the board"), room.me.is_none())
        .explained(tr!("For a laptop or a television. Everyone plays from a phone."));
    let mut rows = vec![PageRow::option(open.map(RoomAction::AdmitAll))];
    if plan.so_far.is_none() {
        rows.push(PageRow::option(board.map(|is_board| RoomAction::HostPlays(!is_board))));
    }
    rows
}

/// Why the host cannot start yet, or who would be left out.
fn hindrance(room: &RoomView, plan: &Plan) -> String {
    let awaited = room.devices.iter().filter(|device| !device.is_ready && !device.has_declined);
    let name = awaited.map(|device| device.people.as_str()).collect::<Vec<_>>().join(", ");
    match room.can_start {
        true if name.is_empty() => String::new(),
        true => tr!("If you start now, the computer plays for {name}.", name),
        false if !name.is_empty() => tr!("Waiting for {name}.", name),
        false if plan.device_count() >= 2 && !plan.is_playable() => {
            tr!("Teams need all four seats.")
        }
        false => tr!("Waiting for another device."),
    }
}
