//! The player against a fake device and a fake clock.

use std::cell::RefCell;
use std::num::NonZero;
use std::rc::Rc;

use super::*;
use crate::link::{Feed, Health};
use crate::mixer::Mixer;
use crate::tune::PHRASE_SECONDS;

const RATE: u32 = 16_000;

#[derive(Default)]
struct State {
    missing: bool,
    tries: u32,
    held: bool,
    /// Kept after closing, as a real device keeps it while the sound fades.
    stream: Option<(Mixer, Arc<Health>)>,
    elapsed: Duration,
}

#[derive(Clone, Default)]
struct Fake(Rc<RefCell<State>>);

impl Device for Fake {
    fn open(&mut self, feed: Feed) {
        let mut state = self.0.borrow_mut();
        assert!(!state.held, "opened twice");
        state.tries += 1;
        let health = feed.health.clone();
        if state.missing {
            health.lost.store(true, Relaxed);
        } else {
            state.held = true;
            state.stream = Some((Mixer::new(feed, NonZero::new(RATE).unwrap()), health));
        }
    }

    fn close(&mut self) {
        self.0.borrow_mut().held = false;
    }
}

impl Fake {
    fn player(&self, music: f32, effects: f32) -> SoundPlayer {
        let (fake, start) = (self.clone(), Instant::now());
        let clock = move || start + fake.0.borrow().elapsed;
        let mut player = SoundPlayer::on(Box::new(self.clone()), Box::new(clock));
        player.set_volumes(music, effects);
        player
    }

    fn wait(&self, seconds: f32) {
        self.0.borrow_mut().elapsed += Duration::from_secs_f32(seconds);
    }

    fn listen(&self, seconds: f32) -> Vec<f32> {
        self.wait(seconds);
        let mut state = self.0.borrow_mut();
        let (mixer, _) = state.stream.as_mut().expect("a stream");
        mixer.take((seconds * RATE as f32) as usize).collect()
    }

    fn peak(&self, seconds: f32) -> f32 {
        self.listen(seconds).into_iter().fold(0.0, |peak, x| x.abs().max(peak))
    }

    fn unplug(&self) {
        let (_, health) = self.0.borrow_mut().stream.take().expect("a stream");
        health.lost.store(true, Relaxed);
    }

    fn tries(&self) -> u32 {
        self.0.borrow().tries
    }

    fn is_held(&self) -> bool {
        self.0.borrow().held
    }
}

fn awake(music: f32, effects: f32) -> (SoundPlayer, Fake) {
    let fake = Fake::default();
    let mut player = fake.player(music, effects);
    player.wake();
    (player, fake)
}

#[test]
fn the_device_opens_at_the_first_gesture_and_only_once() {
    let fake = Fake::default();
    let mut player = fake.player(1.0, 1.0);
    player.play(Effect::Dice);
    player.resume();
    assert_eq!(fake.tries(), 0);
    for _ in 0..3 {
        player.wake();
        assert!(fake.peak(2.0) > 0.02);
    }
    assert_eq!(fake.tries(), 1);
}

#[test]
fn with_both_volumes_at_zero_other_music_is_left_alone() {
    let (mut player, fake) = awake(0.0, 0.0);
    player.play(Effect::Kick);
    assert_eq!(fake.tries(), 0);
    player.set_volumes(0.0, 0.5);
    assert!(fake.is_held());
    player.set_volumes(0.0, 0.0);
    assert!(!fake.is_held());
}

#[test]
fn each_volume_rules_only_its_own_sound() {
    let (mut player, fake) = awake(0.0, 1.0);
    assert_eq!(fake.peak(1.0), 0.0);
    player.play(Effect::Kick);
    assert!(fake.peak(1.0) > 0.2);

    let (mut player, fake) = awake(1.0, 0.0);
    player.play(Effect::Kick);
    assert_eq!(fake.listen(1.0), awake(1.0, 1.0).1.listen(1.0));
}

#[test]
fn volumes_out_of_range_are_brought_into_it() {
    assert_eq!(awake(f32::NAN, -1.0).1.tries(), 0);
    assert_eq!(awake(f32::INFINITY, 0.0).1.listen(0.5), awake(1.0, 0.0).1.listen(0.5));
}

#[test]
fn sound_stops_in_the_background_and_then_returns() {
    let (mut player, fake) = awake(0.0, 1.0);
    player.suspend();
    player.wake();
    player.play(Effect::Fanfare);
    assert!(!fake.is_held());
    player.resume();
    assert_eq!(fake.peak(0.5), 0.0, "an effect from the background was kept");
    player.play(Effect::Tap);
    assert!(fake.peak(0.5) > 0.05);
}

#[test]
fn the_tune_keeps_its_place_in_the_background() {
    let (mut player, fake) = awake(1.0, 0.0);
    fake.listen(2.5 * PHRASE_SECONDS);
    player.suspend();
    player.resume();
    fake.listen(PHRASE_SECONDS + 0.1);
    assert_eq!(player.controls.phrase.load(Relaxed), 3);
}

#[test]
fn muting_and_releasing_fade_out() {
    let stops: [fn(&mut SoundPlayer); 2] =
        [|player| player.set_volumes(0.0, 1.0), SoundPlayer::suspend];
    for stop in stops {
        let (mut player, fake) = awake(1.0, 1.0);
        let before = fake.peak(0.1);
        stop(&mut player);
        fake.listen(0.01);
        assert!(fake.peak(0.01) > before / 4.0, "cut off");
        fake.listen(0.1);
        assert!(fake.peak(0.1) < before / 10.0, "still playing");
    }
}

#[test]
fn a_missing_device_is_tried_again_but_not_hammered() {
    let fake = Fake::default();
    fake.0.borrow_mut().missing = true;
    let mut player = fake.player(0.0, 1.0);
    for _ in 0..80 {
        player.wake();
        player.play(Effect::Hoof);
        fake.wait(0.125);
    }
    assert_eq!(fake.tries(), 4);
    fake.0.borrow_mut().missing = false;
    fake.wait(3.0);
    player.wake();
    assert_eq!(fake.peak(0.5), 0.0, "old effects were kept");
}

#[test]
fn a_device_that_goes_away_is_reopened_by_the_next_effect() {
    let (mut player, fake) = awake(0.0, 1.0);
    fake.listen(4.0);
    fake.unplug();
    player.play(Effect::Dice);
    assert_eq!(fake.tries(), 2);
    assert!(fake.peak(0.5) > 0.1);
}

#[test]
fn a_browser_that_withheld_sound_is_asked_again_at_a_gesture() {
    let (mut player, fake) = awake(1.0, 1.0);
    fake.listen(0.09);
    fake.wait(1.5);
    player.wake();
    assert_eq!(fake.tries(), 2);
}

#[test]
fn a_slow_device_is_waited_for_and_plays_no_backlog() {
    let (mut player, fake) = awake(0.0, 1.0);
    for effect in [Effect::Fanfare, Effect::Whinny, Effect::Tap] {
        fake.wait(2.0);
        player.wake();
        player.play(effect);
    }
    assert_eq!(fake.tries(), 1);
    assert!(fake.peak(0.5) > 0.05);
    assert!(fake.peak(0.5) < 0.001);
}
