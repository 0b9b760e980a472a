//! Leaving for good. The farewell is sent again until the broker has it.

use super::{Device, Post};
use crate::invitation::Topic;
use crate::{DeviceId, Presence};

/// How far the farewell of a device that has left has come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Leaving {
    #[default]
    Unheard,
    /// It has come back from the broker, and so have the farewells before it.
    Heard,
    Done,
}

impl Device {
    /// Leaves for good. The posts that follow tell the others, and clear what nobody needs.
    pub fn leave(&mut self) {
        self.stored.has_left = true;
        self.play.iter_mut().for_each(|play| play.say_farewell(&self.keys));
        self.announce();
    }

    /// Whether [`Device::leave`] has been called.
    pub fn has_left(&self) -> bool {
        self.stored.has_left
    }

    /// Whether it has left, and has nothing more to send.
    pub fn has_said_farewell(&self) -> bool {
        self.leaving == Leaving::Done
    }

    /// The devices that have been heard to leave for good.
    pub fn gone(&self) -> Vec<DeviceId> {
        let said = self.peers.iter().filter(|(_, peer)| peer.is_gone()).map(|(&tag, _)| tag);
        let told_of = self.play().into_iter().flat_map(|play| {
            (0..)
                .zip(play.plan().tags())
                .filter(|(device, _)| play.has_left(*device))
                .map(|(_, tag)| tag)
        });
        said.chain(told_of).collect()
    }

    /// Whether another device may still need this one's snapshot to go on, or to see the end.
    pub fn is_needed(&self) -> bool {
        self.play().is_some_and(|play| {
            let mut others =
                (0..play.plan().device_count()).filter(|&other| Some(other) != play.me());
            others.any(|other| {
                self.presence(play.plan(), other) != Presence::Gone
                    && (play.lags(other) && play.me().is_some() || !play.is_over())
            })
        })
    }

    /// The last to leave clears every topic. A guest that never played clears its own.
    pub(super) fn clearing(&self) -> Vec<Post> {
        let others: Vec<_> = self.others().iter().map(|other| other.tag()).collect();
        let is_last =
            others.iter().all(|tag| self.peers.get(tag).is_some_and(|peer| peer.is_gone()));
        let mut tags = Vec::from_iter(others.into_iter().filter(|_| is_last));
        tags.extend((is_last || self.play.is_none() && !self.is_host()).then_some(self.keys.tag));
        let topics = tags.into_iter().map(|tag| self.stored.invitation.topic(Topic::Device(tag)));
        let earlier = self.stored.earlier_posts.iter().map(|post| post.topic.clone());
        topics
            .chain(earlier)
            .map(|topic| Post { topic, payload: Vec::new(), retain: true })
            .collect()
    }
}
