//! The least that a client needs, word for word, and what becomes of anything else.

use duilian::{Level, Seed};
use tokio_tungstenite::tungstenite::Message;

use super::*;

/// Mei and then Lin send `moves`, which win `level`.
fn race(level: &str, board: &str, moves: &[&str]) {
    let server = Server::start(&[]);
    let mut lin = server.connect("abc123");
    lin.send(format!(r#"{{"type": "host", "name": "Lin", "level": {level:?}}}"#));
    assert!(lin.next_of("welcome")["token"].is_string());
    let mut mei = server.connect("abc123");
    mei.send(r#"{"type": "join", "name": "Mei"}"#);
    let token = mei.next_of("welcome")["token"].clone();
    let mut mei = server.connect("abc123");
    mei.send(format!(r#"{{"type": "rejoin", "token": {token}}}"#));
    mei.next_of("welcome");

    lin.send(r#"{"type": "start"}"#);
    for player in [&mut mei, &mut lin] {
        let deal = player.next_of("deal");
        assert!(deal["seed"].is_u64());
        assert_eq!(deal["board"], json!([board]));
        moves.iter().for_each(|message| player.send(message));
        player.next_of("finished");
        let_the_clock_move();
    }
    for player in [&mut mei, &mut lin] {
        assert_eq!(ranking(&player.next_of("result")), ["Mei", "Lin"]);
    }
}

#[test]
fn the_least_messages_play_link_two() {
    let moves = [
        r#"{"type": "move", "from": [1, 2], "to": [1, 3]}"#,
        r#"{"type": "move", "from": [1, 1], "to": [1, 4]}"#,
    ];
    race(TWO_PAIRS, "1 2 2 1", &moves);
}

#[test]
fn the_least_messages_play_swap_three() {
    let level = r#"Swap(board: ["1 1 2 1 2 2"], refill: false, moves: 1, goals: [Clear])"#;
    race(level, "1 1 2 1 2 2", &[r#"{"type": "move", "from": [1, 3], "to": [1, 4]}"#]);
}

#[test]
fn a_program_with_the_library_can_follow_a_dealt_game_from_its_seed() {
    let level = format!("Swap(board: {:?}, kinds: 5, moves: 4)", ["? ? ? ? ? ?"; 6]);
    let server = Server::start(&[]);
    let mut lin = server.connect(CODE).seated(host(&level));
    let [deal] = start([&mut lin]);
    let seed = Seed(deal["seed"].as_u64().unwrap());
    let mut position = Level::parse("a.ron", &level).unwrap().deal(seed);
    assert_eq!(deal["board"], json!(position.board()));
    while let Some(&chosen) = position.legal_moves().first() {
        position.play(chosen).unwrap();
        let cells = [chosen.from, chosen.to].map(|cell| [cell.row, cell.column]);
        assert_eq!(lin.play(&[cells]), json!(position.board()));
    }
    assert_eq!(lin.next_of("result")["ranking"][0]["score"], position.score().0);
}

#[test]
fn whatever_is_illegal_or_malformed_is_refused_and_the_seat_is_kept() {
    let server = Server::start(&[]);
    let [mut lin, mut mei] = server.room_of_two(TWO_PAIRS);
    start([&mut lin, &mut mei]);
    for (message, reason) in [
        ("", "malformed"),
        ("{", "malformed"),
        ("null", "malformed"),
        (&"[".repeat(100_000), "malformed"),
        (r#"{"type": "result", "ranking": [{"name": "Mei"}]}"#, "malformed"),
        (r#"{"type": "move"}"#, "malformed"),
        (r#"{"type": "move", "from": [-1, 1e99], "to": "here"}"#, "malformed"),
        (r#"{"type": "move", "from": [0, 0], "to": [200, 200]}"#, "illegal_move"),
        (r#"{"type": "move", "from": [1, 1], "to": [1, 2], "score": 999}"#, "illegal_move"),
        (r#"{"type": "start"}"#, "not_host"),
        (r#"{"type": "join", "name": "Twin"}"#, "already_seated"),
    ] {
        assert_eq!(mei.refusal(message), reason, "{message:.80}");
    }
    assert!(mei.try_send(Message::binary(&b"{}"[..])));
    assert_eq!(mei.next_of("refused")["reason"], "malformed");
    assert_eq!(mei.play(&[INNER_PAIR, OUTER_PAIR]), json!([". . . ."]));
}

#[test]
fn a_connection_that_is_refused_a_seat_may_try_again() {
    let server = Server::start(&[]);
    let mut lin = server.connect(CODE);
    assert_eq!(lin.refusal(json!({"type": "start"})), "not_seated");
    assert_eq!(lin.refusal(join("Lin")), "no_room");
    assert_eq!(lin.refusal(host("Link(")), "bad_level");
    let _lin = lin.seated(host(TWO_PAIRS));
    assert_eq!(server.connect(&CODE.to_lowercase()).refusal(host(TWO_PAIRS)), "code_taken");
    assert_eq!(server.connect("SHORT").refusal(host(TWO_PAIRS)), "bad_code");
}

#[test]
fn only_its_token_gets_a_seat_and_nobody_else_is_told_that() {
    let server = Server::start(&[]);
    let [mut lin, mut mei] = server.room_of_two(TWO_PAIRS);
    let elsewhere = server.connect("ELSEWHERE").seated(host(TWO_PAIRS));
    let token = lin.token.as_str().unwrap().to_owned();
    let mut stranger = server.connect(CODE);
    for wrong in [json!(""), json!("Lin"), json!(token[1..]), elsewhere.token] {
        assert_eq!(stranger.refusal(rejoin(&wrong)), "no_seat");
    }
    assert_eq!(stranger.seated(join("Lin")).refusal(json!({"type": "start"})), "not_host");

    let mut lin_again = server.connect(CODE).seated(rejoin(&lin.token));
    assert_eq!(lin.rest().last().unwrap()["reason"], "replaced");
    lin_again.send(json!({"type": "remove", "seat": 1}));
    let heard = mei.rest();
    assert_eq!(heard.last().unwrap()["reason"], "removed");
    assert!(!json!(heard).to_string().contains(&token));
    assert_eq!(server.connect(CODE).refusal(rejoin(&mei.token)), "no_seat");
}
