//! Whether one file may take the place of another. A backup is never replaced by a file that
//! lacks something which nobody deleted.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use super::import::Contents;
use super::{Import, ImportError};
use crate::game::versions::{compare, has_taken_back};
use crate::people::name;
use crate::storage::game_file::GameFile;
use crate::{Cup, Record};

/// Why a backup must be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    /// It holds what the new file lacks. Importing it first puts that right.
    #[error("it is a backup that holds more ({0}): import it first, or name a new file")]
    Lacks(Lacking),
    /// It is damaged, too large or from a newer release, so there is no telling what it holds.
    #[error("it may be a backup, and cannot be read whole: name a new file")]
    Unreadable,
}

/// What only the backup holds, or holds in a later state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Lacking {
    pub games: usize,
    pub players: usize,
    pub rule_sets: usize,
    pub puzzle_days: usize,
    pub cups: usize,
}

impl fmt::Display for Lacking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            ("games", self.games),
            ("players", self.players),
            ("rule sets", self.rule_sets),
            ("days of puzzles", self.puzzle_days),
            ("cups", self.cups),
        ];
        let counts = counts.iter().filter(|(_, count)| *count > 0);
        let counts: Vec<_> = counts.map(|(what, count)| format!("{what}: {count}")).collect();
        f.write_str(&counts.join(", "))
    }
}

/// Checks that writing the file `new` over the file `old` loses nothing of a backup.
///
/// Either may be any file: one that is not an export holds nothing.
pub fn check_replacement(old: &[u8], new: &[u8]) -> Result<(), Loss> {
    let old = match Import::read(old) {
        Ok(old) => old.0,
        Err(ImportError::NotAnExport) => return Ok(()),
        Err(_) => return Err(Loss::Unreadable),
    };
    let new = Import::read(new).map(|new| new.0).unwrap_or_default();
    if !has_same_skipped(&old, &new) {
        return Err(Loss::Unreadable);
    }
    let lacking = Lacking {
        games: games(&old, &new)?,
        players: players(&old, &new),
        rule_sets: rule_sets(&old, &new),
        puzzle_days: puzzle_days(&old, &new),
        cups: cups(&old, &new),
    };
    if lacking == Lacking::default() { Ok(()) } else { Err(Loss::Lacks(lacking)) }
}

/// The first release kept some items that an import skips. Those are in every export.
fn has_same_skipped(old: &Contents, new: &Contents) -> bool {
    let mut unmatched: Vec<_> = new.skipped.iter().map(|part| (part.item, &part.damage)).collect();
    old.skipped.iter().all(|part| {
        let same = unmatched.iter().position(|&other| other == (part.item, &part.damage));
        same.map(|at| unmatched.swap_remove(at)).is_some()
    })
}

fn games(old: &Contents, new: &Contents) -> Result<usize, Loss> {
    let mut lacking = 0;
    for (origin, versions) in &old.games {
        let files = || new.games.get(origin).into_iter().flatten().map(|(_, file)| file);
        // Most games are unchanged, and need not be played through.
        let is_changed = |old: &&GameFile| files().all(|new| new != *old);
        let mut kept: Option<Vec<Record>> = None;
        for old in versions.iter().map(|(_, file)| file).filter(is_changed) {
            let old = old.to_record().map_err(|_| Loss::Unreadable)?;
            let kept = kept.get_or_insert_with(|| files().flat_map(GameFile::to_record).collect());
            let is_held = kept.iter().any(|new| holds(new, &old));
            lacking += usize::from(!is_held && !new.erased.covers(&old));
        }
    }
    Ok(lacking)
}

fn holds(new: &Record, old: &Record) -> bool {
    // A game across devices gains a seed when it goes on alone.
    let old = &Record { seed: old.seed.or(new.seed), ..old.clone() };
    match compare(new, old) {
        Some(Ordering::Greater) => true,
        Some(Ordering::Equal) => new.changed >= old.changed,
        Some(Ordering::Less) | None => has_taken_back(new, old),
    }
}

/// A deleted or erased player keeps their id, so none may be missing.
fn players(old: &Contents, new: &Contents) -> usize {
    let lacking = old.players.iter().filter(|(id, old)| {
        new.players.get(id).is_none_or(|new| {
            new.changed < old.changed
                || new.linked < old.linked
                || !new.guest_in.is_superset(&old.guest_in)
        })
    });
    lacking.count()
}

fn rule_sets(old: &Contents, new: &Contents) -> usize {
    let sets = || new.rule_sets.iter();
    let kept: HashSet<_> = sets().map(|set| set.identity()).collect();
    let names: HashSet<_> = sets().map(|set| name::key(&set.name)).collect();
    let rules: HashSet<_> = sets().map(|set| set.rules).collect();
    let deleted: HashMap<_, _> =
        new.deleted_rule_sets.iter().map(|deletion| (deletion.identity(), deletion)).collect();
    let lacking = old.rule_sets.iter().filter(|set| {
        // An import adds no numbered set for rules that are here under another name.
        let is_renamed = names.contains(&name::key(&set.name)) && rules.contains(&set.rules);
        let is_deleted = deleted.get(&set.identity()).is_some_and(|one| one.removes(set));
        !(kept.contains(&set.identity()) || is_renamed || is_deleted)
    });
    lacking.count()
}

fn puzzle_days(old: &Contents, new: &Contents) -> usize {
    new.answers.clone().absorb(&old.answers)
}

fn cups(old: &Contents, new: &Contents) -> usize {
    let kept: BTreeMap<_, _> = new.cups.iter().map(|(_, cup)| (cup.id(), cup)).collect();
    let is_held =
        |old: &Cup| kept.get(&old.id()).is_some_and(|&new| new.merged(old).as_ref() == Ok(new));
    old.cups.iter().filter(|(_, old)| !is_held(old)).count()
}
