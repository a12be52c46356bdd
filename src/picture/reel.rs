//! Frames in, the bytes of a GIF out.

use color_quant::NeuQuant;
use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;

use super::canvas::Frame;
use super::patch::Patch;

/// The palette's last entry, for pixels that are as they were in the frame before.
const UNCHANGED: u8 = 255;
/// More pixels than this teach the palette little, and take long.
const MOST_LEARNT: usize = 400_000;

/// A GIF in memory. It has one palette for the whole film, so it cannot flicker.
pub struct Reel {
    encoder: gif::Encoder<Vec<u8>>,
    size: Vec2,
    colours: NeuQuant,
    indexes: FxHashMap<u32, u8>,
    shown: Vec<u8>,
}

impl Reel {
    pub fn new(size: Vec2, samples: &[u8]) -> Result<Self, gif::EncodingError> {
        let sampling: i32 = (samples.len() / 4 / MOST_LEARNT).clamp(5, 30) as i32;
        let colours: NeuQuant = NeuQuant::new(sampling, UNCHANGED.into(), samples);
        let palette: Vec<u8> = [colours.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder: gif::Encoder<Vec<u8>> =
            gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            size,
            colours,
            indexes: FxHashMap::default(),
            shown: vec![UNCHANGED; size.element_product() as usize],
        })
    }

    /// The frame is shown for `time` hundredths of a second.
    pub fn add(&mut self, frame: Frame, time: u16) -> Result<(), gif::EncodingError> {
        let is_first: bool = self.shown[0] == UNCHANGED;
        let patch: Patch = if is_first {
            Patch::whole(self.size)
        } else if frame.changed == Patch::default() {
            // A frame must have a pixel, even if it only passes the time.
            Patch::whole(Vec2::ONE)
        } else {
            frame.changed
        };
        let size: UVec2 = patch.last - patch.first;
        let mut changes: Vec<u8> = Vec::with_capacity(size.element_product() as usize);
        for row in patch.rows(self.size.x as usize) {
            for (pixel, shown) in frame.pixels[row.clone()].iter().zip(&mut self.shown[row]) {
                let index: u8 = *self
                    .indexes
                    .entry(u32::from_ne_bytes(*pixel))
                    .or_insert_with(|| self.colours.index_of(pixel) as u8);
                changes.push(if *shown == index { UNCHANGED } else { index });
                *shown = index;
            }
        }
        self.encoder.write_frame(&gif::Frame {
            left: patch.first.x as u16,
            top: patch.first.y as u16,
            delay: time,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_indexed_pixels(
                size.x as u16,
                size.y as u16,
                changes,
                Some(UNCHANGED),
            )
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}
