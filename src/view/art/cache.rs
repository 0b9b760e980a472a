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
        // The budget changes with the window's size, and then so do the pictures. Starting afresh
        // also keeps clear of `resize`, which can panic in clru 0.6.3.
        let capacity = NonZeroUsize::MIN.saturating_add(budget);
        if self.0.capacity() != capacity.get() {
            self.0 = CLruCache::with_scale(capacity, Bytes);
        }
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
