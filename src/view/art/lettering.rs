//! Text turned to face a side of the table, which Slint's software renderer cannot draw.

use parley::{
    Alignment, AlignmentOptions, FontContext, FontFamily, FontWeight, GlyphRun, Layout,
    LayoutContext, LineHeight, PositionedLayoutItem, StyleProperty,
};
use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use skrifa::instance::{LocationRef, NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

const FONTS: &str = "Baloo 2, sans-serif";
const LINE_HEIGHT: f32 = 1.2;
/// The size of later paragraphs beside the first.
const SMALL_PRINT: f32 = 0.68;
const SMALLEST_SIZE: f32 = 6.0;

pub struct Typesetter {
    fonts: FontContext,
    scratch: LayoutContext<()>,
}

impl Typesetter {
    /// It shares Slint's fonts: the bundled ones, and the system's for other scripts.
    pub fn new() -> Typesetter {
        let collection = slint::fontique_011::shared_collection();
        let fonts = FontContext { collection, source_cache: Default::default() };
        Typesetter { fonts, scratch: LayoutContext::new() }
    }

    /// Centres `text` in black, wrapped, at a size up to `largest` that fits.
    pub fn draw(&mut self, text: &str, mut canvas: Pixmap, largest: f32, turn: i32) -> Pixmap {
        let (across, down) = (canvas.width() as f32, canvas.height() as f32);
        let (width, height) = if turn % 180 == 0 { (across, down) } else { (down, across) };
        let text = text.trim();
        let heading = text.find('\n').unwrap_or(text.len());
        let mut size = largest;
        let layout = loop {
            let layout = self.lay_out(text, heading, size, width);
            let fits = layout.height() <= height && layout.width() <= width;
            // Smaller type reads better than a heading broken over several lines.
            let is_broken = layout.get(1).is_some_and(|line| line.text_range().start < heading);
            if size < SMALLEST_SIZE || (fits && !(is_broken && size > largest * 0.72)) {
                break layout;
            }
            size *= 0.94;
        };
        let placed = Transform::from_translate(-width / 2.0, -layout.height() / 2.0)
            .post_rotate(turn as f32)
            .post_translate(across / 2.0, down / 2.0);
        for item in layout.lines().flat_map(|line| line.items()) {
            if let PositionedLayoutItem::GlyphRun(run) = item {
                fill(&mut canvas, &run, placed);
            }
        }
        canvas
    }

    fn lay_out(&mut self, text: &str, heading: usize, size: f32, width: f32) -> Layout<()> {
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::Source(FONTS.into())));
        builder.push_default(StyleProperty::FontWeight(FontWeight::EXTRA_BOLD));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(LINE_HEIGHT)));
        builder.push_default(StyleProperty::FontSize(size * SMALL_PRINT));
        builder.push(StyleProperty::FontSize(size), ..heading);
        let mut layout = builder.build(text);
        layout.break_all_lines(Some(width));
        layout.align(Alignment::Center, AlignmentOptions::default());
        layout
    }
}

fn fill(canvas: &mut Pixmap, glyphs: &GlyphRun<'_, ()>, placed: Transform) -> Option<()> {
    let run = glyphs.run();
    let font = FontRef::from_index(run.font().data.as_ref(), run.font().index).ok()?;
    let axes = run.normalized_coords().iter().copied().map(NormalizedCoord::from_bits);
    let (axes, outlines) = (axes.collect::<Vec<_>>(), font.outline_glyphs());
    for glyph in glyphs.positioned_glyphs() {
        let mut pen = Pen(PathBuilder::new());
        let settings = DrawSettings::unhinted(Size::new(run.font_size()), LocationRef::new(&axes));
        outlines.get(GlyphId::new(glyph.id))?.draw(settings, &mut pen).ok()?;
        if let Some(path) = pen.0.finish() {
            let transform = placed.pre_translate(glyph.x, glyph.y).pre_scale(1.0, -1.0);
            canvas.fill_path(&path, &Paint::default(), FillRule::Winding, transform, None);
        }
    }
    Some(())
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
