//! Cutting up and turning rectangles, and fitting buttons into one.

use cangua_ui::{Area, ButtonLayout};

const GAP: f32 = 4.0;

#[derive(Clone, Copy)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

pub trait Cut: Sized {
    /// Takes a slice off one side, and a gap after it.
    fn cut(&mut self, side: Side, size: f32, gap: f32) -> Self;

    /// Its middle, of at most this size.
    fn centred(&self, width: f32, height: f32) -> Self;

    fn inset(&self, by: f32) -> Self;

    /// The same room as someone `turn` degrees round the table sees it, with its corner at 0, 0.
    fn as_seen(&self, turn: i32) -> Self;

    /// Where a part of `frame`, as it was seen, lies on the screen.
    fn turned(&self, frame: &Self, turn: i32) -> Self;
}

impl Cut for Area {
    fn cut(&mut self, side: Side, size: f32, gap: f32) -> Area {
        let mut slice = self.clone();
        let (start, length, slice_start, slice_length) = match side {
            Side::Top | Side::Bottom => {
                (&mut self.y, &mut self.height, &mut slice.y, &mut slice.height)
            }
            Side::Left | Side::Right => {
                (&mut self.x, &mut self.width, &mut slice.x, &mut slice.width)
            }
        };
        *slice_length = size.floor().clamp(0.0, length.max(0.0));
        let taken = (*slice_length + gap).min(*length);
        match side {
            Side::Top | Side::Left => *start += taken,
            Side::Bottom | Side::Right => *slice_start += *length - *slice_length,
        }
        *length -= taken;
        slice
    }

    fn centred(&self, width: f32, height: f32) -> Area {
        let (width, height) = (width.min(self.width).floor(), height.min(self.height).floor());
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Area { x: x.floor(), y: y.floor(), width: width.max(0.0), height: height.max(0.0) }
    }

    fn inset(&self, by: f32) -> Area {
        self.centred(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    fn as_seen(&self, turn: i32) -> Area {
        let (width, height) =
            if turn % 180 == 0 { (self.width, self.height) } else { (self.height, self.width) };
        Area { x: 0.0, y: 0.0, width, height }
    }

    fn turned(&self, frame: &Area, turn: i32) -> Area {
        let (&Area { x, y, width, height }, seen) = (self, frame.as_seen(turn));
        let (right, bottom) = (seen.width - x - width, seen.height - y - height);
        let (x, y, width, height) = match turn {
            0 => (x, y, width, height),
            90 => (bottom, x, height, width),
            180 => (right, bottom, width, height),
            _ => (y, right, height, width),
        };
        Area { x: frame.x + x, y: frame.y + y, width, height }
    }
}

/// Takes room for `count` buttons off the bottom of `room`, in the rows that suit them best.
pub fn grid(room: &mut Area, count: i32) -> Vec<Area> {
    let count = count.max(0) as u32;
    let cell = |columns: u32| {
        let share = |length: f32, parts: u32| ((length + GAP) / parts as f32 - GAP).floor();
        let width = share(room.width, columns);
        (width, share(room.height, count.div_ceil(columns)).min((width * 0.36).clamp(64.0, 110.0)))
    };
    // A finger's room comes first, and then room for words.
    let merit = |&columns: &u32| {
        let (width, height) = cell(columns);
        (
            width.min(height).min(48.0) as u32,
            (width.min(170.0_f32.max(room.width * 0.45)) * height.min(56.0)) as u32,
        )
    };
    let Some(columns) = (1..=count).max_by_key(merit) else { return Vec::new() };
    let ((width, height), rows) = (cell(columns), count.div_ceil(columns));
    let all = room.cut(Side::Bottom, rows as f32 * (height + GAP) - GAP, GAP);
    let place = |index: u32| {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Area { x: all.x + column * (width + GAP), y: all.y + row * (height + GAP), width, height }
    };
    (0..count).map(place).collect()
}

/// A move's button keeps its letter and its picture at any size, and its words while they fit.
pub fn button(frame: Area) -> ButtonLayout {
    let mut face = frame.inset(4.0);
    face.height -= 2.0;
    let square = |area: Area, most: f32| {
        let side = area.width.min(area.height).min(most);
        area.centred(side, side)
    };
    let (mut title, mut detail) = (Area::default(), Area::default());
    let (mark, picture);
    if face.width >= 136.0 {
        let side = (face.width * 0.2).min(face.height);
        mark = square(face.cut(Side::Left, side * 0.8, 4.0), 34.0);
        picture = square(face.cut(Side::Right, side, 2.0), 56.0);
        title = face.cut(Side::Top, face.height * 0.6, 0.0);
        detail = face;
    } else {
        if face.width >= 76.0 && face.height >= 42.0 {
            title = face.cut(Side::Bottom, face.height * 0.42, 0.0);
        }
        let (side, length) = if face.width >= face.height * 0.8 {
            (Side::Left, face.width)
        } else {
            (Side::Top, face.height)
        };
        mark = square(face.cut(side, length * 0.45, 0.0), 26.0);
        picture = square(face, 40.0);
    }
    ButtonLayout { frame, mark, picture, title, detail }
}

/// A button that was laid out in `room` as its player sees it.
pub fn turned_button(seen: Area, room: &Area, turn: i32) -> ButtonLayout {
    let ButtonLayout { frame, mark, picture, title, detail } = button(seen);
    let [frame, mark, picture, title, detail] =
        [frame, mark, picture, title, detail].map(|area| area.turned(room, turn));
    ButtonLayout { frame, mark, picture, title, detail }
}
