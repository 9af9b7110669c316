//! Sound effects and music made by code: notes, mixed into mono samples.

mod music;
mod note;
mod pitch;
mod recipes;
#[cfg(test)]
mod tests;

pub(super) use music::music;
use note::Note;

/// Samples per second.
pub(super) const SAMPLE_RATE: u32 = 44_100;

/// Something that the player hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Click,
    Select,
    Unselect,
    Refuse,
    Link,
    Swap,
    Clear,
    Land,
    Slide,
    Shuffle,
    Hint,
    Undo,
    Special,
    Line,
    Bomb,
    Prism,
    Ice,
    Crate,
    Lock,
    Moss,
    Pearl,
    Stuck,
    Tick,
    Star,
    Win,
    Loss,
}

impl Sound {
    #[cfg(test)]
    const ALL: [Self; 26] = {
        use Sound::*;
        [
            Click, Select, Unselect, Refuse, Link, Swap, Clear, Land, Slide, Shuffle, Hint, Undo,
            Special, Line, Bomb, Prism, Ice, Crate, Lock, Moss, Pearl, Stuck, Tick, Star, Win,
            Loss,
        ]
    };

    /// The height of the tallest sample. What is heard most often is quietest, and all leave room
    /// for others to play at once.
    fn peak(self) -> f32 {
        use Sound::*;
        match self {
            Land | Slide => 0.08,
            Click | Unselect | Swap | Shuffle | Undo | Ice | Moss => 0.12,
            Select | Refuse | Hint | Crate | Lock | Tick => 0.16,
            Link | Clear | Special | Line | Prism | Pearl | Stuck | Star => 0.2,
            Bomb | Win | Loss => 0.28,
        }
    }
}

/// The samples of a sound, which begin and end in silence.
pub(super) fn render(sound: Sound) -> Vec<f32> {
    scaled_to(sound.peak(), mixed(&recipes::recipe(sound)))
}

fn mixed(notes: &[Note]) -> Vec<f32> {
    let length = notes.iter().map(|note| note.span().end).max().unwrap_or(0);
    let mut samples = vec![0.0; length];
    for note in notes {
        note.add_to(&mut samples);
    }
    samples
}

fn scaled_to(peak: f32, mut samples: Vec<f32>) -> Vec<f32> {
    let gain = peak / tallest(&samples);
    for sample in &mut samples {
        *sample *= gain;
    }
    samples
}

fn tallest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |tallest, sample| sample.abs().max(tallest))
}
