//! What every screen shares: the theme, Back, the dialog and the banners.

use cangua_ui::{AppWindow, Art, Dialog, Look as Scheme, Screen, Shell, Theme};
use slint::ComponentHandle;

use super::entries;
use super::models::refill;
use super::wire::Wire;
use crate::state::{Event, Form, Look, Question, Response, State};
use crate::words::{self, Language};

/// Layouts are checked up to this size of text.
const LARGEST_TEXT: f32 = 2.0;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let (shell, dialog) = (ui.global::<Shell>(), ui.global::<Dialog>());
    shell.on_back(wire.sends(Event::Back));
    shell.on_scrolled_to(on!(wire, |_, place| Some(Event::Scrolled(place))));
    let presses = wire.clone();
    shell.on_pressed(move || {
        presses.send(Event::Pressed);
        presses.read(State::is_settling) == Some(false)
    });
    let respond = |response| Some(Event::Respond(response));
    dialog.on_picked(on!(wire, |_, index| respond(Response::Picked(index as usize))));
    dialog.on_accepted(on!(wire, |_, text| respond(Response::Accepted(text.to_string()))));
    dialog.on_dismissed(wire.sends(Event::Respond(Response::Dismissed)));
}

pub fn show(ui: &AppWindow, state: &State, screen: Screen) {
    let theme = ui.global::<Theme>();
    theme.set_text_scale(state.system.text_scale.clamp(1.0, LARGEST_TEXT));
    theme.set_look(match state.settings().look {
        Look::System => Scheme::System,
        Look::Light => Scheme::Light,
        Look::Dark => Scheme::Dark,
    });
    ui.global::<Art>().set_is_under_way(state.is_decorated);

    let shell = ui.global::<Shell>();
    shell.set_place(state.trail.top().scroll);
    shell.set_screen(screen);
    shell.set_warning(state.banners.trouble().map(words::data::trouble).unwrap_or_default().into());
    let toast = state.banners.toast().map(|unlock| {
        shell.set_toast_seat(unlock.seat.index() as i32);
        entries::earned(unlock.achievement, &words::earner(&state.archive.roster, unlock))
    });
    shell.set_toast(toast.unwrap_or_default());

    let dialog = ui.global::<Dialog>();
    dialog.set_open(state.question().is_some());
    state.question().inspect(|question| show_question(&dialog, question));
}

fn show_question(dialog: &Dialog<'_>, question: &Question<Event>) {
    let accept = match &question.form {
        Form::Tell | Form::Pick(_) | Form::Wait(_) => String::new(),
        Form::Confirm(accept, _) => accept.clone(),
        Form::Name(naming, _) => naming.accept(),
    };
    let offers = if let Form::Pick(offers) = &question.form { &offers[..] } else { &[] };
    let text = if let Form::Name(_, text) = &question.form { Some(text.into()) } else { None };
    dialog.set_title(question.title.as_str().into());
    dialog.set_body(question.body.as_str().into());
    dialog.set_entries(refill(dialog.get_entries(), offers.iter().map(entries::offered)));
    dialog.set_asks_text(text.is_some());
    dialog.set_first_text(text.unwrap_or_default());
    dialog.set_accept(accept.into());
    dialog.set_dismiss(question.dismiss.as_str().into());
}

pub fn announce(ui: &AppWindow, text: &str) {
    ui.global::<Shell>().set_announcement(text.into());
}

/// Slint allows this only once a component exists.
pub fn speak(language: Language) {
    language.select();
    slint::select_bundled_translation(language.code()).expect("both languages are bundled");
}
