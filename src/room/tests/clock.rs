//! The referee's clock: lag, time limits, handicaps, and how long anyone is waited for.

use super::*;
use crate::room::limits::MOVES;

const TIMED: &str = r#"Link(board: ["1 1 2 2 3 3"], seconds: 10)"#;

/// Makes a move that claims this time, and gives the time at which it counts.
fn counted_at(room: &mut Rehearsal, claimed: f64) -> Result<Duration, Refusal> {
    room.play(LIN, room.legal_moves(LIN)[0], Some(seconds(claimed)))?;
    Ok(room.racer(LIN).steps.last().unwrap().at.duration())
}

#[test]
fn a_move_counts_up_to_a_second_before_it_came_and_never_out_of_order() {
    let mut room = race(EIGHT_PAIRS, 1);
    room.pass(5.0);
    assert_eq!(counted_at(&mut room, 0.0), Ok(seconds(4.0)));
    assert_eq!(counted_at(&mut room, 4.6), Ok(seconds(4.6)));
    assert_eq!(counted_at(&mut room, 4.2), Ok(seconds(4.6)));
    assert_eq!(counted_at(&mut room, 4e6), Ok(seconds(5.0)));
}

#[test]
fn a_slow_connection_wins_with_a_move_that_was_made_first() {
    let mut room = race(PUZZLE, 2);
    room.pass(5.0);
    room.finish(MEI);
    room.pass(0.4);
    counted_at(&mut room, 4.8).unwrap();
    assert_eq!(room.places(), [("Lin", 1, 2, 2), ("Mei", 2, 1, 1)]);
}

#[test]
fn the_time_limit_holds_but_a_move_on_its_way_still_counts() {
    let mut room = race(TIMED, 1);
    room.pass(10.5);
    assert!(matches!(counted_at(&mut room, 10.0), Err(Refusal::IllegalMove { .. })));
    assert_eq!(counted_at(&mut room, 9.9), Ok(seconds(9.9)));
    room.assert_ends_in(0.5);
    assert_eq!(room.results().ranking[0].standing.goal_time, None);
}

#[test]
fn a_quick_pair_earns_a_second() {
    let mut room = race(TIMED, 1);
    room.make_moves(LIN, 2);
    room.assert_ends_in(12.0);
}

#[test]
fn a_level_with_no_end_gets_a_clock_and_is_won_on_points() {
    let mut room = race(&gems(""), 2);
    let limit = room.round(LIN).level.time_limit.unwrap();
    room.make_moves(MEI, 2);
    room.make_moves(LIN, 1);
    room.assert_ends_in(limit.as_secs_f64() + 1.0);
    assert_eq!(room.places(), [("Mei", 1, 2, 2), ("Lin", 2, 1, 1)]);
}

#[test]
fn a_handicap_gives_the_deal_later_with_the_whole_time_limit() {
    let mut room = lobby(TIMED, 2);
    room.order(json!({"type": "arrange", "seat": MEI, "handicap": 2}));
    room.start();
    room.pass(19.99);
    assert!(room.view(MEI).round.is_none());
    assert_eq!(room.view(MEI).deal_due, Some(seconds(23.0)));
    room.pass(9.01);
    room.finish(MEI);
    assert_eq!(room.racer(MEI).steps[0].at.duration(), seconds(9.0));
    assert_eq!(room.racer(MEI).standing.goal_time, Some(29_000.into()));
}

#[test]
fn a_handicap_takes_a_share_of_the_points() {
    let mut room = lobby(&gems("moves: 2"), 2);
    room.order(json!({"type": "arrange", "seat": LIN, "handicap": 3}));
    room.start();
    room.pass(30.0);
    room.finish(LIN);
    room.finish(MEI);
    let [parent, child] = [LIN, MEI].map(|seat| room.racer(seat).standing.score.0);
    assert_eq!(parent, child * 7 / 10);
    assert_eq!(room.places()[0].0, "Mei");
}

#[test]
fn a_player_whose_handicap_outlasts_the_round_still_sees_its_result() {
    let mut room = lobby(TWO_PAIRS, 2);
    room.order(json!({"type": "arrange", "seat": MEI, "handicap": 6}));
    room.start();
    room.finish(LIN);
    room.assert_ends_in(45.0);
    assert!(room.view(MEI).results.is_some() && room.view(MEI).round.is_some());
}

#[test]
fn after_a_win_the_rest_have_45_seconds() {
    let mut room = race(EIGHT_PAIRS, 2);
    room.make_moves(MEI, 1);
    room.pass(5.0);
    room.finish(LIN);
    assert_eq!(room.round(MEI).time_left(room.now), Some(seconds(45.0)));
    room.pass(40.0);
    room.make_moves(MEI, 1);
    room.assert_ends_in(5.0);
}

#[test]
fn after_a_win_an_idle_player_has_ten_seconds_to_show_up() {
    for early_moves in [0, 1] {
        let mut room = race(EIGHT_PAIRS, 2);
        room.make_moves(MEI, early_moves);
        room.pass(31.0);
        room.finish(LIN);
        room.assert_ends_in(10.0);
    }
    let mut room = race(EIGHT_PAIRS, 2);
    room.finish(LIN);
    room.pass(9.0);
    assert_eq!(room.round(MEI).time_left(room.now), Some(seconds(1.0)));
    room.make_moves(MEI, 1);
    assert_eq!(room.round(MEI).time_left(room.now), Some(seconds(36.0)));
    room.assert_ends_in(36.0);
}

#[test]
fn a_shuffle_does_not_make_an_idle_player_count_as_playing() {
    let mut room = race(CROSSED, 2);
    room.pass(3.0);
    room.finish(LIN);
    room.assert_ends_in(10.0);
    assert_eq!(room.places(), [("Lin", 1, 2, 2), ("Mei", 2, 0, 0)]);
}

#[test]
fn with_no_winner_an_idle_player_keeps_the_others_waiting_for_a_minute() {
    let mut room = race(&gems("moves: 2"), 2);
    room.pass(20.0);
    room.finish(LIN);
    room.assert_ends_in(60.0);
}

#[test]
fn a_round_in_which_nobody_moves_ends_after_five_minutes() {
    let mut room = race(EIGHT_PAIRS, 2);
    room.pass(100.0);
    room.make_moves(MEI, 1);
    room.assert_ends_in(300.0);
}

#[test]
fn no_round_outlasts_an_hour_and_no_board_its_number_of_moves() {
    let level = gems("seconds: 86400");
    let mut room = race(&level, 1);
    for _ in 0..14 {
        room.pass(250.0);
        room.make_moves(LIN, 1);
    }
    room.assert_ends_in(100.0);

    let mut room = race(&level, 1);
    room.finish(LIN);
    assert_eq!(room.racer(LIN).steps.len(), MOVES);
}
