use cangua_ui::{AppWindow, CreditsAdapter};
use slint::ComponentHandle;

use crate::state::{Event, Notice, Question, Route};
use crate::view::entries;
use crate::view::models::refill;
use crate::view::wire::Wire;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let credits = ui.global::<CreditsAdapter>();
    credits.on_list_notices(wire.sends(Event::ReadNotices));
    credits.on_read(on!(wire, |state, index| {
        let Route::Credits(notices) = state.route() else { return None };
        let notice = notices.get(index as usize)?;
        let (title, Notice { subject, text }) = (title(notice), notice);
        let body = if title == *subject { text.clone() } else { format!("{subject}\n\n{text}") };
        Some(Event::Ask(Question::tell(title, body)))
    }));
}

pub fn show(ui: &AppWindow, notices: &[Notice]) {
    let credits = ui.global::<CreditsAdapter>();
    credits.set_version(env!("CARGO_PKG_VERSION").into());
    let rows = notices.iter().map(|notice| entries::pictured("", title(notice), String::new()));
    credits.set_notices(refill(credits.get_notices(), rows));
}

/// Dozens of libraries may share one licence.
fn title(notice: &Notice) -> String {
    match notice.subject.split_once(", ") {
        Some((first, _)) => format!("{first}, …"),
        None => notice.subject.clone(),
    }
}
