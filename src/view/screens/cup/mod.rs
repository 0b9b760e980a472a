//! One cup: who plays next and who leads, what has happened, and at last its ceremony.

mod changes;

use std::rc::Rc;

use cangua_engine::{BySeat, Seat};
use cangua_records::{CupNews, Entrant, Fate, Fixture, Format, Next, Roster, Sitter, Standings};
use cangua_ui::{RowKind, Scene, ScoreRow, Scoreboard, Sprite};

use crate::state::{
    CupMessage, Devices, Entrance, Event, ExchangeMessage, LibraryView, Outfit, RoomMessage,
    ShownCup, TableMessage, ViewerMessage,
};
use crate::view::art::{self, Pose};
use crate::view::entries::with_icon;
use crate::view::models::list;
use crate::view::page::{Page, PageRow};
use crate::view::{house_rules, sprites};
use crate::words::{self, Names, cups};

/// Rows are slow to lay out, and older games are under Games.
const MOST_NEWS: usize = 20;

pub struct Props<'a> {
    pub shown: &'a ShownCup,
    /// How far the ceremony has got, from 0 to 1.
    pub ceremony: f32,
    pub outfit: Outfit,
    pub library: &'a LibraryView,
}

pub fn page(props: Props) -> Page {
    let Props { shown: shown @ ShownCup { cup, standings, .. }, library, .. } = props;
    let (id, format, roster) = (cup.id(), cup.terms().format, &library.roster);
    let mut page = Page {
        title: cups::format(format),
        scoreboard: scoreboard(shown, roster),
        ..Page::default()
    };
    let across =
        |then: CupMessage| PageRow::link("devices", tr!("Play it on several devices"), then);
    page.rows.push(PageRow::showing(RowKind::Scoreboard, []));
    match standings.next {
        Next::Play(game, _) => {
            page.action = (tr!("Play here"), Some(CupMessage::Play(id, game, Devices::One).into()));
            page.rows.push(across(CupMessage::Play(id, game, Devices::Several)));
        }
        Next::Continue(_, game) => {
            page.action = (tr!("Continue"), Some(TableMessage::Continue(game).into()));
            if library.room.as_ref().is_some_and(|room| room.playing) {
                let here = tr!("Continue on this device");
                page.rows.push(PageRow::link("play", here, TableMessage::Continue(game)));
                let back = RoomMessage::Enter(Entrance::Back(None));
                page.action = (tr!("Back to your table"), Some(back.into()));
            }
            page.rows.push(across(CupMessage::Host(game)));
        }
        Next::People => page.note = tr!("The cup is waiting for a second person."),
        Next::Ceremony => {
            let (title, sprites) =
                (cups::champion(standings, roster), list(ceremony(&props, props.ceremony)));
            page.scene = Scene { title: title.into(), height: 56.0, sprites, ..Scene::default() };
            page.rows.insert(0, PageRow::showing(RowKind::Scene, []));
            page.action = (tr!("Share as a picture"), Some(sharing(&props)));
        }
    }
    let is_unusual = |news: &&CupNews| {
        !matches!(
            news,
            CupNews::Game(.., Fate::Counted { is_stopped: false, .. } | Fate::InProgress)
        )
    };
    if let Some((title, detail)) =
        standings.news.last().filter(is_unusual).map(|it| cups::news(it, format, roster))
        && matches!(standings.next, Next::Play(..))
    {
        page.note = format!("{title}. {detail}");
    }
    page.rows.extend(changes::rows(shown, library));
    page.rows.extend(to_come(standings, roster));
    let so_far = standings.news.iter().rev().take(MOST_NEWS).map(|news| {
        let (title, detail) = cups::news(news, format, roster);
        match *news {
            CupNews::Game(.., Fate::Counted { game, .. }) => {
                PageRow::button(with_icon("flag", title, detail), ViewerMessage::OpenResults(game))
            }
            _ => PageRow::note(with_icon("info", title, detail)),
        }
    });
    page.rows.extend(PageRow::section(tr!("So far"), so_far));
    let scoring =
        format!("{}\n{}", cups::scoring(format), house_rules::summary(&cup.terms().rules));
    page.rows.push(PageRow::note(with_icon("book", tr!("How it is won"), scoring)));
    page.rows.push(changes::deleting(id));
    page
}

