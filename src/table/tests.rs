use cangua_engine::{BySeat, Level, Outcome, Passes, Place, Rules, Setup};
use cangua_records::{Record, Sitter};

use super::*;
use crate::geometry::{Orientation, Point};

const BY_HAND: Options =
    Options { speed: Speed::Trot, auto_roll: false, auto_move: false, confirm_moves: false };

/// Two people at a set position, whose rolls the test hands to the table.
struct Scripted {
    position: Position,
    pending: Option<Roll>,
}

impl Play for Scripted {
    fn position(&self) -> &Position {
        &self.position
    }

    fn pending(&self) -> Option<Roll> {
        self.pending
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.position.check_roll(roll)?;
        self.pending = Some(roll);
        Ok(())
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        self.position.play_unchecked(self.pending.take().unwrap(), choice)
    }

    fn driver(&self, _seat: Seat) -> Driver {
        Driver::Person
    }
}

fn place(text: &str) -> Place {
    text.parse().unwrap()
}

/// The table once red has thrown `dice` and they have settled.
fn thrown(rules: Rules, red: [&str; 4], dice: &[u8], options: Options) -> (Table, Scripted) {
    let horses = [(Seat::Red, &red.map(place)[..]), (Seat::Green, &[Place::PADDOCK; 4][..])];
    let position = Position::arranged(rules, &horses, Seat::Red, Passes::Right).unwrap();
    let mut play = Scripted { position, pending: None };
    let mut table = Table::new(&mut play, options, Vec::new());
    table.advance(&mut play, 1000);
    table.act(&mut play, Intent::Roll);
    assert!(matches!(table.phase(), Phase::Throwing));
    table.rolled(&mut play, Roll::new(dice).unwrap()).unwrap();
    table.advance(&mut play, 5000);
    table.advance(&mut play, 1000);
    (table, play)
}

fn tap(table: &mut Table, play: &mut Scripted, at: &str) {
    let board = Orientation::default();
    table.act(play, Intent::Tap(board, board.centre(Seat::Red, place(at))));
}

fn shown(table: &Table) -> Vec<String> {
    let Phase::Choice(choice) = table.phase() else { panic!("{:?}", table.phase()) };
    let shown = choice.moves.iter().enumerate().filter(|&(index, _)| choice.shows(index));
    shown.map(|(_, legal)| format!("{}>{}", legal.from, legal.to)).collect()
}

fn red(play: &Scripted) -> Vec<String> {
    play.position.horses(Seat::Red).iter().map(Place::to_string).collect()
}

#[test]
fn a_roll_with_no_move_passes_the_turn_and_keeps_its_reason() {
    let (table, play) = thrown(Rules::TRADITIONAL, ["53", "P", "P", "P"], &[5], BY_HAND);
    assert!(matches!(table.phase(), Phase::Roll));
    assert_eq!(play.position.turn(), Some(Seat::Green));
    let reason = table.recent().latest().unwrap().hindrances()[0].1;
    assert_eq!(reason, cangua_engine::Hindrance::PastDoor { distance: 2 });
}

#[test]
fn several_waiting_horses_are_one_move_which_auto_move_plays() {
    let (table, _) = thrown(Rules::TRADITIONAL, ["P"; 4], &[6], BY_HAND);
    assert_eq!(shown(&table), ["P>0"]);
    let automatic = Options { auto_move: true, ..BY_HAND };
    assert_eq!(red(&thrown(Rules::TRADITIONAL, ["P"; 4], &[6], automatic).1), ["0", "P", "P", "P"]);
}

#[test]
fn a_tap_picks_the_nearest_horse_or_destination() {
    for (at, after) in
        [("3", ["5", "30"]), ("6", ["5", "30"]), ("29", ["2", "33"]), ("33", ["2", "33"])]
    {
        let (mut table, mut play) =
            thrown(Rules::TRADITIONAL, ["2", "30", "P", "P"], &[3], BY_HAND);
        tap(&mut table, &mut play, at);
        assert_eq!(red(&play)[..2], after, "a tap on {at}");
    }
}

#[test]
fn a_tap_far_from_every_move_plays_none() {
    let (mut table, mut play) = thrown(Rules::TRADITIONAL, ["2", "30", "P", "P"], &[3], BY_HAND);
    tap(&mut table, &mut play, "41");
    assert_eq!(shown(&table), ["30>33", "2>5"]);
}

#[test]
fn a_horse_with_two_moves_offers_both_and_forgets_the_horse_before() {
    let mut rules = Rules::TRADITIONAL;
    rules.fly = true;
    let (mut table, mut play) = thrown(rules, ["2", "30", "S5", "S6"], &[1], BY_HAND);
    tap(&mut table, &mut play, "2");
    assert_eq!(shown(&table), ["2>13", "2>3"]);
    tap(&mut table, &mut play, "30");
    assert_eq!(shown(&table), ["30>41", "30>31"]);
    tap(&mut table, &mut play, "41");
    assert_eq!(red(&play)[..2], ["2", "41"]);
}

#[test]
fn a_tap_on_a_stuck_horse_moves_no_other() {
    let (mut table, mut play) = thrown(Rules::TRADITIONAL, ["2", "3", "30", "P"], &[3], BY_HAND);
    tap(&mut table, &mut play, "2");
    assert!(matches!(table.phase(), Phase::Choice(Choice { focus: Focus::Stuck(_), .. })));
}

