//! The game in hand: one sitting at the table, and what its cues set off.

use cangua_engine::{Roll, Seat};
use cangua_records::{History, PlayError, Record, Roster, Unlock, Watch};
use cangua_together::Device;

use super::archive::Request;
use super::chatter::Chatter;
use super::effect::{Effect, Outbox, Ticket};
use super::lesson::Lesson;
use super::settings::Settings;
use super::shared::Mirror;
use super::sounds;
use crate::table::{Beat, Cue, Driver, Intent, Options, Phase, Play, Speed, Table};
use crate::words::{Names, moves, prompts};
use crate::work::{Finding, Job, Question};

const LESSON: Options =
    Options { speed: Speed::Walk, auto_roll: false, auto_move: false, confirm_moves: false };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Intent),
    Hint,
    /// It asks first, if the move is not that of the person who acted last.
    Undo,
    UndoAnothers,
    /// Ends the game where it stands, once someone has finished.
    Stop,
    /// Hands a person's seat to the computer, or gives it back.
    HandOver(Seat, bool),
}

pub enum Match {
    Game(Box<Record>),
    Shared(Box<Mirror>),
    Lesson(Lesson),
}

impl Match {
    pub fn play(&self) -> &dyn Play {
        match self {
            Match::Game(record) => &**record,
            Match::Shared(mirror) => &**mirror,
            Match::Lesson(lesson) => lesson,
        }
    }

    fn play_mut(&mut self) -> &mut dyn Play {
        match self {
            Match::Game(record) => &mut **record,
            Match::Shared(mirror) => &mut **mirror,
            Match::Lesson(lesson) => lesson,
        }
    }

    fn record(&self) -> Option<&Record> {
        match self {
            Match::Game(record) => Some(record),
            Match::Shared(mirror) => Some(&mirror.record),
            Match::Lesson(_) => None,
        }
    }

    fn record_mut(&mut self) -> Option<&mut Record> {
        match self {
            Match::Game(record) => Some(record),
            Match::Shared(mirror) => Some(&mut mirror.record),
            Match::Lesson(_) => None,
        }
    }

    fn options(&self, settings: &Settings) -> Options {
        if self.record().is_some() { settings.table_options() } else { LESSON }
    }
}

#[derive(Default)]
pub struct News {
    /// A turn has been seen to its end.
    pub is_turn_over: bool,
    /// This seat has just come first, and the table could stop.
    pub winner: Option<Seat>,
}

enum Badges {
    /// The game as it was on sitting down, until the history has been read.
    Awaited(Box<Record>),
    Watched(Box<Watch>),
    None,
}

pub struct Session {
    pub game: Match,
    pub table: Table,
    pub chatter: Chatter,
    badges: Badges,
    /// The roll, move or hint that was last asked for.
    awaited: Option<Ticket>,
    is_unsaved: bool,
    /// What a screen reader was last told that the table wants.
    request: Option<String>,
}

impl Session {
    pub(super) fn new(
        mut game: Match,
        roll_off: Vec<Vec<(Seat, u8)>>,
        settings: &Settings,
    ) -> Session {
        let arrival = game.record().cloned().map(Box::new);
        let variety = arrival.as_ref().map_or(0, |record| record.last_played() as u8);
        let options = game.options(settings);
        Session {
            table: Table::new(game.play_mut(), options, roll_off),
            game,
            chatter: Chatter::new(variety),
            badges: arrival.map_or(Badges::None, Badges::Awaited),
            awaited: None,
            is_unsaved: false,
            request: None,
        }
    }

    /// The game at the table, unless that is the lesson.
    pub fn record(&self) -> Option<&Record> {
        self.game.record()
    }

    /// The game at the table, if it is played across devices.
    pub fn mirror(&self) -> Option<&Mirror> {
        if let Match::Shared(mirror) = &self.game { Some(mirror) } else { None }
    }

    pub fn names(&self, roster: &Roster) -> Names {
        if let Some(mirror) = self.mirror() {
            return Names::planned(&mirror.plan);
        }
        Names::new(roster, &self.record().map(|record| roster.sitters(record)).unwrap_or_default())
    }

