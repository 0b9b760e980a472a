//! One sitting at the table: it passes steps from the game's source to the turn's state machine, and
//! turns that machine's cues into outputs.

use cangua_engine::{Roll, Seat};
use cangua_records::{BadgeWatcher, PlayError, Record};

use super::chatter::{Chatter, Quip};
use super::message::{Command, Out, TableMessage};
use super::source::{Source, Step};
use super::undo;
use crate::acting::{self, Mascots};
use crate::state::feature::{Context, Output};
use crate::state::features::sounds;
use crate::state::values::{Effect, Extent, News, Question, Redraw, Settings, Sound, Ticket};
use crate::table::{Beat, Cue, Phase, Played, Table};
use crate::words::{self, Names, moves, prompts, quips};
use crate::work::{Job, JobKind, JobOutput};

pub struct Session {
    pub source: Box<dyn Source>,
    pub table: Table,
    pub chatter: Chatter,
    pub mascots: Mascots,
    /// The game as it was on sitting down, until the history has been read to tell new badges by.
    arrival: Option<Box<Record>>,
    badges: Option<Box<BadgeWatcher>>,
    hint: Option<Ticket>,
    /// What a screen reader was last told that the table wants.
    request: Option<String>,
    was_live: bool,
}

impl Session {
    pub(super) fn new(
        mut source: Box<dyn Source>,
        roll_off: Vec<Vec<(Seat, u8)>>,
        cx: &Context,
    ) -> Session {
        let arrival = source.record().cloned().map(Box::new);
        let options = source.settings(cx.settings()).table_options();
        Session {
            table: Table::new(&mut *source, options, roll_off),
            source,
            chatter: Chatter::new(arrival.as_ref().map_or(0, |record| record.last_played() as u8)),
            mascots: Mascots::default(),
            arrival,
            badges: None,
            hint: None,
            request: None,
            was_live: false,
        }
    }

    pub fn names(&self, cx: &Context) -> Names {
        self.source.names(&cx.library.roster)
    }

    pub fn settings(&self, cx: &Context) -> Settings {
        self.source.settings(cx.settings())
    }

    /// The roll that a hint could be given for.
    pub fn open_to_hint(&self) -> Option<Roll> {
        let Phase::Choice(choice) = self.table.phase() else { return None };
        (choice.advice.is_none() && choice.moves.len() > 1).then_some(choice.roll)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.table.is_moving() || self.chatter.is_busy() || self.mascots.is_moving()
    }

    pub(super) fn obey(&mut self, command: Command, cx: &Context, out: &mut Out) {
        out.effect(Effect::Sound(Sound::Wake));
        if self.table.is_showing_a_finish() {
            out.push(Output::GuardAgainstTaps);
        }
        match command {
            Command::Act(intent) => self.table.act(&mut *self.source, intent),
            Command::Hint if self.settings(cx).hints => self.ask_for_hint(out),
            Command::Undo if self.table.ignores_taps() => {}
            Command::Undo => match undo::question(&*self.source, &self.names(cx)) {
                Some(question) => out.ask(question),
                None => self.source.obey(command, out),
            },
            command => self.source.obey(command, out),
        }
    }

