//! The device of Windows and macOS, where cpal needs no package. `maudio` does not build with MinGW.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, OutputCallbackInfo, Stream, StreamConfig};

use super::mix::Mix;

/// It plays until it is dropped.
pub type Output = Stream;

/// With the samples that it takes a second.
pub fn open(mix: Mix) -> Option<(Output, u32)> {
    let device: Device = cpal::default_host().default_output_device()?;
    let config: StreamConfig = device.default_output_config().ok()?.config();
    let channels: usize = config.channels.into();
    let rate: u32 = config.sample_rate;
    let fill = move |samples: &mut [f32], _: &OutputCallbackInfo| mix.take(samples, channels);
    let output: Output = device.build_output_stream(config, fill, drop, None).ok()?;
    output.play().ok()?;
    Some((output, rate))
}
