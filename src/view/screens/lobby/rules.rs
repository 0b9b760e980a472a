//! The lobby's rules, as the host sets them and as the others see them.

use cangua_engine::Passes;
use cangua_records::RuleSet;
use cangua_together::GameOptions;
use cangua_ui::Entry;

use crate::state::{Event, Lineup, OptionControl, Question, RoomAction, Route};
use crate::view::entries::{offer, with_icon};
use crate::view::house_rules;
use crate::view::page::PageRow;

fn rules(icon: &str, terms: &GameOptions) -> Entry {
    with_icon(icon, house_rules::name(&terms.rules, &[]), house_rules::summary(&terms.rules))
}

fn ways() -> [(Passes, String); 2] {
    [(Passes::Left, tr!("To the left")), (Passes::Right, tr!("To the right"))]
}

pub fn settable(terms: GameOptions, lineup: Lineup, saved: &[RuleSet]) -> Vec<PageRow> {
    let lineup = Lineup { rules: terms.rules, passes: terms.passes, ..lineup };
    let saved =
        saved.iter().map(|set| (set.rules, set.name.clone(), house_rules::summary(&set.rules)));
    let sets = house_rules::presets().into_iter().chain(saved).map(|(rules, name, detail)| {
        let entry = Entry { chosen: rules == terms.rules, ..with_icon("dice", name, detail) };
        offer(entry, Event::from(Lineup { rules, ..lineup }))
    });
    let own =
        offer(with_icon("edit", tr!("House rules"), String::new()), Event::from(Route::Rules));
    let passes = OptionControl::one_of(tr!("The turn passes"), terms.passes, ways());
    let hints = OptionControl::switch(tr!("Allow hints"), terms.hints)
        .explained(tr!("For everyone at the table, or for nobody."));
    vec![
        PageRow::button(
            rules("edit", &terms),
            Event::Ask(Question::pick(tr!("Rules"), sets.chain([own]))),
        ),
        PageRow::Option(passes.map(|passes| Event::from(Lineup { passes, ..lineup }))),
        PageRow::Option(hints.map(|on| RoomAction::Hints(on).into())),
    ]
}

pub fn settled(terms: GameOptions) -> Vec<PageRow> {
    let way = ways().into_iter().find(|(way, _)| *way == terms.passes).map(|(_, name)| name);
    let way = format!("{}: {}", tr!("The turn passes"), way.unwrap_or_default());
    let hints = if terms.hints { tr!("Hints are allowed") } else { tr!("No hints") };
    vec![
        PageRow::button(rules("book", &terms), Event::from(Route::Guide(terms.rules))),
        PageRow::Note(with_icon("hint", hints, way)),
    ]
}
