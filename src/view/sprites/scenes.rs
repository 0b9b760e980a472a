//! The set pieces, in a picture 100 wide. They play in the tray, clear of the track.

use cangua_engine::{Position, Seat};
use cangua_ui::{Scene, Sprite};

use super::moment::Moment;
use super::placing::{arc, dressed, sprite, turned};
use crate::table::Beat;
use crate::view::art::{self, Pose};
use crate::view::models::refill;
use crate::words::{self, Names, moves};

/// The scene now playing, or an empty one. It reuses the rows of the one before.
pub fn scene(moment: &Moment<'_>, names: &Names, old: Scene) -> Scene {
    let Some((show, (beat, progress))) = moment.show.and_then(|show| Some((show, show.now()?)))
    else {
        return Scene::default();
    };
    let (name, progress) = (&names[show.seat], if moment.calm { 1.0 } else { progress });
    let horse = |pose, y, size| sprite(art::horse(show.seat, pose), 50.0, y, size);
    let backdrop = |art| sprite(art, 50.0, 33.3, 100.0);
    let bounce = 7.0 * arc((progress * 4.0).fract());
    let (title, detail, height, sprites) = match beat {
        Beat::RollOff(round) => {
            let (leaders, cast) = roll_off(round, progress);
            let verdict = match leaders {
                0 => tr!("The highest roll starts."),
                1 if names.is_you(show.seat) => tr!("You start!"),
                1 => tr!("{name} starts!", name),
                _ => tr!("A tie! They roll again."),
            };
            (tr!("Who starts?"), verdict, 42.0, cast)
        }
        Beat::ThauMa => {
            let count = show.before.rules().thau_ma.get();
            let detail = tr!(
                "{name} leapt straight to step 6, and will collect {count} carrots from each player below.",
                name,
                count,
            );
            let cast = vec![backdrop("scenes/thau-ma"), horse(Pose::Winning, 33.0 - bounce, 42.0)];
            (tr!("Thầu mạ!"), detail, 66.6, cast)
        }
        Beat::SapHam => {
            let fall = (progress * 3.0).min(1.0);
            let falling = turned(horse(Pose::Kicked, 8.0 + 30.0 * fall * fall, 40.0), 150.0 * fall);
            let detail = tr!("{name} fell through step 1, and paid each rival a carrot.", name);
            (tr!("Sập hầm!"), detail, 66.6, vec![backdrop("scenes/sap-ham"), falling])
        }
        Beat::Finish => {
            let rank = show.played().and_then(|played| played.after().rank(show.seat));
            let mut cast = confetti(progress, 44.0);
            cast.push(horse(Pose::Winning, 25.0 - bounce / 2.0, 38.0));
            let title = rank.map_or_else(|| tr!("All home!"), words::rank);
            (title, moves::finished(show.seat, names), 44.0, cast)
        }
        _ => return Scene::default(),
    };
    Scene {
        title: title.into(),
        detail: detail.into(),
        height,
        sprites: refill(old.sprites, dressed(sprites, &moment.hats)),
    }
}

/// Each horse over its die, and how many lead once the dice have landed.
fn roll_off(round: &[(Seat, u8)], progress: f32) -> (usize, Vec<Sprite>) {
    let highest = round.iter().map(|&(_, face)| face).max().filter(|_| progress > 0.25);
    let throw = |(index, &(seat, face)): (usize, &(Seat, u8))| {
        let x = 50.0 + (index as f32 - (round.len() - 1) as f32 / 2.0) * 25.0;
        let blur = ((progress * 24.0) as u8 + seat.index() as u8) * 5 % 6 + 1;
        [
            sprite(if Some(face) == highest { "props/burst" } else { "" }, x, 31.0, 23.0),
            sprite(art::horse(seat, Pose::Ready), x, 11.5, 23.0),
            sprite(art::die(if highest.is_some() { face } else { blur }), x, 31.0, 13.0),
        ]
    };
    let leaders = round.iter().filter(|&&(_, face)| Some(face) == highest).count();
    (leaders, round.iter().enumerate().flat_map(throw).collect())
}

