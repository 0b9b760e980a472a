//! Recently drawn images, within a budget of bytes.

use std::hash::{Hash, RandomState};
use std::num::NonZeroUsize;

use clru::{CLruCache, WeightScale};
use resvg::tiny_skia::Pixmap;
use slint::{Image, SharedPixelBuffer};

struct Bytes;

impl<K> WeightScale<K, Image> for Bytes {
    fn weight(&self, _: &K, image: &Image) -> usize {
        image.size().width as usize * image.size().height as usize * 4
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
        let pixels =
            SharedPixelBuffer::clone_from_slice(pixmap.data(), pixmap.width(), pixmap.height());
        let image = Image::from_rgba8_premultiplied(pixels);
        self.0.resize(NonZeroUsize::MIN.saturating_add(budget));
        // One that is over the whole budget is not kept.
        let _ = self.0.put_with_weight(key, image.clone());
        image
    }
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
}
