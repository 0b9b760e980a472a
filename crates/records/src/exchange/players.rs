//! Merging an export's players with those already here.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Import, Imported, PlayerNews};
use crate::game::id::Hex;
use crate::people::name;
use crate::people::profile::{self, Face, Profile, Profiles};
use crate::people::roster::lone_guest;
use crate::{Item, Library, Player, PlayerId, Roster, Sitter, StorageError};

/// A player in a file with the name of one here, where nothing says whether they are one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    /// The player here. Two who have no name are namesakes too.
    pub ours: Player,
    /// The id of the one in the file.
    pub theirs: PlayerId,
    /// How many of the file's games that one sits in.
    pub games: usize,
}

impl Import {
    /// Whom to ask about before [merging](Library::merge). Players whom the file itself lists
    /// apart are not among them, and are never joined.
    pub fn namesakes(&self, roster: &Roster) -> Vec<Namesake> {
        self.combine(roster).1
    }

    /// Both sides' profiles with no namesake joined yet, and those namesakes.
    fn combine(&self, ours: &Roster) -> (Profiles, Vec<Namesake>) {
        let theirs = self.profiles_for(ours);
        let mut profiles = ours.profiles().clone();
        for (&id, profile) in &theirs {
            profiles.entry(id).or_insert_with(|| profile.clone()).absorb(profile);
        }
        let both = ours.with(profiles.clone());
        let people = |ids: &Profiles| ids.keys().map(|&id| both.root(id)).collect::<HashSet<_>>();
        let (here, in_file) = (people(ours.profiles()), people(&theirs));
        let key = |id| name::key(both.face(id).and_then(Profile::name).unwrap_or_default());

        let mut unmatched = HashMap::new();
        let candidates =
            both.own().and_then(|own| both.player(own)).into_iter().chain(both.players());
        for player in candidates.filter(|player| !in_file.contains(&player.id)) {
            unmatched.entry(key(player.id)).or_insert(player.id);
        }
        let games = self.games_by_player(&both);
        let newcomers = both.players().iter().filter(|player| !here.contains(&player.id));
        let namesakes = newcomers.filter_map(|&Player { id: theirs, .. }| {
            let ours = ours.player(unmatched.remove(&key(theirs))?)?.clone();
            Some(Namesake { ours, theirs, games: games.get(&theirs).copied().unwrap_or(0) })
        });
        (profiles, namesakes.collect())
    }

    fn games_by_player(&self, roster: &Roster) -> HashMap<PlayerId, usize> {
        let mut games = HashMap::new();
        for (_, game) in self.0.games.values().filter_map(|versions| versions.first()) {
            let sitters = roster.seated(game.id, &game.setup.0, game.sitters());
            for sitter in sitters.iter().map(|(_, &sitter)| sitter).collect::<BTreeSet<_>>() {
                if let Sitter::Person(Some(id)) = sitter {
                    *games.entry(id).or_default() += 1;
                }
            }
        }
        games
    }

    /// The file's profiles, made fit to be merged with `ours` by their stamps.
    fn profiles_for(&self, ours: &Roster) -> Profiles {
        let mut theirs = self.0.players.clone();
        if self.0.is_format_1 {
            settle_unstamped(&mut theirs, ours.profiles());
            theirs.extend(self.lone_guest(ours));
        }
        theirs
    }

    /// Format 1 has a guest where a device's own player sat alone. This is that player.
    fn lone_guest(&self, ours: &Roster) -> Option<(PlayerId, Profile)> {
        let games = self.0.games.values().flatten().map(|(_, game)| game);
        let guest_in: BTreeSet<Hex> = games
            .filter(|game| lone_guest(&game.setup.0, &game.sitters()).is_some())
            .map(|game| game.id.origin)
            .filter(|&origin| ours.guest_in(origin).is_none())
            .collect();
        let id = PlayerId(Hex::of(format!("guest in {}", guest_in.first()?).as_bytes()));
        Some((id, Profile { guest_in, ..Profile::new(Face::Unnamed) }))
    }
}

/// Format 1 cannot say which side changed last, so an id that is known here keeps its meaning.
///
/// The exception is a name that the file has passed on to someone else: it is older than the file.
fn settle_unstamped(theirs: &mut Profiles, ours: &Profiles) {
    let newcomers = theirs.iter().filter(|(id, _)| !ours.contains_key(id));
    let passed_on: HashSet<_> =
        newcomers.filter_map(|(_, new)| new.name()).map(name::key).collect();
    for (id, profile) in theirs {
        let Some(known) = ours.get(id) else { continue };
        if profile.same_as.is_some_and(|other| ours.contains_key(&other)) {
            profile.same_as = None;
        }
        match (&known.face, &profile.face) {
            (Face::Named(old), Face::Named(new))
                if known.changed == 0 && old != new && passed_on.contains(&name::key(old)) =>
            {
                profile.changed = 1;
            }
            (Face::Named(_), _) => profile.face = Face::Unnamed,
            _ => {}
        }
    }
}

