//! Turns the SVGs into images of the exact size and angle that Slint asks for.

mod cache;
mod lettering;

use std::time::Duration;

use cangua_engine::Seat;
use cangua_ui::{AppWindow, Art};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use slint::{ComponentHandle, Timer, Weak};

use cache::Cache;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture at a slant is drawn this much smaller than its box, so that its corners stay in.
pub const SLANT_ROOM: f32 = 1.4;
/// Time for the first frame to reach the screen: a window draws it before it appears.
const DECORATION_DELAY: Duration = Duration::from_millis(60);
/// Added to a name, it gives the picture in pale grey.
const FADED: &str = "#faded";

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
    let pose = match pose {
        Pose::Waiting => "waiting",
        Pose::Ready => "ready",
        Pose::Hopping => "hopping",
        Pose::Kicking => "kicking",
        Pose::Kicked => "kicked",
        Pose::Blocked => "blocked",
        Pose::Winning => "winning",
    };
    format!("horses/{seat}-{pose}")
}

pub fn emblem(seat: Seat) -> String {
    format!("emblems/{seat}")
}

pub fn die(face: u8) -> String {
    format!("dice/{face}")
}

pub fn faded(name: String) -> String {
    name + FADED
}

pub fn connect(ui: &AppWindow) {
    let art = ui.global::<Art>();
    let (mut pictures, window) = (Cache::default(), ui.as_weak());
    let mut is_first_frame = true;
    art.on_picture(move |name, width, height, turn, mirrored| {
        if name.is_empty() && std::mem::take(&mut is_first_frame) {
            // Pictures are asked for only while a frame is drawn.
            let window = window.clone();
            Timer::single_shot(DECORATION_DELAY, move || {
                window.upgrade().inspect(|ui| ui.global::<Art>().set_is_under_way(true));
            });
        }
        pictures.get((name.clone(), width, height, turn, mirrored), 2 * screenful(&window), || {
            picture(&name, canvas(width, height)?, turn, mirrored)
        })
    });
    let (mut letterings, window) = (Cache::default(), ui.as_weak());
    art.on_lettering(move |text, width, height, size, turn| {
        letterings.get(
            (text.clone(), width, height, size.to_bits(), turn),
            screenful(&window) / 2,
            || lettering::draw(&text, canvas(width, height)?, size, turn),
        )
    });
}

/// The bytes of an image that fills the window. Pictures grow with it, and so must their budget.
fn screenful(ui: &Weak<AppWindow>) -> usize {
    let size = ui.upgrade().map(|ui| ui.window().size()).unwrap_or_default();
    (size.width as usize * size.height as usize * 4).max(3 << 20)
}

fn canvas(width: i32, height: i32) -> Option<Pixmap> {
    Pixmap::new(width.try_into().ok()?, height.try_into().ok()?)
}

fn picture(name: &str, mut canvas: Pixmap, turn: i32, mirrored: bool) -> Option<Pixmap> {
    let file = FILES.get_file(format!("{}.svg", name.trim_end_matches(FADED)));
    debug_assert!(file.is_some() || name.is_empty(), "there is no picture called {name}");
    let tree = usvg::Tree::from_data(file?.contents(), &usvg::Options::default()).ok()?;
    let (width, height, size) = (canvas.width() as f32, canvas.height() as f32, tree.size());
    let room = if turn % 90 == 0 { 1.0 } else { SLANT_ROOM };
    let scale = (width / size.width()).min(height / size.height()) / room;
    let transform = Transform::from_translate(-size.width() / 2.0, -size.height() / 2.0)
        .post_scale(if mirrored { -scale } else { scale }, scale)
        .post_rotate(turn as f32)
        .post_translate(width / 2.0, height / 2.0);
    resvg::render(&tree, transform, &mut canvas.as_mut());
    if name.ends_with(FADED) {
        for pixel in canvas.data_mut().chunks_exact_mut(4) {
            let grey = (pixel[0] / 4 + pixel[1] / 2 + pixel[2] / 4) / 2;
            pixel.copy_from_slice(&[grey, grey, grey, pixel[3] / 2]);
        }
    }
    Some(canvas)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_draws_something() {
        let files = FILES.files().chain(FILES.dirs().flat_map(Dir::files));
        let names: Vec<_> = files.map(|file| file.path().with_extension("")).collect();
        assert!(names.len() > 100);
        for name in names {
            let name = name.to_str().unwrap();
            let drawn = picture(name, canvas(24, 24).unwrap(), 0, false).expect(name);
            assert!(drawn.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name} is blank");
        }
    }
}
