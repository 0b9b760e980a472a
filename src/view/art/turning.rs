//! Turning a picture that has been drawn, which is far quicker than drawing it again.

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, PixmapRef, Transform};
use slint::Image;

/// The picture mirrored and then turned clockwise about its middle, in a box that just holds it.
pub fn turned(image: &Image, degrees: i32, mirrored: bool) -> Option<Pixmap> {
    let pixels = image.to_rgba8_premultiplied()?;
    let upright = PixmapRef::from_bytes(pixels.as_bytes(), pixels.width(), pixels.height())?;
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let (sin, cos) = (degrees as f32).to_radians().sin_cos();
    let reach = |along: f32, across: f32| (along * cos.abs() + across * sin.abs()).round();
    let (across, down) = (reach(width, height), reach(height, width));
    let transform = Transform::from_translate(-width / 2.0, -height / 2.0)
        .post_scale(if mirrored { -1.0 } else { 1.0 }, 1.0)
        .post_rotate(degrees as f32)
        .post_translate(across / 2.0, down / 2.0);
    let quality = if degrees % 90 == 0 { FilterQuality::Nearest } else { FilterQuality::Bilinear };
    let mut canvas = Pixmap::new(across as u32, down as u32)?;
    let paint = PixmapPaint { quality, ..Default::default() };
    canvas.draw_pixmap(0, 0, upright, &paint, transform, None);
    Some(canvas)
}
