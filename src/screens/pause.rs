use cangua_engine::Seat;
use cangua_records::{Record, Sitter};
use cangua_ui::{Control, OptionRow, PauseAdapter};

use super::{settings, table};
use crate::context::Context;
use crate::models::{Knob, refill};
use crate::navigation;
use crate::settings::Settings;
use crate::words::Names;

pub fn connect(app: &Context) {
    let pause = app.adapter::<PauseAdapter>();
    pause.on_resume(handler!(app, |app| navigation::close(app)));
    pause.on_leave(handler!(app, |app| navigation::home(app)));
    pause.on_set(handler!(app, |app, index, value| {
        let knobs = knobs(app);
        settings::change(app, |settings| Knob::turn(&knobs, index, value, settings));
    }));
    pause.on_hand_over(handler!(app, |app, index, on| {
        table::change_record(app, |record| {
            if let Some(&seat) = people(record).get(index as usize) {
                record.set_autopilot(seat, on != 0);
            }
        });
        navigation::refresh(app);
    }));
}

pub fn show(app: &Context) {
    let Some(record) = table::record(app) else { return };
    let names = Names::new(&app.library.borrow(), record.sitters());
    let row = |seat| OptionRow {
        control: Control::Switch,
        title: tr!("The computer plays for {name}", name = names[seat]).into(),
        value: record.is_on_autopilot(seat).into(),
        ..OptionRow::default()
    };
    let pause = app.adapter::<PauseAdapter>();
    pause.set_seats(refill(pause.get_seats(), people(&record).into_iter().map(row)));
    pause.set_options(refill(pause.get_options(), Knob::rows(knobs(app))));
    app.subject.replace(Some(record));
}

fn knobs(app: &Context) -> Vec<Knob<Settings>> {
    let mut knobs = settings::pace_knobs(&app.settings());
    knobs.extend(settings::table_knobs(&app.settings()));
    knobs
}

/// The seats of people who are still in the race.
fn people(record: &Record) -> Vec<Seat> {
    let position = record.game().position();
    let is_racing = |&seat: &Seat| {
        matches!(record.sitters()[seat], Sitter::Person(_)) && !position.has_finished(seat)
    };
    position.setup().seats().filter(is_racing).collect()
}
