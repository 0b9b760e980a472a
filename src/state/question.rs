//! The one dialog, which tells, confirms, offers a list or asks for a name.

use super::archive::Naming;

/// A question whose answers are `E`s.
#[derive(Clone, Debug)]
pub struct Question<E> {
    pub title: String,
    pub body: String,
    pub form: Form<E>,
    /// The label of the button that does nothing.
    pub dismiss: String,
}

#[derive(Clone, Debug)]
pub enum Form<E> {
    Tell,
    /// The label of the confirming button, and what it does.
    Confirm(String, Box<E>),
    Pick(Vec<Offer<E>>),
    /// What will happen by itself once the download ends, unless this is dismissed first.
    Wait(Box<E>),
    /// With the text that the field starts with.
    Name(Naming, String),
}

/// A line of a list to pick from. It has a picture or an icon, by name.
#[derive(Clone, Debug)]
pub struct Offer<E> {
    pub title: String,
    pub detail: String,
    pub art: String,
    pub icon: String,
    pub chosen: bool,
    pub then: E,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Dismissed,
    /// With what the field holds, if there is one.
    Accepted(String),
    Picked(usize),
}

impl<E> Offer<E> {
    pub fn new(icon: &str, title: String, detail: String, then: E) -> Offer<E> {
        Offer { title, detail, art: String::new(), icon: icon.into(), chosen: false, then }
    }
}

impl<E> Question<E> {
    pub fn tell(title: String, body: String) -> Question<E> {
        Question { title, body, form: Form::Tell, dismiss: tr!("Close") }
    }

    pub fn confirm(title: String, body: String, accept: String, then: E) -> Question<E> {
        Question::new(title, body, Form::Confirm(accept, Box::new(then)))
    }

    pub fn pick(title: String, offers: impl IntoIterator<Item = Offer<E>>) -> Question<E> {
        Question::new(title, String::new(), Form::Pick(offers.into_iter().collect()))
    }

    /// It is asked until the name is accepted, or the person gives up.
    pub fn name(title: String, naming: Naming, text: String) -> Question<E> {
        Question::new(title, String::new(), Form::Name(naming, text))
    }

    pub fn or(self, dismiss: String) -> Question<E> {
        Question { dismiss, ..self }
    }

    pub(super) fn new(title: String, body: String, form: Form<E>) -> Question<E> {
        Question { title, body, form, dismiss: tr!("Cancel") }
    }
}
