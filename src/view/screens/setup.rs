use cangua_engine::{Error, Level, Passes, Rules, Seat};
use cangua_records::{Roster, Sitter};
use cangua_ui::{AppWindow, Entry, Preset, SeatCard, SetupAdapter};
use slint::ComponentHandle;

use crate::state::{
    EditMessage, Event, Group, Lineup, OptionControl, Question, Settings, System, TableMessage,
};
use crate::view::art::{self, Pose};
use crate::view::duration::{self, Until};
use crate::view::entries::{offer, pictured, with_icon};
use crate::view::house_rules;
use crate::view::models::{refill, rows, turned};
use crate::view::sender::EventSender;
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

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let setup = ui.global::<SetupAdapter>();
    setup.on_edit_seat(on!(sender, |props, seat| {
        let seat = *Seat::ALL.get(seat as usize)?;
        Some(Event::Ask(who_rides(seat, props.lineup, props.roster)))
    }));
    setup.on_edit_first(on!(sender, |props| {
        Some(Event::Ask(who_starts(props.lineup, props.roster)))
    }));
    setup.on_pick_preset(on!(sender, |props, index| {
        let rules = house_rules::presets().get(index as usize)?.0;
        Some(Event::from(Lineup { rules, ..props.lineup }))
    }));
    setup.on_set(on!(sender, |props, row, position| {
        turned(controls(props.lineup), row, position).map(Event::from)
    }));
    setup.on_set_pace(on!(sender, |props, row, position| {
        let controls = props.settings.controls(&[Group::Pace], props.system);
        turned(controls, row, position).map(Event::from)
    }));
    setup.on_start_quick(on!(sender, |props| Some(TableMessage::Start(props.quick_game.0).into())));
    setup.on_start(on!(sender, |props| Some(Event::Table(TableMessage::Start(props.lineup)))));
}

pub fn show(ui: &AppWindow, Props { ref lineup, quick_game, settings, system, roster }: Props) {
    let names = names(roster, lineup);
    let preset = |(rules, name, detail): (Rules, String, String)| Preset {
        name: name.into(),
        detail: detail.into(),
        minutes: (minutes(&Lineup { rules, ..*lineup }, &settings).ok())
            .map_or_else(Default::default, |count| tr!("{count} min", count = count).into()),
        chosen: rules == lineup.rules,
    };
    let first = lineup.first.map_or_else(|| tr!("The highest roll"), |seat| names[seat].clone());
    let setup = ui.global::<SetupAdapter>();
    setup.set_quick_game(duel(quick_game, roster));
    setup.set_seats(refill(setup.get_seats(), ON_BOARD.map(|seat| card(lineup, seat, &names))));
    setup.set_presets(refill(setup.get_presets(), house_rules::presets().map(preset)));
    setup.set_rules(with_icon("edit", tr!("House rules"), house_rules::summary(&lineup.rules)));
    setup.set_first(with_icon("dice", tr!("Who starts?"), first));
    setup.set_options(refill(setup.get_options(), rows(controls(*lineup))));
    setup.set_pace(refill(setup.get_pace(), rows(settings.controls(&[Group::Pace], system))));
    setup.set_can_start(lineup.setup().is_ok());
    setup.set_note(note(lineup, &settings).into());
}

fn duel((lineup, level): (Lineup, Level), roster: &Roster) -> Entry {
    let level = words::level_alone(level);
    let detail = match lineup.sitters()[Seat::Red] {
        Sitter::Person(Some(id)) if roster.name(id).is_some() => {
            let names = Names::new(roster, &lineup.sitters());
            tr!("{name} against {level}", name = names[Seat::Red], level = level)
        }
        _ => tr!("Against {level}", level = level),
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
        Ok(count) => tr!("About {count} minutes to find the winner.", count = count),
        Err(Error::TeamsNeedFour) => tr!("Teams need all four seats."),
        Err(_) => tr!("A game needs at least two seats."),
    }
}

fn minutes(lineup: &Lineup, settings: &Settings) -> Result<u32, Error> {
    let setup = lineup.setup()?;
    let people = setup.seats().filter(|&seat| matches!(lineup.sitters()[seat], Sitter::Person(_)));
    Ok(duration::rounded(duration::minutes(setup, Until::Winner, people.count(), settings)))
}

fn controls(lineup: Lineup) -> Vec<OptionControl<Lineup>> {
    let ways = [(Passes::Left, tr!("To the left")), (Passes::Right, tr!("To the right"))];
    vec![
        OptionControl::one_of(tr!("The turn passes"), lineup.passes, ways)
            .map(|passes| Lineup { passes, ..lineup }),
        OptionControl::switch(tr!("Allow undo"), lineup.undo)
            .explained(tr!("A move can be taken back. A roll never can."))
            .map(|undo| Lineup { undo, ..lineup }),
    ]
}

fn who_rides(seat: Seat, lineup: Lineup, roster: &Roster) -> Question<Event> {
    let sit = |sitter, icon, title| {
        let chosen = sitter == lineup.seats[seat];
        let entry = Entry { chosen, ..with_icon(icon, title, String::new()) };
        offer(entry, Event::from(lineup.seating(seat, sitter)))
    };
    let mut offers: Vec<_> = (roster.players().iter().filter(|player| player.has_name()))
        .map(|player| sit(Some(Sitter::Person(Some(player.id))), "person", player.name.clone()))
        .collect();
    offers.push(sit(Some(Sitter::Person(None)), "person", tr!("Guest")));
    let naming = EditMessage::field(tr!("Name"), String::new(), move |name| {
        EditMessage::AddPlayer(Some(seat), name)
    });
    offers.push(offer(with_icon("plus", tr!("New player"), String::new()), Event::ask(naming)));
    offers.extend(
        Level::ALL.map(|level| sit(Some(Sitter::Computer(level)), "computer", words::level(level))),
    );
    offers.push(sit(None, "empty", tr!("Empty")));
    Question::pick(tr!("Who rides {horse}?", horse = words::horse(seat)), offers)
}

fn who_starts(lineup: Lineup, roster: &Roster) -> Question<Event> {
    let names = names(roster, &lineup);
    let option = |first: Option<Seat>| {
        let entry = match first {
            Some(seat) => pictured(art::emblem(seat), names[seat].clone(), String::new()),
            None => pictured(art::die(6), tr!("The highest roll"), String::new()),
        };
        let entry = Entry { chosen: first == lineup.first, ..entry };
        offer(entry, Event::from(Lineup { first, ..lineup }))
    };
    let seats = lineup.seated().into_iter().map(Some);
    Question::pick(tr!("Who starts?"), [None].into_iter().chain(seats).map(option))
}
