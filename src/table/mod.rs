//! The turn's state machine. It takes intents and elapsed time, and drops an intent that does not
//! fit its phase. It knows nothing of Slint, files or sound: it leaves cues for whoever runs it.

mod choice;
mod pace;
mod play;
mod show;
#[cfg(test)]
mod tests;

use cangua_engine::coach::Advice;
use cangua_engine::{BySeat, Game, Leg, Level, Move, Position, Roll, Seat};

pub use choice::{Choice, Focus};
pub use pace::Speed;
pub use play::Play;
pub use show::{Beat, Played, Show, horses};

use crate::geometry::Point;

/// A tap this soon after one that counted is the second half of a double tap.
const DOUBLE_TAP: u32 = 300;
/// A tap this soon after the choices appear was aimed at the animation before them.
const TOO_SOON: u32 = 120;
/// How long the horses fidget while a person is awaited.
pub const FIDGET: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub speed: Speed,
    pub auto_roll: bool,
    pub auto_move: bool,
    /// The first tap on a move only shows it.
    pub confirm_moves: bool,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Roll,
    Choice(Choice),
    Showing(Show),
    Thinking,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Roll,
    Choose(usize),
    Tap(Point),
    /// Finishes the animation.
    Skip,
    /// The keyboard's main key: rolls, plays the move in focus, or skips.
    Confirm,
    StepFocus {
        forward: bool,
    },
    Hover(usize, bool),
    /// Plays on unseen, for as long as only computers remain.
    Rush,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// The game has changed, and must be saved before any of that is drawn.
    Save,
    /// A computer needs a move: see [`Table::thought`].
    Think(Level, Roll),
    Begins(Beat, Option<Played>),
    Shown(Played),
    /// A person has moves to choose from.
    Offers(Seat, Roll),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thought {
    None,
    Asked,
    Ready(Leg),
}

pub struct Table {
    phase: Phase,
    options: Options,
    thought: Thought,
    rushing: bool,
    /// How much longer taps are ignored.
    deaf: u32,
    waited: u32,
    last_turns: BySeat<Option<Played>>,
    latest: Option<Played>,
    cues: Vec<Cue>,
    changed: bool,
}

impl Table {
    /// A table that takes up `play` where it stands, after showing any rolls for who starts.
    pub fn new(play: &mut dyn Play, options: Options, roll_off: Vec<Vec<(Seat, u8)>>) -> Table {
        let mut table = Table {
            phase: Phase::Thinking,
            options,
            thought: Thought::None,
            rushing: false,
            // The tap that opened the table may have a twin.
            deaf: DOUBLE_TAP,
            waited: 0,
            last_turns: BySeat::default(),
            latest: None,
            cues: Vec::new(),
            changed: true,
        };
        if roll_off.is_empty() {
            table.settle(play);
        } else {
            table.begin(Show::roll_off(*play.position(), roll_off, options.speed.pace()));
        }
        table
    }