    pub(super) fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        self.source.hear(news, out);
        match news {
            &News::Tick(elapsed) if cx.is_table_live() => {
                self.mascots.advance(elapsed).into_iter().for_each(|sound| out.play(sound));
                if let Some(quip) = self.chatter.advance(elapsed) {
                    self.speak(quip, cx, out);
                }
                self.table.advance(&mut *self.source, elapsed);
                out.effect(Effect::Draw(Redraw::Motion));
            }
            News::Worked(ticket, JobOutput::Advice(Some(advice))) if self.hint == Some(*ticket) => {
                self.table.advise(advice.clone());
            }
            News::Loaded if cx.library.extent == Extent::Whole => {
                if let Some(arrival) = self.arrival.take() {
                    self.badges =
                        Some(Box::new(cx.library.history.watch(&cx.library.roster, &arrival)));
                }
            }
            // It takes up whatever changed while it was out of view.
            News::Navigated => {
                let was_live = std::mem::replace(&mut self.was_live, cx.is_table_live());
                if self.was_live && !was_live {
                    self.reconsider(cx);
                }
            }
            // A call that a later release has added is passed over.
            News::Cheered(cheer) if usize::from(cheer.call) < quips::calls().len() => {
                let quip = self.chatter.call(cheer.seat, cheer.call.into());
                self.speak(quip, cx, out);
            }
            _ => {}
        }
    }

    /// Does all that needs no person and no more time.
    pub(super) fn run(&mut self, cx: &Context, out: &mut Out) {
        loop {
            self.table.take_cues().into_iter().for_each(|cue| self.follow(cue, cx, out));
            let Some(step) = self.source.next(&self.table, cx.is_table_live(), out) else { break };
            if let Err(error) = self.take(step, cx) {
                // The table stands still behind the dialog, and asks again when that is closed.
                let body = tr!(
                    "A roll or a move broke the rules, and was not played ({cause}). The game is as it was.",
                    cause = error
                );
                return out.tell(tr!("Not played"), body);
            }
        }
        if self.table.take_changed() {
            self.announce_request(cx, out);
            out.redraw();
        }
        let is_free = cx.is_table_live() && !self.table.is_showing_a_finish();
        if let Some(winner) = self.source.position().winner().filter(|_| is_free)
            && let Some(name) = self.source.take_wish_to_stop()
        {
            let title = tr!("{name} would like to stop here", name);
            out.ask(whether_to_stop(title, self.source.stopping(winner, &self.names(cx))));
        }
    }

    fn take(&mut self, step: Step, cx: &Context) -> Result<(), PlayError> {
        let options = self.settings(cx).table_options();
        match step {
            Step::Rolled(roll) => self.table.rolled(&mut *self.source, roll)?,
            Step::Moved(leg) => {
                self.table.moved(&*self.source, leg)?;
                if cx.is_table_live() {
                    self.table.advance(&mut *self.source, 0);
                }
            }
            Step::CaughtUp => {
                self.table = Table::new(&mut *self.source, options, Vec::new());
                (self.hint, self.mascots) = Default::default();
                self.chatter.hush();
            }
            Step::SeatsChanged if matches!(self.table.phase(), Phase::Won) => {}
            Step::SeatsChanged => self.reconsider(cx),
        }
        Ok(())
    }

    fn follow(&mut self, cue: Cue, cx: &Context, out: &mut Out) {
        match cue {
            Cue::Save => {
                self.hint = None;
                self.source.save(out);
            }
            Cue::Begins(beat, played) => self.begin(&beat, played, cx, out),
            Cue::Poked(seat) => self.mascots.poke(seat),
            Cue::Shown(played, staging) => {
                self.mascots.hear_turn(&played, staging);
                self.chatter.hear(&played);
                out.announce(acting::story(&played, staging, &self.names(cx)));
                out.publish(News::Activity);
                self.tell_of_badges(out);
            }
            // The others have played on to the end already, or it is for them to say.
            Cue::Won(_) if self.source.is_decided() || !self.source.is_kept() => {
                self.reconsider(cx)
            }
            Cue::Won(seat) => {
                let names = self.names(cx);
                let title = match names.is_you(seat) {
                    true => tr!("You are first! Play on for the other places?"),
                    false => {
                        tr!("{name} is first! Play on for the other places?", name = names[seat])
                    }
                };
                let stopping = self.source.stopping(seat, &names);
                let body = tr!("{stopping} You can also stop later, in Pause.", stopping);
                out.ask(whether_to_stop(title, body));
            }
            Cue::Offers(seat, roll, left) => {
                let names = self.names(cx);
                let pick = prompts::pick(seat, &names, self.source.only_own().is_some());
                let rolled = moves::rolled(&names[seat], roll, self.source.position().rules());
                out.announce(match left {
                    Some(die) => format!("{} {pick}", moves::die_left(die)),
                    None => format!("{rolled}. {pick}"),
                });
            }
        }
    }

    fn begin(&mut self, beat: &Beat, played: Option<Played>, cx: &Context, out: &mut Out) {
        let settings = self.settings(cx);
        sounds::begin(beat, played.as_ref(), settings.speed, out);
        if *beat == Beat::Kick && settings.vibration {
            out.effect(Effect::Vibrate);
        }
        if let (Beat::Finish, Some(played)) = (beat, played) {
            out.announce(moves::finished(played.outcome.seat, &self.names(cx)));
        }
        played.iter().for_each(|played| self.mascots.hear_beat(beat, played));
    }

    fn speak(&self, Quip { seat, occasion, which }: Quip, cx: &Context, out: &mut Out) {
        let speaker = match occasion {
            quips::Occasion::Calls => self.names(cx)[seat].clone(),
            _ => words::horse(seat),
        };
        out.announce(format!("{speaker}: {}", quips::quip(seat, occasion, which)));
        out.play(sounds::babble(seat));
        out.redraw();
    }

    fn reconsider(&mut self, cx: &Context) {
        let options = self.settings(cx).table_options();
        self.table.reconsider(&mut *self.source, options);
    }

    fn ask_for_hint(&mut self, out: &mut Out) {
        let Some((roll, seat)) = self.open_to_hint().zip(self.source.position().turn()) else {
            return;
        };
        self.source.mark_hint(seat, out);
        let job = self.source.record().map(|record| Job::new(record.game(), JobKind::Advice(roll)));
        self.hint = job.map(|job| out.ticketed(|ticket| Effect::Work(ticket, job)));
    }

    /// The badges of the last turn are left to the results.
    fn tell_of_badges(&mut self, out: &mut Out) {
        let record = self.source.record().filter(|record| !record.is_finished());
        let Some((badges, record)) = self.badges.as_mut().zip(record) else { return };
        let own =
            badges.check(record).into_iter().filter(|one| self.source.tells_badges_of(one.seat));
        own.for_each(|unlock| out.publish(News::Unlocked(unlock)));
    }

    /// Tells a screen reader whose roll it is, what the teacher says, or what a hint advises.
    fn announce_request(&mut self, cx: &Context, out: &mut Out) {
        let (position, phase) = (self.source.position(), self.table.phase());
        let said = || self.source.commentary(phase);
        let request = position.turn().and_then(|seat| match phase {
            Phase::Roll => {
                let is_alone = self.source.only_own().is_some();
                said().or_else(|| Some(prompts::roll(&self.table, seat, &self.names(cx), is_alone)))
            }
            Phase::Choice(choice) => {
                said().or_else(|| prompts::advice(position, seat, choice, &self.names(cx)))
            }
            _ => None,
        });
        if request != self.request {
            request.iter().for_each(|request| out.announce(request.clone()));
            self.request = request;
        }
    }
}

fn whether_to_stop(title: String, body: String) -> Question<TableMessage> {
    let stop = TableMessage::Command(Command::Stop);
    let question = Question::confirm(title, body, tr!("Stop here"), stop).or(tr!("Play on"));
    Question { insists: true, ..question }
}
