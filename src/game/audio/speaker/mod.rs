//! Playing sounds on the machine's device. A machine with none stays silent.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal_device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "miniaudio_device.rs")]
mod device;
mod mix;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::prelude::*;

use super::sound::Sound;
use super::synth::samples;
use crate::game::library::Preferences;
use mix::Mix;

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
        let output: Option<(device::Output, u32)> = device::open(mix.clone());
        let rest = std::iter::from_fn(|| requests.recv_timeout(LONGEST_SILENCE).ok());
        for (sound, volume) in std::iter::once(first).chain(rest) {
            if let Some((_, rate)) = output {
                mix.add(&samples(sound, volume, rate));
            }
        }
    }
}