impl Library {
    /// How many of `players` a list shows. Only one with no name makes it read the history.
    pub(super) fn count_listed(&self, players: &[Player]) -> usize {
        if players.iter().all(Player::has_name) {
            return players.len();
        }
        let (roster, ids) = (self.roster(), players.iter().map(|player| player.id));
        let ids: HashSet<PlayerId> = ids.collect();
        self.history().players(&roster).iter().filter(|player| ids.contains(&player.id)).count()
    }

    /// Returns those who are new here.
    pub(super) fn merge_players(
        &self,
        file: &Import,
        others: &[PlayerId],
        now: i64,
        report: &mut Imported,
    ) -> Result<Vec<Player>, StorageError> {
        let before = self.roster();
        let (mut profiles, namesakes) = file.combine(&before);
        let others: HashSet<_> = others.iter().collect();
        for Namesake { ours, theirs, .. } in &namesakes {
            let same_as = Some(ours.id).filter(|_| !others.contains(theirs));
            // Later than ours, so that the newcomer is the one to be numbered.
            let stamp = profile::stamp_after(profiles[&ours.id].linked.max(1), now);
            profiles.entry(*theirs).and_modify(|theirs| theirs.set_link(same_as, stamp));
        }
        profile::keep_apart(&mut profiles);
        let after = before.with(profiles.clone());
        for (name, profile) in self.entries_to_change(profiles) {
            self.entries.replace(Item::Player, &name, &profile)?;
        }

        let known: HashSet<_> = before.profiles().keys().map(|&id| after.root(id)).collect();
        let newcomers = after.players().iter().filter(|player| !known.contains(&player.id));
        for Namesake { ours, theirs, .. } in namesakes {
            report.players.push(match others.contains(&theirs) {
                true => PlayerNews::KeptApart(after.name(theirs).unwrap_or_default().to_owned()),
                false => PlayerNews::Joined(ours.name),
            });
        }
        report.players.extend(changes(&before, &after));
        let in_file = Roster::new(file.0.players.clone(), None);
        report.players.extend(passed_over(&in_file, &before, &after));
        Ok(newcomers.cloned().collect())
    }
}

/// What became of the players who were here.
fn changes(before: &Roster, after: &Roster) -> Vec<PlayerNews> {
    let mut news = Vec::new();
    // Of those who are now one person, the one who gave it their id comes first.
    let mut players: Vec<_> = before.players().iter().collect();
    players.sort_by_key(|player| after.root(player.id) != player.id);
    let mut seen = HashSet::new();
    for Player { id, name } in players {
        let (from, is_first) = (name.clone(), seen.insert(after.root(*id)));
        news.extend(match after.player(*id).map(|now| now.name.clone()) {
            None if after.is_erased(*id) => Some(PlayerNews::Erased(from)),
            None => Some(PlayerNews::Deleted(from)),
            Some(into) if !is_first => Some(PlayerNews::Merged { from, into }),
            Some(to) => (to != from).then_some(PlayerNews::Renamed { from, to }),
        });
    }
    let restored = before.deleted().iter().filter_map(|player| after.player(player.id));
    news.extend(restored.map(|player| PlayerNews::Restored(player.name.clone())));
    let erased = before.deleted().iter().filter(|player| after.is_erased(player.id));
    news.extend(erased.map(|player| PlayerNews::Erased(player.name.clone())));
    seen.extend(before.deleted().iter().map(|player| after.root(player.id)));
    for &id in before.profiles().keys() {
        if let (Some(old), Some(new)) = (before.player(id), after.player(id))
            && seen.insert(new.id)
        {
            news.push(PlayerNews::Parted { name: new.name.clone(), from: old.name.clone() });
        }
    }
    news
}

/// Where the file differs about a player who was here, and has not had its way.
fn passed_over(file: &Roster, before: &Roster, after: &Roster) -> Vec<PlayerNews> {
    let key = |roster: &Roster, id| roster.face(id).and_then(Profile::name).map(name::key);
    let listed = file.players().iter().chain(file.deleted());
    let known = listed.filter(|player| before.profiles().contains_key(&player.id));
    let differs =
        |Player { id, name: in_file }: &Player| match (file.player(*id), after.player(*id)) {
            (Some(_), None) if after.is_erased(*id) => Some(PlayerNews::Erased(in_file.clone())),
            (Some(_), None) => Some(PlayerNews::StillDeleted(in_file.clone())),
            (None, Some(kept)) => Some(PlayerNews::NotDeleted(kept.name.clone())),
            (Some(_), Some(kept)) if key(file, *id) != key(after, *id) => {
                Some(PlayerNews::NameKept { name: kept.name.clone(), in_file: in_file.clone() })
            }
            _ => None,
        };
    known.filter_map(differs).collect()
}
