//! `duilian check`.

use serde_json::json;

use super::{BROKEN, CROSSED, Folder, PAIRS, PUZZLE, gems, run};

#[test]
fn the_levels_that_come_with_the_game_pass_with_no_warning() {
    let levels = concat!(env!("CARGO_MANIFEST_DIR"), "/levels");
    let checked = Folder::with(&[]).run(&["check", levels, "--deny-warnings"]);
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
}

#[test]
fn one_broken_file_never_hides_the_others() {
    let files = [("1.ron", BROKEN), ("2.RON", PUZZLE), ("deep/3.ron", CROSSED), ("notes.txt", "")];
    let folder = Folder::with(&files);
    assert_eq!(folder.run(&["check", "."]).out, "Checked 3 levels: 2 errors, 0 warnings\n");
    let checked = folder.run(&["check", ".", "--json"]);
    let objects = checked.objects();
    assert_eq!(objects.iter().map(|level| &level["ok"]).collect::<Vec<_>>(), [false, true, false]);
    let problem = &objects[0]["problems"][0];
    assert_eq!((&problem["line"], &problem["column"]), (&json!(3), &json!(5)));
    assert_eq!(checked.status, 1);
}

#[test]
fn a_folder_with_no_level_is_an_error() {
    let folder = Folder::with(&[("empty/notes.txt", ""), ("a.ron", PAIRS)]);
    folder.run(&["check", "empty", "a.ron"]).assert_says(1, "empty holds no `.ron` file");
}

#[test]
fn what_cannot_be_won_is_an_error_with_a_place() {
    let stranded =
        r##"Swap(board: ["? ? ? # p #", "? ? ? # # #", "? ? ? ? ? ?"], goals: [Pearls(1)])"##;
    for (level, cause) in [
        (CROSSED, "no moves win this board"),
        (&gems("goals: [Treasures]"), "asks for treasures, and the board has none"),
        (&gems("weights: [1, 0, 1, 1, 1], goals: [Collect(kind: 2, count: 3)]"), "never dealt"),
        (r#"Swap(board: ["? ? ? ? b"], goals: [Count(Barrels, 2)])"#, "more barrels than the 1"),
        (r#"Swap(board: ["?h ? ? . ?"], specials: false, goals: [Honey])"#, "bring honey to 1,5"),
        (r##"Link(board: [". # . ?", "# ? # ?", ". # . ?"])"##, "no path can ever free 2,2"),
        (&PUZZLE.replace("2 2\"", "2 2 3\""), "no moves win this board"),
        (r#"Swap(board: ["? ?", "? ?"])"#, "no first move"),
        (&gems("goals: [Ice]"), "asks for ice, and the board has none"),
        (&gems("goals: [Collect(kind: 6, count: 3)]"), "kind 6, which is never dealt"),
        (&gems("goals: [Clear]"), "new gems keep falling in"),
        (r#"Swap(board: ["? ? ? ? . x"], specials: false, goals: [Crates])"#, "the crates at 1,6"),
        (stranded, "the pearl at 1,5 has no way down"),
    ] {
        let checked = run("check", level, &[]);
        checked.assert_says(1, cause);
        checked.assert_says(1, "a.ron:1:");
    }
}

#[test]
fn a_warning_fails_the_check_only_where_warnings_are_denied() {
    let roofed = r##"Swap(board: ["? ? ? ? # #", "? ? ? ? # ?", "? ? ? ? ? ?", "? ? ? ? ? ?"])"##;
    for (level, cause) in [
        (r#"Link(board: ["1 1"], stars: (1, 900000))"#, "the third star is out of reach"),
        (&gems("moves: 2, stars: (800000, 900000)"), "the second star is out of reach"),
        (&gems("moves: 9, stars: (100, 500), goals: [Score(500)]"), "every win earns the third"),
        (&gems("moves: 9, stars: (500, 510), goals: [Score(500)]"), "every win earns the second"),
        (r#"Link(board: ["1 1 2 2"], stars: (20, 30))"#, "no win scores under 20"),
        (&gems("").replace(r#"?"]"#, r#"p"]"#), "pearl at 6,6 is collected before the first move"),
        (&gems("").replacen("? ? ?", "1 1 1", 1), "vanishes before the first move: 1,1 1,2 1,3"),
        (roofed, "never fill again once they are emptied: 2,6"),
        (&gems("moves: 9, goals: [Score(900000)]"), "no winning line was found for"),
        (&gems("moves: 9"), "a move limit but no goal and no stars"),
    ] {
        run("check", level, &[]).assert_says(0, cause);
    }
    run("check", roofed, &["--deny-warnings"]).assert_says(1, "warning");
}

#[test]
fn a_first_move_must_be_legal_and_keep_the_win() {
    let pointing =
        |level: &str, first| level.replace("board:", &format!("first_move: {first:?}, board:"));
    let trap = r#"Link(board: ["1 2 . 1", "2 1 . 1"])"#;
    assert_eq!(run("check", &pointing(PUZZLE, "1,4-1,3"), &[]).status, 0);
    run("check", &pointing(PAIRS, "1,1-1,2"), &[]).assert_says(1, "is illegal (the tiles are of");
    run("check", &pointing(trap, "1,4-2,4"), &[]).assert_says(1, "leaves no way to win");
}

#[test]
fn a_few_lost_deals_are_no_proof_about_the_level() {
    let rare = format!("Swap(board: {:?}, moves: 1, goals: [Score(900000)])", ["? ? ? ?"; 4]);
    run("check", &rare, &[]).assert_says(1, "deals tried can be won\n");
    run("check", CROSSED, &[]).assert_says(1, "error: the level cannot be won");
}

#[test]
fn more_moves_are_advised_only_where_they_may_help() {
    let advises_moves = |row: &str, limit: &str| {
        let level = format!("Swap(board: [{row:?}], refill: false, goals: [Clear], {limit})");
        let checked = run("check", &level, &[]);
        checked.assert_says(1, "no moves win this board");
        checked.err.contains("more `moves`")
    };
    assert!(advises_moves("1 1 2 1 2 2 3 3 4 3 4 4", "moves: 1"));
    assert!(!advises_moves("1 1 2 1 2 2 3", "moves: 1"));
    assert!(!advises_moves("1 1 2 1 2 2 3", ""));
}

#[test]
fn a_level_that_a_shuffle_makes_winnable_is_no_error() {
    let with_one = CROSSED.replace("shuffles: 0", "shuffles: 1");
    run("check", &with_one, &[]).assert_says(0, "this board can be won only with a shuffle");
}

#[test]
fn a_clock_that_nobody_can_beat_is_a_warning() {
    let board = ["? ? ? ? ? ? ? ? ? ? ? ? ? ?"; 8];
    let timed = |seconds| format!("Link(board: {board:?}, kinds: 28, seconds: {seconds})");
    for level in [timed(5), gems("seconds: 3, goals: [Collect(kind: 1, count: 60)]")] {
        run("check", &level, &[]).assert_says(0, "the clock is too short for anybody");
    }
    assert_eq!(run("check", &timed(120), &[]).err, "");
}

#[test]
fn a_board_that_keeps_going_dead_is_a_warning() {
    let gems = format!("Swap(board: {:?}, kinds: 7, moves: 20)", ["? ? ? ? ?"; 4]);
    let board = vec!["? ".repeat(16); 12];
    let pairs = format!("Link(board: {board:?}, kinds: 48, shift: Inward, outside: false)");
    for level in [gems, pairs] {
        run("check", &level, &[]).assert_says(0, "the board keeps going dead");
    }
}
