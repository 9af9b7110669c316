use super::*;
use crate::rules::{Cell, Loss, Score, Status};

fn level(text: &str) -> Level {
    Level::parse("test.ron", text).unwrap()
}

fn collect_in(moves: u32) -> Level {
    let goals = "[Collect(kind: 1, count: 20)]";
    level(&format!(
        "Swap(board: {:?}, kinds: 5, moves: {moves}, goals: {goals})",
        ["? ? ? ? ? ?"; 6]
    ))
}

fn full(level: &Level, player: Player, plays: u32) -> Tally {
    Trial::new(level, Seed(1)).play(player, 0..plays, Detail::Full)
}

/// A hundred games, of which the `n`th win took `n` moves and scored `1000 * n`.
fn with_wins(wins: u32) -> Tally {
    let mut tally = Tally::default();
    for n in 1..=100 {
        if n <= wins {
            tally.count(Status::Won, n, Score(1000 * n));
        } else {
            tally.count(Status::Lost(Loss::OutOfMoves), 100, Score(0));
        }
    }
    tally
}

#[test]
fn batches_merge_to_the_tally_of_one_long_run() {
    let trial = Trial::new(&collect_in(12), Seed(1));
    let whole = trial.play(Player::Casual, 0..131, Detail::Full);
    let mut merged = trial.play(Player::Casual, 50..131, Detail::Full);
    merged.merge(trial.play(Player::Casual, 0..50, Detail::Full));
    assert_eq!(merged, whole);
    assert_eq!(trial.play_in_parallel(Player::Casual, 131, Detail::Full, |_| {}), whole);
}

#[test]
fn detail_changes_no_outcome() {
    let figures = |tally: Tally| (tally.plays(), tally.wins(), tally.moves(), tally.score(50));
    let level = collect_in(12);
    let quick = rate(&level, Player::Casual, 100, Seed(1));
    assert_eq!(figures(quick), figures(full(&level, Player::Casual, 100)));
}

#[test]
fn the_curve_is_the_win_rate_that_each_move_limit_would_give() {
    for player in Player::ALL {
        let tally = full(&collect_in(15), player, 40);
        let limits = [6, 10, 15, 22, 35];
        let win_rates =
            limits.map(|moves| rate(&collect_in(moves), player, 40, Seed(1)).win_rate());
        assert_eq!(limits.map(|moves| tally.curve(Limit::Moves(15), moves)), win_rates);
        assert!(player != Player::Random || win_rates[2] < win_rates[4], "no win came late");
    }
}

#[test]
fn the_curve_and_the_heat_of_link_two_show_where_games_stop() {
    let level = level(r#"Link(board: ["1 2 3", "2 1 3"])"#);
    let (tally, limit) = (full(&level, Player::Random, 10), Rating::new(&level).limit());
    assert_eq!(limit, Limit::Pairs(3));
    assert_eq!([0, 1, 2, 3].map(|pairs| tally.curve(limit, pairs)), [1.0, 1.0, 0.0, 0.0]);
    let crossed =
        [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, column)| (Cell::new(row, column), 1.0));
    assert_eq!(tally.heat().collect::<Vec<_>>(), crossed);
}

#[test]
fn the_interval_is_wilsons() {
    for (wins, expected) in [(0, (0, 370)), (50, (4038, 5962)), (100, (9630, 10_000))] {
        let (low, high) = with_wins(wins).interval().into_inner();
        assert_eq!(((low * 1e4).round() as u32, (high * 1e4).round() as u32), expected);
    }
}

#[test]
fn a_tally_of_no_games_claims_nothing() {
    let tally = rate(&collect_in(5), Player::Random, 0, Seed(1));
    assert_eq!((tally.win_rate(), tally.interval(), tally.score(50)), (0.0, 0.0..=1.0, None));
}

#[test]
fn scores_are_kept_to_three_digits() {
    let kept = [0, 999, 12_345, u32::MAX].map(|points| tally::round_down(Score(points), 3).0);
    assert_eq!(kept, [0, 999, 12_300, 4_290_000_000]);
}

