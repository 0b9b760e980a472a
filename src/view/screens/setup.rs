//! A new game: who sits where, by which rules, and who starts.

use cangua_engine::{Error, Level, Rules, Seat};
use cangua_records::{Roster, Sitter};
use cangua_ui::{Entry, Preset, RowKind, SeatCard};

use crate::state::{
    Event, Group, Lineup, NewPlayer, Offer, OptionControl, Question, Route, Settings, System,
    TableMessage,
};
use crate::view::art::{self, Pose};
use crate::view::duration::{self, Until};
use crate::view::entries::{new_player, offer, pictured, with_icon};
use crate::view::house_rules;
use crate::view::page::{Page, PageRow};
use crate::words::{self, Names};

/// Reading order of the paddocks on the board.
const ON_BOARD: [Seat; 4] = [Seat::Yellow, Seat::Green, Seat::Blue, Seat::Red];

pub struct Props<'a> {
    pub lineup: Lineup,
    /// A duel against the level that suits the player's skill.
    pub quick_game: (Lineup, Level),
    pub settings: Settings,
    pub system: &'a System,
    pub roster: &'a Roster,
}

pub fn page(Props { lineup, quick_game, settings, system, roster }: Props) -> Page {
    let (names, presets) = (names(roster, &lineup), house_rules::presets());
    let first = lineup.first.map_or_else(|| tr!("The highest roll"), |seat| names[seat].clone());
    let rules = with_icon("edit", tr!("House rules"), house_rules::summary(&lineup.rules));
    let with_rules = |&(rules, ..): &(Rules, _, _)| Lineup { rules, ..lineup }.into();
    let undo = OptionControl::switch(tr!("Allow undo"), lineup.undo)
        .explained(tr!("A move can be taken back. A roll never can."));
    let passing = house_rules::passing(lineup.passes);
    let mut rows = vec![
        PageRow::button(duel(quick_game, roster), TableMessage::Start(quick_game.0)),
        PageRow::heading(tr!("Who is playing?")),
        PageRow::showing(
            RowKind::Seats,
            ON_BOARD.map(|seat| who_rides(seat, lineup, roster).into()),
        ),
        PageRow::heading(tr!("Rules")),
        PageRow::showing(RowKind::Presets, presets.iter().map(with_rules)),
        PageRow::button(rules, Route::Rules),
        PageRow::heading(tr!("Turns")),
        PageRow::button(with_icon("dice", tr!("Who starts?"), first), who_starts(lineup, &names)),
        PageRow::option(passing.map(|passes| Lineup { passes, ..lineup })),
        PageRow::option(undo.map(|undo| Lineup { undo, ..lineup })),
    ];
    rows.extend(settings.controls(&[Group::Pace], system).into_iter().map(PageRow::option));
    let preset = |(rules, name, detail): (Rules, String, String)| Preset {
        name: name.into(),
        detail: detail.into(),
        minutes: (minutes(&Lineup { rules, ..lineup }, &settings).ok())
            .map_or_else(Default::default, |count| tr!("{count} min", count).into()),
        chosen: rules == lineup.rules,
    };
    Page {
        title: tr!("New game"),
        rows,
        seats: ON_BOARD.map(|seat| card(&lineup, seat, &names)).into(),
        presets: presets.map(preset).into(),
        action: (tr!("Start"), lineup.setup().ok().map(|_| TableMessage::Start(lineup).into())),
        note: note(&lineup, &settings),
        ..Page::default()
    }
}

fn duel((lineup, level): (Lineup, Level), roster: &Roster) -> Entry {
    let level = words::level_alone(level);
    let detail = match lineup.sitters()[Seat::Red] {
        Sitter::Person(Some(id)) if roster.name(id).is_some() => {
            let names = Names::new(roster, &lineup.sitters());
            tr!("{name} against {level}", name = names[Seat::Red], level)
        }
        _ => tr!("Against {level}", level),
    };
    pictured("moves/finish", tr!("A quick game"), detail)
}

/// The names that the game will have.
fn names(roster: &Roster, lineup: &Lineup) -> Names {
    match lineup.first_of_guests() {
        Some(own) => Names::with_own(roster, &lineup.sitters(), Some(own)),
        None => Names::new(roster, &lineup.sitters()),
    }
}

fn card(lineup: &Lineup, seat: Seat, names: &Names) -> SeatCard {
    let sitter = lineup.seats[seat];
    let (icon, art) = match sitter {
        None => ("empty", art::faded(art::horse(seat, Pose::Waiting))),
        Some(Sitter::Person(_)) => ("person", art::horse(seat, Pose::Ready)),
        Some(Sitter::Computer(_)) => ("computer", art::horse(seat, Pose::Ready)),
    };
    SeatCard {
        seat: seat.index() as i32,
        label: tr!("{colour} seat", colour = words::colour(seat)).into(),
        name: names[seat].as_str().into(),
        full_name: names.full(seat).into(),
        role: sitter.map_or_else(|| tr!("Empty"), words::sitter).into(),
        art: art.into(),
        icon: icon.into(),
        empty: sitter.is_none(),
    }
}

fn note(lineup: &Lineup, settings: &Settings) -> String {
    match minutes(lineup, settings) {
        Ok(1) => tr!("About a minute to find the winner."),
        Ok(count) => tr!("About {count} minutes to find the winner.", count),
        Err(Error::TeamsNeedFour) => tr!("Teams need all four seats."),
        Err(_) => tr!("A game needs at least two seats."),
    }
}

fn minutes(lineup: &Lineup, settings: &Settings) -> Result<u32, Error> {
    let setup = lineup.setup()?;
    let people = setup.seats().filter(|&seat| matches!(lineup.sitters()[seat], Sitter::Person(_)));
    Ok(duration::rounded(duration::minutes(setup, Until::Winner, people.count(), settings)))
}

fn who_rides(seat: Seat, lineup: Lineup, roster: &Roster) -> Question<Event> {
    let sit = |sitter, icon, title| Offer {
        chosen: sitter == lineup.seats[seat],
        ..Offer::plain(icon, title, lineup.seating(seat, sitter))
    };
    let mut offers: Vec<_> = (roster.players().iter().filter(|player| player.has_name()))
        .map(|player| sit(Some(Sitter::Person(Some(player.id))), "person", player.name.clone()))
        .collect();
    offers.push(sit(Some(Sitter::Person(None)), "person", tr!("Guest")));
    offers.push(new_player(NewPlayer::Seat(seat)));
    offers.extend(
        Level::ALL.map(|level| sit(Some(Sitter::Computer(level)), "computer", words::level(level))),
    );
    offers.push(sit(None, "empty", tr!("Empty")));
    Question::pick(tr!("Who rides {horse}?", horse = words::horse(seat)), offers)
}

fn who_starts(lineup: Lineup, names: &Names) -> Question<Event> {
    let option = |first: Option<Seat>| {
        let entry = match first {
            Some(seat) => pictured(art::emblem(seat), names[seat].clone(), String::new()),
            None => pictured(art::die(6), tr!("The highest roll"), String::new()),
        };
        offer(Entry { chosen: first == lineup.first, ..entry }, Lineup { first, ..lineup })
    };
    let seats = lineup.seated().into_iter().map(Some);
    Question::pick(tr!("Who starts?"), [None].into_iter().chain(seats).map(option))
}
