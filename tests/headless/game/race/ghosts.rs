use std::fs;
use std::path::PathBuf;

use duilian::game::Screen;

use super::*;

/// Wins alone, with five seconds before each pair.
fn won_slowly() -> Rig {
    let mut rig = Rig::playing(FOUR_PAIRS);
    for chosen in winning_line(&rig) {
        rig.pass(5.0);
        rig.play(chosen);
    }
    wait_for_result(&mut rig);
    rig
}

fn challenge(rig: &mut Rig) -> PathBuf {
    rig.press("Challenge a friend");
    rig.press("Save as a file");
    rig.assert_says("challenge-link-test-1.ron");
    rig.home.path().join("replays/challenge-link-test-1.ron")
}

/// The seconds at which the file says that each move was made.
fn recorded_times(text: &str) -> Vec<f32> {
    let list = text.split("times: [").nth(1).unwrap().split(']').next().unwrap();
    list.split(", ").map(|time| time.parse::<f32>().unwrap() / 1000.0).collect()
}

#[test]
fn a_dropped_challenge_is_raced_with_each_move_at_its_time() {
    let mut sender = won_slowly();
    let file = challenge(&mut sender);
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.len() < 1000);

    let mut rig = Rig::title();
    rig.drop_file(&file);
    let [left, right] = rig.count_down();
    assert!(!rig.says("no times"));
    let recorded = recorded_times(&text);
    let mut now = 0.0;
    for (made, time) in recorded.iter().enumerate() {
        rig.pass(time - 0.2 - now);
        assert_eq!(tiles(&rig, right), 8 - 2 * made);
        rig.frames(10);
        now = time + 0.2;
        assert_eq!(tiles(&rig, right), 6 - 2 * made);
    }
    wait_for_result(&mut rig);
    rig.assert_says("Ghost wins");
    assert!((times(&mut rig)[0] - recorded[3]).abs() < 0.011 && tiles(&rig, left) == 8);

    rig.press("Rematch");
    let [left, _] = rig.count_down();
    win(&mut rig, left);
    rig.assert_says("You win!");
}

#[test]
fn a_ghost_that_was_quicker_wins_although_no_frame_came_in_time_to_show_it() {
    let mut sender = won_slowly();
    let mut rig = Rig::title();
    rig.drop_file(&challenge(&mut sender));
    let [left, _] = rig.count_down();
    let mut line = winning_line(&rig);
    let last = line.pop().unwrap();
    for chosen in line {
        rig.click_on(left, chosen);
    }
    rig.frames(20);
    rig.click_on(left, last);
    rig.pass(60.0);
    wait_for_result(&mut rig);
    rig.assert_says("Ghost wins");
    assert_eq!(times(&mut rig).len(), 2);
}

#[test]
fn ones_own_best_game_is_a_ghost_once_there_is_one() {
    let mut rig = Rig::choosing_race(FOUR_PAIRS, "my best game");
    rig.press("Start");
    rig.assert_says("There is no ghost yet");

    let mut rig = won_slowly();
    rig.keys("a Escape v");
    rig.choose_opponent("my best game");
    rig.press("Start");
    rig.count_down();
    rig.pass(30.0);
    wait_for_result(&mut rig);
    rig.assert_says("Ghost wins");
    assert!((15.0..26.0).contains(&times(&mut rig)[0]));
}

#[test]
fn a_released_replay_runs_at_a_typical_pace_and_says_so() {
    for file in ["replay-link.ron", "replay-swap.ron"] {
        let mut rig = Rig::title();
        rig.more("Race");
        rig.drop_file(&PathBuf::from("tests/stored/1").join(file));
        let dealt = rig.position().board();
        let [_, right] = rig.count_down();
        rig.assert_says("This replay has no times");
        let shown =
            |rig: &mut Rig| rig.shown_on(Some(right), dealt.len(), dealt[0].split(' ').count());
        rig.pass(1.0);
        rig.frames(3);
        assert_eq!(shown(&mut rig), dealt);
        rig.pass(40.0);
        wait_for_result(&mut rig);
        rig.assert_says("Ghost wins");
        assert_eq!(rig.position().board(), dealt);
    }
}

#[test]
fn a_damaged_challenge_starts_nothing_and_says_what_is_wrong() {
    let mut sender = won_slowly();
    let file = challenge(&mut sender);
    let text = fs::read_to_string(&file).unwrap();
    let mut rig = Rig::title();
    for (damaged, cause) in [
        (text[..text.len() / 2].to_owned(), "line "),
        (String::new(), "the file is empty"),
        (text.replace("score: ", "score: 9"), "the result differs"),
        (text.replace("times: [", "times: [1, "), "5 `times` for 4 `moves`"),
    ] {
        fs::write(&file, damaged).unwrap();
        rig.drop_file(&file);
        rig.assert_says("challenge-link-test-1.ron: ");
        rig.assert_says(cause);
        assert_eq!((rig.screen(), rig.menu()), (Screen::Title, Menu::None));
        rig.key("k");
    }
}

#[test]
fn a_ghost_waits_for_a_shuffle_as_a_racer_does() {
    let mut sender = Rig::playing(FOUR_PAIRS);
    sender.key("s");
    for chosen in winning_line(&sender) {
        sender.play(chosen);
    }
    wait_for_result(&mut sender);
    let file = challenge(&mut sender);
    let recorded = recorded_times(&fs::read_to_string(&file).unwrap());
    assert!(recorded[0] < 2.0, "{recorded:?}");

    let mut rig = Rig::title();
    rig.drop_file(&file);
    rig.count_down();
    rig.pass(60.0);
    wait_for_result(&mut rig);
    let with_its_cost = recorded[4] - recorded[0] + 3.0;
    assert!((times(&mut rig)[0] - with_its_cost).abs() < 0.011);
}
