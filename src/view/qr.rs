//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

/// The blank modules that a scanner needs round a code.
const QUIET_ZONE: i32 = 4;

/// Black on white in either look, with a pixel for each module. A screen is not smudged, so the
/// least error correction serves, and gives the largest modules.
pub fn qr_code(link: &str) -> Option<Image> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(side as u32, side as u32);
    for (at, pixel) in (0..).zip(pixels.make_mut_slice()) {
        let is_dark = code.get_module(at % side - QUIET_ZONE, at / side - QUIET_ZONE);
        *pixel = [if is_dark { 0 } else { 255 }; 3].into();
    }
    Some(Image::from_rgb8(pixels))
}
