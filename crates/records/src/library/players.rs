//! Keeping players. Each id has an entry of its own, so windows cannot overwrite each other's.

use crate::game::id::Hex;
use crate::people::name;
use crate::people::profile::{self, Face, Profile, Profiles};
use crate::people::roster::lone_guest;
use crate::storage::entry_store::entry;
use crate::{Item, Library, NameError, PlayerId, Roster};

const FOLDER: &str = "players";

pub(crate) fn entry_of(id: PlayerId) -> String {
    entry(FOLDER, id)
}

impl Library {
    /// Reads the players.
    pub fn roster(&self) -> Roster {
        let mut profiles = self.stored_profiles();
        profile::join_namesakes(&mut profiles);
        // Names that only look alike become the same here, and were stored as different people.
        profiles.values_mut().for_each(Profile::modernise);
        profile::keep_apart(&mut profiles);
        Roster::new(profiles, self.own_id())
    }

    /// The player called `name`, who is created if there is none.
    ///
    /// Letter case, stray spaces and the way marks are encoded make no difference.
    pub fn add_player(&mut self, name: &str, entropy: u64) -> Result<PlayerId, NameError> {
        let (name, roster) = (name::tidy(name)?, self.roster());
        if let Some(id) = roster.find(&name) {
            return Ok(id);
        }
        let id = self.unused_id(&name, entropy);
        let mut profiles = roster.profiles().clone();
        profiles.insert(id, Profile::new(Face::Named(name)));
        self.keep_profiles(profiles);
        Ok(id)
    }

    /// The player whose device this is, who is created with no name if there is none.
    ///
    /// The first one is given the games so far whose only person was a guest, and carries on from
    /// the only nameless player of a restored backup. That call reads the history.
    pub fn own_player(&mut self, entropy: u64) -> PlayerId {
        let roster = self.roster();
        if let Some(id) = roster.own() {
            return id;
        }
        let mut own = Profile { own: true, ..Profile::new(Face::Unnamed) };
        if !roster.profiles().values().any(|profile| profile.own) {
            let history = self.history();
            let games = history.all().map(|game| &game.summary);
            own.guest_in = games
                .filter(|game| lone_guest(game.position.setup(), &game.sitters).is_some())
                .map(|game| game.id.origin)
                .filter(|&origin| roster.guest_in(origin).is_none())
                .collect();
        }
        if self.own_id().is_none() {
            let mut nameless = roster.players().iter().filter(|player| !player.has_name());
            if let (Some(only), None) = (nameless.next(), nameless.next()) {
                own.set_link(Some(only.id), 0);
            }
        }
        let id = self.unused_id("", entropy);
        let root = own.same_as.unwrap_or(id);
        let mut profiles = roster.profiles().clone();
        profiles.insert(id, own);
        self.put_own_id(id);
        self.keep_profiles(profiles);
        root
    }

    pub(crate) fn keep_profiles(&mut self, profiles: Profiles) {
        for (name, profile) in self.entries_to_change(profiles) {
            self.entries.put(Item::Player, name, Some(profile));
        }
        self.flush();
    }

    /// What has to be written for storage to hold `profiles`.
    pub(crate) fn entries_to_change(&self, mut profiles: Profiles) -> Vec<(String, Profile)> {
        profile::keep_apart(&mut profiles);
        let stored = self.stored_profiles();
        profiles.retain(|id, profile| stored.get(id) != Some(profile));
        profiles.into_iter().map(|(id, profile)| (entry_of(id), profile)).collect()
    }

    fn stored_profiles(&self) -> Profiles {
        let ids = self.entries.keys(Item::Player, FOLDER).into_iter();
        ids.filter_map(|id| Some((id, self.entries.get(Item::Player, &entry_of(id))?))).collect()
    }

    fn unused_id(&self, name: &str, entropy: u64) -> PlayerId {
        let taken: Vec<PlayerId> = self.entries.keys(Item::Player, FOLDER);
        let mut id = PlayerId(Hex::of(format!("{entropy} {name}").as_bytes()));
        while taken.contains(&id) {
            id.0.0 = id.0.0.wrapping_add(1);
        }
        id
    }
}
