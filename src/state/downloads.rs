//! What a browser downloads after its first screen: the computer's weights, and the licences.

use super::event::Event;
use super::feature::{Outbox, Output};
use super::navigation::Navigation;
use super::values::{Effect, Form, Go, Licence, News, Question, Route};

/// Keeps an event in a dialog until the weights are here, or the person cancels.
pub fn await_weights(event: Event, out: &mut Outbox<Event>) {
    let body = tr!("The last part of the game is on its way. It will go on by itself.");
    out.ask(Question::new(tr!("Still downloading"), body, Form::Wait(Box::new(event))));
    out.effect(Effect::FetchWeights);
}

pub fn weights_arrived(
    result: Result<(), String>,
    navigation: &mut Navigation<Event>,
    out: &mut Outbox<Event>,
) {
    for question in navigation.withdraw(|form| matches!(form, Form::Wait(_)), out) {
        match (question.form, &result) {
            (Form::Wait(event), Ok(())) => out.push(Output::Send(*event)),
            (Form::Wait(event), Err(cause)) => offer_again(cause, *event, out),
            _ => {}
        }
    }
    if result.is_ok() {
        out.publish(News::WeightsArrived);
    }
}

pub fn licences_arrived(result: Result<String, String>, route: &Route, out: &mut Outbox<Event>) {
    match (route, result) {
        (Route::Credits(_), Ok(text)) => out.go(Go::Replace(Route::Credits(Licence::all(&text)))),
        (Route::Credits(_), Err(cause)) => offer_again(&cause, Event::ReadLicences, out),
        _ => {}
    }
}

fn offer_again(cause: &str, event: Event, out: &mut Outbox<Event>) {
    let body = tr!("Check your connection ({cause}).", cause);
    out.ask(Question::confirm(tr!("Not downloaded"), body, tr!("Try again"), event));
}
