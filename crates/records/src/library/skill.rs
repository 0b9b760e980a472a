//! Keeping the coach's grades.

use crate::{Item, Library, PlayerId, Skill};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const ENTRY: &str = "skill.json";

#[derive(Default, Serialize, Deserialize)]
struct Skills {
    skill: BTreeMap<PlayerId, Skill>,
}

impl Library {
    /// Each player's skill, as it was last worked out on this device.
    pub fn skills(&self) -> BTreeMap<PlayerId, Skill> {
        self.entries.get::<Skills>(Item::Skill, ENTRY).unwrap_or_default().skill
    }

    /// Keeps a player's skill, and forgets that of players who are no longer listed.
    pub fn keep_skill(&mut self, player: PlayerId, skill: Skill) {
        let (mut skills, roster) = (self.skills(), self.roster());
        skills.insert(player, skill);
        skills.retain(|&id, _| roster.player(id).is_some_and(|listed| listed.id == id));
        self.entries.put(Item::Skill, ENTRY.into(), Some(Skills { skill: skills }));
        self.flush();
    }
}
