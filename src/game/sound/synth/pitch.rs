//! Pitches in hertz, all in C major pentatonic so that any sounds go together, and with the music.

pub(super) const C2: f32 = 65.4;
pub(super) const G2: f32 = 98.0;
pub(super) const A2: f32 = 110.0;
pub(super) const C3: f32 = 130.8;
pub(super) const D3: f32 = 146.8;
pub(super) const E3: f32 = 164.8;
pub(super) const G3: f32 = 196.0;
pub(super) const A3: f32 = 220.0;
pub(super) const C4: f32 = 261.6;
pub(super) const D4: f32 = 293.7;
pub(super) const E4: f32 = 329.6;
pub(super) const G4: f32 = 392.0;
pub(super) const A4: f32 = 440.0;
pub(super) const C5: f32 = 523.3;
pub(super) const D5: f32 = 587.3;
pub(super) const E5: f32 = 659.3;
pub(super) const G5: f32 = 784.0;
pub(super) const A5: f32 = 880.0;
pub(super) const C6: f32 = 1046.5;
pub(super) const D6: f32 = 1174.7;
pub(super) const E6: f32 = 1318.5;
pub(super) const G6: f32 = 1568.0;
pub(super) const A6: f32 = 1760.0;
pub(super) const C7: f32 = 2093.0;
pub(super) const E7: f32 = 2637.0;
pub(super) const G7: f32 = 3136.0;
