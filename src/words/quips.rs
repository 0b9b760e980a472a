//! What the horses say. Each language has its own jokes, so a translation need not match.

use cangua_engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Launches,
    Kicks,
    IsKicked,
    IsBlocked,
}

/// One of a horse's lines for the occasion. Any number will do for `which`.
pub fn quip(seat: Seat, occasion: Occasion, which: usize) -> String {
    use Occasion::*;
    let lines = match (seat, occasion) {
        (Seat::Red, Launches) => [tr!("Yes, it's really me."), tr!("No photos. Oh, go on then.")],
        (Seat::Red, Kicks) => [tr!("That's my autograph."), tr!("Did everyone see that?")],
        (Seat::Red, IsKicked) => [tr!("Not the hair!"), tr!("I meant to do that.")],
        (Seat::Red, IsBlocked) => [tr!("Do you know who I am?"), tr!("You're in my light.")],
        (Seat::Green, Launches) => [tr!("Did someone say lunch?"), tr!("Is this the fast food?")],
        (Seat::Green, Kicks) => [tr!("Hooves off my carrot!"), tr!("One horse, to take away.")],
        (Seat::Green, IsKicked) => [tr!("Home in time for dinner!"), tr!("I dropped my snack!")],
        (Seat::Green, IsBlocked) => [tr!("Is this the queue for cake?"), tr!("I'd fit. Nearly.")],
        (Seat::Yellow, Launches) => [tr!("Five more minutes…"), tr!("What a night-mare.")],
        (Seat::Yellow, Kicks) => [tr!("Oops. Just stretching."), tr!("Go and hit the hay.")],
        (Seat::Yellow, IsKicked) => [tr!("Back to bed? Lovely."), tr!("I dreamt I was flying…")],
        (Seat::Yellow, IsBlocked) => [tr!("Ooh, a pillow."), tr!("Wake me when it moves.")],
        (Seat::Blue, Launches) => {
            [tr!("Did I lock the paddock?"), tr!("I don't feel very stable.")]
        }
        (Seat::Blue, Kicks) => [tr!("Sorry! Sorry! Sorry!"), tr!("Please don't tell my mum.")],
        (Seat::Blue, IsKicked) => [tr!("I knew it!"), tr!("I'm scared of heights!")],
        (Seat::Blue, IsBlocked) => [tr!("No, no, after you."), tr!("Is anyone behind me?")],
    };
    lines[which % lines.len()].clone()
}
