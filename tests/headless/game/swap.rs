//! Swap Three: swapping, cascades, and input that comes while gems move.

use bevy::prelude::*;
use duilian::game::{self, GridPos, Hinted, Menu, Screen, Selected, SwapPlugin, Tile};
use duilian::{Move, Score, Seed, Status};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::rig::{Rig, cell, position_in};

/// Swapping 3,3 and 3,4 clears the 1s, and swapping 4,6 and 4,7 the 4s. Nothing else moves.
const TWO_RUNS: &str = r#"Swap(refill: false, moves: 5, goals: [Score(9999)], board: [
    "5 6 5 . . . .",
    "6 5 6 7 . 4 8",
    "1 1 2 1 . 4 7",
    "2 3 3 2 . 8 4",
])"#;
const ONES: Move = Move::new(duilian::Cell::new(3, 3), duilian::Cell::new(3, 4));
const FOURS: Move = Move::new(duilian::Cell::new(4, 6), duilian::Cell::new(4, 7));

fn after(level: &str, moves: &[Move]) -> Vec<String> {
    let mut position = duilian::Level::parse("test.ron", level).unwrap().deal(Seed(1));
    for &swap in moves {
        position.play(swap).unwrap();
    }
    position.board()
}

#[test]
fn two_clicks_swap_and_so_does_a_drag() {
    let mut rig = Rig::playing(TWO_RUNS);
    rig.play(ONES);
    rig.assert_shows(&[". . . . . . .", "5 6 5 7 . 4 8", "6 5 6 2 . 4 7", "2 3 3 2 . 8 4"]);
    rig.drag(FOURS);
    rig.settle();
    rig.assert_shows(&after(TWO_RUNS, &[ONES, FOURS]));
    assert_eq!(rig.marked::<Selected>(), []);
}

#[test]
fn an_illegal_swap_slides_there_and_back_at_no_cost() {
    let mut rig = Rig::playing(TWO_RUNS);
    rig.drag(Move::new(cell(1, 1), cell(1, 2)));
    rig.frames(5);
    let world = rig.app.world_mut();
    let mut gems = world.query_filtered::<(&GridPos, &Transform), With<Tile>>();
    assert!(
        gems.iter(world).any(|(place, seen)| place.0 == cell(1, 1) && seen.translation.x > 1.4)
    );
    rig.settle();
    rig.assert_agrees();
    rig.assert_shows(&after(TWO_RUNS, &[]));
    assert!(rig.texts().contains(&"5".to_owned()), "five moves are left");
}

#[test]
fn a_gem_that_is_no_neighbour_takes_over_the_selection() {
    let mut rig = Rig::playing(TWO_RUNS);
    rig.play(Move::new(cell(1, 1), cell(2, 2)));
    assert_eq!(rig.marked::<Selected>(), [cell(2, 2)]);
}

#[test]
fn a_move_counts_before_it_is_seen_and_one_made_meanwhile_is_not_lost() {
    let mut rig = Rig::playing(TWO_RUNS);
    rig.drag(ONES);
    rig.frames(2);
    assert_eq!(rig.position().score(), Score(30));
    rig.drag(FOURS);
    rig.settle();
    rig.assert_agrees();
    rig.assert_shows(&after(TWO_RUNS, &[ONES, FOURS]));
}

#[test]
fn a_click_follows_a_gem_that_falls_and_misses_one_that_vanishes() {
    for (clicked, selected) in [(cell(1, 1), vec![cell(2, 1)]), (cell(3, 1), vec![])] {
        let mut rig = Rig::playing(TWO_RUNS);
        rig.drag(ONES);
        rig.frames(3);
        rig.click(clicked);
        rig.settle();
        assert_eq!(rig.marked::<Selected>(), selected);
    }
}

#[test]
fn a_hint_asked_for_during_a_fall_is_about_the_board_at_rest() {
    let mut rig = Rig::playing(TWO_RUNS);
    rig.drag(ONES);
    rig.frames(8);
    rig.tap("h");
    rig.key("h");
    assert_eq!(rig.marked::<Hinted>().len(), 2);
    let hint = rig.hint();
    assert!(rig.position().legal_moves().contains(&hint));
}

#[test]
fn leaving_in_mid_cascade_leaves_nothing_behind() {
    for frames in [2, 5, 8, 11, 15] {
        let mut rig = Rig::playing(TWO_RUNS);
        rig.drag(ONES);
        rig.frames(frames);
        rig.tap("Escape");

        rig.key("q");
        assert_eq!(rig.screen(), Screen::Title);
        assert!(position_in(rig.app.world()).is_none());
        assert_eq!(rig.count::<(With<Sprite>, With<ChildOf>)>(), 0);
        rig.key("2");
        rig.assert_agrees();
        rig.assert_shows(&after(TWO_RUNS, &[ONES]));
        rig.play(FOURS);
        rig.assert_shows(&after(TWO_RUNS, &[ONES, FOURS]));
    }
}

#[test]
fn the_last_move_loses_a_level_whose_goal_is_not_met() {
    let mut rig = Rig::playing(&TWO_RUNS.replace("moves: 5", "moves: 1"));
    rig.play(ONES);
    rig.assert_says("Out of moves");
}

#[test]
fn a_level_with_no_goal_is_won_when_its_clock_runs_out() {
    let mut rig = Rig::playing(&TWO_RUNS.replace("goals: [Score(9999)]", "seconds: 30"));
    rig.pass(31.0);
    rig.settle();
    rig.assert_says("Well played");
}

#[test]
fn on_random_levels_the_entities_equal_the_rules_after_every_step() {
    let words = "? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?i ?ii ?l ?il . # x xx xxxi m p * 1- 2| 3+ \
        ? ? ? ? ? ? ? ? b bbi _ ?h ?ilh *l ?+";
    let words: Vec<_> = words.split(' ').collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut moves = 0;
    for seed in 0..6 {
        let mut row =
            || format!("{:?}", [(); 7].map(|()| *words.choose(&mut rng).unwrap()).join(" "));
        let rows = [(); 7].map(|()| row()).join(",");
        let mut rig = Rig::playing_seed(
            &format!("Swap(board: [{rows}], kinds: {}, moves: 8)", 4 + seed % 3),
            seed,
        );
        while rig.position().status() == Status::Playing {
            rig.drag(*rig.position().legal_moves().choose(&mut rng).unwrap());
            rig.frames(2);
            rig.until("rest", |rig| {
                rig.assert_shows(&SwapPlugin::shown(rig.app.world()).unwrap().board());
                game::is_at_rest(rig.app.world())
            });
            rig.assert_agrees();
            moves += 1;
        }
        assert_eq!(rig.menu(), Menu::Result);
    }
    assert!(moves > 30);
}
