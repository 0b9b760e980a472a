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

pub use gag::{Figure, Gag, Picture};
pub use gaits::{GATE, HALT, LEAP, REBOUND, STRIDE, gait};
pub use kickers::kicker;
pub use mascots::{Mascots, story};
pub use mood::{Mood, furniture, perch, resting_pose};
pub use victims::victim;

/// Every gag of a seat, under a name that says whose it is and what for.
#[cfg(test)]
pub fn all(seat: cangua_engine::Seat) -> Vec<(String, &'static Gag)> {
    let numbered = |kind: &str, gags: Vec<&'static Gag>| {
        gags.into_iter().zip(1..).map(|(gag, n)| (format!("{seat}-{kind}-{n}"), gag)).collect()
    };
    let groups: [Vec<_>; 7] = [
        numbered("kicker", kickers::of(seat).iter().collect()),
        numbered("victim", victims::of(seat).iter().map(|victim| &victim.flight).collect()),
        numbered("landing", victims::of(seat).iter().map(|victim| &victim.landing).collect()),
        numbered("poke", pokes::of(seat).iter().collect()),
        numbered("reaction", reactions::ALL.into()),
        numbered("mood", Mood::ALL.map(|mood| mood.gag(seat)).into()),
        numbered("run", vec![gait(seat), &GATE, &HALT, &LEAP, &REBOUND]),
    ];
    groups.concat()
}
