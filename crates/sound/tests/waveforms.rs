//! What reaches the speaker: no clipping, no clicks and no DC.

use std::num::NonZero;

use cangua_sound::{Effect, TUNE_SECONDS, record};

const RATE: u32 = 48_000;
/// A step of about 1% of full scale measures this much.
const CLICK: f32 = 0.0007;

fn take(seconds: f32, music: f32, cues: &[(f32, Effect)]) -> Vec<f32> {
    record(NonZero::new(RATE).unwrap(), seconds, music, cues)
}

fn alone(effect: Effect) -> Vec<f32> {
    take(6.0, 0.0, &[(0.01, effect)])
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|x| x.is_finite()));
    samples.iter().fold(0.0, |peak, x| x.abs().max(peak))
}

fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|x| x * x).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The peak near the top of the spectrum, which only a break in the wave reaches.
fn click(samples: &[f32]) -> f32 {
    let mut high = samples.to_vec();
    for _ in 0..32 {
        high = high.windows(2).map(|pair| (pair[1] - pair[0]) / 2.0).collect();
    }
    peak(&high)
}

/// Seconds until the sound stays 26 dB below its peak.
fn length(samples: &[f32]) -> f32 {
    let floor = peak(samples) / 20.0;
    samples.iter().rposition(|x| x.abs() > floor).unwrap() as f32 / RATE as f32
}

#[test]
fn the_click_measure_hears_a_sound_cut_short() {
    let mut samples = alone(Effect::Badge);
    let cut = samples.iter().rposition(|x| x.abs() > 0.02).unwrap();
    samples[cut + 1..].fill(0.0);
    assert!(click(&samples) > CLICK);
}

#[test]
fn every_effect_is_audible_clean_and_ends() {
    for effect in Effect::all() {
        let samples = alone(effect);
        let (peak, click) = (peak(&samples), click(&samples));
        assert!((0.1..0.85).contains(&peak), "{effect:?} peaks at {peak}");
        assert!(click < CLICK, "{effect:?} clicks: {click}");
        let sounding = &samples[..((length(&samples) + 0.1) * RATE as f32) as usize];
        assert!(mean(sounding).abs() < 0.001, "{effect:?} has DC: {}", mean(sounding));
        assert!(rms(&samples[samples.len() - 4800..]) < 1e-4, "{effect:?} does not end");
    }
}

#[test]
fn the_dice_and_hoofs_fit_their_animations() {
    for (effect, seconds) in
        [(Effect::Dice, 0.5..0.8), (Effect::DiceShort, 0.1..0.3), (Effect::Hoof, 0.02..0.12)]
    {
        let length = length(&alone(effect));
        assert!(seconds.contains(&length), "{effect:?} lasts {length} s");
    }
}

#[test]
fn no_two_hops_are_alike() {
    let samples = take(4.0, 0.0, &[(0.0, Effect::Hoof), (2.0, Effect::Hoof)]);
    let (first, second) = samples.split_at(samples.len() / 2);
    let difference: Vec<f32> = first.iter().zip(second).map(|(a, b)| a - b).collect();
    assert!(rms(&difference) > rms(first) / 4.0);
}

#[test]
fn each_step_of_the_stable_is_higher_and_others_count_as_the_nearest() {
    let crossings = |step| {
        let samples = alone(Effect::Climb(step));
        samples[4800..9000].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    let pitches: Vec<usize> = (1..=6).map(crossings).collect();
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    assert_eq!(alone(Effect::Climb(0)), alone(Effect::Climb(1)));
    assert_eq!(alone(Effect::Climb(255)), alone(Effect::Climb(6)));
}

#[test]
fn a_flood_of_effects_over_the_tune_neither_clips_nor_clicks() {
    let effects = Effect::all().cycle().take(400);
    let cues: Vec<_> = effects.enumerate().map(|(i, it)| (0.01 * i as f32, it)).collect();
    let samples = take(6.0, 1.0, &cues);
    assert!((0.85..0.9).contains(&peak(&samples)), "peaks at {}", peak(&samples));
    assert!(click(&samples) < 2.0 * CLICK, "clicks: {}", click(&samples));
    assert!(mean(&samples).abs() < 0.001);
}

#[test]
fn the_tune_is_quiet_and_comes_round_without_a_seam() {
    let samples = take(TUNE_SECONDS + 5.0, 1.0, &[]);
    assert!(peak(&samples) < 0.35, "peaks at {}", peak(&samples));
    assert!((0.01..0.05).contains(&rms(&samples)), "its level is {}", rms(&samples));
    assert!(click(&samples) < CLICK / 10.0, "clicks: {}", click(&samples));
    assert!(mean(&samples).abs() < 1e-4);
    let seam = (TUNE_SECONDS * RATE as f32) as usize;
    for around in samples[seam - 9600..seam + 9600].chunks(480) {
        assert!(rms(around) > 0.002, "a gap at the seam");
    }
    let again = rms(&samples[seam..]) / rms(&samples[..samples.len() - seam]);
    assert!((0.8..1.25).contains(&again), "the second time round is {again} times as loud");
}

#[test]
fn every_device_rate_gives_much_the_same_sound() {
    for effect in Effect::all() {
        let at = |rate| rms(&record(NonZero::new(rate).unwrap(), 2.0, 0.0, &[(0.0, effect)]));
        for rate in [8_000, 22_050, 44_100, 192_000] {
            let ratio = at(rate) / at(RATE);
            assert!((0.6..1.4).contains(&ratio), "{effect:?} at {rate} Hz: {ratio} times as loud");
        }
    }
}
