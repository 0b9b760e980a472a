//! What the horses say. Each language has its own jokes, so a translation need not match.
//! The listener may be Grandma: no line talks down to anyone, or orders them about.

use cangua_engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Launches,
    Kicks,
    IsKicked,
    IsBlocked,
    /// Its player has picked one of the [`calls`].
    Calls,
}

/// What a player can have their horse call out to the other devices. The order is the protocol's.
pub fn calls() -> [String; 6] {
    [
        tr!("Nice move!"),
        tr!("Come on, lucky roll!"),
        tr!("Catch me if you can!"),
        tr!("Mind that tail!"),
        tr!("Have mercy!"),
        tr!("Good game!"),
    ]
}

/// One of a horse's lines for the occasion. Any number will do for `which`.
pub fn quip(seat: Seat, occasion: Occasion, which: usize) -> String {
    use Occasion::*;
    let lines: [String; 6] = match (seat, occasion) {
        (_, Calls) => calls(),
        (Seat::Red, Launches) => [
            tr!("Yes, it's really me."),
            tr!("No photos. Oh, go on then."),
            tr!("Here comes the mane event!"),
            tr!("Sorry I'm late. Hair."),
            tr!("Even my shadow looks good."),
            tr!("Ta-da! It's me again!"),
        ],
        (Seat::Red, Kicks) => [
            tr!("That's my autograph."),
            tr!("Did everyone see that?"),
            tr!("And not a hair out of place."),
            tr!("Ten out of ten. For me."),
            tr!("New shoes. Shiny, aren't they?"),
            tr!("I call that dance the Boing."),
        ],
        (Seat::Red, IsKicked) => [
            tr!("Not the hair!"),
            tr!("I meant to do that."),
            tr!("I do all my own stunts."),
            tr!("Has anyone seen my comb?"),
            tr!("Just a costume change!"),
            tr!("I even fly beautifully."),
        ],
        (Seat::Red, IsBlocked) => [
            tr!("Do you know who I am?"),
            tr!("That tail is in my light."),
            tr!("So many fans, so little road."),
            tr!("I'm not stuck. I'm posing."),
            tr!("My tail is nicer than that."),
            tr!("Good. Mirror time!"),
        ],
        (Seat::Green, Launches) => [
            tr!("Did someone say lunch?"),
            tr!("Is this the fast food?"),
            tr!("I smell cake. Charge!"),
            tr!("I only packed nine snacks."),
            tr!("My tummy says go!"),
            tr!("Off to second breakfast!"),
        ],
        (Seat::Green, Kicks) => [
            tr!("Hooves off my carrot!"),
            tr!("One horse, to take away."),
            tr!("Oops. That was my tummy."),
            tr!("Burp! Pardon me."),
            tr!("Flipped like a pancake!"),
            tr!("I saw that crumb first!"),
        ],
        (Seat::Green, IsKicked) => [
            tr!("Home in time for dinner!"),
            tr!("I dropped my snack!"),
            tr!("I'm a flying dumpling!"),
            tr!("Good thing I'm so squishy."),
            tr!("Is there food on this flight?"),
            tr!("Ooh, clouds! Candyfloss!"),
        ],
        (Seat::Green, IsBlocked) => [
            tr!("Is this the queue for cake?"),
            tr!("I'd fit. Nearly."),
            tr!("Picnic time, then!"),
            tr!("That tail looks like noodles."),
            tr!("That rumble? Just my tummy."),
            tr!("I blame the tenth dumpling."),
        ],
        (Seat::Yellow, Launches) => [
            tr!("Five more minutes…"),
            tr!("What a night-mare."),
            tr!("Can my blanket come too?"),
            tr!("My legs are up. I'm not."),
            tr!("Ready, steady… zzz."),
            tr!("Racing in my pyjamas again."),
        ],
        (Seat::Yellow, Kicks) => [
            tr!("Oops. Just stretching."),
            tr!("Time to hit the hay."),
            tr!("Was that my alarm clock?"),
            tr!("I was dreaming of football."),
            tr!("Mmm, this spot's still warm."),
            tr!("Did I miss something?"),
        ],
        (Seat::Yellow, IsKicked) => [
            tr!("Back to bed? Lovely."),
            tr!("I dreamt I was flying…"),
            tr!("Is it morning already?"),
            tr!("Ooh, stars. Must be bedtime."),
            tr!("A free ride to my pillow!"),
            tr!("This bed is very bouncy."),
        ],
        (Seat::Yellow, IsBlocked) => [
            tr!("Ooh, a pillow."),
            tr!("Traffic jam? Nap time."),
            tr!("Standing still. My best trick."),
            tr!("One sheep, two sheep… zzz."),
            tr!("Best race ever. Yawn."),
            tr!("I'm only resting my eyes."),
        ],
        (Seat::Blue, Launches) => [
            tr!("Did I lock the paddock?"),
            tr!("I don't feel very stable."),
            tr!("All four knees are wobbling."),
            tr!("Eek! Oh, it's my shadow."),
            tr!("Which leg goes first?"),
            tr!("I should have gone for a wee."),
        ],
        (Seat::Blue, Kicks) => [
            tr!("Sorry! Sorry! Sorry!"),
            tr!("Please don't tell my mum."),
            tr!("My hoof did it by itself!"),
            tr!("I thought I saw a spider!"),
            tr!("I'll send a get-well card."),
            tr!("That scared me most of all!"),
        ],
        (Seat::Blue, IsKicked) => [
            tr!("I knew it!"),
            tr!("I'm scared of heights!"),
            tr!("I forgot my parachute!"),
            tr!("Still got four legs. Phew."),
            tr!("I never learnt to land!"),
            tr!("Can I open my eyes yet?"),
        ],
        (Seat::Blue, IsBlocked) => [
            tr!("No, no, after you."),
            tr!("Is anyone behind me?"),
            tr!("I'm too shy to say beep."),
            tr!("What if that tail bites?"),
            tr!("I'll pretend to be a tree."),
            tr!("Phew. Somewhere to hide."),
        ],
    };
    lines[which % lines.len()].clone()
}
