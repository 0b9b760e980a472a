//! The players as a value: which ids are one person, and what each person is called.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use cangua_engine::{BySeat, Seat, Setup};

use crate::game::id::Hex;
use crate::people::name;
use crate::people::profile::{Face, Profile, Profiles};
use crate::{GameId, PlayerId, Record, Sitter};

/// A profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// What games know them by.
    pub id: PlayerId,
    /// Their name, as plain text. It is empty where they [have none](Player::has_name).
    pub name: String,
}

impl Player {
    /// Whether they have a name. A device's [own player](Roster::own) needs none.
    pub fn has_name(&self) -> bool {
        !self.name.is_empty()
    }
}

/// The players as they stood when it was read. It never goes to storage, and is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Roster(Arc<People>);

#[derive(Debug, Default)]
struct People {
    profiles: Profiles,
    /// For every id, the one that stands for its person: its *root*.
    roots: HashMap<PlayerId, PlayerId>,
    /// For every root, the id of that person whose face was changed last.
    faces: BTreeMap<PlayerId, PlayerId>,
    players: Vec<Player>,
    /// Where each root is among the players.
    places: HashMap<PlayerId, usize>,
    deleted: Vec<Player>,
    guests: HashMap<Hex, PlayerId>,
    own: Option<PlayerId>,
}

impl Roster {
    pub(crate) fn new(profiles: Profiles, own: Option<PlayerId>) -> Roster {
        let mut people = People { roots: roots(&profiles), own, ..People::default() };
        for (&id, profile) in &profiles {
            let root = people.roots[&id];
            let weight = |id: PlayerId| {
                let Profile { changed, face, .. } = &profiles[&id];
                let says = (!matches!(face, Face::SameAs(_)), *face != Face::Unnamed);
                (*changed, says, id == root, Reverse(id))
            };
            let face = people.faces.entry(root).or_insert(id);
            *face = std::cmp::max_by_key(*face, id, |&id| weight(id));
            for &game in &profile.guest_in {
                people.guests.entry(game).or_insert(id);
            }
        }
        for (&id, face) in &people.faces {
            let player = Player { id, name: profiles[face].name().unwrap_or_default().to_owned() };
            match profiles[face].face {
                Face::Named(_) | Face::Unnamed => people.players.push(player),
                Face::Deleted => people.deleted.push(player),
                Face::SameAs(_) | Face::Erased => {}
            }
        }
        // Whoever was parted or let in as a namesake is the one to get a number.
        for list in [&mut people.players, &mut people.deleted] {
            list.sort_by_key(|player| profiles[&player.id].linked);
            let named = list.iter_mut().filter(|player| player.has_name());
            name::number_repeats(named.map(|player| &mut player.name).collect());
            list.sort_by_cached_key(|player| (name::sort_key(&player.name), player.id));
        }
        people.places = people.players.iter().map(|player| player.id).zip(0..).collect();
        Roster(Arc::new(People { profiles, ..people }))
    }

    /// Every player, in alphabetical order, after any who have no name.
    ///
    /// No two have the same name: a namesake is numbered, as in "An (2)".
    pub fn players(&self) -> &[Player] {
        &self.0.players
    }

