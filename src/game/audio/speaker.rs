//! Playing sounds on the machine's device. A machine with none stays silent.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::sound::Sound;
use super::synth::{RATE, samples};
use crate::game::library::Preferences;

/// After so long a silence the device is let go, so that a still game uses no processor.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // Opening a device can take longer than a frame.
    std::thread::spawn(move || play_all(&receiver));
    app.insert_resource(Speaker(sender));
    app.add_systems(Last, play);
}

/// Takes sounds, each with its volume.
#[derive(Resource)]
struct Speaker(Sender<(Sound, f32)>);

/// The samples that are still to be heard.
#[derive(Clone, Default)]
struct Mix(Arc<Mutex<VecDeque<f32>>>);

impl Mix {
    fn lock(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Over whatever is playing.
    fn add(&self, samples: &[f32]) {
        let mut waiting: MutexGuard<VecDeque<f32>> = self.lock();
        let length: usize = waiting.len().max(samples.len());
        waiting.resize(length, 0.0);
        for (sum, sample) in waiting.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// Sounds that pile up are rounded off, where clipping would crackle.
    fn take(&self, output: &mut [f32]) {
        let mut waiting: MutexGuard<VecDeque<f32>> = self.lock();
        output.fill_with(|| waiting.pop_front().map_or(0.0, f32::tanh));
    }
}

fn play(mut sounds: MessageReader<Sound>, preferences: Res<Preferences>, speaker: Res<Speaker>) {
    let mut played: Vec<Sound> = Vec::new();
    for &sound in sounds.read().filter(|_| preferences.volume > 0.0) {
        // A fast plan makes many like moves in a frame.
        if !played.contains(&sound) {
            played.push(sound);
            _ = speaker.0.send((sound, preferences.volume));
        }
    }
}

fn play_all(requests: &Receiver<(Sound, f32)>) {
    while let Ok(first) = requests.recv() {
        let mix: Mix = Mix::default();
        let device: MaResult<Device<f32>> = open_device(mix.clone());
        let rest = std::iter::from_fn(|| requests.recv_timeout(LONGEST_SILENCE).ok());
        for (sound, volume) in std::iter::once(first).chain(rest) {
            if device.is_ok() {
                mix.add(&samples(sound, volume));
            }
        }
    }
}

fn open_device(mix: Mix) -> MaResult<Device<f32>> {
    let mut backends: Vec<Backend> = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // Asked for a card where there is none, ALSA complains on standard error.
    if Path::new("/dev/snd").exists() {
        backends.push(Backend::Alsa);
    }
    let context: Context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device: Device<f32> = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(RATE)?)
        .with_callback(move |_, output| mix.take(output))?;
    device.device_start()?;
    Ok(device)
}

#[test]
fn sounds_overlap_and_are_followed_by_silence() {
    let mix = Mix::default();
    let mut output = [9.0; 4];
    mix.add(&[0.1, 0.1, 0.1]);
    mix.take(&mut output[..1]);
    mix.add(&[0.2, 5.0]);
    mix.take(&mut output[1..]);
    assert_eq!(output, [0.1, 0.1 + 0.2, 5.1, 0.0].map(f32::tanh));
}
