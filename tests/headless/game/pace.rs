//! The workbench and the pack editor rate and tune for a pace, on the deals that players get.

use std::fs;

use super::rig::{Rig, write};
use super::workbench::{editing, save, typical_wins};

/// The typical player takes about 45 seconds over this board.
fn pairs(fields: &str) -> String {
    format!("Link(board: {:?}, kinds: 8, {fields})", ["? ? ? ? ? ? ? ?"; 4])
}

fn seconds_in(text: &str) -> u32 {
    let (_, after) = text.split_once("seconds: ").unwrap();
    after.split(|sign: char| !sign.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn a_slower_pace_wins_less_against_the_clock_and_is_tuned_to_a_longer_one() {
    let (mut rig, file) = editing(&pairs("seconds: 60"));
    rig.assert_says("Usual ×1");
    assert!(typical_wins(&mut rig) > 80.0 && !rig.says("steps are guesses"));
    rig.turn("Pace", "−");
    rig.turn("Pace", "−");
    rig.assert_says("Child ×0.5");
    rig.assert_says("steps are guesses");
    assert!(typical_wins(&mut rig) < 20.0);
    rig.key("t");
    save(&mut rig);
    assert!(seconds_in(&fs::read_to_string(file).unwrap()) > 70);
}

#[test]
fn a_packs_pace_is_saved_and_serves_its_tuning_and_its_workbench() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("mine/a.ron"), &pairs("seconds: 60"));
        plugin.editing(home.join("mine"))
    });
    let folder = rig.home.path().join("mine");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    rig.turn("Pace", "−");
    assert!(read("pack.ron").contains("pace: 0.7"));
    rig.turn("Pace", "+");
    assert!(!read("pack.ron").contains("pace"));
    rig.turn("Pace", "−");
    rig.turn("Pace", "−");
    rig.key("t");
    assert!(seconds_in(&read("a.ron")) > 70);
    rig.key("e");
    rig.assert_says("Child ×0.5");
}

#[test]
fn the_workbench_rates_the_deals_that_players_get() {
    // Hardly one chance deal in five can be won.
    let board = ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ?i ?i ?i ?"];
    let (mut rig, _) =
        editing(&format!("Swap(board: {board:?}, kinds: 5, moves: 1, goals: [Ice])"));
    assert!(typical_wins(&mut rig) > 60.0);
}

#[test]
fn the_workbench_says_why_it_sets_no_limit() {
    let (mut rig, _) = editing(&pairs(r#"teach: "Look.""#));
    rig.key("t");
    rig.assert_says("A level that teaches is given no limit");
    let board = ["? ? ? ? ?"; 5];
    let (mut rig, _) = editing(&format!("Swap(board: {board:?}, moves: 2, goals: [Score(9000)])"));
    rig.key("t");
    rig.assert_says("Score(9000) is too hard");
}
