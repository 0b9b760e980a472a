use cangua_records::RuleSet;
use cangua_ui::{Entry, RulesAdapter};

use super::setup;
use crate::context::Context;
use crate::models::{Knob, deletable, refill, with_icon};
use crate::{dialog, words};

pub fn connect(app: &Context) {
    let page = app.adapter::<RulesAdapter>();
    page.on_set(handler!(app, |app, index, value| setup::change(app, |lineup| {
        Knob::turn(&words::rules::knobs(&lineup.rules), index, value, &mut lineup.rules);
    })));
    page.on_use_saved(handler!(app, |app, index| if let Some(set) = saved(app, index) {
        setup::change(app, |lineup| lineup.rules = set.rules);
    }));
    page.on_delete_saved(handler!(app, |app, index| if let Some(set) = saved(app, index) {
        let title = tr!("Delete {name}?", name = set.name);
        let body = tr!("Games played with these rules keep them.");
        dialog::confirm(app, title, body, tr!("Delete"), move |app| {
            app.write(|library| library.delete_rule_set(&set.name));
        });
    }));
    page.on_save(handler!(app, |app| {
        dialog::ask_name(app, tr!("Name these rules"), String::new(), |app, name| {
            let rules = setup::lineup(app).rules;
            app.write(|library| library.save_rule_set(name, rules))
        });
    }));
}

pub fn show(app: &Context) {
    let rules = setup::lineup(app).rules;
    let entry = |set: RuleSet| {
        let entry = with_icon("home", set.name, words::rules::summary(&set.rules));
        deletable(Entry { chosen: set.rules == rules, ..entry })
    };
    let page = app.adapter::<RulesAdapter>();
    let sets = app.library.borrow().rule_sets();
    page.set_saved(refill(page.get_saved(), sets.into_iter().map(entry)));
    page.set_options(refill(page.get_options(), Knob::rows(words::rules::knobs(&rules))));
}

fn saved(app: &Context, index: i32) -> Option<RuleSet> {
    app.library.borrow().rule_sets().into_iter().nth(index as usize)
}
