//! Turns the SVGs into images of the exact size and angle that Slint asks for.

mod board;
mod cache;
mod lettering;
mod postcard;
mod prefetch;
mod svg;
mod turning;

use std::cell::{LazyCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use cangua_engine::Seat;
use cangua_engine::journey::Stage;
use cangua_records::Prize;
use cangua_ui::{AppWindow, Art, Screen, Shell};
use resvg::tiny_skia::{Color, Pixmap, Rect};
use slint::{ComponentHandle, Weak};

pub use lettering::Typesetter;
pub use postcard::postcard;
pub use svg::{HAT_ROOM, has_late_art};

use crate::acting::{self, resting_pose};
use crate::geometry::{Orientation, RUNNER, SIDE};
use crate::state::Hats;
use cache::{Cache, Packed, PackedCache};
use lettering::Style;
use prefetch::Prefetch;

/// How many windows of pixels the compressed pictures may take.
const PACKED_SCREENFULS: usize = 3;

/// After a `#` in a name, these give the picture in pale grey, at half brightness, or for the dark.
/// A number there gives that strip of a tall picture.
const FADED: &str = "faded";
const DIM: &str = "dim";
const DARK: &str = "dark";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Waiting,
    Ready,
    Hopping,
    Kicking,
    Kicked,
    Blocked,
    Winning,
}

pub fn horse(seat: Seat, pose: Pose) -> String {
    posed("horses", seat, pose)
}

/// A horse's face on a tile. No piece is [`Pose::Waiting`].
pub fn token(seat: Seat, pose: Pose) -> String {
    posed("tokens", seat, pose)
}

fn posed(folder: &str, seat: Seat, pose: Pose) -> String {
    let pose = match pose {
        Pose::Waiting => "waiting",
        Pose::Ready => "ready",
        Pose::Hopping => "hopping",
        Pose::Kicking => "kicking",
        Pose::Kicked => "kicked",
        Pose::Blocked => "blocked",
        Pose::Winning => "winning",
    };
    format!("{folder}/{seat}-{pose}")
}

/// A horse in a pose with parts, as a gag names it.
pub fn acted(seat: Seat, pose: &str) -> String {
    let rest = if pose.is_empty() || pose.starts_with(svg::WITH) { resting_pose(seat) } else { "" };
    format!("horses/{seat}-{rest}{}", pose.replace(svg::WITH, "+parts/"))
}

/// A whole horse's picture with its seat's hat on, unless a gag has other plans for its head. Any
/// other picture stays as it is, a piece too.
pub fn dressed(name: &str, hats: &Hats) -> String {
    let is_worn = |seat: &Seat| {
        name.strip_prefix("horses/").is_some_and(|rest| rest.starts_with(seat.name()))
    };
    let is_free = !["/bald", "/flowerpot", "/noodles"].iter().any(|part| name.contains(part));
    match Seat::ALL.into_iter().find(is_worn).and_then(|seat| hats[seat]).filter(|_| is_free) {
        Some(hat) => format!("{name}{}{}", svg::WITH, prize(hat)),
        None => name.into(),
    }
}

pub fn prize(prize: Prize) -> String {
    format!("prizes/{}", prize.key())
}

pub fn bowl(bowl: Option<Prize>) -> String {
    bowl.map_or_else(|| "bowl".into(), prize)
}

pub fn place(stage: &Stage) -> String {
    format!("places/{}", stage.place)
}

pub fn emblem(seat: Seat) -> String {
    format!("emblems/{seat}")
}

pub fn die(face: u8) -> String {
    format!("dice/{face}")
}

#[cfg(test)]
pub fn exists(name: &str) -> bool {
    svg::parse(name).is_some()
}

pub fn faded(name: String) -> String {
    format!("{name}#{FADED}")
}

/// Takes the late art as a browser downloads it: a JSON object of paths and their files.
pub fn supply(ui: &AppWindow, json: &str) -> serde_json::Result<()> {
    svg::supply(serde_json::from_str(json)?);
    let art = ui.global::<Art>();
    art.set_arrivals(art.get_arrivals() + 1);
    Ok(())
}

