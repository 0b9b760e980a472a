//! Turns the SVGs into images of the exact size and angle that Slint asks for.

mod cache;
mod lettering;

use cangua_engine::Seat;
use cangua_ui::{AppWindow, Art};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use slint::{ComponentHandle, Weak};

use cache::Cache;
use lettering::Typesetter;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture at a slant is drawn this much smaller than its box, so that its corners stay in.
pub const SLANT_ROOM: f32 = 1.4;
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

pub fn connect(ui: &AppWindow, on_first_frame: impl FnOnce() + 'static) {
    let art = ui.global::<Art>();
    let (mut pictures, window) = (Cache::new(), ui.as_weak());
    let mut on_first_frame = Some(on_first_frame);
    art.on_picture(move |name, width, height, turn, mirrored| {
        // A decoration asks for no picture only while the first frame is drawn.
        if let Some(tell) = on_first_frame.take_if(|_| name.is_empty()) {
            tell();
        }
        pictures.get((name.clone(), width, height, turn, mirrored), 2 * screenful(&window), || {
            picture(&name, canvas(width, height)?, turn, mirrored)
        })
    });
    let (mut letterings, window) = (Cache::new(), ui.as_weak());
    let mut typesetter = None;
    art.on_lettering(move |text, width, height, size, turn| {
        letterings.get(
            (text.clone(), width, height, size.to_bits(), turn),
            screenful(&window) / 2,
            || {
                let typesetter = typesetter.get_or_insert_with(Typesetter::new);
                Some(typesetter.draw(&text, canvas(width, height)?, size, turn))
            },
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
