//! This device's stay in a room: it saves before it sends, and thinks for the computers.

use cangua_records::{Record, SharedTable, StorageError};
use cangua_together::{Client, Device, Mark, Order, Play, Player, Terms};

use super::archive::Request;
use super::effect::{Effect, Outbox, Ticket};
use super::shared::{Hosted, Kit, Outlook};
use crate::table::STAND_IN;
use crate::words::together;
use crate::work::{Finding, Job, Question};

/// The seconds at a broker after which a device that has not been heard is missed.
const LISTEN_FOR: u32 = 3;

/// What has been done about the game in hand.
#[derive(Default)]
pub(super) struct Progress {
    pub game: Option<u64>,
    pub is_recording: bool,
    /// As it stands in the history.
    pub record: Option<Box<Record>>,
    pub has_asked_to_stop: bool,
    pub has_offered_rematch: bool,
}

pub struct Room {
    pub outlook: Outlook,
    pub link: String,
    /// Whether the link opens a web version, or has to be pasted.
    pub has_site: bool,
    pub(super) client: Client,
    pub(super) progress: Progress,
    /// As it was last handed to storage.
    table: SharedTable,
    asked: Option<Mark>,
    has_arrived: bool,
    unsaved: Option<StorageError>,
    connected_for: u32,
    /// The computer's move that is being worked out, and for which turn.
    thinking: Option<(Ticket, usize)>,
}

impl Room {
    pub(super) fn new(device: Device, kit: Kit) -> Room {
        let (invitation, hub) = (device.invitation().clone(), kit.hub.as_ref());
        let site = hub.map(|hub| hub.site.clone()).or(kit.site);
        let client = Client::new(device, hub.map_or(invitation.broker(), |hub| &hub.own).clone());
        Room {
            outlook: Outlook::of(&client, None, false),
            link: site.as_ref().map_or(invitation.to_string(), |site| invitation.link(site)),
            has_site: site.is_some(),
            client,
            progress: Progress::default(),
            table: SharedTable {
                room: invitation.room(),
                holder: kit.holder,
                device: String::new(),
                hub: hub.is_some(),
                open: true,
                playing: false,
                played: kit.now,
            },
            asked: None,
            has_arrived: false,
            unsaved: None,
            connected_for: 0,
            thinking: None,
        }
    }

    pub fn is_hub(&self) -> bool {
        self.table.hub
    }

    pub(super) fn id(&self) -> u64 {
        self.table.room
    }

    pub(super) fn play(&self) -> Option<&Play> {
        self.client.device.play()
    }

    /// Whether leaving for good would lose a game.
    pub(super) fn is_playing(&self) -> bool {
        self.play().is_some_and(|play| play.ledger().is_some() && !play.is_over())
    }

    pub(super) fn tick(&mut self, now: i64) {
        self.table.played = now;
        self.client.tick(now);
        self.connected_for += 1;
        if self.unsaved.is_some() {
            self.asked = None;
        }
    }

    pub(super) fn host(&mut self, deed: Hosted) {
        let device = &mut self.client.device;
        match deed {
            Hosted::Admit(tag) => device.admit(tag),
            Hosted::Decline(tag) => device.decline(tag),
            Hosted::Dismiss(guest) => device.dismiss(guest),
            Hosted::Computer(seat, level) => device.set_computer(seat, level),
            Hosted::Swap(one, other) => device.swap(one, other),
            Hosted::Hints(hints) => {
                let terms = device.plan().map(|plan| plan.terms).unwrap_or_default();
                device.set_terms(Terms { hints, ..terms });
            }
            Hosted::Start => device.start(self.table.played),
            Hosted::Reopen => device.reopen(),
        }
    }

    /// Takes storage's answer, and returns whether this window still has the table.
    pub(super) fn kept(
        &mut self,
        holder: u64,
        mark: Mark,
        result: Result<bool, StorageError>,
    ) -> bool {
        if holder != self.table.holder {
            return true;
        }
        if result == Ok(true) {
            self.has_arrived = true;
            self.client.device.saved(mark);
        }
        self.unsaved = result.clone().err();
        result != Ok(false)
    }

    pub(super) fn hear(&mut self, ticket: Ticket, finding: &Finding) {
        let task = self.play().and_then(Play::task).filter(|task| task.player != Player::Person);
        let asked = self.thinking.take_if(|(asked, _)| *asked == ticket);
        if let (Finding::Move(leg), Some((task, (_, turn)))) = (finding, task.zip(asked))
            && task.turn == turn
        {
            self.client.device.choose(*leg, false);
        }
    }

    /// Asks for all that is due, and returns whether the outlook has changed.
    pub(super) fn tend(&mut self, outbox: &mut Outbox) -> bool {
        self.think(outbox);
        if self.asked != Some(self.client.device.mark()) {
            self.save(outbox);
        }
        self.send(outbox);
        if !self.client.is_connected() {
            self.connected_for = 0;
        }
        let outlook =
            Outlook::of(&self.client, self.unsaved.as_ref(), self.connected_for >= LISTEN_FOR);
        let old = std::mem::replace(&mut self.outlook, outlook);
        if old == self.outlook {
            return false;
        }
        if old.names() != self.outlook.names() {
            outbox.push(Effect::Spell(self.outlook.names()));
        }
        if let Some(holdup) =
            self.outlook.holdup.as_ref().filter(|new| old.holdup.as_ref() != Some(new))
        {
            outbox.push(Effect::Announce(holdup.title.clone()));
        }
        for knock in self.outlook.knocks.iter().filter(|knock| !old.knocks.contains(knock)) {
            let name = together::riders(&knock.riders);
            outbox.push(Effect::Announce(tr!("Let {name} in", name = name)));
            outbox.play(cangua_sound::Effect::Launch);
        }
        true
    }

    /// Leaves for now. The table stays stored, for Continue.
    pub(super) fn park(mut self, outbox: &mut Outbox) {
        self.client.device.doze(true);
        self.table.open = false;
        self.save(outbox);
        self.send(outbox);
        outbox.push(Effect::Wire(Order::Close));
    }

    /// Leaves for good.
    pub(super) fn leave(mut self, outbox: &mut Outbox) {
        outbox.store(Request::LeaveTable(self.table.holder));
        let device = &mut self.client.device;
        // A farewell signs nothing new, so it needs no saving of its own.
        if device.is_saved() {
            device.leave();
            device.saved(device.mark());
            self.send(outbox);
        }
        outbox.push(Effect::Wire(Order::Close));
    }

    fn think(&mut self, outbox: &mut Outbox) {
        let Some((task, ledger)) = self.play().and_then(|play| play.task().zip(play.ledger()))
        else {
            return;
        };
        let level = match task.player {
            Player::Person => return,
            Player::Computer(level) => level,
            Player::StandIn => STAND_IN,
        };
        if self.thinking.is_none_or(|(_, turn)| turn != task.turn) {
            let job = Job::new(ledger.game(), Question::Move(level, task.roll));
            self.thinking = Some((outbox.ask(|ticket| Effect::Work(ticket, job)), task.turn));
        }
    }

    fn save(&mut self, outbox: &mut Outbox) {
        let mark = self.client.device.mark();
        if let Some(unsaved) = self.client.device.unsaved() {
            self.table.device = unsaved.text;
        }
        (self.asked, self.table.playing) = (Some(mark), self.is_playing());
        outbox.store(Request::KeepTable {
            table: self.table.clone(),
            arrives: !self.has_arrived,
            mark,
        });
    }

    fn send(&mut self, outbox: &mut Outbox) {
        self.client.orders().into_iter().for_each(|order| outbox.push(Effect::Wire(order)));
    }
}
