//! Figures from the finished games. None is stored, so none can drift from the records.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::discriminant;

use cangua_engine::{Level, Seat};

use crate::derived::digest::Digest;
use crate::derived::feats::Feats;
use crate::derived::subject::{Aliases, Side};
use crate::{History, Player, Roster, Sitter, Subject};

/// The figures of every player, colour and partnership.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    games: u32,
    given_up: u32,
    players: Vec<Player>,
    aliases: Aliases,
    tallies: BTreeMap<Subject, Tally>,
    empty: Tally,
}

/// The figures of one [`Subject`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games played to the end.
    pub games: u32,
    /// Games given up. They end a streak, and count for nothing else.
    pub given_up: u32,
    /// Games won.
    pub wins: u32,
    /// How often it came first, second, third and fourth. Partners share first or second.
    pub places: [u32; 4],
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// Rivals' horses kicked.
    pub kicks_given: u32,
    /// Own horses kicked.
    pub kicks_taken: u32,
    /// Carrots won less carrots paid.
    pub carrots: i32,
    /// Times it won *thầu mạ*.
    pub thau_ma: u32,
    /// Times it fell into *sập hầm*.
    pub sap_ham: u32,
    /// Games in which it took a hint.
    pub hinted_games: u32,
    /// Games in which the computer moved for it.
    pub autopilot_games: u32,
    /// Games in which it took a move back.
    pub undo_games: u32,
    /// Wins with help of any kind: a hint, undo, or the computer's moves.
    pub helped_wins: u32,
    /// Against each rival of its own kind: player, colour or partnership.
    pub head_to_head: BTreeMap<Subject, Duel>,
    /// Games with each partner of its own kind, in teams.
    pub partners: BTreeMap<Subject, u32>,
    /// Against the best-placed rival computer of each level that it has met.
    pub against_computers: BTreeMap<Level, Duel>,
    /// The running total of carrots after each game, the oldest first.
    pub carrot_totals: Vec<i32>,
}

/// How a subject has done against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    /// Games finished ahead of the rival.
    pub ahead: u32,
    /// Games finished behind.
    pub behind: u32,
    /// Games in which the two shared a place, as the table had stopped.
    pub level: u32,
    /// The rival's horses kicked.
    pub kicks_given: u32,
    /// Own horses kicked by the rival.
    pub kicks_taken: u32,
}

impl History {
    /// The figures from all finished games but stages. A game with copies counts once.
    pub fn statistics(&self, roster: &Roster) -> Statistics {
        let mut statistics = Statistics {
            players: roster.players().to_vec(),
            aliases: roster.aliases(),
            ..Statistics::default()
        };
        for game in self.counted(roster, |_| false).iter().filter(|it| it.summary.stage.is_none()) {
            statistics.games += u32::from(!game.summary.given_up);
            statistics.given_up += u32::from(game.summary.given_up);
            let sides = Side::all(&game.summary);
            for side in &sides {
                statistics.tallies.entry(side.subject).or_default().add(game, side, &sides);
            }
        }
        statistics
    }
}

impl Statistics {
    /// How many games have been played to the end.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How many games have been given up.
    pub fn given_up(&self) -> u32 {
        self.given_up
    }

    /// One subject's figures, all zero if it has finished no game.
    pub fn of(&self, subject: Subject) -> &Tally {
        self.tallies.get(&self.aliases.resolve(subject)).unwrap_or(&self.empty)
    }

    /// Every player, the best first: by wins, then fewer games, then carrots, then name.
    ///
    /// Those who have finished no game come last.
    pub fn leaderboard(&self) -> Vec<(&Player, &Tally)> {
        let tallies = self.players.iter().map(|player| self.of(Subject::Player(player.id)));
        let mut rows: Vec<_> = self.players.iter().zip(tallies).collect();
        rows.sort_by_key(|(_, tally)| tally.standing());
        rows
    }

    /// Every partnership that has finished or given up a game, the best first.
    pub fn partnerships(&self) -> Vec<(Subject, &Tally)> {
        let all = self.tallies.iter().map(|(&subject, tally)| (subject, tally));
        let mut rows: Vec<_> =
            all.filter(|row| matches!(row.0, Subject::Partnership(..))).collect();
        rows.sort_by_key(|(_, tally)| tally.standing());
        rows
    }
}

impl Tally {
    /// The share of games won, from 0 to 1, or `None` before the first.
    pub fn win_rate(&self) -> Option<f64> {
        (self.games > 0).then(|| f64::from(self.wins) / f64::from(self.games))
    }

    fn standing(&self) -> impl Ord + use<> {
        (self.games == 0, Reverse(self.wins), self.games, Reverse(self.carrots))
    }

    fn add(&mut self, game: &Digest, side: &Side, sides: &[Side]) {
        let summary = &game.summary;
        let Some(place) = side.place(summary) else {
            self.given_up += 1;
            self.streak = 0;
            return;
        };
        let won = place == 1;
        self.games += 1;
        self.wins += u32::from(won);
        self.places[usize::from(place - 1)] += 1;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.kicks_given += side.sum(game, Feats::kicks_given);
        self.kicks_taken += side.sum(game, |feats| feats.kicks_taken);
        self.carrots += side.carrots(summary);
        self.carrot_totals.push(self.carrots);
        self.thau_ma += side.sum(game, |feats| feats.thau_ma);
        self.sap_ham += side.sum(game, |feats| feats.sap_ham);
        self.hinted_games += u32::from(side.used_hints(summary));
        self.autopilot_games += u32::from(side.used_autopilot(summary));
        self.undo_games += u32::from(side.used_undo(summary));
        self.helped_wins += u32::from(won && side.had_help(summary));

        let is_alike = |other: &&Side| discriminant(&other.subject) == discriminant(&side.subject);
        for other in sides.iter().filter(is_alike) {
            let rivals = side.rivals(summary).filter(|seat| other.seats.contains(seat));
            let rivals: Vec<Seat> = rivals.collect();
            if rivals.is_empty() && other.subject != side.subject {
                *self.partners.entry(other.subject).or_default() += 1;
            }
            Duel::add(&mut self.head_to_head, other.subject, game, side, place, &rivals);
        }
        for level in Level::ALL {
            let is_level = |&seat: &Seat| summary.sitters[seat] == Sitter::Computer(level);
            let rivals: Vec<Seat> = side.rivals(summary).filter(is_level).collect();
            Duel::add(&mut self.against_computers, level, game, side, place, &rivals);
        }
    }
}

impl Duel {
    /// Games in which the two were rivals.
    pub fn games(&self) -> u32 {
        self.ahead + self.behind + self.level
    }

    fn add<K: Ord>(
        duels: &mut BTreeMap<K, Duel>,
        key: K,
        game: &Digest,
        side: &Side,
        place: u8,
        rivals: &[Seat],
    ) {
        let ranks = rivals.iter().filter_map(|&rival| game.summary.position.rank(rival));
        let Some(their_place) = ranks.min() else { return };
        let duel = duels.entry(key).or_default();
        duel.ahead += u32::from(place < their_place);
        duel.behind += u32::from(place > their_place);
        duel.level += u32::from(place == their_place);
        for &rival in rivals {
            duel.kicks_given += side.sum(game, |feats| feats.kicks[rival]);
            duel.kicks_taken +=
                side.seats.iter().map(|&seat| game.feats[rival].kicks[seat]).sum::<u32>();
        }
    }
}
