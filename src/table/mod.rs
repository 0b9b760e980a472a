//! The turn's state machine. It takes intents and elapsed time, and drops an intent that does not
//! fit its phase. It knows nothing of Slint, files or sound: it leaves cues for whoever runs it.

mod aim;
mod choice;
mod intent;
mod pace;
mod play;
mod recent;
mod show;
#[cfg(test)]
mod tests;

use cangua_engine::coach::Advice;
use cangua_engine::{Die, Error, Leg, Move, Position, Roll, Seat};
use cangua_records::PlayError;

pub use choice::{Choice, Decision, Focus};
pub use intent::Intent;
pub use pace::{Options, Speed};
pub use play::{Driver, Play};
pub use recent::RecentTurns;
pub use show::{Beat, IMPACT, KICK_END, Played, Show, Staging, TAKE_OFF, horses};

/// A tap this soon after one that counted is the second half of a double tap.
const DOUBLE_TAP: u32 = 300;
/// A tap this soon after the choices appear was aimed at the animation before them.
const TOO_SOON: u32 = 250;
/// How long the horses fidget while a person is awaited.
pub const FIDGET: u32 = 3000;

#[derive(Clone, Debug)]
pub enum Phase {
    /// A person is to throw.
    Roll,
    /// The roll has been asked for, and has not arrived.
    Throwing,
    Choice(Choice),
    Showing(Show),
    Thinking,
    /// First place is taken, and the people have yet to say whether they play on.
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// The game has changed, and must be saved before any of that is drawn.
    Save,
    Begins(Beat, Option<Played>),
    Shown(Played, Staging),
    /// A seat's mascot has been tapped.
    Poked(Seat),
    /// A person has moves to choose from, for a whole roll or for the die that is left of it.
    Offers(Seat, Roll, Option<Die>),
    /// This seat is first, and the table could stop. It stands still until it is reconsidered.
    Won(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum NextMove {
    None,
    Asked,
    Ready(Move),
}

pub struct Table {
    phase: Phase,
    options: Options,
    next_move: NextMove,
    rushing: bool,
    /// How much longer taps are ignored.
    ignoring_for: u32,
    waited: u32,
    /// What was left of a frame when a roll was asked for. It counts towards showing that roll.
    spare: u32,
    recent: RecentTurns,
    /// A roll that the table finds in hand is offered, even with only one move. It may have been
    /// taken back, and would then play itself again.
    is_undone: bool,
    cues: Vec<Cue>,
    changed: bool,
}

impl Table {
    /// A table that takes up `play` where it stands, after showing any rolls for who starts.
    pub fn new(play: &mut dyn Play, options: Options, roll_off: Vec<Vec<(Seat, u8)>>) -> Table {
        let mut table = Table::recalling(play, options);
        match table.recent.latest().filter(|_| play.pending().is_none()) {
            _ if !roll_off.is_empty() => {
                table.begin(Show::roll_off(*play.position(), roll_off, options.speed.pace()));
            }
            Some(&played) => table.follow_turn(play, played),
            None => table.settle(play),
        }
        table
    }

    fn recalling(play: &dyn Play, options: Options) -> Table {
        let mut recent = RecentTurns::after(&play.past());
        if let Some((seat, _)) = play.position().turn().zip(play.pending()) {
            recent.note_roll(seat);
        }
        Table {
            phase: Phase::Thinking,
            options,
            next_move: NextMove::None,
            rushing: false,
            // The tap that opened the table may come twice.
            ignoring_for: DOUBLE_TAP,
            waited: 0,
            spare: 0,
            recent,
            is_undone: play.pending().is_some(),
            cues: Vec::new(),
            changed: true,
        }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The position on view, which trails the game during an animation.
    pub fn shown<'a>(&'a self, play: &'a dyn Play) -> &'a Position {
        match &self.phase {
            Phase::Showing(show) => &show.before,
            _ => play.position(),
        }
    }

    pub fn recent(&self) -> &RecentTurns {
        &self.recent
    }

    /// How long a person has been awaited.
    pub fn waited(&self) -> u32 {
        self.waited
    }

    /// Whether a tap now would be the second half of a double tap.
    pub fn ignores_taps(&self) -> bool {
        self.ignoring_for > 0
    }

    pub fn is_rolling_off(&self) -> bool {
        matches!(&self.phase, Phase::Showing(show) if show.roll.is_none())
    }

    /// Whether a move is wanted through [`Table::moved`].
    pub fn awaits_move(&self) -> bool {
        self.next_move == NextMove::Asked
    }

    /// Whether nothing happens until a roll or a move arrives.
    pub fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Throwing | Phase::Thinking | Phase::Over)
    }

    pub fn is_rushing(&self) -> bool {
        self.rushing
    }

    /// Whether only computers are left to play, and there is no finish to celebrate first.
    pub fn can_rush(&self, play: &dyn Play) -> bool {
        play.only_computers_remain() && !self.rushing && !self.is_showing_a_finish()
    }

    pub fn is_showing_a_finish(&self) -> bool {
        matches!(&self.phase, Phase::Showing(show) if show.outcome.is_some_and(|turn| turn.finished))
    }

    /// Whether the passing of time changes anything.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Showing(_) => true,
            Phase::Roll | Phase::Choice(_) => self.waited < FIDGET,
            Phase::Throwing | Phase::Thinking | Phase::Won | Phase::Over => false,
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Whether anything but the progress of a beat has changed since the last call.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// Takes up new settings, or a seat that has changed hands.
    pub fn reconsider(&mut self, play: &mut dyn Play, options: Options) {
        self.options = options;
        self.rushing &= play.only_computers_remain();
        self.changed = true;
        let driver = play.position().turn().map(|seat| play.driver(seat));
        match &self.phase {
            Phase::Throwing | Phase::Showing(_) | Phase::Over => {}
            // The choice stands, and its hint with it.
            Phase::Choice(choice)
                if driver == Some(Driver::Person)
                    && !self.is_forced(play.position(), choice.roll, Driver::Person) =>
            {
                (self.waited, self.ignoring_for) = (0, self.ignoring_for.max(TOO_SOON));
            }
            _ => self.settle(play),
        }
    }

    /// Receives the roll that [`Phase::Throwing`] waits for.
    ///
    /// After an error nothing has changed, and the table asks again when it is next reconsidered.
    pub fn rolled(&mut self, play: &mut dyn Play, roll: Roll) -> Result<(), PlayError> {
        let before = *play.position();
        let (Phase::Throwing, Some(seat)) = (&self.phase, before.turn()) else { return Ok(()) };
        (self.phase, self.changed) = (Phase::Thinking, true);
        play.receive(roll)?;
        self.recent.note_roll(seat);
        let (moves, driver) = (before.moves(roll), play.driver(seat));
        if self.is_forced(&before, roll, driver) {
            self.play(play, moves.first().copied(), true);
        } else {
            self.cue_save();
            if driver != Driver::Person {
                // It thinks while the dice tumble.
                self.ask();
            }
            if !self.rushing {
                self.begin(Show::roll(before, seat, roll, self.options.speed.pace()));
            }
        }
        if self.rushing {
            self.settle(play);
        }
        Ok(())
    }

    /// Receives the move that it [awaits](Table::awaits_move). It is played as time next passes.
    ///
    /// An error is as in [`Table::rolled`].
    pub fn moved(&mut self, play: &dyn Play, leg: Option<Leg>) -> Result<(), PlayError> {
        let (NextMove::Asked, Some(seat), Some(roll)) =
            (self.next_move, play.position().turn(), play.pending())
        else {
            return Ok(());
        };
        self.next_move = NextMove::None;
        let leg = leg.ok_or(Error::MustMove(seat))?;
        let legal = play.position().moves(roll).into_iter().find(|legal| legal.leg() == leg);
        self.next_move = NextMove::Ready(legal.ok_or(Error::IllegalMove { seat, leg })?);
        Ok(())
    }

    pub fn advise(&mut self, advice: Advice) {
        if let Phase::Choice(choice) = &mut self.phase {
            choice.advise(advice);
            self.changed = true;
        }
    }

    pub fn advance(&mut self, play: &mut dyn Play, elapsed: u32) {
        self.ignoring_for = self.ignoring_for.saturating_sub(elapsed);
        self.waited = self.waited.saturating_add(elapsed);
        if matches!((&self.phase, self.next_move), (Phase::Thinking, NextMove::Ready(_))) {
            return self.settle(play);
        }
        let mut left = elapsed + std::mem::take(&mut self.spare);
        while let Phase::Showing(show) = &mut self.phase {
            let played = show.played();
            let begins = |beat: &Beat| {
                self.changed = true;
                self.cues.push(Cue::Begins(beat.clone(), played));
            };
            let Some(over) = show.advance(left, begins) else { break };
            left = over;
            self.end_show(play);
            self.spare = if matches!(self.phase, Phase::Throwing) { left } else { 0 };
        }
    }

    pub fn act(&mut self, play: &mut dyn Play, intent: Intent) {
        let is_tap = !matches!(intent, Intent::StepFocus { .. } | Intent::Hover(..));
        if is_tap && self.ignores_taps() {
            return;
        }
        if let Intent::Tap(board, point) = intent
            && let Some(seat) = board.mascot_at(point)
            && play.position().setup().is_seated(seat)
        {
            return self.cues.push(Cue::Poked(seat));
        }
        self.changed = true;
        let can_rush = self.can_rush(play);
        let counted = match (&mut self.phase, intent) {
            (Phase::Roll, Intent::Roll | Intent::Confirm) => {
                self.throw();
                true
            }
            (Phase::Showing(_) | Phase::Thinking, Intent::Rush) if can_rush => {
                self.rushing = true;
                self.end_show(play);
                true
            }
            (
                Phase::Showing(show),
                Intent::Skip | Intent::Confirm | Intent::Tap(..) | Intent::Roll,
            ) if !show.is_held() => {
                show.skip();
                match show.now() {
                    Some((beat, _)) => self.cues.push(Cue::Begins(beat.clone(), show.played())),
                    None => self.end_show(play),
                }
                true
            }
            (Phase::Choice(choice), intent) => {
                let decision = choice.act(play.position(), intent, self.options.confirm_moves);
                match decision {
                    Some(Decision::Play(chosen)) => self.play(play, Some(chosen), false),
                    // Time has to pass again, or taps would be ignored for ever.
                    Some(Decision::Buttons) => self.waited = 0,
                    None => {}
                }
                decision.is_some()
            }
            _ => false,
        };
        if counted {
            self.ignoring_for = DOUBLE_TAP;
        }
    }

    /// Does whatever needs no person, until there is something to show or to wait for.
    fn settle(&mut self, play: &mut dyn Play) {
        self.changed = true;
        self.waited = 0;
        self.phase = Phase::Thinking;
        while matches!(self.phase, Phase::Thinking) {
            let Some(seat) = play.position().turn() else {
                self.phase = Phase::Over;
                return;
            };
            let driver = play.driver(seat);
            let Some(roll) = play.pending() else {
                self.phase = Phase::Roll;
                if driver != Driver::Person || self.options.auto_roll {
                    self.throw();
                }
                return;
            };
            let moves = play.position().moves(roll);
            match (driver, self.next_move) {
                _ if self.is_forced(play.position(), roll, driver) => {
                    self.play(play, moves.first().copied(), false);
                }
                (Driver::Source, NextMove::Ready(chosen)) => {
                    self.play(play, Some(chosen), false);
                }
                (Driver::Source, _) => return self.ask(),
                (Driver::Person, _) => {
                    self.next_move = NextMove::None;
                    self.ignoring_for = self.ignoring_for.max(TOO_SOON);
                    self.cues.push(Cue::Offers(seat, roll, play.position().die_left()));
                    self.phase = Phase::Choice(Choice::new(roll, moves));
                }
            }
        }
    }

    /// A source's move must be played as it was made, even where any other would come to the same.
    fn is_forced(&self, position: &Position, roll: Roll, driver: Driver) -> bool {
        match (position.moves(roll).len(), driver) {
            (0, _) | (1, Driver::Source) => true,
            (_, Driver::Source) => false,
            _ => self.options.auto_move && !self.is_undone && !position.offers_a_choice(roll),
        }
    }

    fn throw(&mut self) {
        self.phase = Phase::Throwing;
    }

    fn ask(&mut self) {
        if self.next_move == NextMove::None {
            self.next_move = NextMove::Asked;
        }
    }

    fn play(&mut self, play: &mut dyn Play, choice: Option<Move>, with_roll: bool) {
        let played = Played { before: *play.position(), outcome: play.play(choice) };
        (self.next_move, self.is_undone) = (NextMove::None, false);
        // A rush shows nothing, so it saves only where it has to wait, and at the end.
        if !self.rushing || play.position().turn().is_none() {
            self.cue_save();
        }
        if self.rushing {
            self.recent.note_turn(played);
        } else {
            let is_close_up = played.victim().is_some_and(|victim| {
                !play.is_computer(played.outcome.seat) || !play.is_computer(victim)
            });
            let staging = Staging { is_close_up, ..self.recent.staging(&played) };
            self.begin(Show::turn(played, with_roll, self.options.speed.pace(), staging));
        }
    }

    fn cue_save(&mut self) {
        if !self.cues.contains(&Cue::Save) {
            self.cues.insert(0, Cue::Save);
        }
    }

    fn begin(&mut self, show: Show) {
        self.cues.extend(show.now().map(|(beat, _)| Cue::Begins(beat.clone(), show.played())));
        self.phase = Phase::Showing(show);
    }

    fn end_show(&mut self, play: &mut dyn Play) {
        let Phase::Showing(show) = &self.phase else { return self.settle(play) };
        let Some(played) = show.played() else { return self.settle(play) };
        self.cues.push(Cue::Shown(played, show.staging));
        self.recent.note_turn(played);
        self.follow_turn(play, played);
    }

    fn follow_turn(&mut self, play: &mut dyn Play, played: Played) {
        let (position, seat) = (play.position(), played.outcome.seat);
        let has_person = position.setup().seats().any(|at| play.driver(at) == Driver::Person);
        if position.finished() == [seat] && position.can_stop() && has_person {
            (self.phase, self.changed) = (Phase::Won, true);
            return self.cues.push(Cue::Won(seat));
        }
        self.settle(play);
    }
}
