//! A room as the screens show it. It is a plain value, so a message that changes nothing draws nothing.

use cangua_engine::{BySeat, Seat};
use cangua_together::{
    Client, DeviceId, Doubt, Invitation, JoinRequest, Plan, Play, Presence, Refusal, RoomStatus,
    Wish,
};

use super::holdup::{Waits, holdup};
use crate::network::HubAddress;
use crate::state::values::{Holdup, people};
use crate::words::{Names, together};

/// The seconds at a broker after which a device that has not been heard is missed.
const LISTEN_FOR: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub invitation: Invitation,
    /// The invitation, as it is sent.
    pub link: String,
    /// Whether the link opens a web version, or has to be pasted.
    pub has_site: bool,
    /// Whether this device is the hub, and at which addresses.
    pub is_hub: bool,
    pub addresses: Vec<String>,
    pub is_connected: bool,
    /// A room that this device has yet to be seated in is not stored in place of another.
    pub is_stored: bool,
    pub can_ask_to_notify: bool,
    pub status: RoomStatus,
    pub host_name: String,
    pub is_host: bool,
    pub is_host_here: bool,
    /// It is the host, or has a seat.
    pub is_member: bool,
    /// This device's number, if it has a seat.
    pub me: Option<u8>,
    pub wish: Wish,
    pub plan: Option<Plan>,
    pub devices: Vec<DeviceView>,
    /// The devices of this table and the last that have left for good.
    pub gone: Vec<DeviceId>,
    pub watchers: usize,
    pub join_requests: Vec<JoinRequest>,
    pub admits_all: bool,
    pub can_start: bool,
    pub can_reopen: bool,
    /// Whether leaving for good would lose a game.
    pub is_playing: bool,
    pub is_over: bool,
    pub can_go_on_alone: bool,
    pub doubt: Option<Doubt>,
    /// Why there can be no rematch.
    pub refusal: Option<Refusal>,
    /// What holds the room up, whether or not a game has begun.
    pub holdup: Option<Holdup>,
    /// The seats of the game whose devices do not answer.
    pub absent: BySeat<bool>,
    pub would_stop: bool,
    pub is_on_autopilot: bool,
    /// The people who would like a rematch, while this device has yet to say.
    pub rematch_asked_by: Option<String>,
}

/// One device of the plan.
#[derive(Clone, Debug, PartialEq)]
pub struct DeviceView {
    pub tag: DeviceId,
    pub number: u8,
    /// Its first seat, and who sits at it.
    pub seat: Seat,
    pub people: String,
    pub presence: Presence,
    pub is_ready: bool,
    pub has_declined: bool,
    pub can_stand_in: bool,
}

/// What is known of a room beside its device.
pub struct Surroundings {
    pub site: Option<String>,
    pub hub: Option<HubAddress>,
    pub is_stored: bool,
    pub can_ask_to_notify: bool,
}

impl RoomView {
    pub fn new(client: &Client, around: &Surroundings, waits: &Waits) -> RoomView {
        let (device, addresses) =
            (&client.device, around.hub.iter().flat_map(|hub| &hub.addresses));
        let (invitation, plan, status) = (device.invitation(), device.plan(), device.status());
        let at_home = addresses.clone().find(|address| address.broker == *invitation.broker());
        let site = at_home.map(|address| &address.site).or(around.site.as_ref());
        let unfinished = device.play().filter(|play| play.ledger().is_some() && !play.is_over());
        let game = unfinished.filter(|_| status == RoomStatus::Playing);
        let is_absent = |play: &Play, seat| {
            let at = play.plan().device_of(seat);
            at.is_some_and(|at| device.presence(play.plan(), at) != Presence::Here)
        };
        let own = |holds: fn(&Play, u8) -> bool| {
            game.is_some_and(|p| p.me().is_some_and(|me| holds(p, me)))
        };
        let seated =
            plan.into_iter().flat_map(|plan| (0..).zip(plan.tags()).map(move |one| (plan, one)));
        let devices = seated.map(|(plan, (number, tag))| DeviceView {
            tag,
            number,
            seat: plan.riders(number).next().map_or(Seat::Red, |(seat, _)| seat),
            people: people(plan, &[number]),
            presence: device.presence(plan, number),
            is_ready: device.is_ready(number),
            has_declined: device.has_declined(plan, number),
            can_stand_in: device.can_stand_in(number),
        });
        let is_member = device.is_host() || device.me().is_some();
        let goes_on =
            status != RoomStatus::Playing && plan.is_some_and(|plan| plan.so_far.is_some());
        let host_name = plan.map_or(invitation.host_name(), |plan| &plan.host_name);
        RoomView {
            invitation: invitation.clone(),
            link: site.map_or(invitation.to_string(), |site| invitation.link(site)),
            has_site: site.is_some(),
            is_hub: around.hub.is_some(),
            addresses: addresses.map(|address| address.broker.authority().into()).collect(),
            is_connected: client.is_connected(),
            is_stored: around.is_stored,
            can_ask_to_notify: around.can_ask_to_notify && device.me().is_some(),
            status,
            host_name: host_name.into(),
            is_host: device.is_host(),
            is_host_here: plan.is_some_and(|plan| device.host_presence(plan) == Presence::Here),
            is_member,
            me: device.me(),
            wish: device.wish().clone(),
            plan: plan.cloned(),
            devices: devices.collect(),
            gone: device.gone(),
            watchers: device.watchers(),
            join_requests: device.join_requests(),
            admits_all: device.admits_all(),
            can_start: device.can_start(),
            can_reopen: device.can_reopen(),
            is_playing: unfinished.is_some() && (is_member || device.has_sat())
                || goes_on && is_member,
            is_over: status == RoomStatus::Playing && game.is_none(),
            can_go_on_alone: unfinished.is_some() && device.has_sat(),
            doubt: device.doubt(),
            refusal: device.refusal(),
            holdup: holdup(client, waits),
            absent: BySeat::from_fn(|seat| {
                waits.connected_for >= LISTEN_FOR && game.is_some_and(|play| is_absent(play, seat))
            }),
            would_stop: own(Play::would_stop),
            is_on_autopilot: own(Play::is_on_autopilot),
            rematch_asked_by: (device.play().zip(device.rematch_asked_by())).map(
                |(play, asker)| {
                    asker.map_or_else(
                        || together::host(host_name),
                        |asker| people(play.plan(), &[asker]),
                    )
                },
            ),
        }
    }

    /// Whether this device could start a new table from where its game stands.
    pub fn can_reseat(&self) -> bool {
        let asks_for_seats =
            matches!(self.wish, Wish::Seats(_)) && self.status == RoomStatus::Playing;
        self.is_stored && !self.is_over && (self.is_playing || asks_for_seats)
    }

    /// All that people elsewhere have typed.
    pub fn names(&self) -> Vec<String> {
        let seated = self.plan.iter().map(Names::planned);
        let seated = seated.flat_map(|names| Seat::ALL.map(|seat| names.full(seat).to_owned()));
        let asking = self.join_requests.iter().map(|request| together::riders(&request.riders));
        seated.chain(asking).chain([self.host_name.clone()]).collect()
    }
}
