//! Text turned to face a side of the table, which Slint's software renderer cannot draw.

use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

static FONT: &[u8] = include_bytes!("../../assets/fonts/Baloo2-ExtraBold.ttf");

/// Lengths here are in ems of the first paragraph. Later paragraphs are smaller.
const LINE_HEIGHT: f32 = 1.2;
const BASELINE: f32 = 0.9;
const SMALL_PRINT: f32 = 0.68;
const SMALLEST_SIZE: f32 = 6.0;

struct Line {
    text: String,
    scale: f32,
}

/// Centres `text` in black, wrapped, at a size up to `largest` that fits.
pub fn draw(text: &str, mut canvas: Pixmap, largest: f32, turn: i32) -> Option<Pixmap> {
    let font = FontRef::new(FONT).ok()?;
    let (across, down) = (canvas.width() as f32, canvas.height() as f32);
    let (width, height) = if turn % 180 == 0 { (across, down) } else { (down, across) };
    let depth = |lines: &[Line]| lines.iter().map(|line| line.scale * LINE_HEIGHT).sum::<f32>();
    let mut size = largest;
    let lines = loop {
        let lines = wrap(&font, text, width / size);
        let too_wide = |line: &Line| measure(&font, &line.text) * line.scale * size > width;
        let fits = depth(&lines) * size <= height && !lines.iter().any(too_wide);
        // Smaller type reads better than a heading broken over several lines.
        let is_broken = lines.get(1).is_some_and(|line| line.scale == 1.0);
        if size < SMALLEST_SIZE || (fits && !(is_broken && size > largest * 0.72)) {
            break lines;
        }
        size *= 0.94;
    };

    let mut paint = Paint::default();
    paint.set_color_rgba8(0, 0, 0, 255);
    let mut top = -depth(&lines) / 2.0;
    for line in lines {
        let mut x = -measure(&font, &line.text) / 2.0;
        for letter in line.text.chars() {
            let mut pen = Pen(PathBuilder::new());
            font.outline_glyphs()
                .get(glyph(&font, letter))?
                .draw(Size::unscaled(), &mut pen)
                .ok()?;
            let transform = Transform::from_scale(em(&font).recip(), -em(&font).recip())
                .post_translate(x, BASELINE)
                .post_scale(line.scale, line.scale)
                .post_translate(0.0, top)
                .post_scale(size, size)
                .post_rotate(turn as f32)
                .post_translate(across / 2.0, down / 2.0);
            if let Some(path) = pen.0.finish() {
                canvas.fill_path(&path, &paint, FillRule::Winding, transform, None);
            }
            x += advance(&font, letter);
        }
        top += line.scale * LINE_HEIGHT;
    }
    Some(canvas)
}

fn wrap(font: &FontRef<'_>, text: &str, width: f32) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, paragraph) in text.lines().filter(|paragraph| !paragraph.is_empty()).enumerate() {
        let scale = if index == 0 { 1.0 } else { SMALL_PRINT };
        let mut text = String::new();
        for word in paragraph.split(' ') {
            let longer = if text.is_empty() { word.to_owned() } else { format!("{text} {word}") };
            if text.is_empty() || measure(font, &longer) * scale <= width {
                text = longer;
            } else {
                lines.push(Line { text: std::mem::replace(&mut text, word.to_owned()), scale });
            }
        }
        lines.push(Line { text, scale });
    }
    lines
}

fn measure(font: &FontRef<'_>, text: &str) -> f32 {
    text.chars().map(|letter| advance(font, letter)).sum()
}

fn advance(font: &FontRef<'_>, letter: char) -> f32 {
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    metrics.advance_width(glyph(font, letter)).unwrap_or_default() / em(font)
}

fn glyph(font: &FontRef<'_>, letter: char) -> GlyphId {
    font.charmap().map(letter).unwrap_or(GlyphId::NOTDEF)
}

fn em(font: &FontRef<'_>) -> f32 {
    font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
