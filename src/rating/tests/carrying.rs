//! Requests and answers of the rating that serde has carried.

use super::*;
use crate::rules::carrying::carried;

#[test]
fn a_carried_tally_is_the_same() {
    let tally = full(&pairs("seconds: 30"), Player::Casual, 5);
    assert!(tally.heat().next().is_some(), "no cell is counted");
    assert_eq!(carried(&tally), tally);
    let limit = Some((Field::Seconds, 30));
    let tuning = Tuning { limit, is_open_lesson: false, stars: None, tally };
    assert_eq!(format!("{:?}", carried(&tuning)), format!("{tuning:?}"));
}

#[test]
fn figures_are_carried_to_the_last_bit() {
    let mut rng = crate::rules::Rng::new(Seed(1));
    for _ in 0..200 {
        let speed = Speed::times(100.0 * rng.fraction());
        assert_eq!(carried(&Tuner { speed, ..Tuner::QUICK }).speed, speed);
        let most = WinRate(rng.fraction());
        let trouble = Trouble::OtherLimit(Field::Seconds);
        let refusal = Untunable::OutOfReach { field: Field::Moves, highest: 60, most, trouble };
        assert_eq!(carried(&refusal), refusal);
    }
}

#[test]
fn figures_that_json_has_no_number_for_are_carried() {
    let endless = PuzzleEffort::Tries(f64::INFINITY);
    assert_eq!(carried(&endless), endless);
    assert!(carried(&WinRate(f64::NAN)).0.is_nan());
}
