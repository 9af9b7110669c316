//! `duilian rate`.

use serde_json::json;

use super::{BROKEN, CROSSED, DEALT, Folder, PAIRS, gems, run};

const COLLECT: &str = "moves: 8, goals: [Collect(kind: 1, count: 18)]";

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    for level in [DEALT, &gems(COLLECT)] {
        let rate = |seed, threads| {
            let options = ["--plays", "131", "--player", "typical", "--threads", threads];
            run("rate", level, &[&options[..], &["--seed", seed]].concat()).out
        };
        assert!(rate("3", "1").contains("131 plays"));
        assert_eq!(rate("3", "1"), rate("3", "5"));
    }
    let figures = |seed| {
        run("rate", &gems(COLLECT), &["--json", "--plays", "9", "--seed", seed]).json()["players"]
            .take()
    };
    assert_ne!(figures("3"), figures("4"));
}

#[test]
fn moves_counts_what_was_played_within_the_limit() {
    for (fields, moves) in [
        ("moves: 7", 7),
        ("moves: 7, goals: [Score(900000)]", 7),
        ("moves: 7, seconds: 300", 7),
        ("", 200),
    ] {
        let rated = run("rate", &gems(fields), &["--json", "--plays", "10", "--player", "casual"]);
        let players = rated.json()["players"].take();
        assert_eq!(players.as_object().unwrap().len(), 1);
        assert_eq!(players["casual"]["moves"], 10 * moves, "{fields}");
    }
}

#[test]
fn a_level_that_cannot_be_won_is_rated_like_any_other() {
    let rated = run("rate", CROSSED, &["--json", "--plays", "20"]).json();
    assert_eq!((&rated["level"], &rated["difficulty"]), (&json!("a.ron"), &json!(10)));
    for bot in ["random", "casual", "expert", "typical"] {
        let figures = ["plays", "wins", "moves", "stuck"].map(|key| &rated["players"][bot][key]);
        assert_eq!(figures, [20, 0, 0, 20]);
    }
}

#[test]
fn one_level_gets_a_table_advice_and_a_chart() {
    let rated = run("rate", &gems(COLLECT), &["--plays", "60"]);
    for words in ["typical", "Difficulty: ", "Suggested moves: ", "Suggested stars: (", "100% |"] {
        assert!(rated.out.contains(words), "no {words:?} in\n{}", rated.out);
    }
    assert_eq!(rated.err, "", "there is no progress bar without a terminal");
}

#[test]
fn a_broken_level_fails_the_run_and_the_others_are_still_rated() {
    let folder = Folder::with(&[("1.ron", PAIRS), ("2.ron", BROKEN), ("3.ron", PAIRS)]);
    let rated = folder.run(&["rate", ".", "--json", "--plays", "5"]);
    rated.assert_says(1, "2.ron:3:5");
    assert_eq!(rated.objects().len(), 2);
}

#[test]
fn a_level_against_the_clock_is_given_seconds() {
    let suggested = |limit| {
        let level = gems(&format!("{limit}, goals: [Collect(kind: 1, count: 18)]"));
        run("rate", &level, &["--json", "--plays", "40", "--player", "casual"]).json()["suggested"]
            .take()
    };
    let timed = suggested("seconds: 60");
    let counted = suggested("moves: 30");
    let seconds = timed["seconds"]["medium"].as_u64().unwrap();
    let moves = counted["moves"]["medium"].as_u64().unwrap();
    assert!((2 * moves..5 * moves).contains(&seconds), "{seconds} seconds for {moves} moves");
    assert!(timed["moves"]["medium"].is_null() && counted["seconds"]["medium"].is_null());
}

#[test]
fn a_level_that_no_bot_wins_gets_one_sentence_and_no_chart() {
    for (limits, advice) in [
        ("moves: 2", "moves: none; the typical bot wins 0.0% even with 22\n"),
        ("seconds: 4", "seconds: none; the typical bot wins 0.0% even with 64\n"),
    ] {
        let level = gems(&format!("{limits}, goals: [Score(900000)]"));
        let said = run("rate", &level, &["--plays", "3"]).out;
        assert!(said.contains(advice) && !said.contains("% |"), "{said}");
    }
}

