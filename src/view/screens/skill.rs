//! A player's skill: the rating, its chart beside the four levels, and whom to play next.

use cangua_engine::{Level, Seat};
use cangua_records::{Player, PlayerId, Skill};
use cangua_ui::{Benchmark, Dot, Entry, Plot, RowKind};

use crate::state::{Event, Go, LibraryView, Lineup, Outfit, Question, Route, TableMessage};
use crate::view::art::{self, Pose};
use crate::view::entries::{offer, pictured, with_icon};
use crate::view::models::list;
use crate::view::page::{Page, PageRow};
use crate::words;

/// The height of a level's name, as a share of the chart's.
const NAME: f32 = 0.1;

pub struct Props<'a> {
    pub player: Option<PlayerId>,
    pub skill: Skill,
    /// How many games are still to be graded.
    pub ungraded: usize,
    pub quick_game: Lineup,
    pub outfit: Outfit,
    pub library: &'a LibraryView,
}

pub fn page(props: Props) -> Page {
    let props @ Props { skill, .. } = &props;
    let mut rows: Vec<_> = owner(props).into_iter().collect();
    rows.push(PageRow::note(headline(props)));
    rows.extend(skill.rating().map(|_| PageRow::showing(RowKind::Chart, [])));
    rows.push(PageRow::note(with_icon(
        "dice",
        tr!("The dice cannot touch it"),
        tr!("Only your choices count, whoever wins. 100 gives no chance away, and 0 is no better than picking at random. The lines are the computer's own ratings in games like yours. Games with a hint or an undo are left out."),
    )));
    let opponent = skill.next_opponent();
    let play = tr!("Play {level}", level = words::level_alone(opponent));
    Page {
        title: tr!("Skill"),
        rows,
        chart: chart(skill).unwrap_or_default(),
        action: (play, Some(Event::Table(TableMessage::Start(props.quick_game)))),
        note: tr!("The next opponent, in a quick game"),
        ..Page::default()
    }
}

/// Whose skill it is, where there is anyone else to see.
fn owner(props: &Props) -> Option<PageRow> {
    let (roster, players) = (&props.library.roster, props.library.players());
    let entry = |player: &Player| with_icon("person", words::player(player, roster), String::new());
    let option =
        |player: &&Player| offer(entry(player), Go::Replace(Route::Skill(Some(player.id))));
    let shown = props.player.and_then(|id| roster.player(id));
    players.iter().find(|other| Some(**other) != shown)?;
    let row = match shown {
        Some(player) => Entry { detail: tr!("Tap to see someone else's.").into(), ..entry(player) },
        None => with_icon("person", tr!("Whose skill?"), String::new()),
    };
    let pick = Question::pick(tr!("Whose skill?"), players.iter().map(option));
    Some(PageRow::button(Entry { chosen: true, ..row }, pick))
}

fn headline(Props { skill, ungraded, outfit, .. }: &Props) -> Entry {
    let (grade, games) = (skill.grade(), skill.games());
    let (title, pose) = match skill.rating() {
        Some(rating) => (tr!("Skill {rating}", rating = rating.round()), Pose::Winning),
        None => (tr!("No rating yet"), Pose::Waiting),
    };
    let basis =
        tr!("Games counted: {games}. Choices: {choices}.", games, choices = grade.choices());
    let detail = match ungraded {
        1.. => tr!("Going over the games: {count} to go…", count = ungraded),
        0 if skill.choices_wanted() > 0 => tr!(
            "Choices still needed: {count}. Each move that you pick from several counts, once its game has ended.",
            count = skill.choices_wanted()
        ),
        0 => basis,
    };
    let hats = outfit.hats(|_| true);
    pictured(art::dressed(&art::horse(Seat::Red, pose), &hats), title, detail)
}

fn chart(skill: &Skill) -> Option<Plot> {
    let (grade, ratings) = (skill.grade(), skill.ratings());
    let height = |rating: f32| 1.0 - rating / 100.0;
    let last = ratings.len().checked_sub(1)?;
    let dot = |(game, &rating): (usize, &f32)| Dot {
        x: if last == 0 { 1.0 } else { game as f32 / last as f32 },
        y: height(rating),
    };
    let dots: Vec<Dot> = ratings.iter().enumerate().map(dot).collect();
    let points: Vec<_> =
        dots.iter().map(|dot| format!("{:.1} {:.1}", 100.0 * dot.x, 100.0 * dot.y)).collect();

    let benchmark = |level| {
        let rating = grade.rating_of(level)?;
        let name = slint::format!("{} {}", words::level_alone(level), rating.round());
        Some(Benchmark { name, y: height(rating), name_y: height(rating) })
    };
    let mut benchmarks: Vec<_> = Level::ALL.into_iter().rev().filter_map(benchmark).collect();
    benchmarks.sort_by(|a, b| a.y.total_cmp(&b.y));
    // From the top down, each name keeps clear of the last, and leaves room for those below.
    let mut free = 0.0;
    for (below, benchmark) in (0..benchmarks.len()).rev().zip(&mut benchmarks) {
        benchmark.name_y = benchmark.y.max(free).min(1.0 - NAME * below as f32);
        free = benchmark.name_y + NAME;
    }
    let levels: Vec<_> = benchmarks.iter().map(|benchmark| benchmark.name.as_str()).collect();
    let summary = tr!(
        "A chart of skill, from {first} to {last}. {levels}.",
        first = ratings[0].round(),
        last = ratings[last].round(),
        levels = levels.join(", ")
    );
    let line = slint::format!("M{}", points.join("L"));
    Some(Plot { summary: summary.into(), line, dots: list(dots), benchmarks: list(benchmarks) })
}
