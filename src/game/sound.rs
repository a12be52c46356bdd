//! Short sounds, made from sine waves when they are needed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Step,
    /// A push, a pick-up or a shot.
    Deed,
    Bump,
    Win,
    Loss,
}

#[cfg(feature = "sound")]
pub use speaker::Speaker;

/// A build without the `sound` feature is silent.
#[cfg(not(feature = "sound"))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn play(&mut self, _: Sound, _volume: f32) {}
}

#[cfg(feature = "sound")]
mod speaker {
    use std::num::NonZero;

    use super::Sound;

    const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

    /// The device is opened for the first sound. A machine with none stays silent.
    #[derive(Default)]
    pub struct Speaker(Option<Option<rodio::MixerDeviceSink>>);

    impl Speaker {
        pub fn play(&mut self, sound: Sound, volume: f32) {
            let open = || {
                let mut sink = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
                sink.log_on_drop(false);
                Some(sink)
            };
            if volume > 0.0
                && let Some(sink) = self.0.get_or_insert_with(open)
            {
                sink.mixer().add(rodio::buffer::SamplesBuffer::new(
                    NonZero::<u16>::MIN,
                    RATE,
                    samples(sound, volume),
                ));
            }
        }
    }

    /// Plucked notes: each starts at a time, at a pitch in hertz, and dies away over some seconds.
    fn samples(sound: Sound, volume: f32) -> Vec<f32> {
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
            Sound::Loss => (0.25, &[(0.0, 311.1, 0.3), (0.16, 277.2, 0.3), (0.32, 196.0, 0.6)]),
        };
        let pluck = |time: f32, &(start, pitch, length): &(f32, f32, f32)| {
            let (age, phase) = ((time - start).max(0.0), (time - start) * pitch * std::f32::consts::TAU);
            (phase.sin() + 0.3 * (2.0 * phase).sin())
                * (age * 400.0).min(1.0)
                * (1.0 - age / length).max(0.0).powi(2)
        };
        let (rate, seconds) =
            (RATE.get() as f32, notes.iter().map(|note| note.0 + note.2).fold(0.0, f32::max));
        (0..(seconds * rate) as u32)
            .map(|sample| {
                volume * loudness * notes.iter().map(|note| pluck(sample as f32 / rate, note)).sum::<f32>()
            })
            .collect()
    }
}