fn scoreboard(ShownCup { cup, standings, .. }: &ShownCup, roster: &Roster) -> Scoreboard {
    let format = cup.terms().format;
    let (next_title, next) = match &standings.next {
        Next::Play(game, later) => {
            (cups::next(game.round, cup, standings, Some(later.len())), seats(game, roster))
        }
        Next::Continue(game, _) => {
            (cups::next(game.round, cup, standings, None), seats(game, roster))
        }
        Next::People => (String::new(), Vec::new()),
        Next::Ceremony => (cups::champion(standings, roster), Vec::new()),
    };
    let is_won = standings.next == Next::Ceremony;
    let line = |(at, entrant): (usize, &Entrant)| {
        let is_level = entrant.games > 0 && entrant.score == standings.entrants[0].score;
        let leads = if is_won { at == 0 } else { is_level };
        let mut name = words::player_by_id(entrant.player, roster);
        if !entrant.is_present && !is_won {
            name = tr!("{name} (left)", name);
        }
        let art = match (leads, is_won) {
            (false, _) => "",
            (true, false) => "props/crown",
            (true, true) => "props/trophy",
        };
        let score = cups::total(format, entrant).into();
        ScoreRow { art: art.into(), name: name.into(), score, seat: -1 }
    };
    let scores_title = match format {
        Format::Heats(_) if is_won => tr!("Places, and points from the heats"),
        _ => cups::unit(format),
    };
    Scoreboard {
        next_title: next_title.into(),
        next: list(next),
        scores_title: scores_title.into(),
        scores: list(standings.entrants.iter().enumerate().map(line)),
    }
}

/// The people of a game, and who throws first.
fn seats(game: &Fixture, roster: &Roster) -> Vec<ScoreRow> {
    let names = Names::new(roster, &BySeat::from_fn(|seat| Sitter::Person(game.people[seat])));
    let line = |seat: Seat| ScoreRow {
        art: art::horse(seat, Pose::Ready).into(),
        name: names[seat].as_str().into(),
        score: if game.setup.first() == seat { tr!("throws first") } else { String::new() }.into(),
        seat: seat.index() as i32,
    };
    game.setup.seats().filter(|&seat| game.people[seat].is_some()).map(line).collect()
}

fn to_come(standings: &Standings, roster: &Roster) -> Option<PageRow> {
    let Next::Play(_, later) = &standings.next else { return None };
    let line = |(number, heat): (usize, &Vec<_>)| {
        format!("{number}. {}", cups::people(heat.iter().copied(), roster))
    };
    let lines: Vec<_> = (standings.heats + 2..).zip(later).map(line).collect();
    (!lines.is_empty())
        .then(|| PageRow::note(with_icon("people", tr!("Heats to come"), lines.join("\n"))))
}

fn ceremony(Props { shown, outfit, .. }: &Props, progress: f32) -> Vec<Sprite> {
    let champion = shown.standings.entrants[0].seat.unwrap_or(Seat::Red);
    sprites::dressed(sprites::ceremony(champion, progress), &outfit.hats(|_| true))
}

/// The picture is drawn only when it is asked for.
fn sharing(props: &Props) -> Event {
    let (ShownCup { cup, standings, began }, roster) = (props.shown, &props.library.roster);
    let line = |(place, entrant): (usize, &Entrant)| {
        let (format, name) = (cup.terms().format, words::player_by_id(entrant.player, roster));
        format!("{place}. {name} · {} {}", cups::unit(format), cups::total(format, entrant))
    };
    let rows: Vec<_> = (1..).zip(&standings.entrants).map(line).collect();
    let footer = format!(
        "Cờ Cá Ngựa · {} · {}",
        tr!("The Tết cup"),
        words::day(began.div_euclid(24 * 3600))
    );
    let (headline, sprites) = (cups::champion(standings, roster), ceremony(props, 1.0));
    ExchangeMessage::SharePicture(Rc::new(move || {
        art::postcard(&headline, &sprites, &rows, &footer)
    }))
    .into()
}
