//! What holds for every sound, and for the music.

use std::sync::LazyLock;

use super::{Rate, Sound, music, render, tallest};

/// Of the music.
const SECOND: usize = Rate::MUSIC.0 as usize;

static MUSIC: LazyLock<Vec<f32>> = LazyLock::new(music);

#[test]
fn every_sound_is_audible_and_three_at_once_do_not_clip() {
    for sound in Sound::ALL {
        let samples = render(sound);
        assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
        assert!((0.05..=0.3).contains(&tallest(&samples)), "{sound:?}");
    }
}

#[test]
fn every_sound_begins_and_ends_in_silence() {
    let millisecond = Rate::EFFECTS.samples_in(0.001);
    for sound in Sound::ALL {
        let samples = render(sound);
        assert!(tallest(&samples[..millisecond / 10]) < 0.001, "{sound:?}");
        assert!(tallest(&samples[samples.len() - millisecond..]) < 0.001, "{sound:?}");
    }
}

#[test]
fn no_two_sounds_have_nearly_the_same_wave() {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let sounds = Sound::ALL.map(|sound| (sound, render(sound)));
    for (index, (first, a)) in sounds.iter().enumerate() {
        for (second, b) in &sounds[..index] {
            let likeness = dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt();
            assert!(likeness < 0.7, "{first:?} and {second:?}: {likeness}");
        }
    }
}

#[test]
fn the_music_lasts_about_a_minute_and_is_quiet_but_never_silent() {
    assert!((45..=70).contains(&(MUSIC.len() / SECOND)));
    assert!(MUSIC.iter().all(|sample| sample.abs() <= 0.12));
    assert!(MUSIC.chunks(SECOND / 10).all(|moment| tallest(moment) > 0.003));
}

#[test]
fn the_music_loops_without_a_click() {
    // A click is a corner in the wave, so the seam may bend no more than what leads up to it.
    let sharpest_bend = |samples: &[f32]| {
        tallest(&samples.windows(3).map(|s| s[0] - 2.0 * s[1] + s[2]).collect::<Vec<_>>())
    };
    let ending = &MUSIC[MUSIC.len() - SECOND / 10..];
    let seam = [&ending[ending.len() - 2..], &MUSIC[..2]].concat();
    assert!(sharpest_bend(&seam) <= 2.0 * sharpest_bend(ending));
}
