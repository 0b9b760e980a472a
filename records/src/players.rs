//! Named players. Each has an entry of its own, so windows cannot overwrite each other's.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use cangua_engine::BySeat;
use serde::{Deserialize, Serialize};

use crate::id::Hex;
use crate::shelf::entry;
use crate::{Item, Library, NameError, PlayerId, Sitter, name};

const FOLDER: &str = "players";

/// A named profile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// What games know them by.
    pub id: PlayerId,
    /// Their name, as plain text.
    pub name: String,
}

/// What an id stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Profile {
    Named(String),
    /// The same person, known by another id. Games need no rewriting when two turn out to be one.
    SameAs(PlayerId),
    /// Remembered, so that an old export does not bring them back.
    Deleted,
}

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    player: Profile,
}

/// The players as they stood when it was read. It never goes to storage, and is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// Every id that the library knows.
    pub(crate) profiles: Arc<BTreeMap<PlayerId, Profile>>,
    players: Arc<[Player]>,
}

impl Roster {
    pub(crate) fn new(profiles: BTreeMap<PlayerId, Profile>) -> Roster {
        let mut players = Vec::new();
        for (&id, profile) in &profiles {
            if let Profile::Named(name) = profile {
                players.push(Player { id, name: name.clone() });
            }
        }
        players.sort_by_cached_key(|player| name::sort_key(&player.name));
        Roster { profiles: profiles.into(), players: players.into() }
    }

    /// Every player, in alphabetical order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// A player's name, or `None` if they have been deleted.
    pub fn name(&self, id: PlayerId) -> Option<&str> {
        self.resolve(id).1
    }

    /// The id that `id` leads to, with its name unless it is deleted or unknown.
    pub(crate) fn resolve(&self, mut id: PlayerId) -> (PlayerId, Option<&str>) {
        // Bounded, because an edited file could make a circle.
        for _ in 0..self.profiles.len().min(64) {
            match self.profiles.get(&id) {
                Some(Profile::Named(name)) => return (id, Some(name)),
                Some(Profile::SameAs(other)) => id = *other,
                Some(Profile::Deleted) | None => break,
            }
        }
        (id, None)
    }

    /// The sitters as they are known today: a deleted player is a guest.
    pub(crate) fn sitters(&self, sitters: &BySeat<Sitter>) -> BySeat<Sitter> {
        BySeat::from_fn(|seat| match sitters[seat] {
            Sitter::Person(Some(id)) => {
                let (id, name) = self.resolve(id);
                Sitter::Person(name.map(|_| id))
            }
            other => other,
        })
    }

    pub(crate) fn named(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.profiles.iter().filter_map(|(&id, profile)| match profile {
            Profile::Named(name) => Some((id, name.as_str())),
            _ => None,
        })
    }

    fn find(&self, name: &str) -> Option<PlayerId> {
        let key = name::key(name);
        self.named().find(|(_, other)| name::key(other) == key).map(|(id, _)| id)
    }
}

impl Library {
    /// Every player, in alphabetical order.
    pub fn players(&self) -> Vec<Player> {
        self.roster().players().to_vec()
    }

    /// A player's name, or `None` if they have been deleted.
    pub fn player_name(&self, id: PlayerId) -> Option<String> {
        self.roster().name(id).map(str::to_owned)
    }

    /// The player called `name`, who is created if there is none.
    ///
    /// Letter case, stray spaces and the way marks are encoded make no difference.
    pub fn add_player(&mut self, name: &str, entropy: u64) -> Result<PlayerId, NameError> {
        let name = name::tidy(name)?;
        if let Some(id) = self.roster().find(&name) {
            return Ok(id);
        }
        let taken: Vec<PlayerId> = self.shelf.keys(Item::Player, FOLDER);
        let mut id = PlayerId(Hex::of(format!("{entropy} {name}").as_bytes()));
        while taken.contains(&id) {
            id.0.0 = id.0.0.wrapping_add(1);
        }
        self.put_profile(id, Profile::Named(name));
        self.flush();
        Ok(id)
    }

    /// Gives a player another name, in their past games too.
    pub fn rename_player(&mut self, id: PlayerId, name: &str) -> Result<(), NameError> {
        let name = name::tidy(name)?;
        let roster = self.roster();
        let (id, Some(_)) = roster.resolve(id) else { return Err(NameError::NoSuchPlayer) };
        if roster.find(&name).is_some_and(|other| other != id) {
            return Err(NameError::Taken);
        }
        self.change_player(&roster, id, Profile::Named(name));
        Ok(())
    }

    /// Forgets a player's name. Their games stay, with a guest in their seat.
    pub fn delete_player(&mut self, id: PlayerId) {
        let roster = self.roster();
        if let (id, Some(_)) = roster.resolve(id) {
            self.change_player(&roster, id, Profile::Deleted);
        }
    }

    fn change_player(&mut self, roster: &Roster, id: PlayerId, profile: Profile) {
        // A twin that only its name ties to this player would otherwise be left behind.
        for (&twin, _) in roster.profiles.iter().filter(|(_, other)| **other == Profile::SameAs(id))
        {
            self.put_profile(twin, Profile::SameAs(id));
        }
        self.put_profile(id, profile);
        self.flush();
    }

    pub(crate) fn put_profile(&mut self, id: PlayerId, player: Profile) {
        self.shelf.put(Item::Player, entry(FOLDER, id), Some(PlayerFile { player }));
    }

    /// Reads the players.
    pub fn roster(&self) -> Roster {
        let mut first_with_name = HashMap::new();
        let profiles = self.shelf.keys(Item::Player, FOLDER).into_iter().filter_map(|id| {
            let PlayerFile { player } = self.shelf.get(Item::Player, &entry(FOLDER, id))?;
            // Two windows can add one name at the same moment.
            let first = match &player {
                Profile::Named(name) => *first_with_name.entry(name::key(name)).or_insert(id),
                _ => id,
            };
            Some((id, if first == id { player } else { Profile::SameAs(first) }))
        });
        Roster::new(profiles.collect())
    }
}
