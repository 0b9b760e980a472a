//! What a change does to the players' profiles.

use super::change::{Change, ChangeError};
use crate::people::name;
use crate::people::profile::{Face, Profile, Profiles, stamp_after};
use crate::{PlayerId, Roster};

impl Roster {
    /// The profiles after a change to the players, and whom it is about.
    pub(crate) fn after(
        &self,
        change: &Change,
        now: i64,
    ) -> Result<(Profiles, PlayerId), ChangeError> {
        let mut edit = Edit { roster: self, profiles: self.profiles().clone(), now };
        let listed = |id| self.player(id).map(|player| player.id).ok_or(ChangeError::NoSuchPlayer);
        let deleted = |id| {
            let found = self.deleted().iter().find(|player| player.id == self.root(id));
            found.map(|player| player.id).ok_or(ChangeError::NoSuchPlayer)
        };
        let about = match *change {
            Change::RenamePlayer(id, ref name) => {
                let (name, id) = (name::tidy(name)?, listed(id)?);
                if let Some(other) = self.find(&name).filter(|&other| other != id) {
                    return Err(ChangeError::NameTaken(other));
                }
                edit.show(id, Face::Named(name), &[id]);
                id
            }
            Change::DeletePlayer(id) => {
                let id = listed(id)?;
                edit.show(id, Face::Deleted, &[id]).was = edit.name(id);
                id
            }
            Change::RestorePlayer(id) => {
                let id = deleted(id)?;
                edit.show(id, face(edit.name(id)), &[id]);
                edit.unlink(id);
                id
            }
            Change::ErasePlayer(id) => {
                let id = deleted(id)?;
                // Those who were merged into them have names of their own.
                self.ids_of(id).for_each(|merged| _ = edit.show(merged, Face::Erased, &[id]));
                id
            }
            Change::MergePlayers { from, into } => edit.merge(listed(from)?, listed(into)?)?,
            Change::PartPlayer(id) => edit.part(id, listed(id)?)?,
            Change::DeleteGame(_) | Change::RestoreGame(_) | Change::EraseDeletedGames => {
                return Err(ChangeError::NoSuchPlayer);
            }
        };
        Ok((edit.profiles, about))
    }
}

/// The profiles as they are being changed, beside the roster as it was.
struct Edit<'a> {
    roster: &'a Roster,
    profiles: Profiles,
    now: i64,
}

impl Edit<'_> {
    fn merge(&mut self, from: PlayerId, into: PlayerId) -> Result<PlayerId, ChangeError> {
        if from == into {
            return Err(ChangeError::SamePlayer);
        }
        self.show(into, face(self.name(into).or(self.name(from))), &[from, into]);
        self.break_circle(into);
        let now = self.now;
        self.profile(from).set_link(Some(into), now);
        Ok(into)
    }

    fn part(&mut self, id: PlayerId, root: PlayerId) -> Result<PlayerId, ChangeError> {
        if id == root {
            return Err(ChangeError::NotMerged);
        }
        if self.roster.face(root) != self.profiles.get(&root) {
            self.show(root, face(self.name(root)), &[root]);
        }
        let name = match self.profiles[&id].face {
            Face::SameAs(_) => self.name(root),
            _ => self.profiles[&id].name().map(str::to_owned),
        };
        self.show(id, face(name), &[root]);
        self.break_circle(root);
        self.unlink(id);
        Ok(id)
    }

    /// Gives `id` a face that is later than any that the `people` have under any of their ids.
    fn show(&mut self, id: PlayerId, face: Face, people: &[PlayerId]) -> &mut Profile {
        let latest = people.iter().filter_map(|&id| self.roster.face(id)).map(|face| face.changed);
        let stamp = stamp_after(latest.max().unwrap_or(0), self.now);
        let profile = self.profile(id);
        profile.set_face(face, stamp);
        profile
    }

    /// Makes `id` its own person, later than anyone else became theirs. A namesake then keeps the
    /// plain name, and `id` is the one to be numbered.
    fn unlink(&mut self, id: PlayerId) {
        let latest = self.profiles.values().map(|profile| profile.linked).max();
        let stamp = stamp_after(latest.unwrap_or(0), self.now);
        self.profile(id).set_link(None, stamp);
    }

    /// A root has a link only in a circle, where it would come into force once that is cut.
    fn break_circle(&mut self, root: PlayerId) {
        if self.profiles[&root].same_as.is_some() {
            self.unlink(root);
        }
    }

    fn name(&self, id: PlayerId) -> Option<String> {
        self.roster.face(id)?.name().map(str::to_owned)
    }

    fn profile(&mut self, id: PlayerId) -> &mut Profile {
        self.profiles.get_mut(&id).expect("the roster has found this id")
    }
}

fn face(name: Option<String>) -> Face {
    name.map_or(Face::Unnamed, Face::Named)
}
