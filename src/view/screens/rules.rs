use cangua_engine::Rules;
use cangua_records::RuleSet;
use cangua_ui::{AppWindow, Entry, RulesAdapter};
use slint::ComponentHandle;

use crate::state::{Edit, Event, Lineup, Naming, Question};
use crate::view::entries::{deletable, with_icon};
use crate::view::house_rules;
use crate::view::models::{refill, section_rows, section_turned};
use crate::view::wire::Wire;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let page = ui.global::<RulesAdapter>();
    page.on_set(on!(wire, |state, row, position| {
        let rules = section_turned(house_rules::sections(&state.lineup().rules), row, position)?;
        Some(Event::Lineup(Lineup { rules, ..state.lineup() }))
    }));
    page.on_use_saved(on!(wire, |state, row| {
        let rules = state.archive.rule_sets.get(row as usize)?.rules;
        Some(Event::Lineup(Lineup { rules, ..state.lineup() }))
    }));
    page.on_delete_saved(on!(wire, |state, row| {
        let name = &state.archive.rule_sets.get(row as usize)?.name;
        Some(Event::Ask(Question::confirm(
            tr!("Delete {name}?", name = name),
            tr!("Games played with these rules keep them."),
            tr!("Delete"),
            Event::Edit(Edit::DeleteRuleSet(name.clone())),
        )))
    }));
    page.on_save(on!(wire, |state| {
        let naming = Naming::RuleSet(state.lineup().rules);
        Some(Event::Ask(Question::name(tr!("Name these rules"), naming, String::new())))
    }));
}

pub fn show(ui: &AppWindow, rules: &Rules, saved: &[RuleSet]) {
    let entry = |set: &RuleSet| {
        let entry = with_icon("home", set.name.clone(), house_rules::summary(&set.rules));
        deletable(Entry { chosen: set.rules == *rules, ..entry })
    };
    let page = ui.global::<RulesAdapter>();
    page.set_saved(refill(page.get_saved(), saved.iter().map(entry)));
    page.set_options(refill(page.get_options(), section_rows(house_rules::sections(rules))));
}
