//! What the eye takes in of a picture on a small tile.

use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage, Rgba, RgbaImage};

/// A picture is compared as a grid of this many blocks each way.
const GRID: u32 = 16;
/// The colour of a blank tile.
const IVORY: [f32; 3] = [249.0, 244.0, 228.0];
/// Two copies of a picture, in any size or format, differ by less than this share of its contrast.
const SAME_SHARE: f32 = 0.15;
/// The limits of that difference, out of 255: for a plain colour, and for a bold picture.
const SAME_AT_LEAST: f32 = 1.5;
const SAME_AT_MOST: f32 = 5.0;
/// A colour whose channels are all this near to a blank tile's, out of 255, is not seen on one.
const PALE: f32 = 40.0;

/// The mean colour of each block of a picture that lies on a tile.
pub(crate) struct Glance(RgbImage);

impl Glance {
    pub(crate) fn of(pixels: &RgbaImage) -> Self {
        let on_tile = RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
            Rgb(on_ivory(*pixels.get_pixel(x, y)).map(|channel| channel.round() as u8))
        });
        Self(resize(&on_tile, GRID, GRID, FilterType::Triangle))
    }

    /// Thin lines on a plain ground have little contrast, so a small difference tells them apart.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let contrast = self.contrast().max(other.contrast());
        let differences = self.channels().zip(other.channels()).map(|(ours, theirs)| ours - theirs);
        root_mean_square(differences) < (SAME_SHARE * contrast).clamp(SAME_AT_LEAST, SAME_AT_MOST)
    }

    /// How far the blocks are from their mean colour.
    fn contrast(&self) -> f32 {
        let mean = |channel| self.channels().skip(channel).step_by(3).sum::<f32>() / BLOCKS;
        let means = [0, 1, 2].map(mean).into_iter().cycle();
        root_mean_square(self.channels().zip(means).map(|(value, mean)| value - mean))
    }

    /// Red, green and blue of each block in turn.
    fn channels(&self) -> impl Iterator<Item = f32> {
        self.0.as_raw().iter().map(|&channel| channel.into())
    }
}

const BLOCKS: f32 = (GRID * GRID) as f32;

fn root_mean_square(channels: impl Iterator<Item = f32>) -> f32 {
    (channels.map(|value| value * value).sum::<f32>() / (3.0 * BLOCKS)).sqrt()
}

fn on_ivory(pixel: Rgba<u8>) -> [f32; 3] {
    let cover = f32::from(pixel[3]) / 255.0;
    [0, 1, 2].map(|channel| f32::from(pixel[channel]) * cover + IVORY[channel] * (1.0 - cover))
}

/// Whether nothing of a picture would stand out from a tile, as with white art on a clear ground.
pub(super) fn is_pale(pixels: &RgbaImage) -> bool {
    pixels.pixels().all(|&pixel| {
        on_ivory(pixel).into_iter().zip(IVORY).all(|(seen, tile)| (seen - tile).abs() < PALE)
    })
}
