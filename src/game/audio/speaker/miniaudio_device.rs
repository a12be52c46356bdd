//! Linux's device. miniaudio finds the system's library at run time, where cpal would need ALSA's
//! headers to build.

use std::path::Path;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mix::Mix;

/// It plays until it is dropped.
pub type Output = Device<f32>;

/// With the samples that it takes a second.
pub fn open(mix: Mix) -> Option<(Output, u32)> {
    // PipeWire answers as PulseAudio.
    let mut backends: Vec<Backend> = vec![Backend::PulseAudio];
    // Asked for a card where there is none, ALSA complains on standard error.
    if Path::new("/dev/snd").exists() {
        backends.push(Backend::Alsa);
    }
    let context: Context = ContextBuilder::new()
        .preferred_backends(backends)
        .build()
        .ok()?;
    let mut output: Output = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| mix.take(samples, 1))
        .ok()?;
    output.device_start().ok()?;
    Some((output, 48_000))
}
