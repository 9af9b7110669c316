//! A server that is asked to stop.

use super::*;

#[test]
fn a_running_game_is_let_end_while_nothing_new_begins() {
    let mut server = Server::start(&[]);
    let mut idle = server.connect("LOBBY1").seated(host(TWO_PAIRS));
    let [mut lin, mut mei] = server.room_of_two(TWO_PAIRS);
    start([&mut lin, &mut mei]);
    server.ask_to_stop();

    assert_eq!(idle.rest().last().unwrap()["reason"], "shutting_down");
    assert_eq!(server.get("/health").status, 503);
    assert_eq!(server.connect("LATE01").refusal(host(TWO_PAIRS)), "shutting_down");

    let mut mei = server.connect(CODE).seated(rejoin(&mei.token));
    for player in [&mut mei, &mut lin] {
        player.play(&[INNER_PAIR, OUTER_PAIR]);
        let_the_clock_move();
    }
    for player in [&mut mei, &mut lin] {
        assert_eq!(ranking(&player.next_of("result")), ["Mei", "Lin"]);
        assert_eq!(player.rest().last().unwrap()["reason"], "shutting_down");
    }
    server.assert_stops_well();
}

#[test]
fn a_second_signal_stops_it_at_once() {
    let mut server = Server::start(&[]);
    let mut lin = server.connect(CODE).seated(host(TWO_PAIRS));
    lin.send(json!({"type": "start"}));
    lin.next_of("countdown");
    server.ask_to_stop();
    wait_until(|| server.health()["status"] == "closing");
    server.ask_to_stop();
    server.assert_stops_well();
    assert!(lin.rest().iter().all(|news| news["type"] != "result"));
}

#[test]
fn a_connection_with_no_seat_does_not_keep_it_up() {
    let mut server = Server::start(&[]);
    let mut silent = server.connect(CODE);
    server.ask_to_stop();
    server.assert_stops_well();
    assert!(silent.rest().is_empty());
}
