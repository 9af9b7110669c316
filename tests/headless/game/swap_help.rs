//! Swap Three: hints, undo, and the winning line.

use duilian::Status;
use duilian::game::Menu;

use super::rig::Rig;

const OBSTACLES: &str = r#"Swap(kinds: 5, moves: 14, goals: [Ice, Crates, Moss, Pearls(1)], board: [
    "?  ?  ?  p  ?  ?  ?",
    "?  ?  ?  ?  ?  ?  ?",
    "?  ?l ?  ?  ?  ?l ?",
    "?  ?  ?i ?i ?i ?  ?",
    "?  #  ?i ?  ?i xx ?",
    "?  ?  ?  ?  ?  ?  ?",
    ".  ?  x  ?  m  ?  .",
])"#;

#[test]
fn hints_alone_win_an_obstacle_level() {
    let mut rig = Rig::playing(OBSTACLES);
    rig.follow_hints();
    assert_eq!(rig.position().status(), Status::Won);
    assert_eq!(rig.texts().iter().filter(|text| *text == "✓").count(), 4);
}

#[test]
fn undo_brings_back_the_same_falling_gems() {
    let mut rig = Rig::playing(OBSTACLES);
    let start = rig.position().board();
    let swap = rig.position().legal_moves()[0];
    rig.play(swap);
    let after = rig.position().board();
    rig.key("z");
    rig.assert_shows(&start);
    rig.key("y");
    rig.assert_shows(&after);
    rig.key("z");
    rig.play(swap);
    rig.assert_shows(&after);
}

#[test]
fn after_a_loss_the_player_can_watch_the_winning_line_or_retry_the_deal() {
    let mut rig = Rig::playing(&OBSTACLES.replace("moves: 14", "moves: 14, seconds: 600"));
    let deal = rig.position().board();
    rig.pass(601.0);
    rig.settle();
    rig.press("Watch the winning line");
    assert_eq!((rig.position().status(), rig.menu()), (Status::Won, Menu::Result));
    rig.press("Retry this deal");
    rig.assert_shows(&deal);
}

#[test]
fn a_deal_with_no_winning_line_opens_and_says_that_it_is_unproved() {
    let rows = [r#""? ? ? ? ? ?""#; 6].join(",");
    let mut rig =
        Rig::playing(&format!("Swap(board: [{rows}], moves: 12, goals: [Score(900000)])"));
    rig.assert_says("unproved");
    rig.key("h");
    rig.assert_says("only a good guess");
    let hint = rig.hint();
    assert!(rig.position().legal_moves().contains(&hint));
}
