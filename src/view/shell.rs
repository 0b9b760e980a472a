//! What every screen shares: the theme, Back, the dialog and the banners.

use cangua_ui::{AppWindow, Art, Dialog, Look as Scheme, Screen, Shell, Theme};
use slint::ComponentHandle;

use super::entries;
use super::models::refill;
use super::sender::EventSender;
use crate::state::{Event, Form, Look, Question, Response, State, Toast, Urgency};
use crate::words::{self, Language};

/// Layouts are checked up to this size of text.
const LARGEST_TEXT: f32 = 2.0;

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let (shell, dialog) = (ui.global::<Shell>(), ui.global::<Dialog>());
    shell.on_back(sender.sends(Event::Back));
    let [scrolls, presses, picks, accepts] = [(); 4].map(|()| sender.clone());
    shell.on_scrolled_to(move |place| scrolls.send(Event::Scrolled(place)));
    shell.on_pressed(move || {
        presses.send(Event::Pressed);
        presses.read(|state| state.navigation.ignores_presses()) == Some(false)
    });
    dialog.on_picked(move |index| picks.send(Event::Respond(Response::Picked(index as usize))));
    dialog.on_accepted(move |text| accepts.send(Event::Respond(Response::Accepted(text.into()))));
    dialog.on_dismissed(sender.sends(Event::Respond(Response::Dismissed)));
    dialog.on_avoided(sender.sends(Event::Respond(Response::Avoided)));
}

pub fn show(ui: &AppWindow, state: &State, (screen, page): (Screen, &str)) {
    let (cx, State { navigation, library, features, .. }) = (state.context(), state);
    let theme = ui.global::<Theme>();
    theme.set_text_scale(cx.system.text_scale.clamp(1.0, LARGEST_TEXT));
    theme.set_look(match cx.settings().look {
        Look::System => Scheme::System,
        Look::Light => Scheme::Light,
        Look::Dark => Scheme::Dark,
    });
    ui.global::<Art>().set_is_under_way(features.display.is_decorated);

    let shell = ui.global::<Shell>();
    shell.set_place(navigation.scroll());
    shell.set_screen(screen);
    let depth = cx.routes.len() as i32;
    if shell.get_page() != page || shell.get_depth() != depth {
        shell.set_depth(depth);
        shell.set_page(page.into());
        shell.set_is_odd_page(!shell.get_is_odd_page());
    }
    // A countdown has to be seen on any screen, and the table shows it by itself.
    let holdup = features.rooms.view().and_then(|room| room.holdup.as_ref());
    let countdown =
        holdup.filter(|it| it.urgency == Urgency::Interrupts && screen != Screen::Table);
    let trouble = library.trouble.as_ref().map(words::data::trouble);
    shell.set_warning(trouble.or(countdown.map(|it| it.title.clone())).unwrap_or_default().into());
    let toast = features.toasts.in_view().map(|toast| {
        let (seat, entry) = match toast {
            Toast::Badge(unlock) => {
                let earner = words::earner(&cx.library.roster, unlock);
                (unlock.seat, entries::earned(unlock.achievement, &earner))
            }
            Toast::Notice(seat, text) => {
                (*seat, entries::pictured("", text.clone(), String::new()))
            }
        };
        shell.set_toast_seat(seat.index() as i32);
        entry
    });
    shell.set_toast(toast.unwrap_or_default());

    let dialog = ui.global::<Dialog>();
    dialog.set_open(navigation.question().is_some());
    navigation.question().inspect(|question| show_question(&dialog, question));
}

fn show_question(dialog: &Dialog<'_>, question: &Question<Event>) {
    let accept = match &question.form {
        Form::Tell | Form::Pick(_) | Form::Wait(_) => String::new(),
        Form::Confirm(accept, _) | Form::Text(_, accept, _) => accept.clone(),
    };
    let offers = if let Form::Pick(offers) = &question.form { &offers[..] } else { &[] };
    let text = if let Form::Text(text, ..) = &question.form { Some(text.into()) } else { None };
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
