//! `duilian solve`.

use serde_json::json;

use super::{CROSSED, DEALT, PAIRS, PUZZLE, gems, run};

#[test]
fn the_line_that_solve_prints_wins_in_show() {
    let collect = gems("moves: 12, goals: [Collect(kind: 1, count: 15)]");
    for level in [PAIRS, DEALT, PUZZLE, &collect] {
        let solved = run("solve", level, &["--seed", "5"]).out;
        let (heading, line) = solved.split_once('\n').unwrap();
        assert!(heading.contains("seed 5: solved in"), "{heading}");
        let shown = run("show", level, &["--seed", "5", "--json", "--moves", line]).json();
        assert_eq!(shown["status"], "won");
    }
}

#[test]
fn json_has_the_result_and_the_moves() {
    let solved = run("solve", PUZZLE, &["--json"]).json();
    assert_eq!(solved["result"], "solved");
    assert_eq!(solved["moves"], json!([{ "from": [1, 3], "to": [1, 4] }]));
}

#[test]
fn a_level_that_cannot_be_won_is_an_answer_and_no_failure() {
    let solved = run("solve", CROSSED, &["--json"]).json();
    assert_eq!((&solved["result"], &solved["moves"]), (&json!("unsolvable"), &json!([])));
}

#[test]
fn a_level_with_no_goals_and_no_move_limit_has_nothing_to_solve() {
    for fields in ["", "seconds: 30"] {
        let said = run("solve", &gems(fields), &[]).out;
        assert_eq!(said, "a, seed 1: nothing to solve; with no goals, any moves win\n");
    }
}
