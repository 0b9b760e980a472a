//! What the tray says: whose turn it is, and what they must do.

use cangua_engine::{Climb, Gait, Hindrance, Rule, Seat};

use super::props::Props;
use crate::acting;
use crate::state::Holdup;
use crate::table::{Beat, Choice, Phase, Show};
use crate::view::house_rules::describe;
use crate::words::{moves, prompts};

pub struct Prompt {
    pub title: String,
    pub detail: String,
}

pub fn prompt(props @ Props { session, names, .. }: &Props<'_>, seat: Seat) -> Prompt {
    if let Some(Holdup { title, detail, .. }) = props.holdup().cloned() {
        return Prompt { title, detail };
    }
    let (name, source) = (&names[seat], &session.source);
    let is_awaited = !source.is_own(seat) && !source.is_computer(seat);
    let is_alone = source.only_own().is_some();
    let (title, detail) = match session.table.phase() {
        _ if session.table.is_rushing() => (tr!("Racing to the finish…"), String::new()),
        Phase::Roll => {
            (prompts::roll(&session.table, seat, names, is_alone), ask_for_throw(props, seat))
        }
        Phase::Choice(choice) => match prompts::advice(source.position(), seat, choice, names) {
            // Lying flat, the title is all that is sure to be beside the player.
            Some(advice) if props.settings.table_mode => (advice, String::new()),
            advice => {
                let detail = advice.unwrap_or_else(|| ask_for_move(props, choice));
                (prompts::pick(seat, names, is_alone), detail)
            }
        },
        Phase::Showing(show) => narrate(props, show),
        Phase::Throwing if is_awaited => {
            let idle = session.table.recent().latest().filter(|last| last.outcome.moved.is_none());
            let detail = idle.map(|last| moves::story(last, names));
            (tr!("Waiting for {name} to roll", name), detail.unwrap_or_default())
        }
        Phase::Over => (tr!("Checking the last move…"), String::new()),
        Phase::Thinking if !names.is_you(seat) => (tr!("{name} is thinking…", name), String::new()),
        Phase::Throwing | Phase::Thinking | Phase::Won => (name.clone(), String::new()),
    };
    Prompt { title, detail: source.commentary(session.table.phase()).unwrap_or(detail) }
}

/// Before a first throw, it tells of flying and jumping, which a quick game has unasked. Later it
/// says what the player's horses are still waiting for.
fn ask_for_throw(Props { session, names, .. }: &Props<'_>, seat: Seat) -> String {
    let position = session.source.position();
    let rules = position.rules();
    let mut sentences = vec![tr!("Tap or flick the bowl.")];
    match session.table.recent().last_turn(seat) {
        None => {
            sentences.extend(rules.fly.then(|| describe(Rule::Fly(true), rules).explanation));
            let jumps = rules.climb == Climb::Jump;
            sentences.extend(jumps.then(|| tr!("In the stable, a horse may jump steps.")));
        }
        Some(last) if last.before.horses(seat) == position.horses(seat) => {
            let wait = last.hindrances().first().map(|&(_, why)| why).filter(|why| {
                matches!(
                    why,
                    Hindrance::NeedsLuckyRoll
                        | Hindrance::NeedsLuckyClimb
                        | Hindrance::NeedsStep { .. }
                )
            });
            sentences.extend(wait.map(|why| moves::hindrance(why, seat, rules, names)));
        }
        Some(_) => {}
    }
    sentences.join(" ")
}

fn ask_for_move(props: &Props<'_>, choice: &Choice) -> String {
    let position = props.session.source.position();
    match position.die_left() {
        _ if choice.moves.iter().any(|legal| legal.gait == Gait::Fly) => {
            describe(Rule::Fly(true), position.rules()).explanation
        }
        Some(die) => moves::die_left(die),
        None if position.rules().plays_apart() => tr!("Each die is a move. Pick the first."),
        None => tr!("Tap a horse or a button."),
    }
}

fn narrate(Props { names, .. }: &Props<'_>, show: &Show) -> (String, String) {
    let victim = show.moved().and_then(|moved| moved.kicks);
    match (show.now().map(|(beat, _)| beat), victim) {
        (Some(Beat::RollOff(_)), _) => (tr!("Who starts?"), String::new()),
        (Some(Beat::Roll) | None, _) => (names[show.seat].clone(), String::new()),
        (Some(Beat::WindUp(_) | Beat::Kick | Beat::Tumble), Some(victim)) => {
            let gag = (acting::victim(victim.seat, show.staging.victim_gag).told)();
            (moves::kicked(show.seat, victim.seat, names), gag)
        }
        _ => (
            show.roll
                .map(|roll| moves::rolled(&names[show.seat], roll, show.before.rules()))
                .unwrap_or_default(),
            show.played().map(|played| moves::result(&played, names)).unwrap_or_default(),
        ),
    }
}
