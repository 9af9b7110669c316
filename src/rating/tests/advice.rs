//! Difficulty and suggestions.

use super::*;

#[test]
fn difficulty_follows_the_typical_players_wins_and_ten_is_for_next_to_none() {
    for (wins, difficulty) in [(100, 1), (90, 2), (60, 4), (25, 7), (2, 9), (1, 10), (0, 10)] {
        let mut rating = Rating::new(&collect_in(100));
        rating.add(Player::Expert, with_wins(100));
        assert_eq!(rating.difficulty(), None);
        rating.add(Player::Typical, with_wins(wins));
        assert_eq!(rating.difficulty(), Some(difficulty), "{wins}");
    }
}

#[test]
fn a_goal_that_takes_hundreds_of_moves_is_no_hard_one_where_moves_are_free() {
    let board = ["? ? ? ? ? ?"; 6];
    let long = format!("Swap(board: {board:?}, kinds: 5, goals: [Collect(kind: 1, count: 700)])");
    let rating = rated(&level(&long), 10);
    assert_eq!(rating.difficulty(), Some(1));
    let moves = rating.suggested(Field::Moves, Aim::Medium).unwrap();
    assert!(200 < moves && moves <= rating.horizon(), "{moves}");
}

#[test]
fn a_puzzle_is_rated_by_the_tries_that_it_takes() {
    let puzzle = |row: &str| {
        let text = format!("Swap(board: [{row:?}], refill: false, moves: 1, goals: [Clear])");
        rated(&level(&text), 10).difficulty()
    };
    assert_eq!((puzzle("1 1 2 1 2 2"), puzzle("1 1 2 1 2 2 3")), (Some(1), Some(10)));
    let tries = [1.0, 9.0, 243.0, 1e12].map(|tries| PuzzleEffort::Tries(tries).difficulty());
    assert_eq!(tries, [1, 3, 6, 9].map(Some));
}

#[test]
fn the_tries_of_a_puzzle_agree_with_whole_games() {
    let pyramid = level(include_str!("../../../levels/swap/1-first-sparks/09-pyramid.ron"));
    let rating = rated(&pyramid, 4000);
    let tries = rating.tries().unwrap();
    let wins = rating.tally(Player::Typical).unwrap().win_rate();
    assert!((0.6..1.6).contains(&(tries * wins)), "{tries} tries, and {wins} won");
    assert!(rating.difficulty() < Some(7));
}

#[test]
fn limits_are_suggested_for_the_typical_player_or_else_for_the_casual_bot() {
    let mut rating = Rating::new(&collect_in(100));
    let moves = |rating: &Rating| {
        [Aim::Easy, Aim::Medium, Aim::Hard].map(|aim| rating.suggested(Field::Moves, aim))
    };
    rating.add(Player::Casual, with_wins(30));
    assert_eq!(moves(&rating), [None, None, Some(25)]);
    rating.add(Player::Typical, with_wins(80));
    assert_eq!(moves(&rating), [None, Some(60), Some(25)]);
    let stars = rating.suggested_stars().unwrap();
    assert_eq!((stars.two, stars.three), (Score(40_000), Score(72_000)));
    assert_eq!(rating.moves_to_spare(Player::Typical), Some(60));
}

#[test]
fn the_limit_that_ends_the_games_is_suggested_as_far_as_the_other_allows() {
    let suggested = |limits: &str| {
        let board = ["? ? ? ? ? ?"; 6];
        let goal = "Collect(kind: 1, count: 20)";
        let level = level(&format!("Swap(board: {board:?}, kinds: 5, goals: [{goal}], {limits})"));
        let rating = rated(&level, 40);
        [Field::Moves, Field::Seconds].map(|field| rating.suggested(field, Aim::Medium).is_some())
    };
    assert_eq!(suggested("seconds: 30"), [false, true]);
    assert_eq!(suggested("moves: 3"), [true, false]);
    assert_eq!(suggested("moves: 3, seconds: 10"), [false, false]);
    assert_eq!(suggested("seconds: 4, moves: 3"), [false, false]);
}

