//! The one dialog, which tells, confirms, offers a list or asks for a line of text.

use std::rc::Rc;

/// A question whose answers are `E`s.
#[derive(Clone)]
pub struct Question<E> {
    pub title: String,
    pub body: String,
    pub form: Form<E>,
    /// The label of the button that does nothing.
    pub dismiss: String,
    /// Only its buttons close it.
    pub insists: bool,
    /// Its field is for an address, and not for a name.
    pub is_address: bool,
}

#[derive(Clone)]
pub enum Form<E> {
    Tell,
    /// The label of the confirming button, and what it does.
    Confirm(String, Box<E>),
    Pick(Vec<Offer<E>>),
    /// What will happen by itself once the download ends, unless this is dismissed first.
    Wait(Box<E>),
    /// The text that the field starts with, the label of the button that takes it, and what that does.
    Text(String, String, Rc<dyn Fn(String) -> E>),
}

/// A line of a list to pick from. It has a picture or an icon, by name.
#[derive(Clone)]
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
    /// Back, or a tap outside the dialog.
    Avoided,
    /// With what the field holds, if there is one.
    Accepted(String),
    Picked(usize),
}

impl<E> Offer<E> {
    pub fn new(icon: &str, title: String, detail: String, then: impl Into<E>) -> Offer<E> {
        let (art, icon, then) = (String::new(), icon.into(), then.into());
        Offer { title, detail, art, icon, chosen: false, then }
    }

    /// One with no detail.
    pub fn plain(icon: &str, title: String, then: impl Into<E>) -> Offer<E> {
        Offer::new(icon, title, String::new(), then)
    }
}

impl<E: 'static> Question<E> {
    pub fn tell(title: String, body: String) -> Question<E> {
        Question::new(title, body, Form::Tell).or(tr!("Close"))
    }

    pub fn confirm(title: String, body: String, accept: String, then: E) -> Question<E> {
        Question::new(title, body, Form::Confirm(accept, Box::new(then)))
    }

    pub fn pick(title: String, offers: impl IntoIterator<Item = Offer<E>>) -> Question<E> {
        Question::new(title, String::new(), Form::Pick(offers.into_iter().collect()))
    }

    pub fn text(
        title: String,
        text: String,
        accept: String,
        then: impl Fn(String) -> E + 'static,
    ) -> Question<E> {
        Question::new(title, String::new(), Form::Text(text, accept, Rc::new(then)))
    }

    /// The same question, with answers of a wider type.
    pub fn widen<F: From<E>>(self) -> Question<F> {
        let offer = |Offer { title, detail, art, icon, chosen, then }: Offer<E>| Offer {
            title,
            detail,
            art,
            icon,
            chosen,
            then: then.into(),
        };
        let form = match self.form {
            Form::Tell => Form::Tell,
            Form::Confirm(accept, then) => Form::Confirm(accept, Box::new((*then).into())),
            Form::Pick(offers) => Form::Pick(offers.into_iter().map(offer).collect()),
            Form::Wait(then) => Form::Wait(Box::new((*then).into())),
            Form::Text(text, accept, then) => {
                Form::Text(text, accept, Rc::new(move |typed| then(typed).into()))
            }
        };
        let Question { title, body, dismiss, insists, is_address, .. } = self;
        Question { title, body, form, dismiss, insists, is_address }
    }

    pub fn or(self, dismiss: String) -> Question<E> {
        Question { dismiss, ..self }
    }

    pub fn of_address(self) -> Question<E> {
        Question { is_address: true, ..self }
    }

    pub fn new(title: String, body: String, form: Form<E>) -> Question<E> {
        Question { title, body, form, dismiss: tr!("Cancel"), insists: false, is_address: false }
    }
}
