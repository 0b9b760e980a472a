//! How to play, told for the rules in force.

use cangua_engine::{Blocking, Climb, DiceCount, Rules, Seat, ThauMa};
use cangua_ui::{Cell, GuideAdapter, Sprite, Topic};

use super::{setup, table};
use crate::art::{self, Pose};
use crate::context::Context;
use crate::models::{list, pictured};
use crate::stage::sprite;
use crate::words::{self, moves, rules};

pub fn connect(app: &Context) {
    app.adapter::<GuideAdapter>().on_lesson(handler!(app, |app| table::teach(app)));
}

pub fn show(app: &Context) {
    let playing = app.subject.borrow().as_ref().map(|record| *record.game().setup().rules());
    let rules = playing.unwrap_or_else(|| setup::lineup(app).rules);
    let portrait = |seat| {
        pictured(art::horse(seat, Pose::Waiting), words::horse(seat), words::personality(seat))
    };
    let page = app.adapter::<GuideAdapter>();
    page.set_topics(list(basics(&rules).into_iter().chain(extras(&rules))));
    page.set_horses(list(Seat::ALL.map(portrait)));
}

/// What lies under a topic's picture.
#[derive(Clone, Copy)]
enum Ground {
    Track,
    Stable,
    None,
}

fn topic(title: String, text: String, ground: Ground, sprites: Vec<Sprite>) -> Topic {
    let cell = |index: u8| {
        let x = f32::from(index) + 0.5;
        match ground {
            Ground::Track => Some(Cell { x, label: "".into(), seat: -1 }),
            Ground::Stable => Some(Cell { x, label: (index + 1).to_string().into(), seat: 0 }),
            Ground::None => None,
        }
    };
    let squares = list((0..6).filter_map(cell));
    Topic { title: title.into(), text: text.into(), squares, sprites: list(sprites) }
}

/// A horse on square 0 to 5 of the picture.
fn horse(seat: Seat, pose: Pose, square: u8) -> Sprite {
    sprite(art::horse(seat, pose), f32::from(square) + 0.5, 0.85, 1.6)
}

/// A horse standing on step 1 to 6, clear of its number.
fn on_step(pose: Pose, step: u8) -> Sprite {
    Sprite { y: 0.56, size: 1.15, ..horse(Seat::Red, pose, step - 1) }
}

fn above(art: impl AsRef<str>, square: u8) -> Sprite {
    sprite(art, f32::from(square) + 0.5, 0.5, 0.75)
}

fn basics(rules: &Rules) -> Vec<Topic> {
    use {Pose::*, Seat::*};
    let count = rules.horses.get();
    let steps: Vec<_> = (7 - count..=6).rev().map(|step| step.to_string()).collect();
    let goal = tr!(
        "Take every horse once round the board and up your stable, to stand on {steps}. The others play on for second and third. At the end, everyone collects a carrot from each player below them.",
        steps = steps.join(", "),
    );
    let mut launch = tr!(
        "Roll {roll} to bring a horse out of the paddock. The same roll always earns another.",
        roll = moves::lucky_roll(rules),
    );
    if rules.head_start {
        launch =
            format!("{launch} {}", tr!("Everyone begins with one horse already on the track."));
    }
    let run = match rules.dice {
        DiceCount::One => {
            tr!("Move one horse by exactly your roll. If any horse can move, one must.")
        }
        DiceCount::Two => tr!(
            "Move one horse by the total of the dice. If any horse can move, one must. For the door and the steps, either die will do as well."
        ),
    };
    let block = match rules.blocking {
        Blocking::All => tr!("A horse cannot pass any other horse, not even one of its own."),
        Blocking::Rivals => tr!("A horse cannot pass a rival. On the track it may pass its own."),
        Blocking::None => {
            tr!("Horses pass each other freely on the track, but never in the stable.")
        }
    };
    let climb = match rules.climb {
        Climb::Step => tr!(
            "Stop exactly on your door, then enter on the step that you roll. From there climb one step at a time: step 4 needs a 4."
        ),
        Climb::Jump => tr!(
            "Stop exactly on your door, then enter on the step that you roll. From there jump to any higher step that you roll, if the way is clear."
        ),
    };
    let meeting = if rules.blocking == Blocking::None {
        horse(Red, Hopping, 4)
    } else {
        horse(Red, Blocked, 1)
    };
    let kick =
        tr!("Land exactly on a rival, and it tumbles back to its paddock. No square is safe.");
    let kicker = Sprite { mirrored: true, ..horse(Red, Kicking, 2) };
    let sixes = (0..rules.dice.get()).map(|die| above(art::die(6), 4 + die));
    let three: &[u8] = if rules.dice == DiceCount::One { &[3] } else { &[1, 2] };
    let three = (3..).zip(three).map(|(square, &face)| above(art::die(face), square));
    let finished = (7 - count..=6).map(|step| on_step(Winning, step)).collect();
    vec![
        topic(tr!("The race"), goal, Ground::Stable, finished),
        topic(
            tr!("Launch"),
            launch,
            Ground::Track,
            sixes.chain([horse(Red, Hopping, 0)]).collect(),
        ),
        topic(tr!("Run"), run, Ground::Track, three.chain([horse(Green, Hopping, 1)]).collect()),
        topic(tr!("Blocking"), block, Ground::Track, vec![horse(Yellow, Waiting, 3), meeting]),
        topic(
            tr!("Kick"),
            kick,
            Ground::Track,
            vec![kicker, above("props/burst", 3), horse(Blue, Kicked, 4)],
        ),
        topic(
            tr!("Climbing"),
            climb,
            Ground::Stable,
            vec![on_step(Hopping, 3), above(art::die(4), 3)],
        ),
    ]
}

fn extras(house: &Rules) -> impl Iterator<Item = Topic> {
    use {Pose::*, Seat::*};
    let thau_ma = tr!(
        "The first player to leap from the door straight to step 6 collects {count} carrots, not one, from each player below.",
        count = house.thau_ma.get(),
    );
    let flying =
        vec![above(art::die(1), 0), Sprite { y: 0.6, size: 1.3, ..horse(Blue, Hopping, 3) }];
    let backwards = vec![horse(Green, Kicked, 1), horse(Red, Kicking, 3)];
    let spilled = vec![sprite("bowl", 2.5, 1.0, 1.9), sprite(art::die(5), 4.2, 1.4, 0.75)];
    let leaping = vec![on_step(Winning, 6), above("props/carrot", 3), above("props/carrot", 4)];
    let falling = vec![on_step(Kicked, 1), above("props/dust", 1), above("props/carrot", 2)];
    let rival = |seat, square| Sprite { mirrored: true, ..horse(seat, Ready, square) };
    let pairs =
        vec![horse(Yellow, Ready, 0), horse(Red, Ready, 1), rival(Blue, 5), rival(Green, 4)];
    let topics = [
        (house.fly, topic(tr!("Flying"), rules::fly(), Ground::Track, flying)),
        (house.back_kick, topic(tr!("Back kick"), rules::back_kick(), Ground::Track, backwards)),
        (house.spill, topic(tr!("Spilled dice"), rules::spill(), Ground::None, spilled)),
        (house.thau_ma != ThauMa::Off, topic(tr!("Thầu mạ"), thau_ma, Ground::Stable, leaping)),
        (house.sap_ham, topic(tr!("Sập hầm"), rules::sap_ham(), Ground::Stable, falling)),
        (house.teams, topic(tr!("Teams"), rules::teams(), Ground::None, pairs)),
    ];
    topics.into_iter().filter_map(|(in_force, topic)| in_force.then_some(topic))
}
