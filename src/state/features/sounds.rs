//! The sound that each beat begins with.

use cangua_engine::Gait;
use cangua_sound::Effect;

use crate::state::feature::Outbox;
use crate::table::{Beat, Played, Speed};

pub fn begin<M: 'static>(beat: &Beat, played: Option<&Played>, speed: Speed, out: &mut Outbox<M>) {
    let outcome = played.map(|played| played.outcome);
    let gait = outcome.and_then(|outcome| outcome.moved).map(|moved| moved.gait);
    out.play(match beat {
        Beat::Roll if outcome.is_some_and(|outcome| outcome.roll.is_spilled()) => Effect::Spill,
        Beat::Roll if speed == Speed::Gallop => Effect::DiceShort,
        Beat::Roll | Beat::RollOff(_) => Effect::Dice,
        Beat::Rest => return,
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
