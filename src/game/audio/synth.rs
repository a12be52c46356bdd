//! Short sounds, made from sine waves when they are needed.

use super::sound::Sound;

pub const RATE: std::num::NonZero<u32> = std::num::NonZero::new(44_100).unwrap();

/// Plucked notes: each starts at a time, at a pitch in hertz, and dies away over some seconds.
pub fn samples(sound: Sound, volume: f32) -> Vec<f32> {
    let (loudness, notes): (f32, &[(f32, f32, f32)]) = match sound {
        Sound::Step => (0.12, &[(0.0, 310.0, 0.05)]),
        Sound::Deed => (0.3, &[(0.0, 147.0, 0.11), (0.02, 220.0, 0.08)]),
        Sound::Bump => (0.35, &[(0.0, 92.0, 0.09)]),
        Sound::Win => (
            0.22,
            &[
                (0.0, 523.3, 0.3),
                (0.09, 659.3, 0.3),
                (0.18, 784.0, 0.3),
                (0.3, 1174.7, 0.25),
                (0.38, 1046.5, 0.7),
            ],
        ),
        Sound::Loss => (
            0.25,
            &[(0.0, 311.1, 0.3), (0.16, 277.2, 0.3), (0.32, 196.0, 0.6)],
        ),
    };
    let pluck = |time: f32, &(start, pitch, length): &(f32, f32, f32)| {
        let age: f32 = (time - start).max(0.0);
        let phase: f32 = (time - start) * pitch * std::f32::consts::TAU;
        (phase.sin() + 0.3 * (2.0 * phase).sin())
            * (age * 400.0).min(1.0)
            * (1.0 - age / length).max(0.0).powi(2)
    };
    let rate: f32 = RATE.get() as f32;
    let seconds: f32 = notes.iter().map(|note| note.0 + note.2).fold(0.0, f32::max);
    (0..(seconds * rate) as u32)
        .map(|sample| {
            volume
                * loudness
                * notes
                    .iter()
                    .map(|note| pluck(sample as f32 / rate, note))
                    .sum::<f32>()
        })
        .collect()
}

#[test]
fn every_sound_is_short_audible_and_free_of_clipping_and_clicks() {
    for sound in [
        Sound::Step,
        Sound::Deed,
        Sound::Bump,
        Sound::Win,
        Sound::Loss,
    ] {
        let samples = samples(sound, 1.0);
        let peak = samples
            .iter()
            .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!(
            samples.len() < 2 * RATE.get() as usize && (0.05..1.0).contains(&peak),
            "{sound:?}"
        );
        assert!(
            samples[0].abs() + samples[samples.len() - 1].abs() < 0.001,
            "{sound:?}"
        );
    }
}