#[test]
fn with_confirmation_the_first_tap_only_shows_the_move() {
    let careful = Options { confirm_moves: true, ..BY_HAND };
    let (mut table, mut play) = thrown(Rules::TRADITIONAL, ["2", "30", "P", "P"], &[3], careful);
    tap(&mut table, &mut play, "2");
    assert_eq!(shown(&table), ["2>5"]);
    tap(&mut table, &mut play, "30");
    assert_eq!(shown(&table), ["30>33"]);
    tap(&mut table, &mut play, "33");
    assert_eq!(red(&play)[..2], ["2", "33"]);
}

#[test]
fn saving_is_cued_before_anything_is_shown() {
    let (mut table, mut play) = thrown(Rules::TRADITIONAL, ["2", "30", "P", "P"], &[3], BY_HAND);
    assert_eq!(table.take_cues()[0], Cue::Save);
    table.act(&mut play, Intent::Choose(0));
    assert!(matches!(table.take_cues()[..], [Cue::Save, Cue::Begins(Beat::Hop(..), _)]));
}

fn game(rules: Rules, sitters: [Sitter; 4], seed: u64) -> Record {
    let setup = Setup::new(rules, &Seat::ALL, Seat::Red, Passes::Right).unwrap();
    Record::new(setup, BySeat::from_fn(|seat| sitters[seat.index()]), false, seed, 0)
}

impl Play for Record {
    fn position(&self) -> &Position {
        self.game().position()
    }

    fn pending(&self) -> Option<Roll> {
        Record::pending(self)
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        Record::receive(self, roll)
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        Record::play(self, choice).unwrap()
    }

    fn driver(&self, seat: Seat) -> Driver {
        if self.sitters()[seat] == Sitter::Person(None) { Driver::Person } else { Driver::Source }
    }
}

/// Gives the table each roll and move that it waits for, and plays on after first place.
fn answer(table: &mut Table, record: &mut Record) {
    loop {
        match (table.phase(), record.pending().filter(|_| table.awaits_move())) {
            (Phase::Throwing, _) => {
                let roll = record.clone().roll();
                table.rolled(record, roll).unwrap();
            }
            (Phase::Won, _) => table.reconsider(record, table.options),
            (_, Some(roll)) => {
                let chosen = Level::Normal.choose(record.game().position(), roll);
                table.moved(record, chosen.map(|chosen| chosen.leg())).unwrap();
            }
            _ => return,
        }
    }
}

#[test]
fn a_storm_of_taps_never_changes_the_dice_or_sticks() {
    use rand::{RngExt, SeedableRng};
    let (person, computer) = (Sitter::Person(None), Sitter::Computer(Level::Easy));
    for seed in 0..8 {
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(seed);
        let mut record = game(Rules::QUICK, [person, computer, person, computer], seed);
        let mut table = Table::new(&mut record, BY_HAND, Vec::new());
        for _ in 0..200_000 {
            let point = Point { x: rng.random_range(0.0..15.0), y: rng.random_range(0.0..15.0) };
            let index = rng.random_range(0..5);
            let intents = [Intent::Roll, Intent::Skip, Intent::Confirm, Intent::Rush];
            let more = [
                Intent::Tap(Orientation::default(), point),
                Intent::Choose(index),
                Intent::Hover(index, true),
            ];
            let turns = record.game().plies().len();
            table.act(&mut record, [&intents[..], &more].concat()[rng.random_range(0..7)]);
            answer(&mut table, &mut record);
            assert!(table.is_rushing() || record.game().plies().len() <= turns + 1);
            table.advance(&mut record, rng.random_range(0..100));
            answer(&mut table, &mut record);
            if matches!(table.phase(), Phase::Over) {
                break;
            }
        }
        assert!(record.is_finished(), "seed {seed} is stuck at {:?}", table.phase());
        let mut dice = cangua_engine::Dice::new(seed, Rules::QUICK.bowl());
        assert!(record.game().turns().iter().all(|turn| turn.roll == dice.roll()));
    }
}

/// The time is the table's own, so this does not depend on the machine.
#[test]
fn a_roll_that_needs_nobody_averages_at_most_350_ms_at_a_gallop_and_1100_at_a_trot() {
    assert_pace(
        Speed::Gallop,
        &[Rules::TRADITIONAL, Rules::TWO_DICE, Rules::SHORT, Rules::QUICK],
        350,
    );
    assert_pace(Speed::Trot, &[Rules::TRADITIONAL], 1100);
}

fn assert_pace(speed: Speed, presets: &[Rules], most: usize) {
    let options = Options { speed, auto_roll: true, auto_move: true, ..BY_HAND };
    // Kicks among people are close-ups, which are longer.
    let sitters = [Sitter::Computer(Level::Normal), Sitter::Person(None)];
    for (rules, sitter) in presets.iter().flat_map(|&rules| sitters.map(|sitter| (rules, sitter))) {
        let (mut time, mut rolls) = (0, 0);
        for seed in 0..5 {
            let mut record = game(rules, [sitter; 4], seed);
            let mut table = Table::new(&mut record, options, Vec::new());
            while !matches!(table.phase(), Phase::Over) {
                answer(&mut table, &mut record);
                let is_choosing = matches!(table.phase(), Phase::Choice(_));
                table.act(&mut record, Intent::Choose(0));
                table.advance(&mut record, 16);
                time += if is_choosing { 0 } else { 16 };
            }
            rolls += record.game().plies().len();
        }
        assert!(time / rolls <= most, "{} ms for {sitter:?} under {rules:?}", time / rolls);
    }
}
