//! The family's own sets of house rules.

use cangua_engine::Rules;
use serde::{Deserialize, Serialize};

use crate::document::Lean;
use crate::id::Hex;
use crate::shelf::entry;
use crate::{Item, Library, NameError, name};

const FOLDER: &str = "rules";

/// House rules saved under a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleSet {
    /// Its name, as plain text.
    pub name: String,
    /// The rules.
    pub rules: Rules,
}

impl RuleSet {
    /// Whether [saving](Library::save_rule_set) a set as `name` would replace this one.
    pub fn is_called(&self, name: &str) -> bool {
        name::tidy(name).is_ok_and(|name| name::key(&name) == name::key(&self.name))
    }

    pub(crate) fn entry(&self) -> String {
        entry_for(&self.name)
    }
}

impl Library {
    /// Every saved rule set, in alphabetical order.
    pub fn rule_sets(&self) -> Vec<RuleSet> {
        let keys = self.shelf.keys::<Hex>(Item::RuleSet, FOLDER).into_iter();
        let mut sets: Vec<RuleSet> =
            keys.filter_map(|key| self.shelf.get(Item::RuleSet, &entry(FOLDER, key))).collect();
        sets.sort_by_cached_key(|set| name::sort_key(&set.name));
        sets
    }

    /// Saves `rules` as `name`, replacing any set of that name.
    pub fn save_rule_set(&mut self, name: &str, rules: Rules) -> Result<(), NameError> {
        let set = RuleSet { name: name::tidy(name)?, rules };
        self.shelf.put(Item::RuleSet, set.entry(), Some(Lean(set)));
        self.flush();
        Ok(())
    }

    /// Deletes the set called `name`. Games played with it keep their rules.
    pub fn delete_rule_set(&mut self, name: &str) {
        // The first release kept some names that are refused today.
        let is_exact = self.rule_sets().iter().any(|set| set.name == name);
        if let Ok(name) = if is_exact { Ok(name.to_owned()) } else { name::tidy(name) } {
            self.shelf.put(Item::RuleSet, entry_for(&name), None::<RuleSet>);
            self.flush();
        }
    }
}

fn entry_for(name: &str) -> String {
    entry(FOLDER, Hex::of(name::key(name).as_bytes()))
}
