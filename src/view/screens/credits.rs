use cangua_ui::{AppWindow, CreditsAdapter};
use slint::ComponentHandle;

use crate::state::{Event, Licence, Question};
use crate::view::entries;
use crate::view::models::refill;
use crate::view::sender::EventSender;

pub struct Props<'a> {
    pub notices: &'a [Licence],
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let credits = ui.global::<CreditsAdapter>();
    credits.on_list_notices(sender.sends(Event::ReadLicences));
    credits.on_read(on!(sender, |props, index| {
        let notice = props.notices.get(index as usize)?;
        let (title, Licence { subject, text }) = (title(notice), notice);
        let body = if title == *subject { text.clone() } else { format!("{subject}\n\n{text}") };
        Some(Event::Ask(Question::tell(title, body)))
    }));
}

pub fn show(ui: &AppWindow, Props { notices }: Props) {
    let credits = ui.global::<CreditsAdapter>();
    credits.set_version(env!("CARGO_PKG_VERSION").into());
    let rows = notices.iter().map(|notice| entries::pictured("", title(notice), String::new()));
    credits.set_notices(refill(credits.get_notices(), rows));
}

/// Dozens of libraries may share one licence.
fn title(notice: &Licence) -> String {
    match notice.subject.split_once(", ") {
        Some((first, _)) => format!("{first}, …"),
        None => notice.subject.clone(),
    }
}
