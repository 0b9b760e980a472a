//! A browser compiles each function when it is first called, which is most of the start, and a
//! page shares the result with its worker. So the worker goes through the start too. It has no
//! canvas to set up, and gets ahead.

use std::hint::black_box;
use std::rc::Rc;

use cangua::App;
use cangua_records::Memory;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use slint::ComponentHandle;
use swash::scale::{Render, ScaleContext, Source};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::headless::Headless;

const FONT: &[u8] = include_bytes!("../../assets/fonts/Baloo2-ExtraBold.ttf");
const PICTURES: [&str; 2] =
    [include_str!("../../assets/art/icons/history.svg"), include_str!("../../assets/art/icon.svg")];

/// Lays out the home screen, and draws three letters and two pictures, for nobody. Returns
/// whether all of that worked.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up() -> bool {
    lay_out_home().is_some()
        && draw_letters("Cựa").is_some()
        && PICTURES.iter().all(|svg| black_box(draw_picture(svg)).is_some())
}

fn lay_out_home() -> Option<()> {
    slint::platform::set_platform(Box::new(Headless)).ok()?;
    let app = App::new(Rc::new(Headless), Box::new(Memory::new())).ok()?;
    app.ui().show().ok()?;
    black_box(app.outline().read(app.ui().window()));
    app.ui().hide().ok()
}

/// As FemtoVG does.
fn draw_letters(text: &str) -> Option<()> {
    let (font, mut scratch) = (swash::FontRef::from_index(FONT, 0)?, ScaleContext::new());
    let mut scaler = scratch.builder(font).size(32.0).hint(true).build();
    for letter in text.chars() {
        let sources = [Source::ColorOutline(0), Source::Outline];
        black_box(Render::new(&sources).render(&mut scaler, font.charmap().map(letter)));
    }
    Some(())
}

fn draw_picture(svg: &str) -> Option<Pixmap> {
    let (tree, mut canvas) = (Tree::from_str(svg, &Options::default()).ok()?, Pixmap::new(16, 16)?);
    let scale = 16.0 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Some(canvas)
}