/// Peach and apricot blossom, falling through a picture `height` high.
fn confetti(progress: f32, height: f32) -> Vec<Sprite> {
    let petal = |index: u8| {
        let art = ["props/blossom-peach", "props/blossom-apricot"][usize::from(index % 2)];
        let fall = (f32::from(index) * 0.618 + progress).fract();
        let x = 5.0 + f32::from(index) * 6.9 + 2.0 * (fall * 9.0).sin();
        sprite(art, x, 4.0 + fall * (height - 8.0), if index.is_multiple_of(3) { 7.0 } else { 5.0 })
    };
    (0..14).map(petal).collect()
}

/// The finished game's horses on their drums, 56 high. `seats` are in the order they placed.
pub fn podium(position: &Position, seats: &[Seat]) -> Vec<Sprite> {
    const DRUM: f32 = 23.0;
    let mut sprites = confetti(0.0, 26.0);
    // Second place stands to the left of first, as on any podium.
    let mut order = seats.to_vec();
    if !position.rules().teams {
        order.swap(0, 1);
    }
    for (index, &seat) in order.iter().enumerate() {
        let rank = position.rank(seat).unwrap_or(4);
        let x = 50.0 + (index as f32 - (order.len() - 1) as f32 / 2.0) * (DRUM + 1.5);
        let height = DRUM * [0.9, 0.68, 0.5, 0.34][usize::from(rank - 1)];
        let pose = match rank {
            1 => Pose::Winning,
            _ if seats.last() == Some(&seat) && !position.is_stopped() => Pose::Blocked,
            _ => Pose::Ready,
        };
        sprites.push(sprite(format!("props/podium-{rank}"), x, 56.0 - height / 2.0, DRUM));
        let horse = sprite(art::horse(seat, pose), x, 45.5 - height, 27.0);
        sprites.push(Sprite { mirrored: x > 55.0, ..horse });
        if rank == 1 {
            sprites.push(sprite("props/crown", x, 6.5, 11.0));
        }
    }
    sprites
}

/// A cup's ceremony, 56 high. The others trot in, the champion leaps on to the drum, and the trophy
/// comes down to them.
pub fn ceremony(champion: Seat, progress: f32) -> Vec<Sprite> {
    let during = |from: f32, to: f32| ((progress - from) / (to - from)).clamp(0.0, 1.0);
    let (entrance, leap, award, cheer) =
        (during(0.0, 0.18), during(0.2, 0.34), during(0.36, 0.52), during(0.52, 1.0));
    let mut sprites = if award == 1.0 { confetti(2.0 * cheer, 50.0) } else { Vec::new() };
    sprites.push(sprite(if award == 1.0 { "props/burst" } else { "" }, 50.0, 22.0, 44.0));
    sprites.push(sprite("props/podium-1", 50.0, 47.0, 20.0));
    let others = Seat::ALL.into_iter().filter(|&seat| seat != champion);
    for (seat, (x, from)) in others.zip([(13.0, -15.0), (73.0, 112.0), (89.0, 128.0)]) {
        let hop =
            arc((entrance * 3.0).fract()) + arc((cheer * (5.0 + seat.index() as f32)).fract());
        let pose = if entrance < 1.0 {
            Pose::Hopping
        } else if award == 1.0 {
            Pose::Winning
        } else {
            Pose::Ready
        };
        let horse =
            sprite(art::horse(seat, pose), from + (x - from) * entrance, 45.0 - 3.0 * hop, 22.0);
        sprites.push(Sprite { mirrored: x > 50.0, ..horse });
    }
    // It crouches before the leap, and is squashed by the landing.
    let squash = 0.18 * (arc(during(0.14, 0.2)) + arc(during(0.34, 0.4)));
    let pose = if award == 1.0 {
        Pose::Winning
    } else if leap % 1.0 > 0.0 {
        Pose::Hopping
    } else {
        Pose::Ready
    };
    let x = -18.0 + 44.0 * during(0.0, 0.14) + 22.0 * leap;
    let y =
        40.0 - 16.5 * leap - 14.0 * arc(leap) - 4.0 * arc((cheer * 4.0).fract()) + 15.0 * squash;
    sprites.push(Sprite {
        wide: 1.0 + squash,
        tall: 1.0 - squash,
        ..sprite(art::horse(champion, pose), x, y, 34.0)
    });
    let y = -14.0 + 59.0 * award * award - 3.0 * arc(during(0.52, 0.58));
    sprites.push(sprite("props/trophy", 31.0, y, 22.0));
    sprites
}
