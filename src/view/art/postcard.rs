//! A game's result as a picture to share.

use cangua_ui::Sprite;
use resvg::tiny_skia::{Pixmap, Rect};

use super::board::colour;
use super::lettering::{Style, Typesetter};
use super::svg;

const SIDE: f32 = 1080.0;
const MARGIN: f32 = 60.0;
const PAPER: u32 = 0xfbf0d5;
const INK: u32 = 0x2b1a12;
const LACQUER: u32 = 0xa81f18;

/// A PNG of a headline over the podium, whose sprites are 100 wide, with `lines` beneath.
pub fn postcard(
    headline: &str,
    podium: &[Sprite],
    rows: &[String],
    footer: &str,
) -> Option<Vec<u8>> {
    let (unit, top) = ((SIDE - 2.0 * MARGIN) / 100.0, 170.0);
    let below = top + 58.0 * unit;
    let foot = below + 76.0 * rows.len() as f32 + 20.0;
    let mut card = Pixmap::new(SIDE as u32, foot as u32 + 110)?;
    card.fill(colour(PAPER));
    for sprite in podium {
        let side = sprite.size * unit;
        let mut picture = Pixmap::new(side as u32, side as u32)?;
        svg::draw(&mut picture, &sprite.art, sprite.mirrored)?;
        let (x, y) = (MARGIN + sprite.x * unit - side / 2.0, top + sprite.y * unit - side / 2.0);
        let (paint, still) = Default::default();
        card.draw_pixmap(x as i32, y as i32, picture.as_ref(), &paint, still, None);
    }
    let mut typesetter = Typesetter::new();
    let mut write = |text: &str, y: f32, height: f32, largest: f32, rgb: u32| {
        let area = Rect::from_xywh(MARGIN, y, SIDE - 2.0 * MARGIN, height)?;
        typesetter.draw(&mut card, text, area, Style { largest, strong: true }, 0, colour(rgb));
        Some(())
    };
    write(headline, 30.0, 130.0, 84.0, LACQUER)?;
    for (index, line) in rows.iter().enumerate() {
        write(line, below + 76.0 * index as f32, 76.0, 46.0, INK)?;
    }
    write(footer, foot, 80.0, 40.0, LACQUER)?;
    card.encode_png().ok()
}
