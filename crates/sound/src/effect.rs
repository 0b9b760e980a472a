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
    /// A horse leaves the paddock with a happy nicker.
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
}

impl Effect {
    /// Every effect, with a climb to each step.
    pub const ALL: [Self; 21] = [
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
    ];
}
