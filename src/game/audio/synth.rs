//! Samples, made from a sound's notes when they are needed.

use std::f32::consts::TAU;

use rand::RngExt;

use super::sound::{Note, Sound, Voice};
use crate::worlds::{Random, seeded};

/// `rate` is in samples a second.
pub fn samples(Sound(notes): Sound, volume: f32, rate: u32) -> Vec<f32> {
    let mut sums: Vec<f32> = Vec::new();
    for note in notes {
        let first: usize = count(note.start, rate);
        let wave: Vec<f32> = wave(note, rate);
        sums.resize(sums.len().max(first + wave.len()), 0.0);
        for (sum, sample) in sums[first..].iter_mut().zip(wave) {
            *sum += volume * note.loudness * sample;
        }
    }
    sums
}

fn count(seconds: f32, rate: u32) -> usize {
    (seconds * rate as f32) as usize
}

/// A voice's sine waves: the pitch of each as a multiple of the note's, and its strength.
fn partials(voice: Voice) -> &'static [(f32, f32)] {
    match voice {
        Voice::Wood => &[(1.0, 1.0), (2.0, 0.3), (3.9, 0.15)],
        Voice::Bell => &[(1.0, 1.0), (2.76, 0.25), (5.4, 0.08)],
        Voice::Beep => &[(1.0, 1.0), (3.0, 0.3), (5.0, 0.15), (7.0, 0.06)],
        Voice::Lute => &[(1.0, 0.8), (2.0, 0.45), (3.0, 0.25), (4.0, 0.12)],
        Voice::Noise => &[],
    }
}

fn wave(note: &Note, rate: u32) -> Vec<f32> {
    let mut random: Random = seeded(0);
    let mut phase: f32 = 0.0;
    let mut hiss: f32 = 0.0;
    let sample = |index: usize| {
        let age: f32 = index as f32 / rate as f32;
        let share: f32 = age / note.length;
        let pitch: f32 = note.pitch * (note.last_pitch / note.pitch).powf(share);
        let turn: f32 = TAU * pitch / rate as f32;
        phase += turn;
        let height: f32 = if note.voice == Voice::Noise {
            // A running average takes out the high pitches, and the root makes up for their loss.
            let weight: f32 = turn.min(1.0);
            hiss += weight * (random.random_range(-1.0..1.0) - hiss);
            hiss / weight.sqrt()
        } else {
            let partial = |&(multiple, strength): &(f32, f32)| strength * (multiple * phase).sin();
            partials(note.voice).iter().map(partial).sum()
        };
        height * (age / note.attack).min(1.0) * (1.0 - share).powi(2)
    };
    (0..count(note.length, rate)).map(sample).collect()
}

#[test]
fn a_note_has_its_pitch_its_start_and_its_length() {
    const LATE_A: Sound = Sound(&[Voice::Beep.note(440.0, 0.5, 0.2).at(0.25)]);
    let samples = samples(LATE_A, 1.0, 48_000);
    let (before, note) = samples.split_at(12_000);
    assert!(before.iter().all(|&sample| sample == 0.0));
    assert_eq!(note.len(), 24_000);
    let cycles = note.windows(2).filter(|it| it[0] <= 0.0 && it[1] > 0.0);
    assert!(cycles.count().abs_diff(220) <= 1);
}
