//! The board and the horses' tiles, drawn for squares of any shape.

use cangua_engine::{Place, Seat};
use resvg::tiny_skia::{
    BlendMode, Color, FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Transform,
};

use super::svg;
use crate::geometry::{GROUND, Orientation, PADDOCK, Point, SIDE};

struct Look {
    ground: u32,
    square: u32,
    chevron: u32,
    edging: u32,
    /// For each seat: its paddock's wall and floor; its start, door and steps; and what is
    /// stencilled on those.
    seats: [[u32; 4]; 4],
    rim: u32,
}

const LIGHT: Look = Look {
    ground: 0xd2a064,
    square: 0xfffaee,
    chevron: 0xa58a5c,
    edging: 0x8f1d16,
    seats: [
        [0xfbe0d2, 0xe9b99a, 0xfcd2c6, 0xb23a2c],
        [0xe4efcf, 0xc4d29a, 0xc6e9cd, 0x1b7049],
        [0xfcefc0, 0xe8cd88, 0xfce38f, 0x8a6200],
        [0xd9ebf7, 0xb7d3b0, 0xcce0fa, 0x2a5cab],
    ],
    rim: 0x2b1a12,
};

const DARK: Look = Look {
    ground: 0x120806,
    square: 0x3d2c22,
    chevron: 0x9a8066,
    edging: 0xb9801a,
    seats: [
        [0x45231e, 0x2e1713, 0x54231d, 0xe08a7c],
        [0x213626, 0x16241a, 0x1b402c, 0x6fbd92],
        [0x403314, 0x2b220d, 0x4f3e12, 0xd2ae50],
        [0x202c45, 0x172420, 0x1f3356, 0x86a9e0],
    ],
    rim: 0xfff6e0,
};

/// The horses' coats, which their faces melt into.
const COATS: [u32; 4] = [0xe5392a, 0x35b273, 0xfcc62c, 0x2867d0];

fn look(dark: bool) -> &'static Look {
    if dark { &DARK } else { &LIGHT }
}

/// Squares painted on wood, or in the dark on lacquer, and homes for mascots `mascot` pixels wide.
pub fn board(canvas: &mut Pixmap, orientation: Orientation, mascot: f32, dark: bool) -> Option<()> {
    let centre = |seat, place| orientation.centre(seat, place);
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
        let placed = placed.post_translate(at.x * across, at.y * down);
        resvg::render(&tree, placed, &mut canvas.as_mut());
        Some(())
    };
    canvas.fill(colour(look.ground));
    for (seat, [wall, floor, tint, ink]) in Seat::ALL.into_iter().zip(look.seats) {
        let panel = square(centre(seat, Place::PADDOCK), PADDOCK)?.inset(gap, gap)?;
        let skirting = (centre(seat, Place::PADDOCK).y + GROUND - 0.3) * down;
        fill(canvas, panel.outset(gap, gap)?, 0.3 * unit, look.edging)?;
        fill(canvas, panel, 0.3 * unit - gap, floor)?;
        let upper = Rect::from_ltrb(panel.left(), panel.top(), panel.right(), skirting.round())?;
        fill(canvas, upper, 0.3 * unit - gap, wall)?;
        let ground = (centre(seat, Place::PADDOCK).y + GROUND) * down;
        // A browser may have no picture of it yet.
        let _ = home(canvas, seat, panel, ground, mascot, dark);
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
    stencil(canvas, "centre", Point { x: SIDE / 2.0, y: SIDE / 2.0 }, look.edging, 0.0)
}

/// Paints a seat's home on its paddock, round a mascot that stands at `ground` and faces the track.
fn home(
    canvas: &mut Pixmap,
    seat: Seat,
    paddock: Rect,
    ground: f32,
    mascot: f32,
    dark: bool,
) -> Option<()> {
    let (tree, paddock) = (svg::parse(&format!("homes/{seat}"))?, paddock.round()?);
    let mut room = Pixmap::new(paddock.width(), paddock.height())?;
    let (scale, is_right) = (mascot / 200.0, 2 * paddock.x() > canvas.width() as i32);
    let placed = Transform::from_translate(-200.0, -270.0)
        .post_scale(if is_right { -scale } else { scale }, scale)
        .post_translate(room.width() as f32 / 2.0, ground - paddock.y() as f32);
    resvg::render(&tree, placed, &mut room.as_mut());
    if dark {
        dim(&mut room);
    }
    let (paint, still) = Default::default();
    canvas.draw_pixmap(paddock.x(), paddock.y(), room.as_ref(), &paint, still, None);
    Some(())
}

pub fn dim(picture: &mut Pixmap) {
    for pixel in picture.data_mut().chunks_exact_mut(4) {
        pixel[..3].iter_mut().for_each(|channel| *channel /= 2);
    }
}

/// A face on a tile of its coat's colour and its seat's shape, which fills the canvas.
pub fn token(canvas: &mut Pixmap, seat: Seat, name: &str, dark: bool) -> Option<()> {
    let unit = canvas.width().min(canvas.height()) as f32;
    let rim = (unit / if dark { 24.0 } else { 16.0 }).round().max(1.0);
    let (whole, shape) = (bounds(canvas)?, format!("board/tile-{seat}"));
    let coat = whole.inset(rim, rim)?;
    let stretched = |tree: resvg::usvg::Tree, over: Rect| {
        let (mut layer, size) = (Pixmap::new(canvas.width(), canvas.height())?, tree.size());
        let placed =
            Transform::from_scale(over.width() / size.width(), over.height() / size.height());
        resvg::render(&tree, placed.post_translate(over.x(), over.y()), &mut layer.as_mut());
        Some(layer)
    };
    let outline = stretched(svg::tinted(&shape, look(dark).rim)?, whole)?;
    let mut tile = stretched(svg::tinted(&shape, COATS[seat.index()])?, coat)?;
    let face = stretched(svg::parse(name)?, coat)?;
    let lay = |under: &mut Pixmap, over: &Pixmap, blend_mode| {
        let paint = PixmapPaint { blend_mode, ..PixmapPaint::default() };
        under.draw_pixmap(0, 0, over.as_ref(), &paint, Transform::identity(), None);
    };
    lay(&mut tile, &face, BlendMode::SourceAtop);
    *canvas = outline;
    lay(canvas, &tile, BlendMode::SourceOver);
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
