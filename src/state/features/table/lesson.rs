//! The first lesson: a few set positions and rolls, played at the real table.

use cangua_engine::{BySeat, Move, Outcome, Passes, Place, Position, Roll, Rules, Seat};
use cangua_records::{PlayError, Record, Roster, Sitter};

use super::message::Out;
use super::source::{Ending, Source, Step};
use crate::state::values::Settings;
use crate::table::{Beat, Driver, Phase, Play, Speed, Table};
use crate::words::Names;

/// Red's horses, green's first horse, and the roll.
const STEPS: [([&str; 4], &str, u8); 7] = [
    (["P", "P", "P", "P"], "49", 6),
    (["0", "P", "P", "P"], "49", 4),
    (["4", "P", "P", "P"], "49", 5),
    (["4", "P", "P", "P"], "49", 3),
    (["51", "S4", "S5", "S6"], "P", 4),
    (["55", "S4", "S5", "S6"], "P", 2),
    (["S2", "S4", "S5", "S6"], "P", 3),
];

pub struct Lesson {
    step: usize,
    position: Position,
    pending: Option<Roll>,
}

impl Lesson {
    pub fn new() -> Lesson {
        Lesson { step: 0, position: position(0), pending: None }
    }

    /// What the dice show in the present step.
    fn roll(&self) -> Roll {
        Roll::new(&[STEPS[self.step].2]).expect("the lesson's rolls exist")
    }

    /// What the teacher says before and after the roll, in the step that has just been played or
    /// else the present one.
    fn words(&self, just_played: bool) -> (String, String) {
        match self.step - usize::from(just_played) {
            0 => (
                tr!("Horses wait in the paddock for a 1 or a 6. Tap the bowl."),
                tr!("A 6! Tap a red horse to launch it."),
            ),
            1 => (
                tr!("A 1 or a 6 also earns another roll. Roll again."),
                tr!("A horse runs exactly what you roll. Tap it, or the button."),
            ),
            2 => (
                tr!("A green horse stands three squares ahead. Roll, and see."),
                tr!("Blocked! No horse may pass another, so a 5 is no use."),
            ),
            3 => (
                tr!(
                    "Blocked! No horse may pass another, so a 5 is no use. But it may land on one: roll again, and hope for a 3."
                ),
                tr!("A 3! Kick it back to its paddock."),
            ),
            4 => (
                tr!("Much later, three horses are home. The last must stop right on its door."),
                tr!("Exactly 4. Run to the door."),
            ),
            5 => (
                tr!("From the door, a horse goes to the step that you roll."),
                tr!("A 2 takes it to step 2."),
            ),
            _ => (
                tr!("Now it climbs one step at a time. Step 3 needs a 3."),
                tr!("Climb! Horses on 6, 5, 4 and 3 win the game."),
            ),
        }
    }
}

fn position(step: usize) -> Position {
    let (red, green, _) = STEPS[step];
    let place = |text: &str| text.parse::<Place>().expect("the lesson's places exist");
    let (red, green) = (red.map(place), [green, "P", "P", "P"].map(place));
    let horses = [(Seat::Red, &red[..]), (Seat::Green, &green[..])];
    Position::arranged(Rules::TRADITIONAL, &horses, Seat::Red, Passes::Right)
        .expect("the lesson's positions are legal")
}

impl Source for Lesson {
    fn next(&mut self, table: &Table, _: bool, _: &mut Out) -> Option<Step> {
        matches!(table.phase(), Phase::Throwing).then(|| Step::Rolled(self.roll()))
    }

    fn record(&self) -> Option<&Record> {
        None
    }

    fn ending(&self) -> Ending {
        Ending::Setup
    }

    fn settings(&self, own: Settings) -> Settings {
        let (auto_roll, auto_move, confirm_moves, hints) = Default::default();
        Settings { speed: Speed::Walk, auto_roll, auto_move, confirm_moves, hints, ..own }
    }

    fn names(&self, roster: &Roster) -> Names {
        let sitters =
            BySeat::from_fn(|seat| Sitter::Person(roster.own().filter(|_| self.is_own(seat))));
        Names::with_own(roster, &sitters, Some(Seat::Red))
    }

    fn is_own(&self, seat: Seat) -> bool {
        seat == Seat::Red
    }

    fn commentary(&self, phase: &Phase) -> Option<String> {
        Some(match phase {
            Phase::Showing(show) => {
                let (before, after) = self.words(show.outcome.is_some());
                if matches!(show.now(), Some((Beat::Roll, _))) { before } else { after }
            }
            Phase::Choice(_) => self.words(false).1,
            _ => self.words(false).0,
        })
    }
}

impl Play for Lesson {
    fn position(&self) -> &Position {
        &self.position
    }

    fn pending(&self) -> Option<Roll> {
        self.pending
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.pending = Some(roll);
        Ok(())
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        let outcome = self.position.play_unchecked(self.roll(), choice);
        self.pending = None;
        self.step += 1;
        if self.step < STEPS.len() {
            self.position = position(self.step);
        }
        outcome
    }

    fn driver(&self, _seat: Seat) -> Driver {
        Driver::Person
    }
}
