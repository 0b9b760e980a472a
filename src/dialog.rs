//! The one dialog, which tells, confirms, offers a list or asks for a name.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use cangua_records::{MAX_NAME_CHARS, NameError};
use cangua_ui::{Dialog, Entry};

use crate::context::Context;
use crate::models::list;
use crate::platform::TextQuestion;
use crate::{navigation, screens};

/// Is given the entry picked, or 0 for the confirming button.
type Reply = Box<dyn FnOnce(&Context, usize)>;
type UseName = Rc<dyn Fn(&Context, &str) -> Result<(), NameError>>;

#[derive(Default)]
pub struct State {
    reply: RefCell<Option<Reply>>,
    /// Those asked while another was open.
    waiting: RefCell<VecDeque<(Question, Reply)>>,
}

#[derive(Default)]
struct Question {
    title: String,
    body: String,
    entries: Vec<Entry>,
    text: Option<String>,
    accept: String,
    dismiss: String,
}

pub fn connect(app: &Context) {
    let dialog = app.adapter::<Dialog>();
    dialog.on_picked(handler!(app, |app, index| answer(app, Some(index as usize))));
    dialog.on_accepted(handler!(app, |app| answer(app, Some(0))));
    dialog.on_dismissed(handler!(app, |app| close(app)));
}

pub fn is_open(app: &Context) -> bool {
    app.dialog.reply.borrow().is_some()
}

pub fn close(app: &Context) {
    answer(app, None);
}

pub fn tell(app: &Context, title: String, body: String) {
    ask(app, Question { title, body, dismiss: tr!("Close"), ..Question::default() }, |_, _| {});
}

pub fn confirm(
    app: &Context,
    title: String,
    body: String,
    accept: String,
    then: impl FnOnce(&Context) + 'static,
) {
    let question = Question { title, body, accept, dismiss: tr!("Cancel"), ..Question::default() };
    ask(app, question, |app, _| then(app));
}

pub fn pick<T: 'static>(
    app: &Context,
    title: String,
    options: Vec<(Entry, T)>,
    then: impl FnOnce(&Context, T) + 'static,
) {
    let (entries, mut values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let question = Question { title, entries, dismiss: tr!("Cancel"), ..Question::default() };
    ask(app, question, move |app, index| then(app, values.swap_remove(index)));
}

/// Asks until `use_name` accepts the name or the player gives up.
pub fn ask_name(
    app: &Context,
    title: String,
    text: String,
    use_name: impl Fn(&Context, &str) -> Result<(), NameError> + 'static,
) {
    ask_name_again(app, title, text, Rc::new(use_name));
}

fn ask_name_again(app: &Context, title: String, text: String, use_name: UseName) {
    let typed = move |app: &Context, name: String| match use_name(app, &name) {
        Ok(()) => navigation::refresh(app),
        Err(error) => ask_name_again(app, refusal(error), name, use_name),
    };
    let (accept, cancel) = (tr!("Save"), tr!("Cancel"));
    if app.platform.has_text_dialog() {
        let done = handler!(app, |app, name| if let Some(name) = name {
            typed(app, name);
        });
        app.platform.ask_text(TextQuestion { title, text, accept, cancel }, Box::new(done));
    } else {
        let question =
            Question { title, text: Some(text), accept, dismiss: cancel, ..Question::default() };
        ask(app, question, |app, _| typed(app, app.adapter::<Dialog>().get_text().into()));
    }
}

fn refusal(error: NameError) -> String {
    match error {
        NameError::Empty => tr!("Type a name first"),
        NameError::TooLong => tr!("A name has at most {count} letters", count = MAX_NAME_CHARS),
        NameError::Taken => tr!("Another player has that name"),
        NameError::NoSuchPlayer => tr!("That player has been deleted"),
    }
}

fn ask(app: &Context, question: Question, reply: impl FnOnce(&Context, usize) + 'static) {
    app.dialog.waiting.borrow_mut().push_back((question, Box::new(reply)));
    show_next(app);
}

fn show_next(app: &Context) {
    let next = if is_open(app) { None } else { app.dialog.waiting.borrow_mut().pop_front() };
    let Some((question, reply)) = next else { return };
    app.dialog.reply.replace(Some(reply));
    let dialog = app.adapter::<Dialog>();
    dialog.set_title(question.title.into());
    dialog.set_body(question.body.into());
    dialog.set_entries(list(question.entries));
    dialog.set_asks_text(question.text.is_some());
    dialog.set_text(question.text.unwrap_or_default().into());
    dialog.set_accept(question.accept.into());
    dialog.set_dismiss(question.dismiss.into());
    dialog.set_open(true);
    navigation::settle(app);
    screens::start_and_stop(app);
}

fn answer(app: &Context, index: Option<usize>) {
    let Some(reply) = app.dialog.reply.take() else { return };
    app.adapter::<Dialog>().set_open(false);
    navigation::settle(app);
    if let Some(index) = index {
        reply(app, index);
    }
    show_next(app);
    navigation::refresh(app);
}
