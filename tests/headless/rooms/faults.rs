//! A network and a server that do not behave.

use super::relay::Relay;
use super::*;

#[test]
fn a_player_on_a_slow_line_is_credited_with_lag_but_with_no_more_than_a_second() {
    let delay = Duration::from_millis(700);
    let server = Server::start(&[]);
    let mut lin = server.connect(CODE).seated(host(TWO_PAIRS));
    let (_relay, mei) = Relay::to(&server, delay);
    let mut mei = mei.seated(join("Mei"));
    start([&mut lin, &mut mei]);

    // The deal was delayed and so is this move, which claims to have taken no time.
    mei.send(json!({"type": "move", "from": [1, 2], "to": [1, 3], "at": 0}));
    let counted = lin.next_of("moved")["at"].as_u64().unwrap();
    assert!(counted >= 2 * 700 - 1_000, "{counted}");
    lin.play(&[INNER_PAIR]);
    lin.send(json!({"type": "move", "from": [1, 1], "to": [1, 4]}));
    let later = lin.next_of("moved")["at"].as_u64().unwrap();
    assert!(later >= counted + 1_000, "{counted} and {later}");

    mei.send(json!({"type": "move", "from": [1, 1], "to": [1, 4]}));
    assert_eq!(ranking(&mei.next_of("result")), ["Lin", "Mei"]);
}

#[test]
fn a_player_whose_line_is_cut_comes_back_to_the_same_seat_and_position() {
    let server = Server::start(&[]);
    let mut lin = server.connect(CODE).seated(host(TWO_PAIRS));
    let (relay, mei) = Relay::to(&server, Duration::ZERO);
    let mut mei = mei.seated(join("Mei"));
    start([&mut lin, &mut mei]);
    mei.play(&[INNER_PAIR]);
    drop(relay);
    assert_eq!(lin.next_of("room")["seats"][1]["is_away"], true);
    lin.play(&[INNER_PAIR]);

    let mut mei = server.connect(CODE).seated(rejoin(&mei.token));
    let deal = mei.next_of("deal");
    assert_eq!(deal["board"], json!(["1 . . 1"]));
    assert_eq!(deal["racers"][0]["steps"][0]["action"], "1,2-1,3");
    mei.play(&[OUTER_PAIR]);
    let_the_clock_move();
    lin.play(&[OUTER_PAIR]);
    assert_eq!(ranking(&mei.next_of("result")), ["Mei", "Lin"]);
}

#[test]
fn when_the_hosts_connection_goes_another_takes_over() {
    let server = Server::start(&[]);
    let [lin, mut mei] = server.room_of_two(TWO_PAIRS);
    drop(lin);
    while mei.next_of("room")["host"] != 1 {}
    mei.send(json!({"type": "start"}));
    assert!(mei.next_of("countdown")["starts_in"].is_u64());
}

#[test]
fn a_server_that_is_killed_in_mid_game_ends_its_connections_and_the_next_knows_no_seat() {
    let mut server = Server::start(&[]);
    let [mut lin, mut mei] = server.room_of_two(TWO_PAIRS);
    start([&mut lin, &mut mei]);
    mei.play(&[INNER_PAIR]);
    server.kill();
    for player in [&mut lin, &mut mei] {
        assert!(player.rest().iter().all(|news| news["type"] != "result"));
    }
    assert_eq!(Server::start(&[]).connect(CODE).refusal(rejoin(&mei.token)), "no_seat");
}

#[test]
fn a_client_of_another_version_is_told_which_the_server_speaks() {
    let server = Server::start(&[]);
    let mut client = server.connect(CODE);
    let refused = client.ask(json!({"type": "open", "version": 2, "who": "Lin"}));
    assert_eq!((&refused["reason"], &refused["speaks"]), (&json!("other_version"), &json!(1)));
    let welcome =
        client.ask(json!({"type": "host", "name": "Lin", "level": TWO_PAIRS, "version": 1}));
    assert_eq!(welcome["version"], 1);
}
