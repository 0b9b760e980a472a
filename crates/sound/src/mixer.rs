//! Turns the tune and the effects into one endless stream of samples.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::bus::Bus;
use crate::limiter::Limiter;
use crate::link::Feed;
use crate::reverb::Reverb;
use crate::{BLOCK, Block, foley, tune};

/// A mono source at the device's own rate, so that nothing is resampled.
pub struct Mixer {
    feed: Feed,
    rate: SampleRate,
    music: Bus,
    effects: Bus,
    reverb: Reverb,
    limiter: Limiter,
    next_phrase: usize,
    blocks_to_next_phrase: u32,
    samples_made: u64,
    block: Block,
    taken: usize,
}

impl Mixer {
    pub fn new(feed: Feed, rate: SampleRate) -> Self {
        let hz = rate.get() as f32;
        Self {
            next_phrase: feed.controls.phrase.load(Relaxed),
            feed,
            rate,
            music: Bus::new(hz, 1),
            effects: Bus::new(hz, 2),
            reverb: Reverb::new(hz),
            limiter: Limiter::new(hz),
            blocks_to_next_phrase: 0,
            samples_made: 0,
            block: [0.0; BLOCK],
            taken: BLOCK,
        }
    }

    /// Starts the effects that were asked for, and says whether the player is still there.
    fn take_effects(&mut self) -> bool {
        loop {
            match self.feed.effects.try_recv() {
                Ok(effect) => {
                    // Of what piled up while the device was opening, only the latest is still news.
                    if self.samples_made == 0 {
                        self.effects.clear();
                    }
                    foley::perform(effect, &mut self.effects);
                }
                Err(error) => return error == TryRecvError::Empty,
            }
        }
    }

    fn advance_tune(&mut self) {
        if self.blocks_to_next_phrase == 0 {
            tune::perform(self.next_phrase, &mut self.music);
            self.feed.controls.phrase.store(self.next_phrase, Relaxed);
            self.next_phrase += 1;
            self.blocks_to_next_phrase =
                (tune::PHRASE_SECONDS * self.rate.get() as f32 / BLOCK as f32).ceil() as u32;
        }
        self.blocks_to_next_phrase -= 1;
    }

    fn make_block(&mut self) {
        let (music, effects) = if self.take_effects() {
            (self.feed.controls.music.get(), self.feed.controls.effects.get())
        } else {
            (0.0, 0.0)
        };
        self.block = [0.0; BLOCK];
        if !self.music.is_muted(music) {
            self.advance_tune();
            self.music.add_to(&mut self.block, music);
        }
        self.effects.add_to(&mut self.block, effects);
        self.reverb.echo(&mut self.block);
        self.limiter.limit(&mut self.block);
        self.samples_made += BLOCK as u64;
        let played_ms = self.samples_made * 1000 / u64::from(self.rate.get());
        self.feed.health.played_ms.store(played_ms as u32, Relaxed);
    }
}

impl Iterator for Mixer {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.taken == BLOCK {
            self.make_block();
            self.taken = 0;
        }
        self.taken += 1;
        Some(self.block[self.taken - 1])
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
