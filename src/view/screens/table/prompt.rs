//! What the tray says: whose turn it is, and what they must do.

use cangua_engine::Seat;

use super::props::Props;
use crate::state::Holdup;
use crate::table::{Beat, Phase, Show};
use crate::view::art::Pose;
use crate::words::{moves, prompts};

pub struct Prompt {
    pub title: String,
    pub detail: String,
    pub pose: Pose,
}

pub fn prompt(props @ Props { session, .. }: &Props<'_>, seat: Seat) -> Prompt {
    if let Some(Holdup { title, detail, .. }) = props.holdup().cloned() {
        return Prompt { title, detail, pose: Pose::Waiting };
    }
    let name = &props.names[seat];
    let is_awaited = !session.source.is_own(seat) && !session.source.is_computer(seat);
    let latest = session.table.recent().latest();
    let (title, detail, pose) = match session.table.phase() {
        _ if session.table.is_rushing() => {
            (tr!("Racing to the finish…"), String::new(), Pose::Hopping)
        }
        Phase::Roll => {
            let title = prompts::roll(&session.table, seat, &props.names);
            // A roll that came to nothing stays explained while the next player gets ready.
            let idle = latest.filter(|last| last.outcome.moved.is_none());
            let kicks = session.table.recent().kicks().iter().rev();
            let mut suffered =
                kicks.filter(|kick| kick.kicks.is_some_and(|victim| victim.seat == seat));
            let kicked =
                suffered.next().map(|kick| moves::kicked(kick.horse.seat, seat, &props.names));
            let told: Vec<_> = kicked
                .into_iter()
                .chain(idle.map(|last| moves::story(last, &props.names)))
                .collect();
            let detail = (!told.is_empty()).then(|| told.join(" "));
            (title, detail.unwrap_or_else(|| tr!("Tap the bowl.")), Pose::Ready)
        }
        Phase::Choice(choice) => {
            let position = session.source.position();
            let advice = prompts::advice(position, seat, choice, &props.names);
            let detail = advice.unwrap_or_else(|| tr!("Tap a horse or a button."));
            (tr!("{name}, pick a move", name = name), detail, Pose::Ready)
        }
        Phase::Showing(show) => narrate(props, show),
        Phase::Throwing if is_awaited => {
            let idle = latest.filter(|last| last.outcome.moved.is_none());
            let detail = idle.map(|last| moves::story(last, &props.names));
            (
                tr!("Waiting for {name} to roll", name = name),
                detail.unwrap_or_default(),
                Pose::Waiting,
            )
        }
        Phase::Over => (tr!("Checking the last move…"), String::new(), Pose::Waiting),
        Phase::Throwing | Phase::Won => (name.clone(), String::new(), Pose::Ready),
        Phase::Thinking => (tr!("{name} is thinking…", name = name), String::new(), Pose::Waiting),
    };
    let detail = session.source.commentary(session.table.phase()).unwrap_or(detail);
    Prompt { title, detail, pose }
}

fn narrate(props: &Props<'_>, show: &Show) -> (String, String, Pose) {
    let name = &props.names[show.seat];
    let pose = match show.now().map(|(beat, _)| beat) {
        Some(Beat::RollOff(_)) => return (tr!("Who starts?"), String::new(), Pose::Ready),
        Some(Beat::Roll) | None => return (name.clone(), String::new(), Pose::Ready),
        Some(Beat::Rest) => Pose::Waiting,
        Some(Beat::Bump(..)) => Pose::Blocked,
        Some(Beat::Hop(..) | Beat::Leap) => Pose::Hopping,
        Some(Beat::Kick | Beat::Tumble) => Pose::Kicking,
        Some(Beat::SapHam) => Pose::Kicked,
        Some(Beat::ThauMa | Beat::Finish) => Pose::Winning,
    };
    let title = show.roll.map(|roll| moves::rolled(name, roll));
    let detail = show.played().map(|played| moves::result(&played, &props.names));
    (title.unwrap_or_default(), detail.unwrap_or_default(), pose)
}
