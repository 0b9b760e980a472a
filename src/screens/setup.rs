use cangua_engine::{Error, Level, Passes, Seat, typical_length};
use cangua_records::Sitter;
use cangua_ui::{Entry, SeatCard, SetupAdapter};

use super::{history, settings, table};
use crate::art::{self, Pose};
use crate::context::Context;
use crate::lineup::Lineup;
use crate::models::{Knob, pictured, refill, strings, with_icon};
use crate::words::{self, Names};
use crate::{dialog, navigation};

/// Reading order of the paddocks on the board.
const ON_BOARD: [Seat; 4] = [Seat::Yellow, Seat::Green, Seat::Blue, Seat::Red];

enum Pick {
    Sit(Option<Sitter>),
    NewPlayer,
}

pub fn connect(app: &Context) {
    let setup = app.adapter::<SetupAdapter>();
    setup.on_edit_seat(handler!(app, |app, seat| edit_seat(app, Seat::ALL[seat as usize])));
    setup.on_edit_first(handler!(app, |app| edit_first(app)));
    setup.on_pick_preset(handler!(app, |app, index| {
        change(app, |lineup| lineup.rules = words::rules::presets()[index as usize].0);
    }));
    setup.on_set(handler!(app, |app, index, value| {
        change(app, |lineup| Knob::turn(&knobs(lineup), index, value, lineup));
    }));
    setup.on_set_pace(handler!(app, |app, index, value| {
        let knobs = settings::pace_knobs(&app.settings());
        settings::change(app, |settings| Knob::turn(&knobs, index, value, settings));
    }));
    setup.on_start(handler!(app, |app| table::start(app, lineup(app))));
}

/// The last setup, with a guest in the seat of any player who has been deleted since.
pub fn lineup(app: &Context) -> Lineup {
    let mut lineup = app.preferences.borrow().lineup;
    for seat in Seat::ALL {
        if let Some(Sitter::Person(player)) = &mut lineup.seats[seat] {
            *player = player.filter(|&id| app.library.borrow().player_name(id).is_some());
        }
    }
    lineup
}

pub fn change(app: &Context, change: impl FnOnce(&mut Lineup)) {
    app.change_preferences(|preferences| change(&mut preferences.lineup));
    navigation::refresh(app);
}

pub fn show(app: &Context) {
    history::read_ahead(app);
    let lineup = lineup(app);
    let names = Names::new(&app.library.borrow(), &lineup.sitters());
    let presets = words::rules::presets();
    let preset = presets.iter().position(|(rules, _)| *rules == lineup.rules);
    let first = lineup.first.map_or_else(|| tr!("The highest roll"), |seat| names[seat].clone());
    let setup = app.adapter::<SetupAdapter>();
    setup.set_seats(refill(setup.get_seats(), ON_BOARD.map(|seat| card(&lineup, seat, &names))));
    setup.set_preset(preset.map_or(-1, |index| index as i32));
    setup.set_presets(strings(presets.map(|(_, name)| name)));
    setup.set_rules(with_icon("edit", tr!("House rules"), words::rules::summary(&lineup.rules)));
    setup.set_first(with_icon("dice", tr!("Who starts?"), first));
    setup.set_options(refill(setup.get_options(), Knob::rows(knobs(&lineup))));
    setup.set_pace(refill(setup.get_pace(), Knob::rows(settings::pace_knobs(&app.settings()))));
    setup.set_can_start(lineup.setup().is_ok());
    setup.set_note(note(app, &lineup).into());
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
        role: sitter.map_or_else(|| tr!("Empty"), words::sitter).into(),
        art: art.into(),
        icon: icon.into(),
        empty: sitter.is_none(),
    }
}

fn note(app: &Context, lineup: &Lineup) -> String {
    let setup = match lineup.setup() {
        Ok(setup) => setup,
        Err(Error::TeamsNeedFour) => return tr!("Teams need all four seats."),
        Err(_) => return tr!("A game needs at least two seats."),
    };
    let people = setup.seats().filter(|&seat| matches!(lineup.sitters()[seat], Sitter::Person(_)));
    let share = people.count() as f32 / setup.seats().count() as f32;
    let minutes = table::options(app).minutes(typical_length(&setup), share);
    let step = if minutes > 15.0 { 5.0 } else { 1.0 };
    match ((minutes / step).round() * step) as u32 {
        0 | 1 => tr!("About a minute to find the winner."),
        count => tr!("About {count} minutes to find the winner.", count = count),
    }
}

fn knobs(lineup: &Lineup) -> Vec<Knob<Lineup>> {
    type Choice = Knob<Lineup>;
    let ways = [(Passes::Left, tr!("To the left")), (Passes::Right, tr!("To the right"))];
    vec![
        Choice::one_of(tr!("The turn passes"), lineup.passes, ways, |to, way| to.passes = way),
        Choice::switch(tr!("Allow undo"), lineup.undo, |to, on| to.undo = on)
            .explained(tr!("A move can be taken back. A roll never can.")),
    ]
}

fn edit_seat(app: &Context, seat: Seat) {
    let now = lineup(app).seats[seat];
    let sit = |sitter, icon, title| {
        (
            Entry { chosen: sitter == now, ..with_icon(icon, title, String::new()) },
            Pick::Sit(sitter),
        )
    };
    let players = app.library.borrow().players().into_iter();
    let mut options: Vec<_> = players
        .map(|player| sit(Some(Sitter::Person(Some(player.id))), "person", player.name))
        .collect();
    options.push(sit(Some(Sitter::Person(None)), "person", tr!("Guest")));
    options.push((with_icon("plus", tr!("New player"), String::new()), Pick::NewPlayer));
    options.extend(
        Level::ALL.map(|level| sit(Some(Sitter::Computer(level)), "computer", words::level(level))),
    );
    options.push(sit(None, "empty", tr!("Empty")));
    let title = tr!("Who rides {horse}?", horse = words::horse(seat));
    dialog::pick(app, title, options, move |app, pick| match pick {
        Pick::Sit(sitter) => change(app, |lineup| lineup.sit(seat, sitter)),
        Pick::NewPlayer => dialog::ask_name(app, tr!("Name"), String::new(), move |app, name| {
            let id = app.write(|library| library.add_player(name, app.platform.entropy()))?;
            change(app, |lineup| lineup.sit(seat, Some(Sitter::Person(Some(id)))));
            Ok(())
        }),
    });
}

fn edit_first(app: &Context) {
    let lineup = lineup(app);
    let names = Names::new(&app.library.borrow(), &lineup.sitters());
    let option = |first: Option<Seat>| {
        let entry = match first {
            Some(seat) => pictured(art::emblem(seat), names[seat].clone(), String::new()),
            None => pictured(art::die(6), tr!("The highest roll"), String::new()),
        };
        (Entry { chosen: first == lineup.first, ..entry }, first)
    };
    let options = [None].into_iter().chain(lineup.seated().into_iter().map(Some)).map(option);
    dialog::pick(app, tr!("Who starts?"), options.collect(), |app, first| {
        change(app, |lineup| lineup.first = first);
    });
}
