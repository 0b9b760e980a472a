//! Recently drawn images, within a budget.

use std::collections::HashMap;
use std::hash::Hash;

use resvg::tiny_skia::Pixmap;
use slint::{Image, SharedPixelBuffer};

pub struct Cache<K> {
    /// Each image with the time it was last asked for.
    images: HashMap<K, (Image, u64)>,
    time: u64,
    bytes: usize,
}

impl<K> Default for Cache<K> {
    fn default() -> Cache<K> {
        Cache { images: HashMap::new(), time: 0, bytes: 0 }
    }
}

impl<K: Clone + Eq + Hash> Cache<K> {
    pub fn get(&mut self, key: K, budget: usize, draw: impl FnOnce() -> Option<Pixmap>) -> Image {
        self.time += 1;
        if let Some((image, used)) = self.images.get_mut(&key) {
            *used = self.time;
            return image.clone();
        }
        let Some(pixmap) = draw() else { return Image::default() };
        let pixels =
            SharedPixelBuffer::clone_from_slice(pixmap.data(), pixmap.width(), pixmap.height());
        let image = Image::from_rgba8_premultiplied(pixels);
        self.bytes += weight(&image);
        self.images.insert(key, (image.clone(), self.time));
        self.trim(budget);
        image
    }

    fn trim(&mut self, budget: usize) {
        while self.bytes > budget {
            let oldest = self.images.iter().min_by_key(|(_, (_, used))| *used);
            let Some(key) = oldest.map(|(key, _)| key.clone()) else { return };
            self.bytes -= self.images.remove(&key).map_or(0, |(image, _)| weight(&image));
        }
    }
}

fn weight(image: &Image) -> usize {
    image.size().width as usize * image.size().height as usize * 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_image_unused_for_longest_goes_first() {
        let mut cache = Cache::default();
        let mut drawn = String::new();
        for key in "abacab".chars() {
            cache.get(key, 800, || {
                drawn.push(key);
                Pixmap::new(10, 10)
            });
        }
        assert_eq!(drawn, "abcb");
    }
}