    /// The roll that a hint could be given for.
    pub fn open_to_hint(&self) -> Option<Roll> {
        let Phase::Choice(choice) = self.table.phase() else { return None };
        (choice.advice.is_none() && choice.moves.len() > 1).then_some(choice.roll)
    }

    /// The person who rolled last.
    pub(super) fn last_person(&self) -> Option<Seat> {
        let (play, record) = (self.game.play(), self.record()?);
        let is_person = |seat: &Seat| play.driver(*seat) == Driver::Person;
        let rolling = play.position().turn().filter(|_| record.pending().is_some());
        let earlier =
            || record.game().history().map(|(_, turn)| turn.seat).filter(is_person).last();
        rolling.filter(is_person).or_else(earlier)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.table.is_moving() || self.chatter.line().is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.table.phase(), Phase::Over)
    }

    pub(super) fn awaits_history(&self) -> bool {
        matches!(self.badges, Badges::Awaited(_))
    }

    pub(super) fn watch(&mut self, history: &History, roster: &Roster) {
        if let Badges::Awaited(arrival) = &self.badges {
            self.badges = Badges::Watched(Box::new(history.watch(roster, arrival)));
        }
    }

    /// Takes up whatever changed while the table was out of view.
    pub(super) fn reconsider(&mut self, settings: &Settings) {
        let options = self.game.options(settings);
        self.table.reconsider(self.game.play_mut(), options);
    }

    /// Passes this table's moves to a room's device, and the others' moves to this table.
    pub(super) fn follow(&mut self, device: &mut Device, settings: &Settings, is_live: bool) {
        if let Match::Shared(mirror) = &mut self.game {
            mirror.report(device);
            mirror.follow(&mut self.table, device, settings.table_options(), is_live);
            // A roll that has just been fed may have left no choice.
            mirror.report(device);
        }
    }

    pub(super) fn advance(&mut self, elapsed: u32) {
        self.chatter.advance(elapsed);
        self.table.advance(self.game.play_mut(), elapsed);
    }

    pub(super) fn obey(&mut self, command: Command, settings: &Settings, outbox: &mut Outbox) {
        let hint = self.open_to_hint().zip(self.game.play().position().turn());
        match (command, &mut self.game) {
            (Command::Act(intent), game) => self.table.act(game.play_mut(), intent),
            (Command::Hint, game) => {
                let Some(((roll, seat), record)) =
                    hint.filter(|_| settings.hints).zip(game.record_mut())
                else {
                    return;
                };
                record.mark_hint(seat);
                self.is_unsaved = true;
                self.think(Question::Advice(roll), outbox);
            }
            (Command::Undo | Command::UndoAnothers, Match::Game(record)) => {
                if (command == Command::UndoAnothers || !self.table.is_deaf()) && record.undo() {
                    (self.is_unsaved, self.awaited) = (true, None);
                    self.chatter.hush();
                    self.table = Table::undone(&mut **record, settings.table_options());
                }
            }
            (Command::Stop, Match::Game(record)) => {
                if record.stop().is_ok() {
                    (self.is_unsaved, self.awaited) = (true, None);
                    self.table = Table::new(&mut **record, settings.table_options(), Vec::new());
                }
            }
            (Command::HandOver(seat, on), Match::Game(record)) => {
                record.set_autopilot(seat, on);
                self.is_unsaved = true;
            }
            (_, Match::Shared(_) | Match::Lesson(_)) => {}
        }
    }

    pub(super) fn rolled(&mut self, ticket: Ticket, roll: Roll) -> Result<(), PlayError> {
        if self.awaited == Some(ticket) {
            self.table.rolled(self.game.play_mut(), roll)?;
        }
        Ok(())
    }

    pub(super) fn hear(&mut self, ticket: Ticket, finding: Finding) -> Result<(), PlayError> {
        match finding {
            _ if self.awaited != Some(ticket) => {}
            Finding::Move(leg) => self.table.thought(self.game.play(), leg)?,
            Finding::Advice(Some(advice)) => self.table.advise(advice),
            Finding::Advice(None) | Finding::Accounts(_) | Finding::Grade(_) => {}
        }
        Ok(())
    }

    /// Storage gives a game a new id if it has to keep it as a copy.
    pub(super) fn saved(&mut self, stored: Box<Record>) {
        if let Match::Game(record) = &mut self.game
            && (record.game(), record.pending()) == (stored.game(), stored.pending())
        {
            *record = stored;
        }
    }

    /// Turns the table's cues into effects. Returns those that the rest of the app acts on.
    pub(super) fn follow_cues(
        &mut self,
        settings: &Settings,
        roster: &Roster,
        outbox: &mut Outbox,
    ) -> News {
        if let (Phase::Throwing, Match::Lesson(lesson)) = (self.table.phase(), &mut self.game) {
            let roll = lesson.roll();
            self.table.rolled(lesson, roll).expect("the lesson takes its own rolls");
        }
        let cues = self.table.take_cues();
        if (std::mem::take(&mut self.is_unsaved) || cues.contains(&Cue::Save))
            && let Match::Game(record) = &self.game
        {
            outbox.store(Request::Save(record.clone()));
        }
        let mut news = News::default();
        for cue in cues {
            match cue {
                Cue::Save => {}
                Cue::Throw => {
                    let Match::Game(record) = &self.game else { continue };
                    self.awaited = Some(outbox.ask(|ticket| Effect::Roll(ticket, record.clone())));
                }
                Cue::Think(level, roll) => self.think(Question::Move(level, roll), outbox),
                Cue::Begins(beat, played) => {
                    let speed = self.game.options(settings).speed;
                    sounds::begin(&beat, played.as_ref(), speed, outbox);
                    if beat == Beat::Kick && settings.vibration {
                        outbox.push(Effect::Vibrate);
                    }
                    if let (Beat::Finish, Some(played)) = (&beat, played) {
                        let name = &self.names(roster)[played.outcome.seat];
                        outbox.push(Effect::Announce(moves::finished(name)));
                    }
                    played.iter().for_each(|played| self.chatter.hear(&beat, played));
                }
                Cue::Shown(played) => {
                    outbox.push(Effect::Announce(moves::story(&played, &self.names(roster))));
                    news.is_turn_over = true;
                }
                // The others have played on to the end already.
                Cue::Won(_) if self.mirror().is_some_and(Mirror::is_decided) => {
                    self.reconsider(settings)
                }
                Cue::Won(seat) => news.winner = Some(seat),
                Cue::Offers(seat, roll) => {
                    let name = &self.names(roster)[seat];
                    let pick = tr!("{name}, pick a move", name = name);
                    outbox.push(Effect::Announce(format!("{}. {pick}", moves::rolled(name, roll))));
                }
            }
        }
        news
    }

    /// Tells a screen reader whose roll it is, what the teacher says, or what a hint advises.
    pub(super) fn announce_request(&mut self, roster: &Roster, outbox: &mut Outbox) {
        let position = self.game.play().position();
        let request = position.turn().and_then(|seat| match (self.table.phase(), &self.game) {
            (Phase::Roll, Match::Lesson(lesson)) => Some(lesson.words(false).0),
            (Phase::Choice(_), Match::Lesson(lesson)) => Some(lesson.words(false).1),
            (Phase::Roll, _) => Some(prompts::roll(&self.table, seat, &self.names(roster))),
            (Phase::Choice(choice), _) => {
                prompts::advice(position, seat, choice, &self.names(roster))
            }
            _ => None,
        });
        if request != self.request {
            request.iter().for_each(|request| outbox.push(Effect::Announce(request.clone())));
            self.request = request;
        }
    }

    /// The badges unlocked since the last call.
    pub(super) fn new_badges(&mut self) -> Vec<Unlock> {
        let (Badges::Watched(watch), Some(record)) = (&mut self.badges, self.game.record()) else {
            return Vec::new();
        };
        let mut unlocks = watch.check(record);
        // Only their own devices know what is new to the others.
        unlocks.retain(|unlock| self.mirror().is_none_or(|mirror| mirror.own[unlock.seat]));
        unlocks
    }

    fn think(&mut self, question: Question, outbox: &mut Outbox) {
        if let Some(record) = self.record() {
            let job = Job::new(record.game(), question);
            self.awaited = Some(outbox.ask(|ticket| Effect::Work(ticket, job)));
        }
    }
}
