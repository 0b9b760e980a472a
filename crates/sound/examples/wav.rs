//! Writes every effect, and the tune, as WAV files in the directory given.

use std::error::Error;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use cangua_sound::{Effect, TUNE_SECONDS, record};
use hound::{SampleFormat, WavSpec, WavWriter};

const RATE: NonZeroU32 = NonZeroU32::new(48_000).unwrap();

fn main() -> Result<(), Box<dyn Error>> {
    let directory = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: wav DIRECTORY")?);
    std::fs::create_dir_all(&directory)?;
    for effect in Effect::all() {
        let name = format!("{effect:?}.wav").to_lowercase().replace(['(', ')'], "");
        let samples = record(RATE, 6.0, 0.0, &[(0.0, effect)]);
        let end = samples.iter().rposition(|x| x.abs() > 1e-4).unwrap_or(0);
        write(&directory.join(name), &samples[..end])?;
    }
    write(&directory.join("tune.wav"), &record(RATE, TUNE_SECONDS + 5.0, 1.0, &[]))?;
    Ok(())
}

fn write(path: &Path, samples: &[f32]) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE.get(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = WavWriter::create(path, spec)?;
    for sample in samples {
        file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    file.finalize()
}
