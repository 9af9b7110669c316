//! Every colour of the interface.

use bevy::color::{Color, Mix};

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) const INK: Color = hex(0xfdf6e3);
pub(crate) const MUTED: Color = hex(0xb0bade);
/// Shows on ivory and on night alike.
pub(crate) const FAINT: Color = hex(0x7583c4);
pub(crate) const GOLD: Color = hex(0xf5c25c);
pub(crate) const GOOD: Color = hex(0x6fdca4);
pub(crate) const BAD: Color = hex(0xff8d7a);
pub(crate) const SKY: Color = hex(0x7cc4ff);

pub(crate) const NIGHT: Color = hex(0x10162e);
pub(crate) const PANEL: Color = hex(0x151c39);
pub(crate) const EDGE: Color = hex(0x39436b);
pub(crate) const BUTTON: Color = hex(0x2a3355);
pub(crate) const VERMILION: Color = hex(0xb53323);
pub(crate) const SCRIM: Color = Color::srgba(0.03, 0.04, 0.1, 0.78);

pub(crate) const RIM: Color = hex(0x4a5896);
pub(crate) const FLOORS: [Color; 2] = [hex(0x1e2748), hex(0x19213e)];
pub(crate) const WOOD: Color = hex(0xd29a5b);
pub(crate) const STONE: Color = hex(0xc2b094);
pub(crate) const HONEY: Color = hex(0xffb52e);

/// In the order of the gems' kinds.
pub(crate) const GEMS: [Color; 8] = [
    hex(0xff5468),
    hex(0xff9a36),
    hex(0xffe14d),
    hex(0x45db8b),
    hex(0x45b0ff),
    hex(0xb264ff),
    hex(0xeef2ff),
    hex(0xff9fd0),
];

/// For the first portal of a board, the second, and so on round.
pub(crate) const PORTALS: [Color; 5] =
    [hex(0x5ff0f0), hex(0xff8ae6), hex(0xc4f55c), hex(0xffa868), hex(0xb7a4ff)];

/// A button's colour under the pointer.
pub(crate) fn lit(face: Color) -> Color {
    face.mix(&INK, 0.08)
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    /// As WCAG 2 defines it, for light text on a dark ground.
    fn contrast(text: Color, ground: Color) -> f32 {
        (text.to_linear().luminance() + 0.05) / (ground.to_linear().luminance() + 0.05)
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half_on_all_that_it_stands_on() {
        for ground in [NIGHT, PANEL, lit(PANEL)] {
            for text in [INK, MUTED, GOLD, GOOD, BAD] {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
        for face in [BUTTON, VERMILION] {
            assert!(contrast(INK, face) >= 4.5 && contrast(INK, lit(face)) >= 4.5, "{face:?}");
        }
    }
}
