//! What is stored about one player's id, and how two devices' accounts of it come together.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::game::id::Hex;
use crate::people::name;
use crate::storage::document::is_default;

pub(crate) type Profiles = BTreeMap<PlayerId, Profile>;

/// How a player appears. Of two changes with one stamp, the greater wins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Default)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Face {
    /// Format 1 kept no name for an id that it had joined to another.
    SameAs(PlayerId),
    #[default]
    Unnamed,
    Named(String),
    Deleted,
    /// Deleted, with no name kept and no way back.
    Erased,
}

/// The face and the link have a stamp each, so that a renaming here and a merge there both hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Default)]
pub(crate) struct Profile {
    #[serde(rename = "player")]
    pub face: Face,
    /// A deleted player's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed: i64,
    /// The same person, known by another id. Games need no rewriting when two turn out to be one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub same_as: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub linked: i64,
    /// It began as some device's own player. From then on, a guest there is someone else.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own: bool,
    /// Games whose only person is stored as a guest, and was this player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guest_in: BTreeSet<Hex>,
}

/// The stamp of a change. It is later than what it replaces, whatever the clock says.
pub(crate) fn stamp_after(replaced: i64, now: i64) -> i64 {
    now.max(replaced.saturating_add(1))
}

impl Profile {
    pub fn new(face: Face) -> Profile {
        Profile { face, ..Profile::default() }
    }

    /// The name that it has, or had until it was deleted.
    pub fn name(&self) -> Option<&str> {
        match &self.face {
            Face::Named(name) => Some(name),
            Face::Deleted => self.was.as_deref(),
            Face::SameAs(_) | Face::Unnamed | Face::Erased => None,
        }
    }

    /// Whether it is a device's own player to whom nothing has happened: no name, merge or claim.
    pub fn is_blank(&self) -> bool {
        *self == Profile { own: self.own, ..Profile::new(Face::Unnamed) }
    }

    pub fn set_face(&mut self, face: Face, stamp: i64) {
        (self.face, self.was, self.changed) = (face, None, stamp);
    }

    pub fn set_link(&mut self, same_as: Option<PlayerId>, now: i64) {
        (self.same_as, self.linked) = (same_as, stamp_after(self.linked, now));
    }

    /// Brings what format 1 or an editor wrote into today's shape.
    pub fn modernise(&mut self) {
        match &mut self.face {
            Face::Named(name) => *name = name::shown(name),
            Face::SameAs(other) if self.linked == 0 => _ = self.same_as.get_or_insert(*other),
            _ => {}
        }
        self.was = self.was.as_deref().filter(|_| self.face == Face::Deleted).map(name::shown);
    }

    /// Takes the later face and the later link. The result is the same either way round.
    pub fn absorb(&mut self, other: &Profile) {
        let earlier_name =
            if (other.changed, &other.face, &other.was) > (self.changed, &self.face, &self.was) {
                let name = self.name().map(str::to_owned);
                (self.face, self.was) = (other.face.clone(), other.was.clone());
                self.changed = other.changed;
                name
            } else {
                other.name().map(str::to_owned)
            };
        // Format 1 forgot a deleted player's name, which a backup may still know.
        if self.face == Face::Deleted && self.was.is_none() {
            self.was = earlier_name;
        }
        (self.linked, self.same_as) =
            (self.linked, self.same_as).max((other.linked, other.same_as));
        self.own |= other.own;
        self.guest_in.extend(&other.guest_in);
    }
}

/// The ids that share a name, and of which nobody has said whether they are one person.
fn namesakes(profiles: &Profiles) -> Vec<Vec<PlayerId>> {
    let mut by_name: HashMap<String, Vec<PlayerId>> = HashMap::new();
    for (&id, profile) in profiles {
        if let Profile { face: Face::Named(name), changed: 0, same_as: None, linked: 0, .. } =
            profile
        {
            by_name.entry(name::key(name)).or_default().push(id);
        }
    }
    by_name.into_values().filter(|ids| ids.len() > 1).collect()
}

/// Two windows can add one name at the same moment, and mean one person.
pub(crate) fn join_namesakes(profiles: &mut Profiles) {
    for ids in namesakes(profiles) {
        for &namesake in &ids[1..] {
            profiles.entry(namesake).and_modify(|namesake| namesake.set_link(Some(ids[0]), 0));
        }
    }
}

/// Marks namesakes as different people, so that [`join_namesakes`] never takes them for one.
pub(crate) fn keep_apart(profiles: &mut Profiles) {
    for id in namesakes(profiles).concat() {
        profiles.entry(id).and_modify(|namesake| namesake.set_link(None, 0));
    }
}
