//! The sound that each beat begins with.

use cangua_engine::{Gait, Seat};
use cangua_sound::{Babble, Effect};

use crate::acting;
use crate::state::feature::Outbox;
use crate::table::{Beat, Played, Speed};

pub fn begin<M: 'static>(beat: &Beat, played: Option<&Played>, speed: Speed, out: &mut Outbox<M>) {
    let outcome = played.map(|played| played.outcome);
    let gait = outcome.and_then(|outcome| outcome.moved).map(|moved| moved.gait);
    out.play(match beat {
        Beat::Roll if outcome.is_some_and(|outcome| outcome.roll.is_spilled()) => Effect::Spill,
        Beat::Roll if speed == Speed::Gallop => Effect::DiceShort,
        Beat::Roll | Beat::RollOff(_) => Effect::Dice,
        Beat::Rest | Beat::Halt => return,
        Beat::WindUp(staging) => {
            let gag = outcome.map(|outcome| &acting::kicker(outcome.seat, staging.kicker_gag).gag);
            match gag.and_then(|gag| gag.sounds.first()) {
                // A gag's own sound is too long for a gallop.
                Some(&(_, sound)) if staging.is_close_up && speed != Speed::Gallop => sound,
                _ => Effect::WindUp,
            }
        }
        Beat::Bump(..) => Effect::Bump,
        Beat::Hop(_, to) => to.step().map_or(Effect::Hoof, Effect::Climb),
        Beat::Leap if gait == Some(Gait::Fly) => Effect::Fly,
        Beat::Leap => Effect::Launch,
        Beat::Kick => Effect::Kick,
        Beat::Tumble => Effect::Tumble,
        Beat::ThauMa => Effect::Carrots,
        Beat::SapHam => Effect::Collapse,
        Beat::Finish => Effect::Whinny,
    });
}

pub fn babble(seat: Seat) -> Effect {
    Effect::Babble(match seat {
        Seat::Red => Babble::Swagger,
        Seat::Green => Babble::Munch,
        Seat::Yellow => Babble::Drawl,
        Seat::Blue => Babble::Squeak,
    })
}
