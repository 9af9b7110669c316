//! Seats, names and greetings.

use super::*;

#[test]
fn forty_play_and_a_host_who_watches_needs_no_seat() {
    let mut room = lobby(TWO_PAIRS, 39);
    room.order(json!({"type": "add_bot"}));
    assert_eq!(room.join(name("Late")), Err(Refusal::RoomFull));
    assert_eq!(room.ask(LIN, json!({"type": "add_bot"})), Err(Refusal::RoomFull));

    room.order(json!({"type": "watch", "is_watching": true}));
    room.join(name("Late")).unwrap();
    assert_eq!(room.join(name("Later")), Err(Refusal::RoomFull));
    let play = json!({"type": "watch", "is_watching": false});
    assert_eq!(room.ask(LIN, play), Err(Refusal::RoomFull));

    room.start();
    room.order(json!({"type": "end_round"}));
    assert_eq!(room.results().ranking.len(), 40);
    room.assert_all_agree();
}

#[test]
fn a_name_that_is_taken_gets_a_number_and_still_fits() {
    let mut room = lobby(TWO_PAIRS, 2);
    let longest = "连".repeat(32);
    for wanted in ["Lin", "Lin", &longest, &longest] {
        room.join(name(wanted)).unwrap();
    }
    room.ask(MEI, json!({"type": "rename", "name": "Lin 2"})).unwrap();
    let names = Vec::from_iter(room.info().seats.iter().map(|seat| seat.name.as_str()));
    assert_eq!(names, ["Lin", "Lin 2 2", "Lin 2", "Lin 3", &longest, &("连".repeat(30) + " 2")]);
}

#[test]
fn a_greeting_reaches_all_at_most_once_in_two_seconds() {
    let mut room = lobby(TWO_PAIRS, 2);
    let hello = json!({"type": "greet", "greeting": "hello"});
    assert_eq!(room.ask(MEI, hello.clone()), Ok(()));
    assert_eq!(room.ask(MEI, hello.clone()), Err(Refusal::TooFast));
    room.pass(2.0);
    assert_eq!(room.ask(MEI, hello), Ok(()));
    assert_eq!(room.count_heard(LIN, |news| matches!(news, News::Greeting { seat: MEI, .. })), 2);
}

#[test]
fn a_seat_cannot_take_another() {
    let mut room = lobby(TWO_PAIRS, 1);
    assert_eq!(room.ask(LIN, json!({"type": "join", "name": "Mei"})), Err(Refusal::AlreadySeated));
}

#[test]
fn a_room_is_over_once_only_bots_are_left() {
    let mut room = lobby(TWO_PAIRS, 1);
    room.order(json!({"type": "add_bot"}));
    room.start();
    room.order(json!({"type": "leave"}));
    assert!(room.room.is_over());
}
