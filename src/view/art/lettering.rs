//! Finding the size at which text fits a box, and drawing it turned to face a side of the table,
//! which Slint's software renderer cannot do.

use std::collections::BTreeSet;

use parley::{
    Alignment, AlignmentOptions, FontContext, FontFamily, FontWeight, GlyphRun, Layout,
    LayoutContext, LineHeight, PositionedLayoutItem, StyleProperty,
};
use resvg::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};
use skrifa::instance::{LocationRef, NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

const SMALLEST_SIZE: f32 = 6.0;

/// Set as `Strong` or `Label` is in `ui/widgets/text.slint`.
#[derive(Clone, Copy)]
pub struct Style {
    pub largest: f32,
    pub strong: bool,
}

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

    /// The largest whole size at which `text` fits, wrapped between its words.
    pub fn fit(&mut self, text: &str, (width, height): (f32, f32), style: Style) -> f32 {
        let mut size = style.largest.min(height / 1.28).floor();
        while size > SMALLEST_SIZE && !text.is_empty() {
            let layout = self.lay_out(text, size, style.strong, width);
            if layout.height() <= height && layout.width() <= width {
                break;
            }
            size = (size * 0.95).floor();
        }
        size.max(SMALLEST_SIZE)
    }

    /// The letters of `text` that no font in use has.
    pub fn undrawn(&mut self, text: &str) -> BTreeSet<char> {
        let layout = self.lay_out(text, SMALLEST_SIZE, true, f32::MAX);
        let mut letters = BTreeSet::new();
        for run in layout.lines().flat_map(|line| line.runs()) {
            let blank =
                run.clusters().filter(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0));
            letters.extend(blank.flat_map(|cluster| text[cluster.text_range()].chars()));
        }
        letters
    }

    /// Draws `text` in the middle of `area`, as large as fits.
    pub fn draw(
        &mut self,
        canvas: &mut Pixmap,
        text: &str,
        area: Rect,
        style: Style,
        turn: i32,
        ink: Color,
    ) {
        let (across, down) = (area.width(), area.height());
        let (width, height) = if turn % 180 == 0 { (across, down) } else { (down, across) };
        let size = self.fit(text, (width, height), style);
        let mut layout = self.lay_out(text, size, style.strong, width);
        layout.align(Alignment::Center, AlignmentOptions::default());
        let placed = Transform::from_translate(-width / 2.0, -layout.height() / 2.0)
            .post_rotate(turn as f32)
            .post_translate(area.x() + across / 2.0, area.y() + down / 2.0);
        let mut paint = Paint::default();
        paint.set_color(ink);
        for item in layout.lines().flat_map(|line| line.items()) {
            if let PositionedLayoutItem::GlyphRun(run) = item {
                fill(canvas, &run, placed, &paint);
            }
        }
    }

    fn lay_out(&mut self, text: &str, size: f32, strong: bool, width: f32) -> Layout<()> {
        let (fonts, weight, line) = match strong {
            true => ("Baloo 2, sans-serif", FontWeight::EXTRA_BOLD, 1.29),
            false => ("Nunito, sans-serif", FontWeight::SEMI_BOLD, 1.23),
        };
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::Source(fonts.into())));
        builder.push_default(StyleProperty::FontWeight(weight));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(line)));
        builder.push_default(StyleProperty::FontSize(size));
        let mut layout = builder.build(text);
        layout.break_all_lines(Some(width));
        layout
    }
}

fn fill(
    canvas: &mut Pixmap,
    glyphs: &GlyphRun<'_, ()>,
    placed: Transform,
    paint: &Paint<'_>,
) -> Option<()> {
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
            canvas.fill_path(&path, paint, FillRule::Winding, transform, None);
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
