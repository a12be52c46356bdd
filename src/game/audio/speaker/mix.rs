//! What the game's thread hands to the device's.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The samples that are still to be heard.
#[derive(Clone, Default)]
pub struct Mix(Arc<Mutex<VecDeque<f32>>>);

impl Mix {
    fn lock(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Over whatever is playing.
    pub fn add(&self, samples: &[f32]) {
        let mut waiting: MutexGuard<VecDeque<f32>> = self.lock();
        let length: usize = waiting.len().max(samples.len());
        waiting.resize(length, 0.0);
        for (sum, sample) in waiting.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// Sounds that pile up are rounded off, where clipping would crackle.
    pub fn take(&self, output: &mut [f32], channels: usize) {
        let mut waiting: MutexGuard<VecDeque<f32>> = self.lock();
        for frame in output.chunks_mut(channels) {
            frame.fill(waiting.pop_front().map_or(0.0, f32::tanh));
        }
    }
}

#[test]
fn sounds_overlap_and_are_followed_by_silence() {
    let mix = Mix::default();
    let mut output = [9.0; 7];
    mix.add(&[0.1, 0.1, 0.1]);
    mix.take(&mut output[..1], 1);
    mix.add(&[0.2, 5.0]);
    mix.take(&mut output[1..], 2);
    let sums: [f32; 7] = [0.1, 0.3, 0.3, 5.1, 5.1, 0.0, 0.0];
    for (heard, sum) in output.into_iter().zip(sums) {
        assert!((heard - sum.tanh()).abs() < 1e-6, "{output:?}");
    }
}
