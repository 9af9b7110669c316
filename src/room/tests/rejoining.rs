//! Coming back by a token, at each stage of a match.

use super::*;

#[test]
fn a_seat_is_kept_in_the_lobby_for_ten_minutes() {
    let mut room = lobby(TWO_PAIRS, 2);
    room.cut(MEI);
    assert!(room.view(LIN).seat(MEI).unwrap().is_away);
    room.pass(599.0);
    assert_eq!(room.rejoin(MEI), Ok(()));
    assert!(!room.view(LIN).seat(MEI).unwrap().is_away);
    room.cut(MEI);
    room.pass(600.0);
    assert!(room.view(LIN).seat(MEI).is_none());
    assert_eq!(room.rejoin(MEI), Err(Refusal::NoSeat));
}

#[test]
fn a_player_who_comes_back_in_the_countdown_gets_the_rest_of_it() {
    let mut room = lobby(TWO_PAIRS, 2);
    room.cut(MEI);
    room.order(json!({"type": "start"}));
    room.pass(1.0);
    room.rejoin(MEI).unwrap();
    assert_eq!(room.view(MEI).deal_due, Some(seconds(3.0)));
    room.pass(2.0);
    assert_eq!(room.board(MEI), ["1 2 2 1"]);
}

#[test]
fn a_player_comes_back_to_the_same_position_and_clock_and_to_what_they_missed() {
    for level in [DEALT.into(), gems("moves: 9")] {
        let mut room = race(&level, 2);
        room.make_moves(MEI, 2);
        let left = room.board(MEI);
        room.cut(MEI);
        room.make_moves(LIN, 3);
        room.pass(2.0);
        room.rejoin(MEI).unwrap();
        assert_eq!(room.board(MEI), left);
        assert!(matches!(room.heard(MEI).last(), Some(News::Deal(deal)) if deal.board == left));
        assert_eq!(room.round(MEI).time(room.now), seconds(2.0));
        assert_eq!(room.round(MEI).racer(LIN).unwrap().steps.len(), 3);
        room.make_moves(MEI, 1);
        room.assert_all_agree();
    }
}

#[test]
fn coming_back_does_not_shorten_a_handicap() {
    let mut room = lobby(TWO_PAIRS, 2);
    room.order(json!({"type": "arrange", "seat": MEI, "handicap": 1}));
    room.start();
    room.cut(MEI);
    room.rejoin(MEI).unwrap();
    room.make_moves(LIN, 1);
    assert!(room.view(MEI).round.is_none());
    room.pass(10.0);
    assert_eq!(room.round(MEI).racer(LIN).unwrap().steps.len(), 1);
}

#[test]
fn a_player_who_missed_the_end_gets_the_result_and_the_time_to_the_next_round() {
    for (rounds, next_in) in [(1, None), (2, Some(seconds(15.0)))] {
        let mut room = lobby(TWO_PAIRS, 2);
        room.order(json!({"type": "settings", "rounds": rounds}));
        room.start();
        room.cut(MEI);
        room.finish(LIN);
        room.pass(15.0);
        room.rejoin(MEI).unwrap();
        assert_eq!(room.view(MEI).results.as_ref().unwrap().ranking, room.results().ranking);
        assert_eq!(room.view(MEI).results.as_ref().unwrap().next_in, next_in.map(Into::into));
        assert_eq!(room.round(MEI).racer(LIN).unwrap().steps.len(), 2);
    }
}

#[test]
fn someone_who_joins_in_a_round_watches_it_and_plays_the_next() {
    let mut room = race(TWO_PAIRS, 1);
    room.make_moves(LIN, 1);
    room.join(name("Mei")).unwrap();
    assert!(matches!(room.heard(MEI).last(), Some(News::Watching(_))));
    assert_eq!(room.play(MEI, room.legal_moves(LIN)[0], None), Err(Refusal::NotPlaying));
    room.finish(LIN);
    room.assert_all_agree();
    room.start();
    assert_eq!(room.board(MEI), ["1 2 2 1"]);
}

#[test]
fn a_room_that_all_have_dropped_from_in_a_match_closes_by_itself() {
    let mut room = lobby(TWO_PAIRS, 2);
    room.order(json!({"type": "settings", "rounds": 20}));
    room.order(json!({"type": "add_bot"}));
    room.start();
    room.cut(LIN);
    room.cut(MEI);
    room.pass(599.0);
    assert!(!room.room.is_over());
    room.pass(60.0);
    assert!(room.room.is_over());
}
