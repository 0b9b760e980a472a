//! The house rules, and the sets of them that the family has saved.

use cangua_records::RuleSet;
use cangua_ui::Entry;

use crate::state::{EditMessage, Event, Lineup, Question};
use crate::view::entries::with_icon;
use crate::view::house_rules;
use crate::view::page::{Page, PageRow};

pub struct Props<'a> {
    pub lineup: Lineup,
    pub saved: &'a [RuleSet],
}

pub fn page(Props { lineup, saved }: Props) -> Page {
    let mut rows = Vec::from_iter(saved.iter().map(|set| saved_row(set, lineup)));
    for (heading, controls) in house_rules::sections(&lineup.rules) {
        let controls = controls.into_iter().map(|it| it.map(|rules| Lineup { rules, ..lineup }));
        rows.extend(PageRow::section(heading, controls.map(PageRow::option)));
    }
    let save = move |name| EditMessage::SaveRules(lineup.rules, name);
    let naming = EditMessage::field(tr!("Name these rules"), String::new(), save);
    rows.push(PageRow::action("plus", tr!("Save these rules"), naming));
    let action = (tr!("Done"), Some(Event::Back));
    Page { title: tr!("House rules"), rows, action, ..Page::default() }
}

fn saved_row(&RuleSet { ref name, rules, .. }: &RuleSet, lineup: Lineup) -> PageRow {
    let entry = with_icon("home", name.clone(), house_rules::summary(&rules));
    let entry = Entry { chosen: rules == lineup.rules, ..entry };
    PageRow::button(entry, Lineup { rules, ..lineup }).deletable(Question::confirm(
        tr!("Delete {name}?", name),
        tr!("Games played with these rules keep them."),
        tr!("Delete"),
        EditMessage::DeleteRules(name.clone()),
    ))
}
