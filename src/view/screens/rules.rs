use cangua_records::RuleSet;
use cangua_ui::{AppWindow, Entry, RulesAdapter};
use slint::ComponentHandle;

use crate::state::{EditMessage, Event, Lineup, Question};
use crate::view::entries::{deletable, with_icon};
use crate::view::house_rules;
use crate::view::models::{refill, section_rows, section_turned};
use crate::view::sender::EventSender;

pub struct Props<'a> {
    pub lineup: Lineup,
    pub saved: &'a [RuleSet],
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<RulesAdapter>();
    page.on_set(on!(sender, |props, row, position| {
        let rules = section_turned(house_rules::sections(&props.lineup.rules), row, position)?;
        Some(Event::from(Lineup { rules, ..props.lineup }))
    }));
    page.on_use_saved(on!(sender, |props, row| {
        let rules = props.saved.get(row as usize)?.rules;
        Some(Event::from(Lineup { rules, ..props.lineup }))
    }));
    page.on_delete_saved(on!(sender, |props, row| {
        let name = &props.saved.get(row as usize)?.name;
        Some(Event::Ask(Question::confirm(
            tr!("Delete {name}?", name = name),
            tr!("Games played with these rules keep them."),
            tr!("Delete"),
            Event::Edit(EditMessage::DeleteRules(name.clone())),
        )))
    }));
    page.on_save(on!(sender, |props| {
        let rules = props.lineup.rules;
        let save = move |name| EditMessage::SaveRules(rules, name);
        Some(Event::ask(EditMessage::field(tr!("Name these rules"), String::new(), save)))
    }));
}

pub fn show(ui: &AppWindow, Props { lineup: Lineup { rules, .. }, saved }: Props) {
    let entry = |set: &RuleSet| {
        let entry = with_icon("home", set.name.clone(), house_rules::summary(&set.rules));
        deletable(Entry { chosen: set.rules == rules, ..entry })
    };
    let page = ui.global::<RulesAdapter>();
    page.set_saved(refill(page.get_saved(), saved.iter().map(entry)));
    page.set_options(refill(page.get_options(), section_rows(house_rules::sections(&rules))));
}