    /// Learns each seat's last turn from a game that was played earlier.
    pub fn recall(&mut self, history: &Game) {
        for (before, outcome) in history.history() {
            self.remember(Played { before, outcome });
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

    pub fn last_turn(&self, seat: Seat) -> Option<&Played> {
        self.last_turns[seat].as_ref()
    }

    pub fn latest(&self) -> Option<&Played> {
        self.latest.as_ref()
    }

    /// How long a person has been awaited.
    pub fn waited(&self) -> u32 {
        self.waited
    }

    /// Whether a tap now would be the twin of the last one.
    pub fn is_deaf(&self) -> bool {
        self.deaf > 0
    }

    pub fn is_rolling_off(&self) -> bool {
        matches!(&self.phase, Phase::Showing(show) if show.roll.is_none())
    }

    pub fn is_rushing(&self) -> bool {
        self.rushing
    }

    /// Whether the passing of time changes anything.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Showing(_) => true,
            Phase::Roll | Phase::Choice(_) => self.waited < FIDGET,
            Phase::Thinking | Phase::Over => false,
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
        if !matches!(self.phase, Phase::Showing(_) | Phase::Over) {
            self.settle(play);
        }
    }

    /// Receives the move asked for by the latest [`Cue::Think`]. It is played as time next passes.
    pub fn thought(&mut self, leg: Leg) {
        if self.thought == Thought::Asked {
            self.thought = Thought::Ready(leg);
        }
    }

    pub fn advise(&mut self, advice: Advice) {
        if let Phase::Choice(choice) = &mut self.phase {
            choice.focus = Focus::All;
            choice.advice = Some(advice);
            self.changed = true;
        }
    }

    pub fn advance(&mut self, play: &mut dyn Play, elapsed: u32) {
        self.deaf = self.deaf.saturating_sub(elapsed);
        self.waited = self.waited.saturating_add(elapsed);
        if matches!((&self.phase, self.thought), (Phase::Thinking, Thought::Ready(_))) {
            return self.settle(play);
        }
        let mut left = elapsed;
        while let Phase::Showing(show) = &mut self.phase {
            let played = show.played();
            let begins = |beat: &Beat| {
                self.changed = true;
                self.cues.push(Cue::Begins(beat.clone(), played));
            };
            let Some(over) = show.advance(left, begins) else { break };
            left = over;
            self.end_show(play);
        }
    }

    pub fn act(&mut self, play: &mut dyn Play, intent: Intent) {
        let is_tap = !matches!(intent, Intent::StepFocus { .. } | Intent::Hover(..));
        if is_tap && self.is_deaf() {
            return;
        }
        self.changed = true;
        let counted = match (&mut self.phase, intent) {
            (Phase::Roll, Intent::Roll | Intent::Confirm) => {
                self.throw(play);
                true
            }
            (Phase::Showing(_) | Phase::Thinking, Intent::Rush) if play.only_computers_remain() => {
                self.rushing = true;
                self.end_show(play);
                true
            }
            (Phase::Showing(_), Intent::Skip | Intent::Confirm | Intent::Tap(_) | Intent::Roll) => {
                self.end_show(play);
                true
            }
            (Phase::Choice(choice), intent) => {
                let chosen = choice.act(play.position(), intent, self.options.confirm_moves);
                chosen.map(|chosen| self.play(play, Some(chosen), false)).is_some()
            }
            _ => false,
        };
        if counted {
            self.deaf = DOUBLE_TAP;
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
                return self.cues.push(Cue::Over);
            };
            let computer = play.computer(seat);
            let Some(roll) = play.pending() else {
                if computer.is_some() || self.options.auto_roll {
                    self.throw(play);
                } else {
                    self.phase = Phase::Roll;
                }
                continue;
            };
            let moves = play.position().moves(roll);
            match (computer, self.thought) {
                _ if self.is_forced(&moves, computer) => {
                    self.play(play, moves.first().copied(), false);
                }
                (Some(_), Thought::Ready(leg)) => {
                    let chosen = moves.iter().find(|legal| legal.leg() == leg).or(moves.first());
                    self.play(play, chosen.copied(), false);
                }
                (Some(level), _) => return self.ask(level, roll),
                (None, _) => {
                    self.deaf = self.deaf.max(TOO_SOON);
                    self.cues.push(Cue::Offers(seat, roll));
                    self.phase = Phase::Choice(Choice::new(roll, moves));
                }
            }
        }
    }

    fn is_forced(&self, moves: &[Move], computer: Option<Level>) -> bool {
        moves.is_empty() || (moves.len() == 1 && (computer.is_some() || self.options.auto_move))
    }

    fn throw(&mut self, play: &mut dyn Play) {
        let before = *play.position();
        let Some(seat) = before.turn() else { return };
        let roll = play.roll();
        let (moves, computer) = (before.moves(roll), play.computer(seat));
        if self.is_forced(&moves, computer) {
            return self.play(play, moves.first().copied(), true);
        }
        self.cue_save();
        if let Some(level) = computer {
            // It thinks while the dice tumble.
            self.ask(level, roll);
        }
        if !self.rushing {
            self.begin(Show::roll(before, seat, roll, self.options.speed.pace()));
        }
    }

    fn ask(&mut self, level: Level, roll: Roll) {
        if self.thought == Thought::None {
            self.thought = Thought::Asked;
            self.cues.push(Cue::Think(level, roll));
        }
    }

    fn play(&mut self, play: &mut dyn Play, choice: Option<Move>, with_roll: bool) {
        let played = Played { before: *play.position(), outcome: play.play(choice) };
        self.thought = Thought::None;
        self.cue_save();
        if self.rushing {
            self.remember(played);
        } else {
            self.begin(Show::turn(played, with_roll, self.options.speed.pace()));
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
        if let Phase::Showing(show) = &self.phase
            && let Some(played) = show.played()
        {
            self.remember(played);
            self.cues.push(Cue::Shown(played));
        }
        self.settle(play);
    }

    fn remember(&mut self, played: Played) {
        self.last_turns[played.outcome.seat] = Some(played);
        self.latest = Some(played);
    }
}