#[test]
fn the_suggested_limits_are_those_that_tune_sets() {
    let against_the_clock = gems(6, "kinds: 5, seconds: 60, goals: [Collect(kind: 1, count: 20)]");
    for level in [collect_in(20), against_the_clock, pairs("")] {
        let rating = rated(&level, 100);
        for aim in Aim::ALL {
            let tuning = tune(&level, Some(aim.win_rate()), Tuner { plays: 100, ..Tuner::QUICK });
            let (field, value) = tuning.unwrap().limit.unwrap();
            assert_eq!(rating.suggested(field, aim), Some(value), "{aim:?} of {}", level.text());
        }
    }
}

#[test]
fn under_a_tight_limit_the_suggested_moves_are_those_that_tune_sets() {
    let board = ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ?i ?i ?i ?"];
    let level = level(&format!("Swap(board: {board:?}, kinds: 5, moves: 1, goals: [Ice])"));
    let tuner = Tuner { plays: 100, ..Tuner::QUICK };
    let suggested = |rating: &Rating| Aim::ALL.map(|aim| rating.suggested(Field::Moves, aim));
    let tuned = Aim::ALL.map(|aim| {
        let (_, moves) = tune(&level, Some(aim.win_rate()), tuner).ok()?.limit?;
        Some(moves)
    });
    let mut rating = rated(&level, tuner.plays);
    assert_ne!(suggested(&rating), tuned, "the limit has no say in the deals");
    let tightest_limit = rating.tightest_limit().unwrap();
    rating.set_move_limits(MoveLimits::of(&level, tightest_limit, tuner, &Cancel::default()));
    assert_eq!(suggested(&rating), tuned);
}

#[test]
fn a_loose_limit_needs_no_more_games() {
    assert_eq!(MoveLimits::of(&collect_in(30), 20, Tuner::QUICK, &Cancel::default()), None);
}

fn stars(level: &Level, tallies: impl IntoIterator<Item = Tally>) -> Option<[u32; 2]> {
    let mut rating = Rating::new(level);
    for (player, tally) in [Player::Casual, Player::Expert].into_iter().zip(tallies) {
        rating.add(player, tally);
    }
    rating.suggested_stars().map(|stars| [stars.two.0, stars.three.0])
}

/// Ten wins with each of these scores.
fn scoring(points: &[u32]) -> [Tally; 1] {
    let mut tally = Tally::default();
    for &points in points.repeat(10).iter() {
        tally.count(ending(Status::Won, 1, Score(points)));
    }
    [tally]
}

#[test]
fn stars_need_twenty_wins_of_the_casual_bot_or_else_of_the_expert() {
    let suggested = |wins: [u32; 2]| stars(&collect_in(100), wins.map(with_wins));
    assert_eq!(suggested([20, 100]), Some([10_000, 18_000]));
    assert_eq!(suggested([19, 100]), Some([50_000, 90_000]));
    assert_eq!(suggested([19, 19]), None);
}

#[test]
fn suggested_stars_differ_and_ask_for_more_than_the_score_goal() {
    let level = level(r#"Swap(board: ["? ? ? ?"], goals: [Score(1000)])"#);
    assert_eq!(stars(&level, scoring(&[1190, 1290])), Some([1100, 1200]));
    assert_eq!(stars(&level, scoring(&[1120, 1190])), Some([1120, 1190]));
    assert_eq!(stars(&level, scoring(&[1090, 1290])), Some([1090, 1290]));
    assert_eq!(stars(&level, scoring(&[1100, 1300, 1300])), Some([1100, 1300]));
    assert_eq!(stars(&level, scoring(&[1190, 1190])), None);
    assert_eq!(stars(&level, scoring(&[1000, 1000])), None);
}
