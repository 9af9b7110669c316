//! The typical player against the clock.

use super::*;

#[test]
fn a_suggested_clock_gives_its_win_rate_whatever_clock_the_level_had() {
    let medium = |fields| rated(&pairs(fields), 60).suggested(Field::Seconds, Aim::Medium).unwrap();
    let seconds = medium("");
    assert_eq!([medium("seconds: 5"), medium("seconds: 900")], [seconds; 2]);
    let timed = full(&pairs(&format!("seconds: {seconds}")), Player::Typical, 60);
    assert!(Aim::Medium.win_rate().is_met_by(&timed), "{}", timed.win_rate());
}

#[test]
fn combos_earn_time_so_that_a_win_may_take_longer_than_the_clock() {
    let rating = rated(&pairs("kinds: 4"), 40);
    let taken = rating.tally(Player::Typical).unwrap().seconds(50).unwrap();
    assert!(rating.suggested(Field::Seconds, Aim::Medium).unwrap() + 10 < taken);
}

#[test]
fn the_clock_and_the_search_count_towards_the_difficulty() {
    let difficulty = |fields| rated(&pairs(fields), 40).difficulty().unwrap();
    assert_eq!(difficulty("seconds: 5"), 10);
    assert!(difficulty("kinds: 4") < difficulty("kinds: 30"));
}

#[test]
fn shuffles_save_games_and_are_no_moves() {
    let tally = |fields| full(&pairs(&format!("shift: Inward, {fields}")), Player::Typical, 40);
    let without = tally("shuffles: 0");
    let with = tally("");
    assert!(without.stuck() > 0 && without.shuffles() == 0);
    assert_eq!((with.wins(), with.moves()), (40, 40 * 30));
    assert!(with.shuffles() >= without.stuck());
}

#[test]
fn every_bot_that_is_faster_wins_more_against_a_clock() {
    let board = ["? ? ? ? ? ?"; 6];
    let gems = format!(
        "Swap(board: {board:?}, kinds: 5, seconds: 30, goals: [Collect(kind: 1, count: 20)])"
    );
    for level in [pairs("seconds: 70"), level(&gems)] {
        for player in Player::ALL {
            let [slow, fast] = [0.3, 2.0].map(|factor| {
                let trial = Trial::new(&level, Seed(1)).at_speed(Speed::times(factor));
                trial.play(player, 0..20, Detail::Outcome).wins()
            });
            assert!(slow + 5 < fast, "{player:?}: {slow} and {fast}");
        }
    }
}

#[test]
fn the_time_of_a_win_leaves_out_the_games_that_would_be_won_later() {
    let level = gems(6, "kinds: 5, moves: 1, goals: [Collect(kind: 1, count: 7)]");
    let tally = full(&level, Player::Typical, 100);
    assert!(tally.curve(Limit::Moves(1), 20) > 2.0 * tally.win_rate());
    assert!(tally.seconds(50).unwrap() <= 5);
}
