//! Places, points, teams and matches of several rounds.

use super::*;
use crate::level::ModeId;

/// They finish in this order, a second apart.
fn finish_in_order(room: &mut Rehearsal, seats: &[Seat]) {
    for &seat in seats {
        room.pass(1.0);
        room.finish(seat);
    }
}

#[test]
fn the_first_to_finish_wins_either_game() {
    for level in [TWO_PAIRS, PUZZLE] {
        let mut room = race(level, 3);
        finish_in_order(&mut room, &[WEN, LIN, MEI]);
        assert_eq!(room.places(), [("Wen", 1, 3, 3), ("Lin", 2, 2, 2), ("Mei", 3, 1, 1)]);
        assert_eq!(room.info().phase, Phase::Lobby);
    }
}

#[test]
fn those_who_tie_share_a_place() {
    let mut room = race(TWO_PAIRS, 3);
    room.finish(WEN);
    room.pass(0.009);
    room.finish(MEI);
    finish_in_order(&mut room, &[LIN]);
    assert_eq!(room.places(), [("Mei", 1, 3, 3), ("Wen", 1, 3, 3), ("Lin", 3, 1, 1)]);
}

#[test]
fn the_rest_are_placed_by_how_far_they_came_even_if_they_give_up_or_leave() {
    let mut room = race(EIGHT_PAIRS, 4);
    room.make_moves(MEI, 2);
    room.make_moves(WEN, 3);
    room.ask(MEI, json!({"type": "give_up"})).unwrap();
    assert_eq!(room.play(MEI, room.legal_moves(MEI)[0], None), Err(Refusal::NotPlaying));
    room.ask(WEN, json!({"type": "leave"})).unwrap();
    room.finish(LIN);
    room.order(json!({"type": "end_round"}));
    let places = [("Lin", 1, 4, 4), ("Wen", 2, 3, 3), ("Mei", 3, 2, 2), ("Guest", 4, 0, 0)];
    assert_eq!(room.places(), places);
}

#[test]
fn a_team_has_the_mean_of_its_members_points() {
    let mut room = lobby(TWO_PAIRS, 3);
    room.order(json!({"type": "settings", "teams": 2}));
    room.start();
    finish_in_order(&mut room, &[LIN, WEN, MEI]);
    let teams = json!([{"team": 1, "total": 2.5}, {"team": 2, "total": 1.0}]);
    assert_eq!(json!(room.results().teams), teams);
}

#[test]
fn a_member_who_was_away_all_round_costs_their_team_nothing() {
    let mut room = lobby(TWO_PAIRS, 3);
    room.order(json!({"type": "settings", "teams": 2}));
    room.cut(WEN);
    room.start();
    finish_in_order(&mut room, &[LIN, MEI]);
    room.pass(10.0);
    let teams = json!([{"team": 1, "total": 3.0}, {"team": 2, "total": 2.0}]);
    assert_eq!(json!(room.results().teams), teams);
}

#[test]
fn a_newcomer_joins_the_smallest_team_and_the_host_may_move_anyone() {
    let teams =
        |room: &Rehearsal| json!(Vec::from_iter(room.info().seats.iter().map(|seat| seat.team)));
    let mut room = lobby(TWO_PAIRS, 3);
    room.order(json!({"type": "settings", "teams": 2}));
    room.join(name("Jun")).unwrap();
    room.order(json!({"type": "arrange", "seat": LIN, "team": 2}));
    let unformed = json!({"type": "arrange", "seat": MEI, "team": 3});
    assert_eq!(room.ask(LIN, unformed), Err(Refusal::WrongSeat));
    assert_eq!(teams(&room), json!([2, 2, 1, 2]));
    room.order(json!({"type": "settings", "teams": 0}));
    assert_eq!(teams(&room), json!([null, null, null, null]));
}

#[test]
fn a_match_takes_its_levels_in_turn_and_adds_up_the_points_until_a_rematch() {
    let mut room = lobby(DEALT, 2);
    room.order(json!({"type": "settings", "levels": [TWO_PAIRS, PUZZLE], "rounds": 3}));
    room.start();
    finish_in_order(&mut room, &[LIN, MEI]);
    assert_eq!((room.info().phase, room.info().level.mode), (Phase::BetweenRounds, ModeId::Swap));
    assert_eq!(room.results().next_in, Some(seconds(20.0).into()));

    room.pass(23.0);
    assert_eq!(room.board(MEI), ["1 1 2 1 2 2"]);
    finish_in_order(&mut room, &[LIN, MEI]);

    room.start();
    assert_eq!((room.round(MEI).number, room.board(MEI)), (3, vec!["1 2 2 1".to_owned()]));
    finish_in_order(&mut room, &[MEI, LIN]);
    assert_eq!(room.places(), [("Mei", 1, 2, 4), ("Lin", 2, 1, 5)]);
    assert_eq!((room.info().phase, room.room.wakes_at()), (Phase::Lobby, None));

    room.start();
    finish_in_order(&mut room, &[MEI, LIN]);
    assert_eq!(room.results().round, 1);
    assert_eq!(room.places(), [("Mei", 1, 2, 2), ("Lin", 2, 1, 1)]);
}

#[test]
fn other_rounds_must_wait_for_the_result_and_then_end_the_match() {
    let mut room = lobby(TWO_PAIRS, 1);
    let two_rounds = json!({"type": "settings", "rounds": 2});
    room.order(two_rounds.clone());
    room.start();
    assert_eq!(room.ask(LIN, two_rounds.clone()), Err(Refusal::RoundUnderWay));
    assert_eq!(room.ask(LIN, json!({"type": "start"})), Err(Refusal::RoundUnderWay));
    room.finish(LIN);
    room.order(two_rounds);
    assert_eq!((room.info().phase, room.room.wakes_at()), (Phase::Lobby, None));
}

#[test]
fn a_match_ends_when_nobody_is_left_to_play_its_next_round() {
    let mut room = lobby(TWO_PAIRS, 1);
    room.order(json!({"type": "settings", "rounds": 2}));
    room.start();
    room.finish(LIN);
    room.order(json!({"type": "watch", "is_watching": true}));
    room.pass(20.0);
    assert_eq!(room.info().phase, Phase::Lobby);
    assert_eq!(room.ask(LIN, json!({"type": "start"})), Err(Refusal::NobodyPlays));
}

#[test]
fn a_room_that_winds_down_ends_its_round_and_promises_no_other() {
    let mut idle = lobby(TWO_PAIRS, 1);
    idle.room.wind_down();
    assert!(idle.room.is_over());

    let mut room = lobby(TWO_PAIRS, 1);
    room.order(json!({"type": "settings", "rounds": 2}));
    room.start();
    room.room.wind_down();
    assert!(!room.room.is_over());
    room.finish(LIN);
    assert!(room.room.is_over());
    assert_eq!(room.results().next_in, None);
    assert_eq!(room.ask(LIN, json!({"type": "start"})), Err(Refusal::ShuttingDown));
}
