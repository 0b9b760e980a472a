//! The family's own sets of house rules.

use cangua_engine::Rules;
use serde::{Deserialize, Serialize};

use crate::game::id::Hex;
use crate::people::name;
use crate::people::profile::stamp_after;
use crate::storage::document::{Lean, is_default};
use crate::storage::entry_store::entry;
use crate::{Item, Library, NameError};

const FOLDER: &str = "rules";
pub(crate) const DELETED: &str = "deleted-rules.json";

/// House rules saved under a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleSet {
    /// Its name, as plain text.
    pub name: String,
    /// The rules.
    pub rules: Rules,
    /// The stamp of its saving.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) changed: i64,
}

/// What makes two devices' sets one: the rules, and a hash of the name without any number, since
/// each device numbers the sets of one name in its own way.
pub(crate) type Identity = (Hex, Rules);

/// A set that has been deleted or replaced. Its name is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deletion {
    pub name_hash: Hex,
    pub rules: Rules,
    pub changed: i64,
}

impl Deletion {
    pub fn identity(&self) -> Identity {
        (self.name_hash, self.rules)
    }

    /// Whether it is of `set`, and no earlier than the saving of it.
    pub fn removes(&self, set: &RuleSet) -> bool {
        self.identity() == set.identity() && self.changed >= set.changed
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Deletions {
    deleted_rule_sets: Vec<Lean<Deletion>>,
}

impl Deletions {
    pub fn of(deletions: impl IntoIterator<Item = Deletion>) -> Deletions {
        Deletions { deleted_rule_sets: deletions.into_iter().map(Lean).collect() }
    }
}

impl RuleSet {
    /// Whether [saving](Library::save_rule_set) a set as `name` would replace this one.
    pub fn is_called(&self, name: &str) -> bool {
        name::tidy(name).is_ok_and(|name| name::key(&name) == name::key(&self.name))
    }

    pub(crate) fn entry(&self) -> String {
        entry(FOLDER, Hex::of(name::key(&self.name).as_bytes()))
    }

    pub(crate) fn identity(&self) -> Identity {
        let stem = name::without_number(&name::shown(&self.name));
        (Hex::of(name::key(&stem).as_bytes()), self.rules)
    }
}

impl Library {
    /// Every saved rule set, in alphabetical order.
    pub fn rule_sets(&self) -> Vec<RuleSet> {
        let keys = self.entries.keys::<Hex>(Item::RuleSet, FOLDER).into_iter();
        let mut sets: Vec<RuleSet> =
            keys.filter_map(|key| self.entries.get(Item::RuleSet, &entry(FOLDER, key))).collect();
        sets.sort_by_cached_key(|set| name::sort_key(&set.name));
        sets
    }

    /// Saves `rules` as `name`. Any other rules of that name are deleted.
    pub fn save_rule_set(&mut self, name: &str, rules: Rules, now: i64) -> Result<(), NameError> {
        let mut set = RuleSet { name: name::tidy(name)?, rules, changed: now };
        if let Some(old) = self.rule_sets().iter().find(|old| old.entry() == set.entry()) {
            self.note_deletion(old, now);
        }
        let mut deletions = self.deleted_rule_sets();
        if let Some(at) = deletions.iter().position(|old| old.identity() == set.identity()) {
            set.changed = stamp_after(deletions.remove(at).changed, now);
            self.put_deletions(deletions);
        }
        self.entries.put(Item::RuleSet, set.entry(), Some(Lean(set)));
        self.flush();
        Ok(())
    }

    /// Deletes the set called `name`. Games played with it keep their rules.
    pub fn delete_rule_set(&mut self, name: &str, now: i64) {
        // The first release kept some names that are refused today.
        let sets = self.rule_sets();
        let exact = sets.iter().find(|set| set.name == name);
        if let Some(set) = exact.or_else(|| sets.iter().find(|set| set.is_called(name))) {
            self.note_deletion(set, now);
            self.entries.put(Item::RuleSet, set.entry(), None::<RuleSet>);
            self.flush();
        }
    }

    pub(crate) fn deleted_rule_sets(&self) -> Vec<Deletion> {
        let stored: Deletions =
            self.entries.get(Item::DeletedRuleSets, DELETED).unwrap_or_default();
        stored.deleted_rule_sets.into_iter().map(|Lean(deletion)| deletion).collect()
    }

    fn note_deletion(&mut self, set: &RuleSet, now: i64) {
        let identity @ (name_hash, rules) = set.identity();
        // It lives on under another number.
        if self.rule_sets().iter().any(|other| other != set && other.identity() == identity) {
            return;
        }
        let mut deletions = self.deleted_rule_sets();
        deletions.retain(|old| old.identity() != identity);
        deletions.push(Deletion { name_hash, rules, changed: stamp_after(set.changed, now) });
        self.put_deletions(deletions);
    }

    fn put_deletions(&mut self, deletions: Vec<Deletion>) {
        let kept = (!deletions.is_empty()).then(|| Deletions::of(deletions));
        self.entries.put(Item::DeletedRuleSets, DELETED.into(), kept);
    }
}
