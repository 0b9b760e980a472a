//! The board and the horses' tiles, drawn for squares of any shape.

use cangua_engine::{Place, Seat};
use resvg::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use super::svg;
use crate::geometry::{PADDOCK, Point, SIDE, centre};

struct Look {
    ground: u32,
    square: u32,
    chevron: u32,
    /// For each seat: its paddock; its start, door and steps; and what is stencilled on those.
    seats: [[u32; 3]; 4],
    rim: u32,
}

const LIGHT: Look = Look {
    ground: 0xdcc89e,
    square: 0xfffaee,
    chevron: 0xa58a5c,
    seats: [
        [0xf6ddcd, 0xfcd2c6, 0xb23a2c],
        [0xdde9cb, 0xc6e9cd, 0x1b7049],
        [0xf9ebbb, 0xfce38f, 0x8a6200],
        [0xdde3e6, 0xcce0fa, 0x2a5cab],
    ],
    rim: 0x2b1a12,
};

const DARK: Look = Look {
    ground: 0x140c09,
    square: 0x3d2c22,
    chevron: 0x9a8066,
    seats: [
        [0x321a16, 0x54231d, 0xe08a7c],
        [0x19271c, 0x1b402c, 0x6fbd92],
        [0x30260f, 0x4f3e12, 0xd2ae50],
        [0x1a2130, 0x1f3356, 0x86a9e0],
    ],
    rim: 0xfff6e0,
};

/// The horses' coats, which their faces melt into.
const COATS: [u32; 4] = [0xe5392a, 0x35b273, 0xfcc62c, 0x2867d0];

fn look(dark: bool) -> &'static Look {
    if dark { &DARK } else { &LIGHT }
}

pub fn board(canvas: &mut Pixmap, dark: bool) -> Option<()> {
    let (look, whole) = (look(dark), bounds(canvas)?);
    let (across, down) = (whole.width() / SIDE, whole.height() / SIDE);
    let unit = across.min(down);
    let gap = (unit / 24.0).round().max(1.0);
    let square = |Point { x, y }, side: f32| {
        let edge = |at: f32, by: f32, size: f32| ((at + by * side / 2.0) * size).round();
        let [left, right] = [-1.0, 1.0].map(|by| edge(x, by, across));
        let [top, bottom] = [-1.0, 1.0].map(|by| edge(y, by, down));
        Rect::from_ltrb(left, top, right, bottom)?.inset(gap, gap)
    };
    let stencil = |canvas: &mut Pixmap, name: &str, at: Point, colour: u32, degrees: f32| {
        let tree = svg::tinted(&format!("board/{name}"), colour)?;
        let scale = 0.85 * unit / tree.size().width();
        let placed = svg::centred(&tree).post_scale(scale, scale).post_rotate(degrees);
        resvg::render(
            &tree,
            placed.post_translate(at.x * across, at.y * down),
            &mut canvas.as_mut(),
        );
        Some(())
    };
    fill(canvas, whole, 0.25 * unit, look.ground)?;
    for (seat, [paddock, tint, ink]) in Seat::ALL.into_iter().zip(look.seats) {
        let panel = square(centre(seat, Place::PADDOCK), PADDOCK)?.inset(gap, gap)?;
        fill(canvas, panel, 0.3 * unit, paddock)?;
        let own_arm = (0..13).filter_map(Place::on_track);
        for place in own_arm.chain(Place::all().skip(Place::DOOR.index())) {
            let at = centre(seat, place);
            let next = Place::all().nth(place.index() + 1).map_or(at, |next| centre(seat, next));
            let heading = (next.y - at.y).atan2(next.x - at.x).to_degrees();
            let is_plain = place > Place::START && place < Place::DOOR;
            fill(canvas, square(at, 1.0)?, 0.18 * unit, if is_plain { look.square } else { tint })?;
            match (place.distance(), place.step()) {
                (_, Some(step)) => stencil(canvas, &format!("step-{step}"), at, ink, 0.0)?,
                _ if place == Place::DOOR => stencil(canvas, "door", at, ink, 0.0)?,
                (Some(0), _) => stencil(canvas, "start", at, ink, heading)?,
                (Some(along), _) if along.is_multiple_of(2) => {
                    stencil(canvas, "chevron", at, look.chevron, heading)?;
                }
                _ => {}
            }
        }
    }
    stencil(canvas, "centre", Point { x: SIDE / 2.0, y: SIDE / 2.0 }, look.chevron, 0.0)
}

/// A face on a tile of its coat's colour, which fills the canvas as it will its square.
pub fn token(canvas: &mut Pixmap, name: &str, mirrored: bool, dark: bool) -> Option<()> {
    let seat = Seat::ALL.into_iter().find(|seat| name.contains(&format!("/{seat}-")))?;
    let unit = canvas.width().min(canvas.height()) as f32;
    let (gap, rim) =
        ((unit / 48.0).round(), (unit / if dark { 24.0 } else { 16.0 }).round().max(1.0));
    let tile = bounds(canvas)?.inset(gap, gap)?;
    let coat = tile.inset(rim, rim)?;
    fill(canvas, tile, 0.22 * unit, look(dark).rim)?;
    fill(canvas, coat, 0.22 * unit - rim, COATS[seat.index()])?;
    let face = svg::parse(name)?;
    let across = coat.width() / face.size().width() * if mirrored { -1.0 } else { 1.0 };
    let placed = svg::centred(&face)
        .post_scale(across, coat.height() / face.size().height())
        .post_translate(canvas.width() as f32 / 2.0, canvas.height() as f32 / 2.0);
    resvg::render(&face, placed, &mut canvas.as_mut());
    Some(())
}

fn bounds(canvas: &Pixmap) -> Option<Rect> {
    Rect::from_xywh(0.0, 0.0, canvas.width() as f32, canvas.height() as f32)
}

pub fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}

/// A rectangle with round corners.
fn fill(canvas: &mut Pixmap, rect: Rect, radius: f32, rgb: u32) -> Option<()> {
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    canvas.fill_path(&path.finish()?, &paint, FillRule::Winding, Transform::identity(), None);
    Some(())
}
