//! The pictures in `assets/art` and `assets/late-art`, by name.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
/// A browser downloads these after its first screen, so a game must be playable without them.
#[cfg(not(target_arch = "wasm32"))]
static LATE_ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/late-art");
#[cfg(target_arch = "wasm32")]
static LATE_ART: Dir<'_> = Dir::new("", &[]);
static DOWNLOADED: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// A horse with a hat is drawn this much smaller in its box, on the same ground.
pub const HAT_ROOM: f32 = 1.12;
const BOX_WITH_A_HAT: &str = "-12 -24 224 224";

/// In a name, this comes before each part that a horse is given, such as a face or a hat.
pub const WITH: char = '+';

/// Takes the files of `assets/late-art`, by their paths in it.
pub fn supply(files: BTreeMap<String, String>) {
    DOWNLOADED.get_or_init(|| files);
}

pub fn has_late_art() -> bool {
    !LATE_ART.entries().is_empty() || DOWNLOADED.get().is_some()
}

fn source(name: &str) -> Option<&'static str> {
    let path = format!("{name}.svg");
    let built_in = ART.get_file(&path).or_else(|| LATE_ART.get_file(&path));
    let text = built_in.and_then(|file| file.contents_utf8());
    let text = text.or_else(|| Some(DOWNLOADED.get()?.get(&path)?));
    debug_assert!(text.is_some() || name.is_empty() || !has_late_art(), "{name} is no picture");
    text
}

/// A horse refers to each part by an id, and a part's style hides what it replaces.
pub fn parse(name: &str) -> Option<Tree> {
    let mut names = name.split(WITH);
    let mut text = source(names.next()?)?.to_owned();
    for part in names {
        let (definitions, _) = source(part)?.split_once("<defs>")?.1.split_once("</defs>")?;
        if definitions.contains(r#"id="hat""#) {
            text = text.replacen("0 0 200 200", BOX_WITH_A_HAT, 1);
        }
        text = text.replacen("<defs>", &format!("<defs>{definitions}"), 1);
    }
    Tree::from_str(&text, &Options::default()).ok()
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
pub fn draw(canvas: &mut Pixmap, name: &str, mirrored: bool) -> Option<()> {
    let tree = parse(name)?;
    let (width, height, size) = (canvas.width() as f32, canvas.height() as f32, tree.size());
    let scale = (width / size.width()).min(height / size.height());
    let transform = centred(&tree)
        .post_scale(if mirrored { -scale } else { scale }, scale)
        .post_translate(width / 2.0, height / 2.0);
    resvg::render(&tree, transform, &mut canvas.as_mut());
    Some(())
}

/// Draws a picture as wide as the canvas, below as many canvases of it as `strip` says.
pub fn draw_strip(canvas: &mut Pixmap, name: &str, strip: u8) -> Option<()> {
    let tree = parse(name)?;
    let (scale, above) =
        (canvas.width() as f32 / tree.size().width(), u32::from(strip) * canvas.height());
    let transform = Transform::from_scale(scale, scale).post_translate(0.0, -(above as f32));
    resvg::render(&tree, transform, &mut canvas.as_mut());
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_draws_something() {
        let files = ART.files().chain(ART.dirs().chain(LATE_ART.dirs()).flat_map(Dir::files));
        let names: Vec<_> = files.map(|file| file.path().with_extension("")).collect();
        assert!(names.len() > 100);
        for name in names {
            let (name, mut drawn) = (name.to_str().unwrap(), Pixmap::new(24, 24).unwrap());
            draw(&mut drawn, name, false).expect(name);
            assert!(drawn.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name} is blank");
        }
    }

    #[test]
    fn every_hat_shows_on_every_horse_and_stays_in_the_picture() {
        const SIDE: usize = 56;
        let drawn = |name: &str| {
            let mut canvas = Pixmap::new(SIDE as u32, SIDE as u32).unwrap();
            draw(&mut canvas, name, false).expect(name);
            canvas
        };
        for file in LATE_ART.get_dir("horses").unwrap().files() {
            let horse = file.path().with_extension("");
            let wearing =
                |hat: &cangua_records::Prize| format!("{}+prizes/{}", horse.display(), hat.key());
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
