use strum::{EnumIter, IntoEnumIterator};

/// A way of talking with no words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Babble {
    /// Sing-song, and ending on a flourish.
    #[default]
    Swagger,
    /// Low, with the mouth full.
    Munch,
    /// Slow, and trailing off.
    Drawl,
    /// High and hurried.
    Squeak,
}

/// Something that happens in the game and can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Effect {
    /// A button is pressed.
    Tap,
    /// A die rings round a china bowl, for about 0.6 s.
    Dice,
    /// A die lands in the bowl at the fast speed, in about 0.15 s.
    DiceShort,
    /// A die bounces out of the bowl.
    Spill,
    /// One hop. It varies a little each time, and may be played 20 times a second.
    Hoof,
    /// A horse bursts out of its gate with a happy nicker.
    Launch,
    /// A full whinny.
    Whinny,
    /// One horse kicks another.
    Kick,
    /// The kicked horse tumbles home.
    Tumble,
    /// A horse bumps into the one that blocks it.
    Bump,
    /// A horse climbs to this step of its stable, 1 to 6; others count as the nearest step.
    Climb(u8),
    /// A horse flies ahead.
    Fly,
    /// Carrots change hands.
    Carrots,
    /// Sập hầm: the stable caves in.
    Collapse,
    /// A badge is earned.
    Badge,
    /// A player wins.
    Fanfare,
    /// A horse says a line. It varies each time.
    Babble(Babble),
    /// A ratchet is wound, before a kick.
    WindUp,
    /// Something lands, and springs back.
    Boing,
    /// Something shines.
    Twinkle,
    /// Something is swallowed whole.
    Gulp,
    /// A tummy rumbles, and half a second later lets go.
    Toot,
    /// A breath in, and a whistle out.
    Snore,
    /// An alarm clock.
    Ring,
    /// Two gasps, and half a second later the sneeze.
    Sneeze,
    /// Crockery lands on a head.
    Crash,
    /// A sigh of relief.
    Phew,
    /// A string of firecrackers.
    Firecrackers,
}

impl Effect {
    /// Every effect, with a climb to each step.
    pub fn all() -> impl Iterator<Item = Effect> + Clone {
        Effect::iter().flat_map(|effect| match effect {
            Effect::Climb(_) => (1..=6).map(Effect::Climb).collect(),
            Effect::Babble(_) => Babble::iter().map(Effect::Babble).collect(),
            effect => vec![effect],
        })
    }
}
