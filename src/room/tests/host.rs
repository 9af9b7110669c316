//! Who is the host, and what only the host may do.

use super::*;

#[test]
fn only_the_host_starts_or_changes_a_game() {
    let mut room = lobby(TWO_PAIRS, 3);
    for request in [
        json!({"type": "settings", "is_locked": true}),
        json!({"type": "arrange", "seat": MEI, "handicap": 1}),
        json!({"type": "add_bot"}),
        json!({"type": "remove", "seat": WEN}),
        json!({"type": "watch", "is_watching": true}),
        json!({"type": "start"}),
        json!({"type": "end_round"}),
    ] {
        let heard = room.heard(LIN).len();
        assert_eq!(room.ask(MEI, request.clone()), Err(Refusal::NotHost));
        assert_eq!(room.heard(LIN).len(), heard, "{request}");
        room.order(request);
    }
}

#[test]
fn when_the_host_leaves_the_longest_present_takes_over_and_the_round_goes_on() {
    let mut room = race(TWO_PAIRS, 3);
    room.order(json!({"type": "leave"}));
    assert!(room.view(MEI).is_host());
    room.finish(MEI);
    room.finish(WEN);
    assert_eq!(room.ask(MEI, json!({"type": "start"})), Ok(()));
    assert_eq!(room.rejoin(LIN), Err(Refusal::NoSeat));
}

#[test]
fn a_host_who_is_away_for_five_seconds_is_stood_in_for_until_they_return() {
    let mut room = lobby(TWO_PAIRS, 3);
    room.cut(LIN);
    room.pass(4.99);
    assert_eq!(room.info().host, LIN);
    room.pass(0.01);
    assert_eq!(room.info().host, MEI);

    assert_eq!(room.ask(MEI, json!({"type": "remove", "seat": LIN})), Err(Refusal::WrongSeat));
    room.ask(MEI, json!({"type": "settings", "is_locked": true})).unwrap();
    room.rejoin(LIN).unwrap();
    assert!(room.view(LIN).is_host());
    assert_eq!(room.ask(MEI, json!({"type": "start"})), Err(Refusal::NotHost));
}

#[test]
fn a_room_whose_host_left_while_the_rest_were_away_goes_to_the_first_back() {
    let mut room = lobby(TWO_PAIRS, 3);
    room.order(json!({"type": "add_bot"}));
    room.cut(MEI);
    room.cut(WEN);
    room.order(json!({"type": "leave"}));
    room.pass(60.0);
    room.rejoin(WEN).unwrap();
    room.rejoin(MEI).unwrap();
    assert_eq!(room.info().host, WEN);
}

#[test]
fn a_locked_room_takes_nobody_new() {
    let mut room = lobby(TWO_PAIRS, 2);
    room.order(json!({"type": "settings", "is_locked": true}));
    assert_eq!(room.join(name("Wen")), Err(Refusal::Locked));
    room.cut(MEI);
    assert_eq!(room.rejoin(MEI), Ok(()));
    room.order(json!({"type": "settings", "is_locked": false}));
    assert_eq!(room.join(name("Wen")), Ok(WEN));
}

#[test]
fn a_player_who_is_removed_is_told_so_and_holds_no_round_up() {
    for time in [0.0, 3.0] {
        let mut room = lobby(TWO_PAIRS, 2);
        room.order(json!({"type": "start"}));
        room.pass(time);
        room.order(json!({"type": "remove", "seat": MEI}));
        room.pass(3.0);
        room.finish(LIN);
        assert_eq!(room.info().phase, Phase::Lobby);
        assert_eq!(room.heard(MEI).last(), Some(&News::closed(Refusal::Removed)));
        assert_eq!(room.rejoin(MEI), Err(Refusal::NoSeat));
        assert_eq!(room.ask(LIN, json!({"type": "remove", "seat": MEI})), Err(Refusal::WrongSeat));
    }
}

#[test]
fn a_level_that_cannot_be_used_is_refused_and_the_last_one_stays() {
    let mut room = lobby(TWO_PAIRS, 1);
    let mut choose = |levels: &[&str]| room.ask(LIN, json!({"type": "settings", "levels": levels}));
    let refusal = choose(&[PUZZLE, "Link(board: [\"1 1\"],\nsecnds: 9)"]).unwrap_err();
    assert!(refusal.to_string().contains("line 2"), "{refusal}");
    assert_eq!(choose(&[]), Err(Refusal::LevelsPastLimit));
    assert_eq!(choose(&[PUZZLE; 21]), Err(Refusal::LevelsPastLimit));
    room.start();
    assert_eq!(room.board(LIN), ["1 2 2 1"]);
}
