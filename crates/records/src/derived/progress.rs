//! How far each subject is towards each achievement. Like the statistics, it is never stored.

use std::collections::BTreeMap;

use cangua_engine::Level;

use crate::derived::digest::Digest;
use crate::derived::feats::Feats;
use crate::derived::subject::{Aliases, Side};
use crate::{Achievement, History, Roster, Sitter, Subject};

/// Everyone's progress.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Achievements {
    careers: BTreeMap<Subject, Career>,
    aliases: Aliases,
}

/// One subject's progress towards one achievement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The achievement.
    pub achievement: Achievement,
    /// From 0 up to its [goal](Achievement::goal).
    pub value: u32,
    /// If it is unlocked, when the game that unlocked it was last played.
    pub unlocked: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Career {
    progress: Vec<Progress>,
    streak: u32,
    /// Sets of bits: the colours won with, and the computer levels beaten unaided.
    colours: u8,
    levels: u8,
}

impl History {
    /// Everyone's progress, from all games but stages. One that allows undo counts once it has ended.
    pub fn achievements(&self, roster: &Roster) -> Achievements {
        let achievements = Achievements::from_games(&self.counted_for_achievements(roster));
        Achievements { aliases: roster.aliases(), ..achievements }
    }

    pub(crate) fn counted_for_achievements(&self, roster: &Roster) -> Vec<Digest> {
        let mut games = self.counted(roster, |game| !game.undo_allowed);
        games.retain(|game| game.summary.stage.is_none());
        games
    }
}

impl Achievements {
    /// All that `subject` can earn, in the order of [`Achievement::ALL`].
    pub fn of(&self, subject: Subject) -> Vec<Progress> {
        self.career(self.aliases.resolve(subject)).progress
    }

    /// Every partnership that has sat down to a game that counts.
    pub fn partnerships(&self) -> impl Iterator<Item = Subject> {
        self.careers.keys().copied().filter(|subject| matches!(subject, Subject::Partnership(..)))
    }

    pub(crate) fn from_games(games: &[Digest]) -> Achievements {
        let mut careers = BTreeMap::new();
        for game in games {
            for side in earners(game) {
                let career = careers.entry(side.subject);
                career.or_insert_with(|| Career::new(side.subject)).add(game, &side);
            }
        }
        Achievements { careers, aliases: Aliases::default() }
    }

    pub(crate) fn career(&self, subject: Subject) -> Career {
        self.careers.get(&subject).cloned().unwrap_or_else(|| Career::new(subject))
    }
}

/// The sides of a game, less the colours that a computer plays.
pub(crate) fn earners(game: &Digest) -> Vec<Side> {
    let mut sides = Side::all(&game.summary);
    sides.retain(|side| {
        side.seats.iter().any(|&seat| matches!(game.summary.sitters[seat], Sitter::Person(_)))
    });
    sides
}

impl Career {
    fn new(subject: Subject) -> Career {
        let start = |achievement| Progress { achievement, value: 0, unlocked: None };
        let progress = Achievement::open_to(subject).map(start).collect();
        Career { progress, streak: 0, colours: 0, levels: 0 }
    }

    pub fn unlocked(&self) -> impl Iterator<Item = Achievement> {
        self.progress.iter().filter(|one| one.unlocked.is_some()).map(|one| one.achievement)
    }

    pub fn add(&mut self, game: &Digest, side: &Side) {
        let summary = &game.summary;
        let place = side.place(summary);
        let (finished, won) = (place.is_some(), place == Some(1));
        if finished || summary.given_up {
            self.streak = if won { self.streak + 1 } else { 0 };
        }
        if won {
            for &seat in side.seats.iter().filter(|&&seat| summary.position.rank(seat) == place) {
                self.colours |= 1 << seat.index();
            }
        }
        if won && !side.had_help(summary) {
            for rival in side.rivals(summary) {
                if let Sitter::Computer(level) = summary.sitters[rival] {
                    self.levels |= 1 << level as u8;
                }
            }
        }
        let last_place = summary.position.setup().seats().map(|seat| summary.position.rank(seat));
        // Nobody is last in a game that stopped with places open.
        let came_last =
            finished && !won && !summary.position.is_stopped() && last_place.max() == Some(place);
        let shut_out = won && side.rivals(summary).all(|seat| !summary.position.has_finished(seat));
        let carrots = if finished { side.carrots(summary).max(0) as u32 } else { 0 };
        let sum = |count: fn(&Feats) -> u32| side.sum(game, count);
        let best = |count: fn(&Feats) -> u32| side.best(game, count);
        let (kicks, kicked) = (sum(Feats::kicks_given), sum(|feats| feats.kicks_taken));

        for progress in self.progress.iter_mut().filter(|progress| progress.unlocked.is_none()) {
            use Achievement::*;
            let so_far = progress.value;
            let value = match progress.achievement {
                FirstGame | Regular | TeamOldFriends => so_far + u32::from(finished),
                FirstWin | Champion | TeamFirstWin => so_far + u32::from(won),
                HatTrick | TeamStreak => self.streak,
                Rainbow => self.colours.count_ones(),
                GiantSlayer => u32::from(self.levels >> Level::Master as u8 & 1),
                Ladder => self.levels.count_ones(),
                CarrotFarmer => so_far + carrots,
                Homecoming => so_far + sum(|feats| feats.stabled),
                FirstKick | IronHooves | TeamStampede => so_far + kicks,
                DoubleKick => best(|feats| feats.most_kicks_in_a_go),
                Doorstep => sum(|feats| feats.doorstep_kicks),
                Ambush => sum(|feats| feats.ambushes),
                Revenge => sum(|feats| feats.revenges),
                BackKick => sum(|feats| feats.back_kicks),
                FrequentFlyer => so_far + sum(|feats| feats.flights),
                ThauMa => sum(|feats| feats.thau_ma),
                HotHand => best(|feats| feats.longest_lucky_run),
                Pacifist => u32::from(won && kicks == 0),
                Untouched => u32::from(won && kicked == 0),
                Comeback => kicked * u32::from(won),
                SapHam => so_far + sum(|feats| feats.sap_ham),
                StillAsleep => best(|feats| feats.longest_dry_run),
                PunchingBag | TeamBruised => kicked,
                SoClose => sum(|feats| feats.kicked_off_door),
                Butterfingers => so_far + sum(|feats| feats.spills),
                ScenicRoute => so_far + u32::from(came_last),
                TeamShutout => u32::from(shut_out),
            };
            let goal = progress.achievement.goal();
            progress.value = value.clamp(so_far, goal);
            progress.unlocked = (progress.value == goal).then_some(summary.last_played);
        }
    }
}
