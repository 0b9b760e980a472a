//! Merging an export's rule sets, and its deletions of them, with those already here.

use std::collections::{HashMap, HashSet};

use super::{Import, Imported};
use crate::library::rule_sets::{DELETED, Deletion, Deletions, Identity};
use crate::people::name;
use crate::people::name::Numbering;
use crate::storage::document::Lean;
use crate::{Item, Library, RuleSet, StorageError};

impl Library {
    /// Of a set's saving and its deletion, the later wins. Different rules under a name that is
    /// taken are kept under a numbered one.
    pub(super) fn merge_rule_sets(
        &self,
        file: &Import,
        report: &mut Imported,
    ) -> Result<(), StorageError> {
        let (ours, theirs) = (self.rule_sets(), &file.0.rule_sets);
        let mut saved: HashMap<Identity, i64> = HashMap::new();
        for set in ours.iter().chain(theirs) {
            let stamp = saved.entry(set.identity()).or_insert(set.changed);
            *stamp = set.changed.max(*stamp);
        }
        let deleted = self.merge_deletions(&file.0.deleted_rule_sets, &saved)?;

        let (mut names, mut rules, mut known) = (Numbering::default(), HashSet::new(), deleted);
        let (gone, kept): (Vec<_>, Vec<_>) =
            ours.into_iter().partition(|set| known.contains(&set.identity()));
        for set in gone {
            self.entries.remove(&set.entry())?;
            report.rule_sets_deleted.push(name::shown(&set.name));
        }
        for set in kept {
            names.take(&name::shown(&set.name));
            rules.insert(set.rules);
            known.insert(set.identity());
            let changed = saved[&set.identity()];
            if changed != set.changed {
                self.replace_rule_set(RuleSet { changed, ..set })?;
            }
        }
        for set in theirs.iter().filter(|set| !known.contains(&set.identity())) {
            let name = match (names.take(&set.name), rules.insert(set.rules)) {
                (true, _) => set.name.clone(),
                (false, true) => names.take_numbered(&set.name),
                (false, false) => continue,
            };
            let set = RuleSet { name, rules: set.rules, changed: saved[&set.identity()] };
            report.rule_sets_added += usize::from(self.replace_rule_set(set)?);
        }
        Ok(())
    }

    /// Keeps each deletion that no later saving has overtaken, and returns what they are of.
    fn merge_deletions(
        &self,
        theirs: &[Deletion],
        saved: &HashMap<Identity, i64>,
    ) -> Result<HashSet<Identity>, StorageError> {
        let ours = self.deleted_rule_sets();
        let (mut all, mut places) = (Vec::<Deletion>::new(), HashMap::new());
        for &deletion in ours.iter().chain(theirs) {
            let at = *places.entry(deletion.identity()).or_insert(all.len());
            match all.get_mut(at) {
                Some(known) => known.changed = known.changed.max(deletion.changed),
                None => all.push(deletion),
            }
        }
        all.retain(|one| saved.get(&one.identity()).is_none_or(|&stamp| stamp <= one.changed));
        let deleted = all.iter().map(Deletion::identity).collect();
        if all != ours {
            self.entries.replace(Item::DeletedRuleSets, DELETED, &Deletions::of(all))?;
        }
        Ok(deleted)
    }

    fn replace_rule_set(&self, set: RuleSet) -> Result<bool, StorageError> {
        self.entries.replace(Item::RuleSet, &set.entry(), &Lean(set))
    }
}
