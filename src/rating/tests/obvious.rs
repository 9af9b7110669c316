//! The typical player sees what any player sees.

use super::*;

/// Five columns in the middle of a board of 9 x 9, from row 4 down, and the level's other fields.
/// One move that is plain to see wins each.
type OneMove = (&'static [&'static str], &'static str);

const GOALS_AND_OBSTACLES: &[OneMove] = &[
    (&["? ? 1 ? ?", "1 1 2 1 1"], "goals: [Score(90)]"),
    (&["? ? 6 ? ?", "? 6 2 6 ?"], "goals: [Collect(kind: 6, count: 3)]"),
    (&["? ? 1 ? ?", "? 1i 2i 1i ?"], "goals: [Ice]"),
    (&["?i ? 1 ? ?", "? 1i 2i 1i ?"], "goals: [Count(Ice, 3)]"),
    (&["? ? 1 ? ?", "? 1 2 1 ?", "? x x x ?"], "goals: [Crates]"),
    (&["? ? 1 ? ?", "? 1l 2 1l ?"], "goals: [Locks]"),
    (&["? ? 1 ? ?", "? 1 2 1 ?", "? m m m ?"], "goals: [Moss]"),
    (&["? ? 1 ? ?", "? 1 2 1 ?", "? b ? b ?"], "goals: [Barrels]"),
    (&["? ? 1 ? ?", "? 1 2 1 ?", "o o ? o o", "o o ? o o"], "goals: [Boulders]"),
    (&["? ? 1 ? ?", "? 1h 2 1 ?"], "goals: [Count(Honey, 3)]"),
    (
        &["?i ?i 1i ?i ?i", "?i 1i 2i 1i ?i"],
        r#"treasures: [(at: "5,4", rows: 1, columns: 3)], goals: [Treasures]"#,
    ),
    (
        &["? ? p ? ?", "? ? 1 ? ?", "? ? 1 ? ?", "? 1 2 ? ?"],
        r#"exits: ["7,5"], goals: [Pearls(1)]"#,
    ),
    (&["? 1 ? ? ?", "? 1 ? ? ?", "? p 1 ? ?"], r#"exits: ["6,5"], goals: [Pearls(1)]"#),
    (&["? ? p 1 ?", "? ? x 2 1", "? ? ? 1 ?"], r#"exits: ["5,5"], goals: [Pearls(1)]"#),
];

const SPECIALS: &[OneMove] = &[
    (&["? ? 1 ? ?", "x 1- 2 1 x"], "goals: [Crates]"),
    (&["? ?i ? ? ?", "? ?i 1 ? ?", "?i 1+ 2 1 ?", "? ?i ? ? ?"], "goals: [Ice]"),
    (&["? ? ?i ? ?", "?i 1- 2| ?i ?i", "? ? ?i ? ?"], "goals: [Ice]"),
    (&["?i ? ? ? ?i", "? 1- 2+ ? ?", "?i ? ? ? ?i"], "goals: [Ice]"),
    (&["x ? ? ? x", "? 1+ 2+ ? ?", "x ? ? ? x"], "goals: [Crates]"),
    (&["6 ? ? ? 6", "? * 6 ? ?", "6 ? ? ? 6"], "goals: [Collect(kind: 6, count: 5)]"),
    (&["6 ?i ?i ?i ?i", "? * 6- ? ?", "6 ?i ?i ?i ?i"], "goals: [Ice]"),
    (&["6 ?i ? ?i 6", "? * 6+ ? ?", "6 ?i ? ?i 6"], "goals: [Ice]"),
    (&["?i ? ? ? ?i", "? * * ? ?", "?i ? ? ? ?i"], "goals: [Ice, Score(800)]"),
];

/// A level of dealt gems with `middle` drawn into it.
fn framed(middle: &[&str], fields: &str) -> Level {
    let mut board = vec!["? ".repeat(9); 9];
    for (row, drawn) in board[3..].iter_mut().zip(middle) {
        *row = format!("? ? {drawn} ? ?");
    }
    level(&format!("Swap(board: {board:?}, kinds: 5, {fields})"))
}

fn win_rate(level: &Level, player: Player) -> f64 {
    rate(level, player, 100, Seed(1)).win_rate()
}

#[test]
fn it_makes_the_move_that_plainly_wins() {
    for (middle, fields) in GOALS_AND_OBSTACLES.iter().chain(SPECIALS) {
        let wins = win_rate(&framed(middle, &format!("moves: 1, {fields}")), Player::Typical);
        assert!(wins >= 0.8, "{middle:?}, {fields}: {wins}");
    }
}

#[test]
fn where_a_few_plain_moves_win_it_is_nearer_to_the_expert_than_to_chance() {
    let levels: [OneMove; 4] = [
        (&["? ? p ? ?"], r#"moves: 3, exits: ["8,5"], goals: [Pearls(1)]"#),
        (&["? 1 ? 3 ?", "1i 2i ? 4i 3i", "? 1i ? 3i ?"], "moves: 3, goals: [Count(Ice, 4)]"),
        (&["? ? 1 ? ?", "? 1 2 1 ?", "? xi xi xi ?"], "moves: 5, goals: [Ice]"),
        (&["? ? ? ? ?", "? 1+ 2+ ? ?"], "moves: 3, goals: [Score(900)]"),
    ];
    for (middle, fields) in levels {
        let level = framed(middle, fields);
        let [random, typical, expert] =
            [Player::Random, Player::Typical, Player::Expert].map(|bot| win_rate(&level, bot));
        assert!(2.0 * typical >= random + expert, "{fields}: {random}, {typical}, {expert}");
    }
}

/// People won 40%, 44% and 51% of the games that they finished on the boards of `docs/difficulty.md`.
#[test]
fn it_finds_hidden_treasures_about_as_often_as_people() {
    for (rows_of_ice, treasures, moves, people) in
        [(5, 3, 20, 0.40), (7, 4, 25, 0.44), (9, 5, 30, 0.51)]
    {
        let mut board = vec!["? ".repeat(9); 9 - rows_of_ice];
        board.resize(9, "?i ".repeat(9));
        let treasures = "(rows: 2, columns: 2),".repeat(treasures);
        let level = level(&format!(
            "Swap(board: {board:?}, moves: {moves}, treasures: [{treasures}], goals: [Treasures])"
        ));
        let wins = rate(&level, Player::Typical, 600, Seed(1)).win_rate();
        assert!((wins - people).abs() < 0.08, "{rows_of_ice} rows: {wins}");
    }
}

#[test]
fn it_nudges_a_pearl_into_the_exit_beside_it() {
    let mut board = ["? ? ? ? ? ?"; 6];
    board[5] = "? ? ? p ? ?";
    let fields = r#"kinds: 4, moves: 2, exits: ["6,3"], goals: [Pearls(1)]"#;
    let level = level(&format!("Swap(board: {board:?}, {fields})"));
    let [random, typical, expert] = [Player::Random, Player::Typical, Player::Expert]
        .map(|bot| rate(&level, bot, 400, Seed(1)).win_rate());
    assert!(2.0 * typical >= random + expert, "{random}, {typical}, {expert}");
}