#[test]
fn every_link_two_level_is_given_its_times_and_a_clock() {
    for level in [DEALT, &DEALT.replace("shift", "seconds: 900, shift")] {
        let rated = run("rate", level, &["--json", "--plays", "50"]).json();
        let number = |pointer: String| rated.pointer(&pointer).unwrap().as_u64().unwrap();
        let times = ["p10", "p50", "p90"]
            .map(|percentile| number(format!("/players/typical/seconds/{percentile}")));
        let clocks =
            ["hard", "medium", "easy"].map(|aim| number(format!("/suggested/seconds/{aim}")));
        assert!(
            [times, clocks].iter().all(|figures| figures.is_sorted_by(|a, b| a < b)),
            "{rated}"
        );
    }
}

#[test]
fn a_folder_gets_one_table_with_a_line_a_level() {
    let folder = Folder::with(&[("set/1.ron", PAIRS), ("set/2.ron", CROSSED)]);
    let table = folder.run(&["rate", "set", "--plays", "5"]).out;
    let lines: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines.len(), 3, "{table}");
    assert_eq!(lines[0][..5], ["difficulty", "random", "casual", "expert", "typical"]);
    assert_eq!(lines[2][..7], ["10", "0.0%", "0.0%", "0.0%", "0.0%", "-", "-"]);
    assert!(lines[2][7].ends_with("2.ron"));
}

#[test]
fn a_pace_slows_every_bot_and_the_report_says_what_it_rests_on() {
    let level = gems("moves: 30, goals: [Collect(kind: 1, count: 18)]");
    let [usual, slow] = ["1", "0.5"]
        .map(|pace| run("rate", &level, &["--json", "--plays", "9", "--pace", pace]).json());
    assert_eq!(slow["pace"], 0.5);
    for bot in ["random", "casual", "expert", "typical"] {
        let [usual, slow] = [&usual, &slow].map(|rated| &rated["players"][bot]);
        let seconds = |figures: &serde_json::Value| figures["seconds"]["p50"].as_u64().unwrap();
        assert_eq!(usual["moves"], slow["moves"]);
        assert!(seconds(slow).abs_diff(2 * seconds(usual)) <= 1, "{bot}");
    }
    let report = run("rate", &level, &["--plays", "9", "--pace", "0.5"]).out;
    assert!(report.contains("never which moves they choose"), "{report}");
}

#[test]
fn a_pace_is_a_number_in_range() {
    for pace in ["0", "11", "NaN", "inf", "slow", ""] {
        run("rate", PAIRS, &["--pace", pace]).assert_says(2, "a pace is a number from 0.1 to 10");
    }
}

#[test]
fn a_level_takes_the_pace_of_its_pack_unless_the_call_gives_one() {
    let folder = Folder::with(&[("kids/pack.ron", "Pack(pace: 0.5)"), ("kids/1/a.ron", DEALT)]);
    assert_eq!(folder.run(&["export", "kids"]).status, 0);
    let pace = |call: &[&str]| {
        folder.run(&[call, &["--json", "--plays", "100"]].concat()).json()["pace"].as_f64()
    };
    for path in ["kids", "kids/1", "kids/1/a.ron", "kids.zip"] {
        assert_eq!(pace(&["rate", path, "--player", "random"]), Some(0.5), "{path}");
    }
    assert_eq!(pace(&["tune", "kids/1/a.ron"]), Some(0.5));
    assert_eq!(pace(&["tune", "kids", "--pace", "2"]), Some(2.0));

    let hasty = Folder::with(&[("pack.ron", "Pack(pace: 99)"), ("a.ron", DEALT)]);
    hasty.run(&["rate", "."]).assert_says(1, "this value must be a number from 0.1 to 10");
}
