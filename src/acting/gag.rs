//! A gag's tracks and keys, and what they show at one instant.
//!
//! A horse's picture is 100 wide and faces right. `x` runs forward from it, and `y` up from the
//! ground. A horse is placed by its feet, and a prop by its middle. Turns are clockwise.

use cangua_sound::Effect;

/// How a track travels to a key from the one before.
#[derive(Clone, Copy)]
enum Ease {
    Smooth,
    SpeedsUp,
    SlowsDown,
    /// It stays where it was until the key's time.
    Cut,
}

/// Where a picture is at one time. What a key does not say is upright, at rest and at full size.
#[derive(Clone, Copy)]
pub struct Key {
    time: u16,
    pose: Option<&'static str>,
    x: i16,
    y: i16,
    turn: i16,
    wide: u8,
    tall: u8,
    is_mirrored: bool,
    ease: Ease,
}

pub const fn at(time: u16) -> Key {
    let (wide, tall, ease) = (100, 100, Ease::Smooth);
    Key { time, pose: None, x: 0, y: 0, turn: 0, wide, tall, is_mirrored: false, ease }
}

/// A key at which the horse changes to a pose with any parts, such as `ready+bald+shocked`. With
/// parts alone, it is in its resting pose.
pub const fn pose(time: u16, pose: &'static str) -> Key {
    Key { pose: Some(pose), ..at(time) }
}

impl Key {
    pub const fn xy(self, x: i16, y: i16) -> Key {
        Key { x, y, ..self }
    }

    pub const fn turn(self, turn: i16) -> Key {
        Key { turn, ..self }
    }

    /// Lower by this percentage and somewhat wider, or with a negative one taller and thinner.
    pub const fn squash(self, by: i8) -> Key {
        Key {
            wide: 100_u8.wrapping_add_signed(by - by / 3),
            tall: 100_u8.wrapping_add_signed(-by),
            ..self
        }
    }

    pub const fn scale(self, percent: u8) -> Key {
        Key { wide: percent, tall: percent, ..self }
    }

    pub const fn mirrored(self) -> Key {
        Key { is_mirrored: true, ..self }
    }

    /// It gets here ever faster, as a falling thing does.
    pub const fn fall(self) -> Key {
        Key { ease: Ease::SpeedsUp, ..self }
    }

    /// It gets here ever slower, as a thrown thing does.
    pub const fn rise(self) -> Key {
        Key { ease: Ease::SlowsDown, ..self }
    }

    pub const fn cut(self) -> Key {
        Key { ease: Ease::Cut, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    /// A pose with its parts.
    Horse(&'static str),
    /// A picture's name, and its width.
    Prop(&'static str, u8),
}

#[derive(Clone, Copy)]
pub struct Track {
    picture: Picture,
    keys: &'static [Key],
    is_carried: bool,
}

/// The horse, which keeps its last key.
pub const fn horse(keys: &'static [Key]) -> Track {
    Track { picture: Picture::Horse(""), keys, is_carried: true }
}

/// A picture that is in view from its first key to its last.
pub const fn prop(name: &'static str, width: u8, keys: &'static [Key]) -> Track {
    Track { picture: Picture::Prop(name, width), keys, is_carried: false }
}

/// A prop that flies home with a kicked horse.
pub const fn carried(name: &'static str, width: u8, keys: &'static [Key]) -> Track {
    Track { is_carried: true, ..prop(name, width, keys) }
}

/// One track at one instant. `wide` and `tall` are shares of its own size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub picture: Picture,
    pub x: f32,
    pub y: f32,
    pub turn: f32,
    pub wide: f32,
    pub tall: f32,
    pub is_mirrored: bool,
    pub is_carried: bool,
}

pub struct Gag {
    /// From back to front.
    pub tracks: &'static [Track],
    /// Each with its time.
    pub sounds: &'static [(u16, Effect)],
}

impl Gag {
    pub const fn silent(tracks: &'static [Track]) -> Gag {
        Gag { tracks, sounds: &[] }
    }

    /// The time of its last key, in milliseconds.
    pub fn length(&self) -> u32 {
        let keys = self.tracks.iter().flat_map(|track| track.keys);
        keys.map(|key| key.time.into()).max().unwrap_or(0)
    }

    pub fn poses(&self) -> impl Iterator<Item = &'static str> {
        self.tracks.iter().flat_map(|track| track.keys).filter_map(|key| key.pose)
    }

    /// With `calm`, poses change and props come and go, but nothing moves.
    pub fn figures(&self, time: f32, calm: bool) -> impl Iterator<Item = Figure> {
        self.tracks.iter().filter_map(move |track| track.figure(time, calm))
    }
}

impl Track {
    fn figure(&self, time: f32, calm: bool) -> Option<Figure> {
        let (past, coming) =
            self.keys.split_at(self.keys.partition_point(|key| f32::from(key.time) <= time));
        let last = *past.last()?;
        let picture = match self.picture {
            Picture::Horse(_) => Picture::Horse(past.iter().rev().find_map(|key| key.pose)?),
            _ if time > f32::from(self.keys.last()?.time) => return None,
            prop => prop,
        };
        let (from, to) = match (calm, picture) {
            (false, _) => (last, coming.first().copied().unwrap_or(last)),
            (true, Picture::Horse(_)) => [Key { is_mirrored: last.is_mirrored, ..at(0) }; 2].into(),
            (true, Picture::Prop(..)) => [self.slowest_key(); 2].into(),
        };
        let share = (time - f32::from(from.time)) / f32::from((to.time - from.time).max(1));
        let share = match to.ease {
            Ease::Smooth => share * share * (3.0 - 2.0 * share),
            Ease::SpeedsUp => share * share,
            Ease::SlowsDown => share * (2.0 - share),
            Ease::Cut => 0.0,
        };
        let mix = |value: fn(&Key) -> i16| {
            f32::from(value(&from)) + f32::from(value(&to) - value(&from)) * share
        };
        Some(Figure {
            picture,
            x: mix(|key| key.x),
            y: mix(|key| key.y),
            turn: mix(|key| key.turn),
            wide: mix(|key| key.wide.into()) / 100.0,
            tall: mix(|key| key.tall.into()) / 100.0,
            is_mirrored: from.is_mirrored,
            is_carried: self.is_carried,
        })
    }

    /// Where a prop lingers, which is where it is best seen.
    fn slowest_key(&self) -> Key {
        let speed = |pair: &&[Key]| {
            let [from, to] = [pair[0], pair[1]];
            let change = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            let change = u32::from(change + u16::from(from.wide.abs_diff(to.wide))) + 1;
            change * 1000 / u32::from((to.time - from.time).max(1))
        };
        let pair = self.keys.windows(2).min_by_key(speed).unwrap_or(self.keys);
        pair.iter().copied().max_by_key(|key| key.wide).unwrap_or(at(0))
    }

    #[cfg(test)]
    pub fn times(&self) -> impl Iterator<Item = u16> {
        self.keys.iter().map(|key| key.time)
    }
}
