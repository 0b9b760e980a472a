/// A way of talking with no words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Babble {
    /// Sing-song, and ending on a flourish.
    Swagger,
    /// Low, with the mouth full.
    Munch,
    /// Slow, and trailing off.
    Drawl,
    /// High and hurried.
    Squeak,
}

/// Something that happens in the game and can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const ALL: [Self; 36] = [
        Self::Tap,
        Self::Dice,
        Self::DiceShort,
        Self::Spill,
        Self::Hoof,
        Self::Launch,
        Self::Whinny,
        Self::Kick,
        Self::Tumble,
        Self::Bump,
        Self::Climb(1),
        Self::Climb(2),
        Self::Climb(3),
        Self::Climb(4),
        Self::Climb(5),
        Self::Climb(6),
        Self::Fly,
        Self::Carrots,
        Self::Collapse,
        Self::Badge,
        Self::Fanfare,
        Self::Babble(Babble::Swagger),
        Self::Babble(Babble::Munch),
        Self::Babble(Babble::Drawl),
        Self::Babble(Babble::Squeak),
        Self::WindUp,
        Self::Boing,
        Self::Twinkle,
        Self::Gulp,
        Self::Toot,
        Self::Snore,
        Self::Ring,
        Self::Sneeze,
        Self::Crash,
        Self::Phew,
        Self::Firecrackers,
    ];
}
