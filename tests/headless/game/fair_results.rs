//! Help counts as help, and nothing gives away what is hidden.

use duilian::game::Menu;
use duilian::{Loss, Move, Status};

use super::rig::{Rig, cell};

const DEALT: &str = r#"Link(board: ["? ? ? ?"], kinds: 1)"#;

fn win(rig: &mut Rig) {
    while rig.menu() == Menu::None {
        rig.play_first_move();
    }
}

#[test]
fn asking_whether_one_can_win_is_help() {
    let mut rig = Rig::playing(DEALT);
    rig.play_first_move();
    rig.keys("l l");
    let mut rig = rig.restarted();
    rig.key("1");
    win(&mut rig);
    rig.assert_says("You were told if you could still win.");
    rig.press("Top ten");
    rig.assert_says("Used");
}

#[test]
fn help_is_remembered_on_every_seed() {
    let mut rig = Rig::playing(DEALT);
    rig.keys("h Escape t 2 Enter h Escape t 1 Enter");
    win(&mut rig);
    rig.assert_says("An earlier try at this deal had help.");
}

#[test]
fn a_hint_in_a_race_is_on_its_result_and_is_help_with_that_deal() {
    let mut rig = Rig::choosing_race(r#"Link(board: ["1 1"])"#, "Beginner bot");
    rig.press("Start");
    let [left, _] = rig.count_down();
    rig.tap("h");
    rig.until("the hint", |rig| rig.says("Hint 2"));
    rig.click_on(left, Move::new(cell(1, 1), cell(1, 2)));
    rig.until("the result", |rig| rig.says("with one hint"));

    let mut rig = rig.restarted();
    rig.keys("m o");
    rig.assert_says("Beginner bot (1 with hints)");
    let file = rig.home.path().join("a.ron");
    super::rig::write(&file, r#"Link(board: ["1 1"])"#);
    rig.drop_file(&file);
    win(&mut rig);
    rig.assert_says("An earlier try at this deal had help.");
}

#[test]
fn a_race_that_is_left_or_begun_again_is_lost() {
    let mut rig = Rig::choosing_race(r#"Link(board: ["1 1 2 2 3 3 4 4"])"#, "Beginner bot");
    rig.press("Start");
    for keys in ["Escape r", "Escape q"] {
        rig.count_down();
        rig.frames(3);
        rig.keys(keys);
    }
    rig.keys("m o");
    rig.assert_says("0 / 2");
}

#[test]
fn a_move_that_uncovers_a_treasure_cannot_be_undone() {
    let mut rig = Rig::playing(
        r#"Swap(board: ["1i 1i 2i 1i 3i 3i 2 3"], refill: false,
            treasures: [(rows: 1, columns: 4)], goals: [Treasures])"#,
    );
    rig.play(Move::new(cell(1, 3), cell(1, 4)));
    let board = rig.position().board();
    rig.key("z");
    rig.assert_says("cannot be undone");
    rig.assert_shows(&board);
}

#[test]
fn a_hint_is_the_same_wherever_the_treasure_lies() {
    let level = r#"Swap(
        board: ["1 2 1 1 3 4 3 3", "2i 3i 4i 2i 4i 1i 2i 1i", "3i 2i 2i 3i 1i 4i 1i 1i"],
        kinds: 4, treasures: [(rows: 1, columns: 1)], goals: [Treasures])"#;
    let hints = (1..=6).map(|seed| {
        let mut rig = Rig::playing_seed(level, seed);
        rig.key("h");
        rig.hint()
    });
    let hints = Vec::from_iter(hints);
    assert!(hints.iter().all(|&hint| hint == hints[0]), "{hints:?}");
}

#[test]
fn a_game_ends_once_a_goal_is_out_of_reach() {
    let mut rig = Rig::playing(
        r#"Swap(board: ["1 1 2 1 3 4", "m 3 4 2 4 3", "2 4 3 3 2 3"], goals: [Count(Moss, 3)])"#,
    );
    rig.play(Move::new(cell(1, 3), cell(1, 4)));
    assert_eq!(rig.position().status(), Status::Lost(Loss::GoalOutOfReach));
    rig.assert_says("A goal is out of reach");
    rig.press("Undo");
    assert_eq!(rig.menu(), Menu::None);
}
