//! `duilian show`.

use serde_json::json;

use super::{CROSSED, DEALT, PAIRS, PUZZLE, gems, run};

#[test]
fn a_pair_comes_with_every_cell_of_its_path() {
    let shown = run("show", PAIRS, &["--json"]).json();
    assert_eq!(shown["board"], json!(["1 2 1 3", "4 4 2 5", "6 5 6 3"]));
    assert_eq!((&shown["score"], &shown["status"]), (&json!(0), &json!("playing")));
    let path = [[1, 1], [0, 1], [0, 2], [0, 3], [1, 3]];
    let round_the_top = json!({ "from": [1, 1], "to": [1, 3], "path": path });
    assert!(shown["moves"].as_array().unwrap().contains(&round_the_top));
}

#[test]
fn moves_are_played_in_order_and_from_either_end() {
    let shown = run("show", PAIRS, &["--json", "--moves", "1,3-1,1  1,2-2,3"]).json();
    assert_eq!(shown["board"], json!([". . . 3", "4 4 . 5", "6 5 6 3"]));
}

#[test]
fn a_person_gets_the_board_with_its_rows_and_columns_numbered() {
    let shown = run("show", r#"Link(name: "Tiny", board: ["12 # 12"])"#, &[]);
    let expected = "\
Tiny, seed 1

      1  2  3
   +---------
 1 | 12  # 12

Status: playing
Score: 0

1 legal move:
1,1-1,3
";
    assert_eq!(shown.out, expected);
}

#[test]
fn a_bad_move_is_named_by_its_number_and_cause() {
    for (second, cause) in [
        ("1,2-1,4", "the tiles are of different kinds"),
        ("2,4-3,2", "no path"),
        ("2,1-2,2", "there is no tile at 2,1"),
        ("255,0-1,1", "there is no tile at 255,0"),
        ("999,1-1,1", "a move is two cells"),
        ("left", "a move is two cells"),
    ] {
        let shown = run("show", PAIRS, &["--moves", &format!("2,1-2,2 {second}")]);
        shown.assert_says(1, &format!("move 2 (`{second}`): {cause}"));
        assert_eq!(shown.out, "");
    }
}

#[test]
fn a_stuck_board_is_shuffled_only_at_the_word() {
    let stuck = r#"Link(board: ["1 2", "2 1"])"#;
    assert_eq!(run("show", stuck, &["--json"]).json()["status"], "stuck");
    assert_eq!(run("show", stuck, &["--json", "--moves", "shuffle"]).json()["status"], "playing");
    run("show", CROSSED, &["--moves", "shuffle"]).assert_says(1, "no shuffles are left");
    run("show", PUZZLE, &["--moves", "shuffle"]).assert_says(1, "shuffles by itself");
}

#[test]
fn the_seed_decides_the_deal_and_is_1_unless_given() {
    for level in [DEALT, &gems("")] {
        let board = |options: &[&str]| run("show", level, options).json()["board"].take();
        assert_eq!(board(&["--json"]), board(&["--json", "--seed", "1"]));
        assert_ne!(board(&["--json"]), board(&["--json", "--seed", "2"]));
    }
}

#[test]
fn a_swap_has_no_path_and_the_last_one_ends_the_game() {
    let shown = run("show", PUZZLE, &["--json"]).json();
    assert_eq!(shown["moves"], json!([{ "from": [1, 3], "to": [1, 4], "chance": 1.0 }]));
    assert_eq!(shown["goals"], json!([{ "goal": "Clear", "left": 6 }]));
    let shown = run("show", PUZZLE, &["--json", "--moves", "1,3-1,4"]).json();
    assert_eq!(shown["board"], json!([". . . . . ."]));
    assert_eq!((&shown["status"], &shown["moves"]), (&json!("won"), &json!([])));
}

/// Two moves that mirror each other, at either end of the board.
const TWO_MOVES: &str = r#"Swap(
    board: ["1i 1i 2i 1i 3i 4i 5i 6i 2i 6i 6i", "3i 4i 5i 4i 5i 2i 1i 3i 5i 4i 3i"],
    goals: [Ice],
)"#;

fn chances(level: &str, options: &[&str]) -> Vec<f64> {
    let shown = run("show", level, &[&["--json"], options].concat()).json();
    shown["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["chance"].as_f64().unwrap())
        .collect()
}

#[test]
fn the_chances_of_the_swaps_sum_to_1() {
    let chances = chances(&gems(""), &[]);
    assert!(chances.len() > 2 && chances.iter().all(|&chance| chance > 0.0));
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn a_swap_near_the_last_one_is_likelier() {
    let left_after = |last| chances(TWO_MOVES, &["--last", last])[0];
    assert!(left_after("2,2-2,3") > 0.5 && left_after("2,9-2,10") < 0.5);
    assert_eq!(left_after("2,2-2,3"), left_after("2,3-2,2"));
    let text = run("show", TWO_MOVES, &["--last", "2,9-2,10"]).out;
    assert!(text.contains("likeliest moves: 1,8-1,9 ("), "{text}");
}

#[test]
fn a_last_move_that_cannot_have_been_made_is_refused() {
    for (level, last, cause) in [
        (TWO_MOVES, "1,1-1,3", "the cells are not neighbours"),
        (TWO_MOVES, "1,1-1,1", "a move needs two different cells"),
        (TWO_MOVES, "0,1-1,1", "there is no tile at 0,1"),
        (TWO_MOVES, "2,1-3,1", "there is no tile at 3,1"),
        (TWO_MOVES, "up", "a move is two cells"),
        (PAIRS, "1,1-1,3", "only Swap Three"),
    ] {
        run("show", level, &["--last", last]).assert_says(1, &format!("--last `{last}`: {cause}"));
    }
}

#[test]
fn what_the_tokens_do_not_show_is_listed_and_a_hidden_treasure_is_not() {
    let level = r#"Swap(
        board: ["1i 1i 2i 1i . x", "3i 4i p  3i . _", "4  3  5  4  . _"],
        exits: ["3,1"],
        portals: [(from: "3,2", to: "1,6")],
        spouts: [(column: 1, piece: "?+", every: 9)],
        treasures: [(at: "1,1", rows: 1, columns: 2), (rows: 2, columns: 1)],
    )"#;
    let text = run("show", level, &[]).out;
    let lines = "Exits: 3,1\nPortal: 3,2 to 1,6\nSpout: ?+ in column 1, every 9, due in 9\n\
                 Treasure: 1 x 2 at 1,1, under ice\nTreasures still hidden: 1\n";
    assert!(text.contains(lines), "{text}");
    let position = &run("show", level, &["--json", "--moves", "1,3-1,4"]).objects()[0];
    assert!(position["board"][2].as_str().unwrap().ends_with(" . _"));
    assert_eq!(position["spouts"][0]["due_in"], 8);
    assert_eq!(position["treasures"][0]["found"], true);
}
