use cangua_ui::HomeAdapter;

use super::{settings, table};
use crate::context::Context;
use crate::language::Language;
use crate::words::Names;

pub fn connect(app: &Context) {
    let home = app.adapter::<HomeAdapter>();
    home.on_resume(handler!(app, |app| {
        let latest = app.library.borrow().unfinished().first().map(|game| game.id);
        table::resume(app, latest);
    }));
    home.on_switch_language(handler!(app, |app| {
        settings::change(app, |settings| settings.language = Some(Language::current().other()));
    }));
}

pub fn show(app: &Context) {
    table::leave(app);
    app.subject.take();
    let library = app.library.borrow();
    let players = library
        .unfinished()
        .first()
        .map(|game| Names::new(&library, &game.sitters).join(game.position.setup().seats()));
    let home = app.adapter::<HomeAdapter>();
    home.set_unfinished(players.unwrap_or_default().into());
    home.set_other_language(Language::current().other().own_name().into());
}
