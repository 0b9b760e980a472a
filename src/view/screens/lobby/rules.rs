//! The lobby's rules, as the host sets them and as the others see them.

use cangua_records::RuleSet;
use cangua_together::GameOptions;
use cangua_ui::Entry;

use crate::state::{Lineup, Offer, OptionControl, Question, RoomAction, Route};
use crate::view::entries::with_icon;
use crate::view::house_rules;
use crate::view::page::PageRow;
use crate::words;

fn rules(icon: &str, terms: &GameOptions) -> Entry {
    with_icon(icon, house_rules::name(&terms.rules, &[]), house_rules::summary(&terms.rules))
}

pub fn settable(terms: GameOptions, lineup: Lineup, saved: &[RuleSet]) -> Vec<PageRow> {
    let lineup = Lineup { rules: terms.rules, passes: terms.passes, ..lineup };
    let mut sets =
        house_rules::offers(terms.rules, saved, |rules| Lineup { rules, ..lineup }.into());
    sets.push(Offer::plain("edit", tr!("House rules"), Route::Rules));
    let passing = house_rules::passing(terms.passes).map(|passes| Lineup { passes, ..lineup });
    let hints = OptionControl::switch(tr!("Allow hints"), terms.hints)
        .explained(tr!("For everyone at the table, or for nobody."));
    vec![
        PageRow::button(rules("edit", &terms), Question::pick(tr!("Rules"), sets)),
        PageRow::option(passing),
        PageRow::option(hints.map(RoomAction::Hints)),
    ]
}

pub fn settled(terms: GameOptions) -> Vec<PageRow> {
    let way = format!("{}: {}", tr!("The turn passes"), words::passes(terms.passes));
    let hints = if terms.hints { tr!("Hints are allowed") } else { tr!("No hints") };
    vec![
        PageRow::button(rules("book", &terms), Route::Guide(terms.rules)),
        PageRow::note(with_icon("hint", hints, way)),
    ]
}
