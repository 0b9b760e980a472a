//! The pictures in `assets/art`, by name.

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture at a slant is drawn this much smaller than its box, so that its corners stay in.
pub const SLANT_ROOM: f32 = 1.4;
/// A horse with a hat is drawn this much smaller in its box, on the same ground.
pub const HAT_ROOM: f32 = 1.12;
const BOX_WITH_A_HAT: &str = "-12 -24 224 224";

/// In a name, this comes between a hat and the horse that wears it.
pub const WORN_BY: char = '+';

fn source(name: &str) -> Option<&'static str> {
    let file = FILES.get_file(format!("{name}.svg"));
    debug_assert!(file.is_some() || name.is_empty(), "there is no picture called {name}");
    file?.contents_utf8()
}

pub fn parse(name: &str) -> Option<Tree> {
    let Some((hat, horse)) = name.split_once(WORN_BY) else {
        return Tree::from_str(source(name)?, &Options::default()).ok();
    };
    // Every horse's head refers to a `hat`, and marks the hair that one replaces.
    let (hat, _) = source(hat)?.split_once("<defs>")?.1.split_once("</defs>")?;
    let dressed = (source(horse)?.replacen("0 0 200 200", BOX_WITH_A_HAT, 1)).replacen(
        "<defs>",
        &format!("<style>.bare {{ display: none }}</style><defs>{hat}"),
        1,
    );
    Tree::from_str(&dressed, &Options::default()).ok()
}

/// A black picture in another colour.
pub fn tinted(name: &str, rgb: u32) -> Option<Tree> {
    Tree::from_str(&source(name)?.replace("#000", &format!("#{rgb:06x}")), &Options::default()).ok()
}

/// Puts a picture's middle at the origin.
pub fn centred(tree: &Tree) -> Transform {
    Transform::from_translate(-tree.size().width() / 2.0, -tree.size().height() / 2.0)
}

/// Draws a picture as large as fits, in the middle.
pub fn draw(canvas: &mut Pixmap, name: &str, turn: i32, mirrored: bool) -> Option<()> {
    let tree = parse(name)?;
    let (width, height, size) = (canvas.width() as f32, canvas.height() as f32, tree.size());
    let room = if turn % 90 == 0 { 1.0 } else { SLANT_ROOM };
    let scale = (width / size.width()).min(height / size.height()) / room;
    let transform = centred(&tree)
        .post_scale(if mirrored { -scale } else { scale }, scale)
        .post_rotate(turn as f32)
        .post_translate(width / 2.0, height / 2.0);
    resvg::render(&tree, transform, &mut canvas.as_mut());
    Some(())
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
            let (name, mut drawn) = (name.to_str().unwrap(), Pixmap::new(24, 24).unwrap());
            draw(&mut drawn, name, 0, false).expect(name);
            assert!(drawn.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name} is blank");
        }
    }

    #[test]
    fn every_hat_shows_on_every_horse_and_stays_in_the_picture() {
        const SIDE: usize = 56;
        let drawn = |name: &str| {
            let mut canvas = Pixmap::new(SIDE as u32, SIDE as u32).unwrap();
            draw(&mut canvas, name, 0, false).expect(name);
            canvas
        };
        for file in FILES.get_dir("horses").unwrap().files() {
            let horse = file.path().with_extension("");
            let wearing =
                |hat: &cangua_records::Prize| format!("prizes/{}+{}", hat.key(), horse.display());
            let pictures: Vec<_> = cangua_records::Prize::HATS
                .iter()
                .map(wearing)
                .map(|name| (drawn(&name), name))
                .collect();
            for (index, (picture, name)) in pictures.iter().enumerate() {
                assert!(pictures[..index].iter().all(|(other, _)| other != picture), "{name}");
                let mut edges = (0..SIDE).flat_map(|at| [at, at * SIDE, at * SIDE + SIDE - 1]);
                assert!(edges.all(|at| picture.pixels()[at].alpha() < 200), "{name} is cut");
            }
        }
    }
}
