//! Numbers on a board's signs. They are sprites, so they zoom, pan and come back with the rest.

use bevy::prelude::*;

use crate::game::art::{Art, Drawing};
use crate::game::board::{CellSprite, Layer};

const DIGITS: [Drawing; 10] = {
    use Drawing::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// How far apart digits stand, as a share of their height.
const PITCH: f32 = 0.62;

/// `number` in the middle of `room`, as large as fits.
pub(super) fn number(number: usize, room: Rect) -> Vec<CellSprite> {
    let digits = number.to_string().into_bytes();
    let count = digits.len() as f32;
    let height = room.height().min(room.width() / (PITCH * count));
    let sprite = |(nth, digit): (usize, u8)| {
        let middle = room.center() + PITCH * height * (nth as f32 - (count - 1.0) / 2.0) * Vec2::X;
        CellSprite::new(Art::of(DIGITS[usize::from(digit - b'0')]), Layer::Label)
            .filling(Rect::from_center_size(middle, Vec2::splat(height)))
    };
    digits.into_iter().enumerate().map(sprite).collect()
}
