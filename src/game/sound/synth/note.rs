//! The instruments, and how one note of each becomes samples.

use std::f32::consts::TAU;
use std::ops::Range;

use super::Rate;

/// Seconds that a struck note takes to rise. Any quicker is heard as a click.
const ATTACK: f32 = 0.003;

/// One sine wave of a struck note: its pitch, level and length as multiples of the note's.
struct Partial {
    pitch: f32,
    level: f32,
    length: f32,
}

const fn partial(pitch: f32, level: f32, length: f32) -> Partial {
    Partial { pitch, level, length }
}

const STRING: &[Partial] = &[
    partial(1.0, 1.0, 1.0),
    partial(2.0, 0.45, 0.6),
    partial(3.0, 0.22, 0.35),
    partial(4.0, 0.1, 0.2),
];
/// The second partial beats slowly against the first, like a string that the left hand is rocking.
const ZITHER: &[Partial] = &[
    partial(1.0, 1.0, 1.0),
    partial(1.004, 0.2, 0.9),
    partial(2.0, 0.55, 0.7),
    partial(3.003, 0.35, 0.45),
    partial(4.008, 0.16, 0.3),
    partial(5.015, 0.12, 0.18),
    partial(6.03, 0.07, 0.1),
    partial(8.06, 0.04, 0.04),
];
const BELL: &[Partial] = &[partial(1.0, 1.0, 1.0), partial(2.0, 0.2, 0.5), partial(4.07, 0.1, 0.2)];
const WOOD: &[Partial] =
    &[partial(1.0, 1.0, 1.0), partial(2.57, 0.4, 0.45), partial(4.2, 0.15, 0.25)];

#[derive(Clone, Copy)]
enum Voice {
    Struck(&'static [Partial]),
    Hum,
    Glide { to: f32 },
    Noise { to: f32, swell: f32 },
}

/// One note. Pitches are in hertz and times in seconds.
#[derive(Clone, Copy)]
pub(super) struct Note {
    voice: Voice,
    pitch: f32,
    length: f32,
    start: f32,
    level: f32,
}

/// A plucked string.
pub(super) fn pluck(pitch: f32, length: f32) -> Note {
    Note::new(Voice::Struck(STRING), pitch, length)
}

/// A guzheng's string, brighter than `pluck` and made to ring for seconds.
pub(super) fn zither(pitch: f32, length: f32) -> Note {
    Note::new(Voice::Struck(ZITHER), pitch, length)
}

/// A pure tone that comes and goes like a breath.
pub(super) fn hum(pitch: f32, length: f32) -> Note {
    Note::new(Voice::Hum, pitch, length)
}

/// A small bell.
pub(super) fn bell(pitch: f32, length: f32) -> Note {
    Note::new(Voice::Struck(BELL), pitch, length)
}

/// A wood block.
pub(super) fn knock(pitch: f32, length: f32) -> Note {
    Note::new(Voice::Struck(WOOD), pitch, length)
}

/// A pure tone that bends: a bubble going up, a drum going down.
pub(super) fn glide(from: f32, to: f32, length: f32) -> Note {
    Note::new(Voice::Glide { to }, from, length)
}

/// A band of noise that swells and fades as it moves from one pitch to another.
pub(super) fn whoosh(from: f32, to: f32, length: f32) -> Note {
    Note::new(Voice::Noise { to, swell: length / 2.0 }, from, length)
}

/// A band of noise that starts at once and dulls as it fades.
pub(super) fn crunch(pitch: f32, length: f32) -> Note {
    Note::new(Voice::Noise { to: pitch / 3.0, swell: ATTACK }, pitch, length)
}

impl Note {
    fn new(voice: Voice, pitch: f32, length: f32) -> Self {
        Self { voice, pitch, length, start: 0.0, level: 1.0 }
    }

    /// The same note, this many seconds into the sound.
    pub(super) fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    /// The same note at this level, where the others are at 1.
    pub(super) fn level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    /// The samples of the sound that this note covers.
    pub(super) fn span(&self, rate: Rate) -> Range<usize> {
        let start = rate.samples_in(self.start);
        start..start + rate.samples_in(self.length)
    }

    /// Mixes the note into a sound that is long enough for its span.
    pub(super) fn add_to(&self, sound: &mut [f32], rate: Rate) {
        let samples = &mut sound[self.span(rate)];
        let length = samples.len() as f32;
        let bend = |to: f32, progress: f32| self.pitch + (to - self.pitch) * progress;
        match self.voice {
            Voice::Struck(partials) => {
                for partial in partials {
                    let samples = &mut samples[..(length * partial.length) as usize];
                    let wave = sine(self.pitch * partial.pitch, rate);
                    mix(samples, rate, self.level * partial.level, ATTACK, wave);
                }
            }
            Voice::Hum => {
                let mut wave = sine(self.pitch, rate);
                for (age, sample) in samples.iter_mut().enumerate() {
                    let progress = age as f32 / length;
                    let arch = 4.0 * progress * (1.0 - progress);
                    *sample += self.level * arch * arch * wave(progress);
                }
            }
            Voice::Glide { to } => {
                let mut phase = 0.0;
                mix(samples, rate, self.level, ATTACK, |progress| {
                    // Most of the bend comes early, while the note is still loud.
                    phase += TAU * bend(to, progress.sqrt()) / rate.hertz();
                    phase.sin()
                });
            }
            Voice::Noise { to, swell } => {
                let mut band = noise(rate);
                mix(samples, rate, self.level, swell, |progress| band(bend(to, progress)));
            }
        }
    }
}

/// Adds a wave that rises for `swell` seconds and dies away to nothing at the last sample. The wave
/// is told how far the note has come, from 0 to 1.
fn mix(samples: &mut [f32], rate: Rate, level: f32, swell: f32, mut wave: impl FnMut(f32) -> f32) {
    let length = samples.len() as f32;
    let swell = swell * rate.hertz();
    let mut age = 0.0;
    for sample in samples {
        let left = (length - age) / (length - swell);
        let envelope = if age < swell { age / swell } else { left * left };
        *sample += level * envelope * envelope * wave(age / length);
        age += 1.0;
    }
}

/// A steady tone, made by turning a point round a circle, which costs less than `sin`.
fn sine(pitch: f32, rate: Rate) -> impl FnMut(f32) -> f32 {
    let (sin, cos) = (TAU * pitch / rate.hertz()).sin_cos();
    let mut x = 1.0;
    let mut y = 0.0;
    move |_| {
        (x, y) = (x * cos - y * sin, x * sin + y * cos);
        y
    }
}

/// White noise through a state-variable filter, which keeps what lies near and below a pitch.
fn noise(rate: Rate) -> impl FnMut(f32) -> f32 {
    let mut state = 0x9E37_79B9_u32;
    let mut low = 0.0;
    let mut band = 0.0;
    move |pitch| {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        let white = state.cast_signed() as f32 / i32::MAX as f32;
        let step = TAU * pitch / rate.hertz();
        band += step * (white - low - 0.6 * band);
        low += step * band;
        // A low band holds less of the noise, so it is raised to be as strong as a high one.
        low / step.sqrt()
    }
}
