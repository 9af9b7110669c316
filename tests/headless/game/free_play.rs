//! Presets, the endless run and the calendar.

use duilian::game::{LinkPlugin, Menu, Screen, SwapPlugin};
use duilian::{Status, Verdict};

use super::rig::{Rig, write};

fn size(rig: &Rig) -> (usize, usize) {
    let board = rig.position().board();
    (board[0].split_whitespace().count(), board.len())
}

fn link_free_play() -> Rig {
    let mut rig = Rig::alone(LinkPlugin);
    rig.more("Free play");
    rig
}

#[test]
fn each_preset_deals_its_size_and_keeps_its_own_game() {
    let mut rig = link_free_play();
    let mut boards = Vec::new();
    for (columns, rows) in [(14, 8), (18, 8), (24, 12), (26, 14), (30, 16)] {
        rig.press(&format!("{columns} × {rows}"));
        rig.press("Play");
        assert_eq!(size(&rig), (columns, rows));
        rig.play_first_move();
        boards.push(rig.position().board());
        rig.keys("Escape q");
        rig.more("Free play");
    }
    rig.press("18 × 8");
    rig.press("Continue");
    rig.assert_shows(&boards[1]);
}

#[test]
fn free_play_remembers_its_choices_and_names_them_in_the_records() {
    let mut rig = link_free_play();
    for _ in 0..6 {
        rig.turn("Columns", "−");
    }
    for _ in 0..3 {
        rig.turn("Rows", "−");
    }
    let mut rig = rig.restarted();
    rig.more("Free play");
    rig.key("Enter");
    assert_eq!(size(&rig), (2, 2));
    rig.follow_hints();
    rig.keys("Escape m o");
    rig.assert_says("Columns: 2 · Rows: 2");
}

#[test]
fn a_remembered_choice_that_is_no_level_of_the_mode_gives_the_usual_one() {
    for text in ["Link(", r#"Swap(board: ["1 1 2 1"])"#, r#"Link(board: ["1"])"#] {
        let mut rig = Rig::new(|plugin, home| {
            let settings = format!(r#"(format: 2, data: (free_play: {{"Link": {text:?}}}))"#);
            write(&home.join("settings.ron"), &settings);
            plugin
        });
        rig.more("Free play");
        rig.key("Enter");
        assert_eq!(size(&rig), (14, 8));
    }
}

/// Both clicks of each pair come in one frame, so that the clock hardly runs.
fn clear_stage(rig: &mut Rig) {
    let Verdict::Solved(line) = rig.position().solve() else { panic!("a stage can be won") };
    for pair in line {
        let before = rig.position().board();
        rig.click_move(pair);
        rig.until("the pair to go", |rig| rig.position().board() != before);
        rig.settle_in_long_frames();
    }
    rig.settle();
    assert_eq!((rig.position().status(), rig.menu()), (Status::Won, Menu::Result));
}

#[test]
fn a_run_carries_its_help_from_stage_to_stage_and_is_ranked_when_it_ends() {
    let mut rig = Rig::title();
    rig.more("Endless run");
    rig.keys("h s");
    clear_stage(&mut rig);
    let score = rig.position().score();
    assert!(rig.says("1 stage,") && !rig.says("Retry this deal"));

    // Closing the window on a cleared stage, or on the next before its first move, loses nothing.
    let mut rig = rig.restarted();
    rig.key("1");
    rig.press("Next stage");
    let board = rig.position().board();
    let mut rig = rig.restarted();
    rig.more("Continue the endless run");
    rig.assert_shows(&board);
    for words in ["Stage 2", "Hint 5", "Shuffle 5", "tiles slide down", "4:"] {
        rig.assert_says(words);
    }

    rig.pass(268.0);
    rig.settle();
    assert!(rig.texts().iter().any(|text| text.replace(',', "") == score.to_string()));
    for words in ["The run is over", "1 stage,", "No. 1", "One hint in this run."] {
        rig.assert_says(words);
    }
    rig.press("Top ten");
    assert!(
        rig.texts().iter().filter(|text| text.replace(',', "") == score.to_string()).count() == 2
    );
    rig.key("Escape");
    rig.press("New run");
    for words in ["Stage 1", "Hint 6", "Shuffle 6"] {
        rig.assert_says(words);
    }
}

#[test]
fn a_run_is_ended_from_the_pause_menu_and_cannot_be_retried() {
    let mut rig = Rig::title();
    rig.more("Endless run");
    rig.play_first_move();
    rig.key("Escape");
    assert!(!rig.says("Retry this deal") && !rig.says("New deal"));
    rig.press("End this run");
    rig.assert_says("The run is over");
    assert!(!rig.restarted().says("Continue"));
}

#[test]
fn the_calendar_plays_a_past_day_and_marks_it() {
    let mut rig = Rig::alone(SwapPlugin);
    rig.more("Past daily boards");
    let month = |rig: &mut Rig| rig.texts().into_iter().find(|text| text.contains(" 20")).unwrap();
    let this_month = month(&mut rig);
    rig.press("Later");
    assert_eq!(month(&mut rig), this_month);
    rig.press("Earlier");
    assert_ne!(month(&mut rig), this_month);
    rig.press("15");
    assert!(rig.texts().iter().any(|text| text.starts_with("Daily 20") && text.ends_with("-15")));
    rig.play_first_move();
    let board = rig.position().board();
    rig.keys("Escape q");
    rig.more("Past daily boards");
    assert!(!rig.says("Begun"));
    rig.press("Earlier");
    rig.assert_says("Begun");
    rig.press("15");
    assert_eq!((rig.screen(), rig.position().board()), (Screen::Playing, board));
}
