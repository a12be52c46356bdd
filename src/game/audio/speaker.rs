//! Playing sounds on the machine's device.

use std::cell::OnceCell;
use std::num::NonZero;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::sound::Sound;
use super::synth::{RATE, samples};
use crate::game::library::Preferences;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, play);
}

/// The device is opened for the first sound. One sound a frame is plenty.
fn play(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    device: Local<OnceCell<Option<MixerDeviceSink>>>,
) {
    let volume: f32 = preferences.volume;
    let Some(&sound) = sounds.read().last().filter(|_| volume > 0.0) else {
        return;
    };
    if let Some(sink) = device.get_or_init(open_device) {
        let channels: NonZero<u16> = NonZero::<u16>::MIN;
        sink.mixer()
            .add(SamplesBuffer::new(channels, RATE, samples(sound, volume)));
    }
}

/// A machine with none stays silent.
fn open_device() -> Option<MixerDeviceSink> {
    let mut sink: MixerDeviceSink = DeviceSinkBuilder::open_default_sink().ok()?;
    sink.log_on_drop(false);
    Some(sink)
}
