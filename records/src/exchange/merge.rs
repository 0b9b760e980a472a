//! Merging an export's players, rule sets and games with those already here.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{ExportedPlayer, Imported, Skipped};
use crate::game_file::GameFile;
use crate::players::{Profile, Roster};
use crate::saving::{Placed, Source};
use crate::{Damage, Item, Library, MAX_NAME_CHARS, RuleSet, StorageError, name};

/// Each version of a game is compared with all the others, so their number is bounded.
const MAX_COPIES: usize = 100;

impl Library {
    /// An id that is known here keeps its meaning here: its name, or its deletion.
    pub(super) fn merge_players(&mut self, items: &[&RawValue], report: &mut Imported) {
        let mut theirs = BTreeMap::new();
        for (number, item) in (1..).zip(items) {
            let checked = parse(item).and_then(|ExportedPlayer { id, player }| match player {
                Profile::Named(name) => Ok((id, Profile::Named(tidy(&name)?))),
                other => Ok((id, other)),
            });
            theirs.extend(report.unless_damaged(Item::Player, number, checked));
        }
        let (ours, theirs) = (self.roster(), Roster::new(theirs));
        let mut by_name: HashMap<_, _> =
            ours.named().map(|(id, name)| (name::key(name), id)).collect();
        // The other device may already know that one of its players is one of ours.
        let known = theirs.profiles.keys().filter(|id| ours.profiles.contains_key(id));
        let by_alias: HashMap<_, _> =
            known.map(|&id| (theirs.resolve(id).0, ours.resolve(id).0)).collect();
        for (&id, profile) in
            theirs.profiles.iter().filter(|(id, _)| !ours.profiles.contains_key(id))
        {
            let same = by_alias.get(&id).copied().unwrap_or_else(|| match profile {
                Profile::Named(name) => *by_name.entry(name::key(name)).or_insert(id),
                _ => id,
            });
            let profile = if same == id { profile.clone() } else { Profile::SameAs(same) };
            report.players_added += usize::from(matches!(profile, Profile::Named(_)));
            self.put_profile(id, profile);
        }
    }

    /// Different rules under a name that is taken are kept under a numbered one.
    pub(super) fn merge_rule_sets(&mut self, items: &[&RawValue], report: &mut Imported) {
        let ours = self.rule_sets();
        let mut names: HashSet<_> = ours.iter().map(|set| name::key(&set.name)).collect();
        let mut kept: HashSet<_> = ours.iter().map(|set| set.rules).collect();
        let mut last_number = HashMap::new();
        for (number, item) in (1..).zip(items) {
            let checked = parse(item).and_then(|set: RuleSet| Ok((tidy(&set.name)?, set.rules)));
            let Some((mut name, rules)) = report.unless_damaged(Item::RuleSet, number, checked)
            else {
                continue;
            };
            if !kept.insert(rules) && names.contains(&name::key(&name)) {
                continue;
            }
            let stem: String = name.chars().take(MAX_NAME_CHARS - " (100000)".len()).collect();
            while !names.insert(name::key(&name)) {
                let count = last_number.entry(name::key(&stem)).or_insert(1);
                *count += 1;
                name = format!("{} ({count})", stem.trim_end());
            }
            self.put_rule_set(RuleSet { name, rules });
            report.rule_sets_added += 1;
        }
    }

    pub(super) fn merge_games(
        &self,
        items: &[&RawValue],
        report: &mut Imported,
    ) -> Result<(), StorageError> {
        let mut copies = HashMap::new();
        for (number, item) in (1..).zip(items) {
            let checked = parse(item).and_then(|file: GameFile| {
                let count = copies.entry(file.id.origin).or_insert(0);
                *count += 1;
                if *count > MAX_COPIES {
                    let cause = format_args!("it has more than {MAX_COPIES} copies");
                    return Err(Damage::malformed(cause));
                }
                file.to_record()
            });
            let Some(mut record) = report.unless_damaged(Item::Game, number, checked) else {
                continue;
            };
            // One game at a time, so that another window can save in between.
            match self.shelf.locked(|| self.place(&mut record, Source::Elsewhere))? {
                Placed::Added => report.games_added += 1,
                Placed::Advanced => report.games_advanced += 1,
                Placed::AlreadyThere => report.games_known += 1,
            }
        }
        Ok(())
    }
}

impl Imported {
    fn unless_damaged<T>(
        &mut self,
        item: Item,
        number: usize,
        checked: Result<T, Damage>,
    ) -> Option<T> {
        checked.map_err(|damage| self.skipped.push(Skipped { item, number, damage })).ok()
    }
}

fn parse<T: DeserializeOwned>(item: &RawValue) -> Result<T, Damage> {
    serde_json::from_str(item.get()).map_err(|error| {
        // The line is counted from the item's start, and would mislead anyone looking in the file.
        let message = error.to_string();
        Damage::malformed(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}

fn tidy(name: &str) -> Result<String, Damage> {
    name::tidy(name).map_err(Damage::malformed)
}