    /// The player whom `id` leads to, or `None` if they have been deleted.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        Some(&self.0.players[*self.0.places.get(&self.root(id))?])
    }

    /// A player's name, or `None` if they have none or have been deleted.
    pub fn name(&self, id: PlayerId) -> Option<&str> {
        self.player(id).filter(|player| player.has_name()).map(|player| &*player.name)
    }

    /// The player whose name this is, however it is typed.
    pub fn find(&self, name: &str) -> Option<PlayerId> {
        let key = name::key(&name::tidy(name).ok()?);
        self.players().iter().find(|player| name::key(&player.name) == key).map(|player| player.id)
    }

    /// Whose device this is, once [`Library::own_player`](crate::Library::own_player) has said.
    pub fn own(&self) -> Option<PlayerId> {
        Some(self.player(self.0.own?)?.id)
    }

    /// Whether a player is, or was, the own player of this device or of another.
    pub fn began_as_own(&self, id: PlayerId) -> bool {
        self.ids_of(id).any(|id| self.0.profiles[&id].own)
    }

    /// The players who can be restored, in alphabetical order.
    pub fn deleted(&self) -> &[Player] {
        &self.0.deleted
    }

    /// Those who were merged into a player and can be parted again, under their own last names.
    ///
    /// One who has the name of a listed player is numbered, as they would be once parted.
    pub fn merged_into(&self, id: PlayerId) -> Vec<Player> {
        let Some(player) = self.player(id) else { return Vec::new() };
        let merged = (self.0.profiles.iter())
            .filter(|&(&id, profile)| id != player.id && profile.same_as == Some(player.id))
            .filter(|(_, profile)| profile.face != Face::Erased);
        let named = |(&id, profile): (&PlayerId, &Profile)| match profile.face {
            Face::SameAs(_) => Player { id, name: player.name.clone() },
            _ => Player { id, name: profile.name().unwrap_or_default().to_owned() },
        };
        let mut merged: Vec<Player> = merged.map(named).collect();
        if !merged.is_empty() {
            let mut listed = self.players().to_vec();
            let named = listed.iter_mut().chain(&mut merged).filter(|player| player.has_name());
            name::number_repeats(named.map(|player| &mut player.name).collect());
        }
        merged
    }

    /// Who sits where in `record`, as they are known today: a deleted player is a guest.
    pub fn sitters(&self, record: &Record) -> BySeat<Sitter> {
        self.seated(record.id, record.game.setup(), record.sitters)
    }

    pub(crate) fn seated(
        &self,
        game: GameId,
        setup: &Setup,
        mut sitters: BySeat<Sitter>,
    ) -> BySeat<Sitter> {
        if let Some(seat) = lone_guest(setup, &sitters) {
            sitters[seat] = Sitter::Person(self.guest_in(game.origin));
        }
        BySeat::from_fn(|seat| match sitters[seat] {
            Sitter::Person(Some(id)) => Sitter::Person(self.player(id).map(|player| player.id)),
            other => other,
        })
    }

    /// Who has been found to be the lone guest of a game.
    pub(crate) fn guest_in(&self, origin: Hex) -> Option<PlayerId> {
        self.0.guests.get(&origin).copied()
    }

    pub(crate) fn profiles(&self) -> &Profiles {
        &self.0.profiles
    }

    /// The same device's roster, with other profiles.
    pub(crate) fn with(&self, profiles: Profiles) -> Roster {
        Roster::new(profiles, self.0.own)
    }

    /// The id that each id leads to.
    pub(crate) fn roots(&self) -> &HashMap<PlayerId, PlayerId> {
        &self.0.roots
    }

    pub(crate) fn root(&self, id: PlayerId) -> PlayerId {
        self.0.roots.get(&id).copied().unwrap_or(id)
    }

    /// Every id of the person whom `id` leads to.
    pub(crate) fn ids_of(&self, id: PlayerId) -> impl Iterator<Item = PlayerId> {
        let root = self.root(id);
        self.0.profiles.keys().copied().filter(move |&other| self.root(other) == root)
    }

    pub(crate) fn is_erased(&self, id: PlayerId) -> bool {
        self.face(id).is_some_and(|profile| profile.face == Face::Erased)
    }

    /// The players worth listing: one with no name is, if they are among `sitters`.
    pub(crate) fn listed(&self, sitters: impl Iterator<Item = BySeat<Sitter>>) -> Vec<&Player> {
        let nameless = self.players().iter().filter(|player| !player.has_name());
        let mut unseen: HashSet<Sitter> =
            nameless.map(|player| Sitter::Person(Some(player.id))).collect();
        for sitters in sitters {
            if unseen.is_empty() {
                break;
            }
            sitters.iter().for_each(|(_, sitter)| _ = unseen.remove(sitter));
        }
        let is_listed = |player: &&Player| !unseen.contains(&Sitter::Person(Some(player.id)));
        self.players().iter().filter(is_listed).collect()
    }

    /// The profile that says what the person is called, and whether they are deleted.
    pub(crate) fn face(&self, id: PlayerId) -> Option<&Profile> {
        self.0.profiles.get(self.0.faces.get(&self.root(id))?)
    }
}

/// The seat of a game's only person, if that is a guest.
pub(crate) fn lone_guest(setup: &Setup, sitters: &BySeat<Sitter>) -> Option<Seat> {
    let mut people = setup.seats().filter(|&seat| matches!(sitters[seat], Sitter::Person(_)));
    people.next().filter(|&seat| sitters[seat] == Sitter::Person(None) && people.next().is_none())
}

/// Follows each id's links to their end, walking none twice.
fn roots(profiles: &Profiles) -> HashMap<PlayerId, PlayerId> {
    let mut roots = HashMap::new();
    for &start in profiles.keys() {
        let mut steps: HashMap<PlayerId, usize> = HashMap::new();
        let mut id = start;
        let root = loop {
            if let Some(&root) = roots.get(&id) {
                break root;
            } else if let Some(&first) = steps.get(&id) {
                // Two devices merged the same people opposite ways. The earliest link gives way.
                let circle = steps.iter().filter(|&(_, &step)| step >= first).map(|(&id, _)| id);
                break circle.min_by_key(|id| (profiles[id].linked, *id)).unwrap_or(id);
            }
            steps.insert(id, steps.len());
            match profiles[&id].same_as.filter(|next| profiles.contains_key(next)) {
                Some(next) => id = next,
                None => break id,
            }
        };
        roots.extend(steps.into_keys().map(|id| (id, root)));
    }
    roots
}