pub fn connect(ui: &AppWindow, on_first_frame: impl FnOnce() + 'static) {
    let art = ui.global::<Art>();
    let (mut upright, mut turned, window) = (Cache::new(), Cache::new(), ui.as_weak());
    let (mut packed, prefetch) = (PackedCache::new(), Rc::new(RefCell::new(None::<Prefetch>)));
    let prefetched = prefetch.clone();
    let mut on_first_frame = Some(on_first_frame);
    art.on_picture(move |name, width, height, turn, mirrored| {
        // A decoration asks for no picture only while the first frame is drawn.
        if let Some(tell) = on_first_frame.take_if(|_| name.is_empty()) {
            tell();
        }
        let screenful = screenful(&window);
        let budget = PACKED_SCREENFULS * screenful;
        for ((name, side), picture) in prefetched.borrow().iter().flat_map(|it| it.0.try_iter()) {
            packed.put((name.into(), side, side), budget, picture);
        }
        let key = (name.clone(), width, height);
        let draw = || picture(&name, canvas(width, height)?);
        let drawn = || upright.get(key.clone(), screenful / 2, || packed.get(key, budget, draw));
        match (turn, mirrored) {
            (0, false) => drawn(),
            _ => turned.get((name.clone(), width, height, turn, mirrored), screenful / 2, || {
                turning::turned(&drawn(), turn, mirrored)
            }),
        }
    });
    let (mut boards, mut sides, window) = (Cache::new(), None, ui.as_weak());
    art.on_board(move |nearest, width, height, mascot, dark, arrivals| {
        let is_at_table =
            window.upgrade().is_some_and(|ui| ui.global::<Shell>().get_screen() == Screen::Table);
        let runner = (RUNNER * width.min(height) as f32 / SIDE).round() as i32;
        if is_at_table && sides.replace((runner, mascot)) != Some((runner, mascot)) {
            let draw = |name: &str, side| Packed::new(&picture(name, canvas(side, side)?)?);
            // Room is left for the pictures that are no poses.
            let budget = PACKED_SCREENFULS * screenful(&window) * 7 / 8;
            let wanted =
                poses(acting::runner_poses, runner).chain(poses(acting::mascot_poses, mascot));
            prefetch.replace(Some(Prefetch::start(wanted.collect(), budget, draw)));
        }
        boards.get((nearest, width, height, mascot, dark, arrivals), screenful(&window) / 2, || {
            let (mut canvas, nearest) = (canvas(width, height)?, Seat::ALL[nearest as usize]);
            board::board(&mut canvas, Orientation { nearest }, mascot as f32, dark)?;
            Some(canvas)
        })
    });
    let typesetter = Rc::new(LazyCell::new(|| RefCell::new(Typesetter::new())));
    let measurer = typesetter.clone();
    art.on_fit(move |text, width, height, largest, strong| {
        measurer.borrow_mut().fit(&text, (width, height), Style { largest, strong })
    });
    let (mut letterings, window) = (Cache::new(), ui.as_weak());
    art.on_lettering(move |text, width, height, largest, turn| {
        let fonts = window.upgrade().map(|ui| ui.global::<Art>().get_arrivals());
        let key = (text.clone(), width, height, largest.to_bits(), turn, fonts);
        letterings.get(key, screenful(&window) / 2, || {
            let (mut canvas, style) = (canvas(width, height)?, Style { largest, strong: true });
            let whole = Rect::from_xywh(0.0, 0.0, width as f32, height as f32)?;
            typesetter.borrow_mut().draw(&mut canvas, &text, whole, style, turn, Color::BLACK);
            Some(canvas)
        })
    });
}

/// Each seat's pictures in some poses, once each.
fn poses<P>(of: fn(Seat) -> P, side: i32) -> impl Iterator<Item = prefetch::Wanted>
where
    P: Iterator<Item = &'static str>,
{
    let names = Seat::ALL.into_iter().flat_map(|seat| of(seat).map(move |pose| acted(seat, pose)));
    names.collect::<BTreeSet<_>>().into_iter().map(move |name| (name, side))
}

/// The bytes of an image that fills the window. Pictures grow with it, and so must their budget.
fn screenful(ui: &Weak<AppWindow>) -> usize {
    let size = ui.upgrade().map(|ui| ui.window().size()).unwrap_or_default();
    (size.width as usize * size.height as usize * 4).max(3 << 20)
}

fn canvas(width: i32, height: i32) -> Option<Pixmap> {
    Pixmap::new(width.try_into().ok()?, height.try_into().ok()?)
}

fn picture(name: &str, mut canvas: Pixmap) -> Option<Pixmap> {
    let (name, finish) = name.split_once('#').unwrap_or((name, ""));
    let is_its = |seat: &Seat| name.starts_with(&format!("tokens/{seat}-"));
    match (Seat::ALL.into_iter().find(is_its), finish.parse()) {
        (Some(seat), _) => board::token(&mut canvas, seat, name, finish == DARK),
        (None, Ok(strip)) => svg::draw_strip(&mut canvas, name, strip),
        (None, Err(_)) => svg::draw(&mut canvas, name, false),
    }?;
    match finish {
        FADED => canvas.data_mut().chunks_exact_mut(4).for_each(|pixel| {
            let grey = (pixel[0] / 4 + pixel[1] / 2 + pixel[2] / 4) / 2;
            pixel.copy_from_slice(&[grey, grey, grey, pixel[3] / 2]);
        }),
        DIM => board::dim(&mut canvas),
        _ => {}
    }
    Some(canvas)
}
