//! A picture from a PNG or JPEG file, shrunk to the sizes at which tiles are drawn.

use image::RgbaImage;
use resvg::tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

/// Each is half of the one before, so that drawing from the nearest skips no pixel.
const SIDES: [u32; 5] = [256, 128, 64, 32, 16];

/// The picture in the middle of a square of each of [`SIDES`].
pub(super) struct Bitmap(Vec<Pixmap>);

impl Bitmap {
    pub(super) fn of(pixels: &RgbaImage) -> Self {
        let squares = SIDES.iter().scan(premultiplied(pixels), |larger, &side| {
            *larger = squared(larger.as_ref()?, side);
            larger.clone()
        });
        Self(squares.collect())
    }

    /// The smallest square that has `side` pixels, or else the largest.
    pub(super) fn for_side(&self, side: f32) -> Option<&Pixmap> {
        self.0.iter().rfind(|square| square.width() as f32 >= side).or(self.0.first())
    }
}

pub(super) fn stamp(canvas: &mut Pixmap, picture: &Pixmap, place: Transform) {
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, picture.as_ref(), &smooth, place, None);
}

fn premultiplied(image: &RgbaImage) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(image.width(), image.height())?;
    for (to, from) in pixmap.pixels_mut().iter_mut().zip(image.pixels()) {
        let [red, green, blue, alpha] = from.0;
        *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}

fn squared(picture: &Pixmap, side: u32) -> Option<Pixmap> {
    let width = picture.width() as f32;
    let height = picture.height() as f32;
    let longer = width.max(height);
    let scale = side as f32 / longer;
    let centred = Transform::from_translate((longer - width) / 2.0, (longer - height) / 2.0);
    let mut square = Pixmap::new(side, side)?;
    stamp(&mut square, picture, centred.post_scale(scale, scale));
    Some(square)
}
