//! Changing the room's secret before a rematch, so that whoever was sent away cannot read that.

use super::{Device, Post};
use crate::hash::{Hash, hash, head};
use crate::invitation::Topic;
use crate::keys::{PublicKeys, decrypt, encrypt};
use crate::message::{Body, Snapshot};

/// Each key encrypts one secret.
const NONCE: [u8; 12] = [0; 12];
/// A device that sleeps through more changes than this needs a new invitation.
const MAX_EARLIER: usize = 4;

impl Device {
    pub(super) fn change_secret_if_known_outside(&mut self) {
        let Some(plan) = self.plan().filter(|_| self.all_declined().next().is_some()) else {
            return;
        };
        let secret =
            head(&hash("next secret", &[&self.stored.secret, &self.stored.invitation.secret]));
        let for_guest = |guest| Some(encrypt(&self.secret_key(guest)?, NONCE, &secret));
        let new_secret = plan.devices.iter().filter_map(for_guest).collect();
        self.outbox.revise(true);
        let last = self.post(Body::Snapshot(Box::new(Snapshot { new_secret, ..self.snapshot() })));
        self.move_to_secret(secret, last.payload);
    }

    /// Follows the host to the secret that it has sent this device.
    pub(super) fn take_new_secret(&mut self) {
        let Some(plan) = self.plan() else { return };
        let sent = self.snapshot_of(plan.id().host).into_iter().flat_map(|host| &host.new_secret);
        let open = |sealed: &Vec<u8>| {
            decrypt(&self.secret_key(&plan.host)?, NONCE, sealed)?.try_into().ok()
        };
        if let Some(secret) = sent.take(plan.devices.len()).find_map(open) {
            self.move_to_secret(secret, Vec::new());
        }
    }

    fn secret_key(&self, other: &PublicKeys) -> Option<Hash> {
        Some(hash("secret key", &[&self.keys.shared_with(other)?, &self.stored.invitation.secret]))
    }

    /// Leaves `payload` on the topic that it gives up.
    fn move_to_secret(&mut self, secret: [u8; 16], payload: Vec<u8>) {
        let stored = &mut self.stored;
        let topic = stored.invitation.topic(Topic::Device(self.keys.tag));
        stored.earlier_posts.insert(0, Post { topic, payload, retain: true });
        stored.earlier_posts.truncate(MAX_EARLIER);
        (stored.invitation.secret, stored.declined) = (secret, Vec::new());
        self.outbox.posts_earlier = true;
        self.announce();
    }
}
