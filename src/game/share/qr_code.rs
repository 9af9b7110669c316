//! A text as the picture of a QR code.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use qrcode::{EcLevel, QrCode};

/// The white margin that a scanner needs, in modules, which are the code's squares.
const QUIET_ZONE: usize = 4;
/// With a few pixels to a module, the picture can be scaled either way and keep its edges.
const PIXELS_A_MODULE: usize = 4;

/// There is none for a text of more than about 2,900 characters.
pub(crate) fn qr_code(text: &str) -> Option<Image> {
    // A screen is not smudged as paper is, and less correction makes larger modules.
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let module_at = |pixel: usize| {
        (pixel / PIXELS_A_MODULE).checked_sub(QUIET_ZONE).filter(|&module| module < code.width())
    };
    let side = (code.width() + 2 * QUIET_ZONE) * PIXELS_A_MODULE;
    let pixels = (0..side * side).flat_map(|pixel| {
        let module = module_at(pixel % side).zip(module_at(pixel / side));
        let is_dark = module.is_some_and(|module| code[module] == qrcode::Color::Dark);
        if is_dark { Srgba::BLACK } else { Srgba::WHITE }.to_u8_array()
    });
    Some(Image::new(
        Extent3d { width: side as u32, height: side as u32, depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ))
}
