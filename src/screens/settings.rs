use cangua_ui::{Look as Scheme, SettingsAdapter, Theme};

use crate::context::Context;
use crate::language::Language;
use crate::models::{Knob, refill};
use crate::navigation;
use crate::settings::{Look, Settings};
use crate::table::Speed;

type Setting = Knob<Settings>;

/// Layouts are checked up to this size of text.
const LARGEST_TEXT: f32 = 2.0;

pub fn connect(app: &Context) {
    app.adapter::<SettingsAdapter>().on_set(handler!(app, |app, index, value| {
        let knobs = knobs(app);
        change(app, |settings| Knob::turn(&knobs, index, value, settings));
    }));
}

pub fn show(app: &Context) {
    let page = app.adapter::<SettingsAdapter>();
    page.set_options(refill(page.get_options(), Knob::rows(knobs(app))));
}

pub fn change(app: &Context, change: impl FnOnce(&mut Settings)) {
    app.change_preferences(|preferences| change(&mut preferences.settings));
    apply(app);
    app.sound.borrow_mut().wake();
    navigation::refresh(app);
}

/// Puts the settings, and the system's, into effect.
pub fn apply(app: &Context) {
    let settings = app.settings();
    settings.language.unwrap_or_else(|| Language::of_locale(&app.platform.locale())).select();
    let theme = app.adapter::<Theme>();
    theme.set_text_scale(app.platform.text_scale().clamp(1.0, LARGEST_TEXT));
    theme.set_look(match settings.look {
        Look::System => Scheme::System,
        Look::Light => Scheme::Light,
        Look::Dark => Scheme::Dark,
    });
    let volume = |tenths: u8| f32::from(tenths.min(10)) / 10.0;
    app.sound.borrow_mut().set_volumes(volume(settings.music), volume(settings.effects));
}

/// The settings that decide how long a game takes.
pub fn pace_knobs(settings: &Settings) -> Vec<Setting> {
    let speeds =
        [(Speed::Walk, tr!("Walk")), (Speed::Trot, tr!("Trot")), (Speed::Gallop, tr!("Gallop"))];
    vec![
        Setting::one_of(tr!("Speed"), settings.speed, speeds, |to, speed| to.speed = speed),
        Setting::switch(tr!("Auto-roll"), settings.auto_roll, |to, on| to.auto_roll = on)
            .explained(tr!("The dice are thrown for you.")),
        Setting::switch(tr!("Auto-move"), settings.auto_move, |to, on| to.auto_move = on)
            .explained(tr!("When there is only one move, it is played for you.")),
    ]
}

/// The settings that change what the table shows.
pub fn table_knobs(settings: &Settings) -> Vec<Setting> {
    vec![
        Setting::switch(tr!("Table mode"), settings.table_mode, |to, on| to.table_mode = on)
            .explained(tr!("For a device lying flat: the dice and the prompt face each player.")),
        Setting::switch(tr!("Hints"), settings.hints, |to, on| to.hints = on).explained(tr!(
            "A lamp asks the coach. Games with hints are marked in the statistics."
        )),
        Setting::switch(tr!("Winning chances"), settings.chances, |to, on| to.chances = on)
            .explained(tr!("Shows everyone's chance of winning as the game goes.")),
    ]
}

fn knobs(app: &Context) -> Vec<Setting> {
    let settings = app.settings();
    let languages = Language::ALL.map(|language| (language, language.own_name().into()));
    let looks =
        [(Look::System, tr!("System")), (Look::Light, tr!("Light")), (Look::Dark, tr!("Dark"))];
    let mut knobs = vec![
        Setting::one_of(tr!("Language"), Language::current(), languages, |to, language| {
            to.language = Some(language);
        }),
        Setting::one_of(tr!("Look"), settings.look, looks, |to, look| to.look = look),
        Setting::switch(tr!("Reduced motion"), app.reduces_motion(), |to, on| {
            to.reduced_motion = Some(on);
        })
        .explained(tr!("Horses slide, and nothing bounces or spins.")),
        Setting::heading(tr!("Sound")),
        Setting::slider(tr!("Music"), settings.music, |to, tenths| to.music = tenths),
        Setting::slider(tr!("Effects"), settings.effects, |to, tenths| to.effects = tenths),
    ];
    if app.platform.can_vibrate() {
        let set = |to: &mut Settings, on| to.vibration = on;
        knobs.push(Setting::switch(tr!("Vibrate on a kick"), settings.vibration, set));
    }
    knobs.push(Setting::heading(tr!("At the table")));
    knobs.extend(pace_knobs(&settings));
    knobs.push(
        Setting::switch(tr!("Confirm moves"), settings.confirm_moves, |to, on| {
            to.confirm_moves = on;
        })
        .explained(tr!("One tap shows a move, and a second plays it.")),
    );
    knobs.extend(table_knobs(&settings));
    knobs
}
