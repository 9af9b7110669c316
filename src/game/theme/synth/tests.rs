//! What holds for every sound.

use super::{SAMPLE_RATE, Sound, render, tallest};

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
    let millisecond = SAMPLE_RATE as usize / 1000;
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
