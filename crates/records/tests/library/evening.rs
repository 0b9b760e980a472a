//! A cup being played, for the tests.

use cangua_engine::{HorseCount, Level, Rule, Rules};
use cangua_records::{
    Cup, CupChange, CupId, CupTerms, Fixture, Format, Library, Memory, Next, PlayerId, Record,
    Standings,
};

use crate::support::*;

pub struct Evening {
    pub memory: Memory,
    pub library: Library,
    pub cup: CupId,
    /// Those in the cup come first.
    pub family: Vec<PlayerId>,
    pub now: i64,
}

impl Evening {
    pub fn new(people: usize, format: Format, computers: Option<Level>, seed: u64) -> Evening {
        let memory = Memory::new();
        let mut library = open(&memory);
        let family = Vec::from_iter(
            (0..people + 3).map(|it| library.add_player(&format!("P{it}"), 1).unwrap()),
        );
        let rules = Rules::QUICK.with(Rule::Horses(HorseCount::One));
        let terms = CupTerms { people: family[..people].to_vec(), rules, format, computers };
        let cup = Cup::new(terms, seed, 0).unwrap();
        library.add_cup(cup.clone());
        Evening { memory, library, cup: cup.id(), family, now: 1000 * seed as i64 }
    }

    /// Another device that has imported it, whose clock reads `now`.
    pub fn elsewhere(&self, now: i64) -> Evening {
        let memory = Memory::new();
        let mut library = open(&memory);
        send(&self.library, &mut library);
        Evening { memory, library, cup: self.cup, family: self.family.clone(), now }
    }

    pub fn standings(&self) -> Standings {
        let cup = &self.library.cups()[0];
        self.library.history_of(&Vec::from_iter(cup.games())).standings(cup, &self.library.roster())
    }

    pub fn fixture(&self) -> Option<Fixture> {
        if let Next::Play(fixture, _) = self.standings().next { Some(fixture) } else { None }
    }

    pub fn begin(&mut self, fixture: Fixture) -> Record {
        self.now += 1;
        let mut game =
            self.library.begin_in_cup(self.cup, fixture, self.now as u64, self.now).unwrap();
        self.library.keep(&mut game, self.now);
        game
    }

    pub fn play(&mut self, fixture: Fixture) -> Record {
        let mut game = self.begin(fixture);
        game.play_out(Level::Easy);
        self.library.keep(&mut game, self.now);
        game
    }

    pub fn play_next(&mut self) -> Record {
        self.play(self.fixture().unwrap())
    }

    /// Returns the games that were still to be played.
    pub fn play_out(&mut self) -> Vec<Fixture> {
        let next = || self.fixture().inspect(|&fixture| _ = self.play(fixture));
        let played = Vec::from_iter(std::iter::from_fn(next).take(200));
        assert_eq!(self.standings().next, Next::Ceremony);
        played
    }

    pub fn change(&mut self, change: CupChange) {
        assert!(self.library.change_cup(self.cup, change, self.now));
    }
}

pub fn people(fixture: &Fixture) -> Vec<PlayerId> {
    fixture.people.iter().filter_map(|(_, &player)| player).collect()
}
