//! A room as the screens show it. It is a plain value, so a message that changes nothing draws nothing.

use cangua_engine::{BySeat, Seat};
use cangua_records::StorageError;
use cangua_together::{Client, Fault, JoinRequest, Plan, Play, Presence, Stage};

use crate::state::values::shared_game::{Holdup, Remedy, people};
use crate::words::{Names, data, together};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomView {
    /// The invitation, as it is sent.
    pub link: String,
    /// Whether the link opens a web version, or has to be pasted.
    pub has_site: bool,
    /// Whether this device is the hub.
    pub is_hub: bool,
    pub stage: Stage,
    pub is_host: bool,
    /// This device's number, once it is seated.
    pub me: Option<u8>,
    pub plan: Option<Plan>,
    /// For each device of the plan: whether it is there, and has asked to play.
    pub devices: Vec<(Presence, bool)>,
    pub join_requests: Vec<JoinRequest>,
    pub can_start: bool,
    pub can_reopen: bool,
    /// Why there can be no rematch.
    pub refusal: Option<cangua_together::Refusal>,
    /// What holds the room up, whether or not a game has begun.
    pub holdup: Option<Holdup>,
    /// The seats of the game whose devices do not answer.
    pub absent: BySeat<bool>,
    pub would_stop: bool,
    /// The people who would like a rematch, while this device has yet to say.
    pub rematch_asked_by: Option<String>,
}

impl RoomView {
    pub fn new(client: &Client, site: Option<String>, is_hub: bool) -> RoomView {
        let invitation = client.device.invitation();
        let link = site.as_ref().map_or(invitation.to_string(), |site| invitation.link(site));
        RoomView { link, has_site: site.is_some(), is_hub, ..RoomView::default() }
            .updated(client, None, false)
    }

    /// Until it `has_listened` for a moment, a device that has not been heard is not yet missed.
    pub fn updated(
        &self,
        client: &Client,
        unsaved: Option<&StorageError>,
        has_listened: bool,
    ) -> RoomView {
        let device = &client.device;
        let plan = device.plan().cloned().or_else(|| device.offered_plan());
        let status = |plan: &Plan| {
            let each = |number| (device.presence(plan, number), device.is_ready(number));
            (0..plan.device_count()).map(each).collect()
        };
        let game = device.play().filter(|play| device.stage() == Stage::Playing && !play.is_over());
        let is_absent = |play: &Play, seat| {
            let at = play.plan().device_of(seat);
            at.is_some_and(|at| device.presence(play.plan(), at) != Presence::Here)
        };
        RoomView {
            stage: device.stage(),
            is_host: device.is_host(),
            me: device.me(),
            devices: plan.as_ref().map(status).unwrap_or_default(),
            plan,
            join_requests: device.join_requests(),
            can_start: device.can_start(),
            can_reopen: device.can_reopen(),
            refusal: device.refusal(),
            holdup: own_holdup(client, unsaved)
                .or_else(|| game.filter(|_| has_listened).and_then(|play| absence(client, play))),
            absent: BySeat::from_fn(|seat| {
                has_listened && game.is_some_and(|play| is_absent(play, seat))
            }),
            would_stop: game.is_some_and(|play| play.would_stop(play.me())),
            rematch_asked_by: (device.play().zip(device.rematch_asked_by()))
                .map(|(play, asker)| people(play.plan(), &[asker])),
            link: self.link.clone(),
            ..*self
        }
    }

    /// All that people elsewhere have typed.
    pub fn names(&self) -> Vec<String> {
        let seated = self.plan.iter().map(Names::planned);
        let seated = seated.flat_map(|names| Seat::ALL.map(|seat| names.full(seat).to_owned()));
        seated
            .chain(self.join_requests.iter().map(|request| together::riders(&request.riders)))
            .collect()
    }
}

fn own_holdup(client: &Client, unsaved: Option<&StorageError>) -> Option<Holdup> {
    let device = &client.device;
    let (title, detail, remedy) =
        match (device.fault().zip(device.plan()), unsaved, client.trouble()) {
            (Some((fault, plan)), ..) => {
                let cause = match fault {
                    Fault::Caught(by, offence) => together::offence(&people(plan, &[by]), offence),
                    Fault::Split => tr!("The devices hold different games."),
                };
                (tr!("The game is stopped"), cause, Some(Remedy::GoOnAlone))
            }
            _ if device.play().is_some_and(Play::is_out_of_rolls) => (
                tr!("The game is stopped"),
                tr!("It has used every roll that was dealt."),
                Some(Remedy::GoOnAlone),
            ),
            (_, Some(error), _) => {
                let detail =
                    tr!("Nothing is sent until it is saved: {cause}.", cause = data::cause(error));
                (tr!("Not saved"), detail, None)
            }
            (.., Some(trouble)) => (
                tr!("No connection. Trying again…"),
                together::unreachable(device.invitation().broker(), trouble),
                None,
            ),
            _ => return None,
        };
    Some(Holdup { title, detail, remedy })
}

/// The game waits for the device in turn, or else for any other to check its move.
fn absence(client: &Client, play: &Play) -> Option<Holdup> {
    let (ledger, plan) = (play.ledger()?, play.plan());
    let presence = |device: &u8| client.device.presence(plan, *device);
    let author = ledger.author()?;
    let awaited: Vec<u8> = match presence(&author) {
        Presence::Here => ledger.present().filter(|&device| device != author).collect(),
        _ => vec![author],
    };
    if awaited.iter().any(|device| presence(device) == Presence::Here) {
        return None;
    }
    if let Some(&newer) = awaited.iter().find(|device| presence(device) == Presence::Newer) {
        let title = tr!("{name} has a newer version", name = people(plan, &[newer]));
        return Some(Holdup {
            title,
            detail: tr!("Update the game on this device."),
            remedy: None,
        });
    }
    let name = people(plan, &awaited);
    let are_gone = awaited.iter().all(|device| presence(device) == Presence::Gone);
    let title = match are_gone {
        true => tr!("{name} has left", name = name),
        false => tr!("{name} has dropped out", name = name),
    };
    let (detail, remedy) = match (client.device.can_stand_in(), are_gone) {
        (true, _) => (tr!("Wait, or let the computer stand in."), Some(Remedy::StandIn)),
        (_, true) => (tr!("The table cannot go on."), Some(Remedy::GoOnAlone)),
        _ => (tr!("The game goes on as soon as they are back."), None),
    };
    Some(Holdup { title, detail, remedy })
}
