use std::collections::BTreeSet;

use duilian::game::{Cursor, Screen};

use super::*;

#[test]
fn the_first_to_the_goal_wins_and_the_records_count_it() {
    for (level, tab) in [(FOUR_PAIRS, "1"), (ONE_SWAP, "2")] {
        let mut rig = Rig::choosing_race(level, "Beginner bot");
        rig.press("Start");
        let [left, _] = rig.count_down();
        win(&mut rig, left);
        rig.assert_says("You win!");

        rig.press("Rematch");
        rig.count_down();
        wait_for_result(&mut rig);
        rig.assert_says("Beginner bot wins");
        assert_eq!(rig.button("Challenge a friend"), None);

        let mut rig = rig.restarted();
        rig.keys(&format!("m o {tab}"));
        rig.assert_says("1 / 2");
    }
}

#[test]
fn the_title_screen_leads_to_a_race_on_one_deal_in_either_mode() {
    let mut rig = Rig::title();
    for (mode, board) in [("Link Two", "Daily"), ("Swap Three", "Free play")] {
        rig.more("Race");
        while !rig.says(mode) {
            rig.turn("Game", "+");
        }
        while !rig.says(board) {
            rig.turn("Board", "+");
        }
        rig.press("Start");
        let dealt = rig.position().board();
        for board in rig.count_down() {
            assert_eq!(rig.shown_on(Some(board), dealt.len(), dealt[0].split(' ').count()), dealt);
        }
        // Swap Three's free play has no end of its own.
        assert_eq!(rig.says("2:00"), mode == "Swap Three");
        rig.keys("Escape q");
        assert_eq!(rig.screen(), Screen::Title);
    }
}

#[test]
fn a_bot_moves_its_cursor_from_pair_to_pair_and_the_meter_follows() {
    let mut rig = Rig::choosing_race(FOUR_PAIRS, "Regular bot");
    rig.press("Start");
    let [left, right] = rig.count_down();
    rig.assert_says("Neck and neck");
    let mut visited = BTreeSet::new();
    rig.until("three pairs", |rig| {
        visited.insert(rig.on_board::<Cursor>(right)[0].0);
        tiles(rig, right) <= 2
    });
    assert!(visited.len() >= 3 && tiles(&rig, left) == 8, "{visited:?}");
    rig.frames(1);
    rig.assert_says("Regular bot leads");
}

#[test]
fn no_goal_card_hides_the_players_tiles_while_the_bot_plays() {
    let mut rig = Rig::choosing_race(FOUR_PAIRS, "Beginner bot");
    rig.press("Start");
    rig.count_down();
    rig.frames(10);
    assert!(!rig.says("pairs to link"));
}

#[test]
fn the_best_of_three_ends_after_two_wins() {
    let mut rig = Rig::choosing_race(FOUR_PAIRS, "Beginner bot");
    rig.turn("Match", "+");
    for (button, tally) in [("Start", "1 : 0"), ("Next game", "2 : 0")] {
        assert!(!rig.says("the match!"));
        rig.press(button);
        let [left, _] = rig.count_down();
        win(&mut rig, left);
        rig.assert_says(tally);
    }
    rig.assert_says("You win the match!");
    rig.press("Rematch");
    rig.assert_says("0 : 0");
}

#[test]
fn a_pause_hides_both_boards_and_stops_the_bot() {
    let mut rig = Rig::choosing_race(FOUR_PAIRS, "Beginner bot");
    rig.press("Start");
    let boards = rig.count_down();
    let seen = |rig: &Rig| {
        boards.map(|board| rig.app.world().get::<InheritedVisibility>(board).unwrap().get())
    };
    assert_eq!(seen(&rig), [true; 2]);
    rig.set_focus(false);
    rig.settle();
    rig.pass(600.0);
    rig.set_focus(true);
    assert_eq!((rig.menu(), seen(&rig)), (Menu::Pause, [false; 2]));
    rig.key("Escape");
    assert_eq!(seen(&rig), [false; 2]);
    rig.count_down();
    assert_eq!((seen(&rig), tiles(&rig, boards[1])), ([true; 2], 8));
    win(&mut rig, boards[0]);
    rig.assert_says("You win!");
}

#[test]
fn a_bot_finishes_a_game_for_score_without_its_waits_once_the_player_has() {
    let level = format!("Swap(board: {:?}, kinds: 6, moves: 2)", ["? ? ? ? ? ?"; 6]);
    let mut rig = Rig::choosing_race(&level, "Beginner bot");
    rig.press("Start");
    let [left, _] = rig.count_down();
    for _ in 0..2 {
        rig.click_on(left, rig.position().legal_moves()[0]);
        rig.settle();
    }
    assert_eq!(rig.menu(), Menu::Result);
    let world = rig.app.world_mut();
    let mut positions = world.query::<&duilian::game::CurrentPosition>();
    assert_eq!(
        positions.iter(world).filter(|position| position.status().is_over()).count(),
        2,
        "both have used their moves"
    );
}

#[test]
fn my_pace_is_typical_until_enough_moves_are_known_and_then_the_players_own() {
    let level = format!("Link(board: {:?})", vec!["1 1 2 2 ".repeat(4); 7]);
    let mut rig = Rig::choosing_race(&level, "my pace");
    rig.press("Start");
    let [left, _] = rig.count_down();
    rig.assert_says("Your pace is known after 50 moves");
    win(&mut rig, left);
    let own = times(&mut rig)[0];

    rig.press("Another race");
    rig.press("Start");
    rig.count_down();
    assert!(!rig.says("Your pace is known"));
    wait_for_result(&mut rig);
    let bots = times(&mut rig)[0];
    assert!((0.6..1.6).contains(&(bots / own)), "{bots} s against {own} s");
}