#[test]
fn difficulty_weighs_the_casual_bot_double() {
    for (wins, difficulty) in
        [([100, 100, 100], 1), ([0, 100, 100], 3), ([0, 0, 100], 8), ([0; 3], 10)]
    {
        let mut rating = Rating::new(&collect_in(100));
        for (player, wins) in Player::ALL.into_iter().zip(wins) {
            assert_eq!(rating.difficulty(), None);
            rating.add(player, with_wins(wins));
        }
        assert_eq!(rating.difficulty(), Some(difficulty));
    }
}

#[test]
fn moves_and_stars_are_suggested_from_the_casual_bots_wins() {
    let mut rating = Rating::new(&collect_in(100));
    rating.add(Player::Casual, with_wins(80));
    let moves = [Aim::Easy, Aim::Medium, Aim::Hard].map(|aim| rating.suggested_moves(aim));
    assert_eq!(moves, [None, Some(60), Some(25)]);
    let stars = rating.suggested_stars().unwrap();
    assert_eq!((stars.two, stars.three), (Score(40_000), Score(72_000)));
    assert_eq!(with_wins(80).moves_to_spare(rating.limit()), Some(60));
}

#[test]
fn the_limit_that_ends_the_games_is_suggested_as_far_as_the_other_allows() {
    let suggested = |limits: &str| {
        let text = format!(r#"Swap(board: ["? ? ? ?"], goals: [Score(500)], {limits})"#);
        let mut rating = Rating::new(&level(&text));
        rating.add(Player::Casual, with_wins(80));
        assert!(rating.depends_on_moves());
        [Aim::Medium, Aim::Hard]
            .map(|it| (rating.suggested_moves(it), rating.suggested_seconds(it)))
    };
    assert_eq!(suggested("seconds: 80"), [(None, Some(120)), (None, Some(50))]);
    assert_eq!(suggested("seconds: 80, moves: 59"), [(None, None), (None, Some(50))]);
    assert_eq!(suggested("moves: 40"), [(Some(60), None), (Some(25), None)]);
    assert_eq!(suggested("moves: 40, seconds: 100"), [(None, None), (Some(25), None)]);
}

fn stars(level: &Level, tallies: impl IntoIterator<Item = Tally>) -> Option<[u32; 2]> {
    let mut rating = Rating::new(level);
    for (player, tally) in [Player::Casual, Player::Expert].into_iter().zip(tallies) {
        rating.add(player, tally);
    }
    rating.suggested_stars().map(|stars| [stars.two.0, stars.three.0])
}

/// Twenty wins with one score.
fn all_scoring(points: u32) -> [Tally; 1] {
    let mut tally = Tally::default();
    (0..20).for_each(|_| tally.count(Status::Won, 1, Score(points)));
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
fn link_twos_stars_lie_between_a_win_with_no_combo_and_the_median_win() {
    let twenty_pairs = level(&format!("Link(board: {:?})", ["? ? ? ? ? ? ? ?"; 5]));
    assert_eq!(stars(&twenty_pairs, all_scoring(690)), Some([320, 570]));
    assert_eq!(stars(&twenty_pairs, all_scoring(200)), None);
}

#[test]
fn suggested_stars_ask_for_more_than_the_score_goal() {
    let level = level(r#"Swap(board: ["? ? ? ?"], goals: [Score(1000)])"#);
    assert_eq!(stars(&level, all_scoring(1190)), Some([1100, 1100]));
    assert_eq!(stars(&level, all_scoring(1090)), Some([1090, 1090]));
    assert_eq!(stars(&level, all_scoring(1000)), None);
}

#[test]
fn only_all_is_a_hundred_percent_and_only_none_is_zero() {
    let shares = [0.0, 0.002, 0.496, 0.998, 1.0];
    assert_eq!(shares.map(|share| parts_of(100, share)), [0, 1, 50, 99, 100]);
    assert_eq!(parts_of(1000, 0.9998), 999);
    assert_eq!(*with_wins(100).interval().end(), 1.0);
}
