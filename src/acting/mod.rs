//! What the horses act, as data. A gag is a few pictures, each with the keys that it moves through.
//!
//! Nothing here draws on the game's dice or holds up a turn. To see any gag as a strip of frames,
//! run `scripts/strips`.

mod gag;
mod gaits;
mod kickers;
mod mascots;
mod mood;
mod pokes;
mod reactions;
mod victims;

use cangua_engine::Seat;

pub use gag::{Figure, Gag, Picture};
pub use gaits::{GATE, HALT, LEAP, REBOUND, STRIDE, gait};
pub use kickers::kicker;
pub use mascots::{Mascots, story};
pub use mood::{Mood, furniture, perch, resting_pose};
use victims::Victim;
pub use victims::victim;

/// Every gag that a seat's mascot acts, and what each is for.
fn mascot_gags(seat: Seat) -> impl Iterator<Item = (&'static str, &'static Gag)> {
    let kicked =
        |victim: &'static Victim| [("victim", &victim.flight), ("landing", &victim.landing)];
    (kickers::of(seat).iter().map(|kicker| ("kicker", &kicker.gag)))
        .chain(victims::of(seat).iter().flat_map(kicked))
        .chain(pokes::of(seat).iter().map(|gag| ("poke", gag)))
        .chain(reactions::ALL.map(|gag| ("reaction", gag)))
        .chain(Mood::ALL.map(|mood| ("mood", mood.gag(seat))))
}

/// Every pose in those gags.
pub fn mascot_poses(seat: Seat) -> impl Iterator<Item = &'static str> {
    mascot_gags(seat).flat_map(|(_, gag)| gag.poses())
}

fn running_gags(seat: Seat) -> [&'static Gag; 5] {
    [gait(seat), &GATE, &HALT, &LEAP, &REBOUND]
}

/// Every pose of a whole horse on the track.
pub fn runner_poses(seat: Seat) -> impl Iterator<Item = &'static str> {
    let kicks = mascot_gags(seat).filter(|(kind, _)| matches!(*kind, "kicker" | "victim"));
    running_gags(seat).into_iter().chain(kicks.map(|(_, gag)| gag)).flat_map(Gag::poses)
}

/// Every gag, each under a name.
#[cfg(test)]
pub fn all(seat: Seat) -> Vec<(String, &'static Gag)> {
    let gags = mascot_gags(seat).chain(running_gags(seat).map(|gag| ("run", gag))).enumerate();
    gags.map(|(index, (kind, gag))| (format!("{seat} {kind} {index}"), gag)).collect()
}
