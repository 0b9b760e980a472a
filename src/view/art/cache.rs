//! Recently drawn images, within a budget of bytes.

use std::hash::{Hash, RandomState};
use std::num::NonZeroUsize;

use clru::{CLruCache, WeightScale};
use resvg::tiny_skia::{IntSize, Pixmap};
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

struct Bytes;

impl<K> WeightScale<K, Image> for Bytes {
    fn weight(&self, _: &K, image: &Image) -> usize {
        image.size().width as usize * image.size().height as usize * 4
    }
}

impl<K> WeightScale<K, Packed> for Bytes {
    fn weight(&self, _: &K, packed: &Packed) -> usize {
        packed.weight()
    }
}

pub struct Cache<K>(CLruCache<K, Image, RandomState, Bytes>);

impl<K: Clone + Eq + Hash> Cache<K> {
    pub fn new() -> Cache<K> {
        Cache(CLruCache::with_scale(NonZeroUsize::MIN, Bytes))
    }

    pub fn get(&mut self, key: K, budget: usize, draw: impl FnOnce() -> Option<Pixmap>) -> Image {
        if let Some(image) = self.0.get(&key) {
            return image.clone();
        }
        let Some(pixmap) = draw() else { return Image::default() };
        let image = image(&pixmap);
        keep(&mut self.0, key, image.clone(), budget);
        image
    }
}

/// The software renderer copies an image with no alpha, and has to blend any other.
fn image(pixmap: &Pixmap) -> Image {
    let (width, height) = (pixmap.width(), pixmap.height());
    if !pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) {
        let pixels = SharedPixelBuffer::clone_from_slice(pixmap.data(), width, height);
        return Image::from_rgba8_premultiplied(pixels);
    }
    let mut pixels = SharedPixelBuffer::new(width, height);
    for (rgb, pixel) in pixels.make_mut_slice().iter_mut().zip(pixmap.pixels()) {
        *rgb = Rgb8Pixel::new(pixel.red(), pixel.green(), pixel.blue());
    }
    Image::from_rgb8(pixels)
}

pub struct Packed {
    size: IntSize,
    bytes: Box<[u8]>,
}

impl Packed {
    pub fn new(pixmap: &Pixmap) -> Option<Packed> {
        let size = IntSize::from_wh(pixmap.width(), pixmap.height())?;
        Some(Packed {
            size,
            bytes: lz4_flex::compress_prepend_size(pixmap.data()).as_slice().into(),
        })
    }

    pub fn weight(&self) -> usize {
        self.bytes.len()
    }
}

/// Compressed pixels. The gags have too many poses to keep as images, and drawing one again takes
/// most of a frame.
pub struct PackedCache<K>(CLruCache<K, Packed, RandomState, Bytes>);

impl<K: Clone + Eq + Hash> PackedCache<K> {
    pub fn new() -> PackedCache<K> {
        PackedCache(CLruCache::with_scale(NonZeroUsize::MIN, Bytes))
    }

    pub fn get(
        &mut self,
        key: K,
        budget: usize,
        draw: impl FnOnce() -> Option<Pixmap>,
    ) -> Option<Pixmap> {
        if let Some(Packed { size, bytes }) = self.0.get(&key) {
            return Pixmap::from_vec(lz4_flex::decompress_size_prepended(bytes).ok()?, *size);
        }
        let pixmap = draw()?;
        self.put(key, budget, Packed::new(&pixmap)?);
        Some(pixmap)
    }

    pub fn put(&mut self, key: K, budget: usize, packed: Packed) {
        keep(&mut self.0, key, packed, budget);
    }
}

fn keep<K: Clone + Eq + Hash, V>(
    cache: &mut CLruCache<K, V, RandomState, Bytes>,
    key: K,
    value: V,
    budget: usize,
) where
    Bytes: WeightScale<K, V>,
{
    // The budget changes with the window's size, and then so do the pictures. Starting afresh
    // also keeps clear of `resize`, which can panic in clru 0.6.3.
    let capacity = NonZeroUsize::MIN.saturating_add(budget);
    if cache.capacity() != capacity.get() {
        *cache = CLruCache::with_scale(capacity, Bytes);
    }
    // One that is over the whole budget is not kept.
    let _ = cache.put_with_weight(key, value);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_image_unused_for_longest_goes_first() {
        let mut cache = Cache::new();
        let mut drawn = String::new();
        for key in "abacab".chars() {
            cache.get(key, 1000, || {
                drawn.push(key);
                Pixmap::new(10, 10)
            });
        }
        assert_eq!(drawn, "abcb");
    }

    #[test]
    fn a_packed_picture_comes_back_the_same_without_being_drawn() {
        let mut picture = Pixmap::new(30, 20).unwrap();
        picture.data_mut().iter_mut().enumerate().for_each(|(at, byte)| *byte = (at / 4 % 7) as u8);
        let mut cache = PackedCache::new();
        cache.get('a', 1000, || Some(picture.clone()));
        assert_eq!(cache.get('a', 1000, || None), Some(picture));
    }

    #[test]
    fn a_budget_that_goes_up_and_down_is_kept_to() {
        let mut cache = Cache::new();
        for key in 0..200_u32 {
            let budget = [5000, 900, 2500][key as usize / 20 % 3];
            cache.get(key * 7 % 23, budget, || Pixmap::new(1 + key % 10, 10));
            assert!(key % 20 < 10 || cache.0.weight() <= budget);
        }
    }
}
