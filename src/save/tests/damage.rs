//! Stored files with random damage.

use std::fs;

use super::{Disk, file_of, sample};
use crate::rules::{Rng, Seed};
use crate::save::format::Stored;
use crate::save::{Progress, Record, Records, Settings, Warning};

const SCRAPS: [&str; 12] =
    ["0", "9", "49", "255", "18446744073709551615", "-", "\"", "(", "]", " ", "!", "\u{1b}"];

fn damaged(name: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = fs::read(sample(name)).unwrap();
    let at = rng.below(bytes.len());
    let end = bytes.len().min(at + rng.below(20));
    // Damage to a digit is the likeliest to get past the parser, and reach the rules.
    let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |offset| at + offset);
    match rng.below(7) {
        0 => bytes.truncate(at),
        1 => bytes[at] ^= 1 << rng.below(8),
        2 => bytes[at..end].fill(0),
        3 => {
            bytes.drain(at..end);
        }
        4 => bytes[digit] = b'0' + rng.below(10) as u8,
        _ => {
            bytes.splice(digit..=digit, SCRAPS[rng.below(SCRAPS.len())].bytes());
        }
    }
    bytes
}

fn is_refused_or_sound<T: Stored + PartialEq + std::fmt::Debug>(name: &str) {
    let mut rng = Rng::new(Seed(6));
    let mut refused = 0;
    for _ in 0..1_000 {
        match T::decode(&damaged(name, &mut rng)) {
            Ok(value) => assert_eq!(T::decode(value.encode().unwrap().as_bytes()), Ok(value)),
            Err(fault) => {
                assert!(!fault.to_string().contains(char::is_control), "{fault:?}");
                refused += 1;
            }
        }
    }
    assert!(refused > 500, "only {refused} of {name} were refused");
}

#[test]
fn a_damaged_file_is_refused_or_reads_as_something_sound() {
    is_refused_or_sound::<Progress>("1/progress.ron");
    is_refused_or_sound::<Settings>("1/settings.ron");
    is_refused_or_sound::<Settings>("2/settings.ron");
    is_refused_or_sound::<Records>("2/records.ron");
    for name in [
        "1/game-link.ron",
        "1/game-swap.ron",
        "1/replay-link.ron",
        "1/replay-swap.ron",
        "2/replay-link.ron",
        "2/replay-swap.ron",
    ] {
        is_refused_or_sound::<Record>(name);
    }
}

#[test]
fn whatever_the_damage_the_game_is_recovered_and_the_bytes_are_kept() {
    let mut rng = Rng::new(Seed(6));
    let good = Record::open(&sample("1/game-swap.ron")).unwrap();
    let broken = std::iter::repeat_with(|| damaged("1/game-swap.ron", &mut rng));
    for bytes in broken.filter(|bytes| Record::decode(bytes).is_err()).take(40) {
        let disk = Disk::new();
        disk.store().save_game(good.clone());
        disk.write(&file_of(&good, "ron"), &bytes);
        let store = disk.store();
        let loaded = store.load_game(good.key());
        store.save_game(good.clone());
        store.flush();
        let warnings = store.warnings();
        let kept = match &warnings[..] {
            [Warning::Damaged { set_aside: Some(path), .. } | Warning::Newer { path }] => path,
            other => panic!("{other:?}"),
        };
        assert_eq!((loaded.as_ref(), fs::read(kept).unwrap()), (Some(&good), bytes));
    }
}
