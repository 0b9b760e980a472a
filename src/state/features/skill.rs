//! The one owner of the players' ratings. It follows every change to the history, and has the coach
//! grade the rated player's games in the background, a few choices at a time.

use std::collections::BTreeMap;
use std::convert::Infallible;

use cangua_engine::coach::Grade;
use cangua_records::{PlayerId, RatedGame, Record, Skill};

use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::{Effect, Extent, News, Reply, Request, Route, Ticket};
use crate::work::{Job, JobKind, JobOutput};

/// Few enough that a game which starts meanwhile is not kept waiting.
const CHOICES_A_JOB: usize = 12;

type Out = Outbox<Infallible>;
/// A player's games, the oldest first.
type Games = Vec<(RatedGame, Option<Grade>)>;

#[derive(Default)]
pub struct Ratings {
    players: BTreeMap<PlayerId, Games>,
    grading: Option<Grading>,
}

/// The game that the coach is going over.
struct Grading {
    player: PlayerId,
    game: RatedGame,
    awaited: Option<Ticket>,
    /// There is none until it has been fetched.
    record: Option<Box<Record>>,
    unasked: Vec<usize>,
    so_far: Grade,
}

impl Ratings {
    /// The rated player's games that are graded so far.
    pub fn skill(&self, cx: &Context) -> Skill {
        cx.rated_player().and_then(|id| self.players.get(&id)).map(graded).unwrap_or_default()
    }

    /// Those that are still to be graded for the screen in view, the latest first.
    pub fn ungraded(&self, cx: &Context) -> impl Iterator<Item = &RatedGame> + use<'_> {
        let depth = if matches!(cx.route(), Route::Skill(_)) { usize::MAX } else { Skill::GAMES };
        let games = cx.rated_player().and_then(|id| self.players.get(&id)).into_iter().flatten();
        games.rev().take(depth).filter(|(_, grade)| grade.is_none()).map(|(game, _)| game)
    }

    /// Takes up what is stored, which another window may have added to.
    fn loaded(&mut self, cx: &Context, out: &mut Out) {
        for (&player, Skill(stored)) in &cx.library.skills {
            let games = self.players.entry(player).or_default();
            if games.iter().all(|(_, grade)| grade.is_some()) {
                *games = stored.iter().map(|(game, grade)| (game.clone(), Some(*grade))).collect();
            }
        }
        self.players.retain(|&id, _| cx.library.roster.player(id).is_some_and(|one| one.id == id));
        for player in Vec::from_iter(self.players.keys().copied()) {
            self.list_games(player, cx, out);
        }
    }

    /// Finds which games count for a player now, if the whole history is at hand.
    fn list_games(&mut self, player: PlayerId, cx: &Context, out: &mut Out) {
        if cx.library.extent != Extent::Whole {
            return;
        }
        let known = self.players.remove(&player).unwrap_or_default();
        let with_grade = |game: RatedGame| {
            let grade = known.iter().find(|(old, _)| *old == game).and_then(|&(_, grade)| grade);
            (game, grade)
        };
        let games = cx.library.history.rated_games(&cx.library.roster, player);
        let games: Games = games.into_iter().map(with_grade).collect();
        if graded(&games) != graded(&known) {
            out.store(Request::SaveSkill(player, graded(&games)));
        }
        self.players.insert(player, games);
    }

    /// Asks for what comes next, unless it has asked already or the worker is wanted for a game.
    fn carry_on(&mut self, cx: &Context, out: &mut Out) {
        let is_free = matches!(
            cx.route(),
            Route::Home | Route::Album | Route::Skill(_) | Route::Results(_) | Route::Games { .. }
        );
        if !is_free || !cx.is_visible || !cx.system.has_weights {
            return;
        }
        if let Some(grading @ Grading { awaited: None, .. }) = &mut self.grading {
            let plies =
                grading.unasked.split_off(grading.unasked.len().saturating_sub(CHOICES_A_JOB));
            if let Some(record) = grading.record.as_ref().filter(|_| !plies.is_empty()) {
                let job = Job::new(record.game(), JobKind::Grade(plies));
                grading.awaited = Some(out.ticketed(|ticket| Effect::Work(ticket, job)));
                return;
            }
            // A game that cannot be read has no choices to grade.
            if let Some(games) = self.players.get_mut(&grading.player) {
                let same = games.iter_mut().filter(|(game, _)| *game == grading.game);
                same.for_each(|(_, grade)| *grade = Some(grading.so_far));
                out.store(Request::SaveSkill(grading.player, graded(games)));
            }
            self.grading = None;
            out.redraw();
        }
        let next = cx.rated_player().zip(self.ungraded(cx).next().cloned());
        if let (None, Some((player, game))) = (&self.grading, next) {
            let awaited = Some(out.store(Request::AnyGame(game.game)));
            let (record, unasked, so_far) = Default::default();
            self.grading = Some(Grading { player, game, awaited, record, unasked, so_far });
        }
    }

    fn answered(&mut self, ticket: Ticket) -> Option<&mut Grading> {
        let grading = self.grading.as_mut()?;
        grading.awaited.take_if(|awaited| *awaited == ticket).map(|_| grading)
    }
}

impl Feature for Ratings {
    type Message = Infallible;

    fn handle(&mut self, _: Infallible, _: &Context, _: &mut Out) {}

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Loaded => self.loaded(cx, out),
            News::Navigated | News::WeightsArrived => {}
            News::Stored(ticket, Reply::Game(record)) => {
                let Some(grading) = self.answered(*ticket) else { return };
                grading.unasked =
                    record.iter().flat_map(|record| choices(record, &grading.game)).collect();
                grading.record.clone_from(record);
            }
            News::Worked(ticket, JobOutput::Grade(grade)) => {
                let Some(grading) = self.answered(*ticket) else { return };
                grading.so_far = grading.so_far + *grade;
            }
            _ => return,
        }
        if let Some(player) = cx.rated_player().filter(|id| !self.players.contains_key(id)) {
            self.list_games(player, cx, out);
        }
        self.carry_on(cx, out);
    }
}

fn graded(games: &Games) -> Skill {
    Skill(games.iter().filter_map(|(game, grade)| Some((game.clone(), (*grade)?))).collect())
}

/// The numbers of the turns at which the player had a choice, and made it.
fn choices(record: &Record, game: &RatedGame) -> Vec<usize> {
    let own = record.game().history().enumerate().filter(|(turn, (before, outcome))| {
        let had_choice = before.moves(outcome.roll).len() > 1;
        game.seats.contains(&outcome.seat) && had_choice && !record.computer_stood_in(*turn)
    });
    own.map(|(turn, _)| turn).collect()
}
