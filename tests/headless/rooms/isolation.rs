//! What goes on in one room holds up no other.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

/// Opens a room of its own, and has a guest greet its host.
fn use_another_room(server: &Server, code: &str) {
    let mut lin = server.connect(code).seated(host(TWO_PAIRS));
    let mut mei = server.connect(code).seated(join("Mei"));
    mei.send(json!({"type": "greet", "greeting": "hello"}));
    assert_eq!(lin.next_of("greeting")["seat"], 1);
}

#[test]
fn a_client_that_does_not_read_is_cut_off_while_its_room_and_others_go_on() {
    let server = Server::start(&[]);
    let [mut lin, sleeper] = server.room_of_two(TWO_PAIRS);
    // Each change of a full room with long names is some 8 kB for each seat.
    for _ in 0..38 {
        lin.send(json!({"type": "add_bot", "name": "🀄".repeat(32)}));
    }
    while lin.next_of("room")["seats"].as_array().unwrap().len() < 40 {}

    let mut change = |number: usize| {
        // A new connection has a new allowance of messages.
        if number.is_multiple_of(200) {
            use_another_room(&server, &format!("OTHER{number}"));
            lin = server.connect(CODE).seated(rejoin(&lin.token));
        }
        lin.send(json!({"type": "rename", "name": number.to_string()}));
        lin.next_of("room")["seats"][1]["is_away"] == true
    };
    assert!((0..20_000).any(&mut change), "the server keeps all that is not read");
    server.connect(CODE).seated(rejoin(&sleeper.token));
}

#[test]
fn costly_levels_in_more_rooms_than_the_server_has_threads_hold_up_no_other_room() {
    let costly =
        format!("Link(board: {:?}, shift: Inward, outside: false)", vec!["? ".repeat(60); 60]);
    let mut program = std::process::Command::new(server::PROGRAM);
    program.env("TOKIO_WORKER_THREADS", "1");
    let server = Server::run_by(program, &[]);
    let busy = ["COSTLY1", "COSTLY2"].map(|code| server.connect(code).seated(host(&costly)));

    // Their work far outlasts the test, and a greeting would tell that it is done.
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let mut server = server;
        for mut client in busy {
            for _ in 0..290 {
                client.send(json!({"type": "start"}));
                client.send(json!({"type": "end_round"}));
            }
            client.send(json!({"type": "greet", "greeting": "hello"}));
            client.next_of("countdown");
            let is_done = &is_done;
            scope.spawn(move || {
                while let Some(news) = client.try_next() {
                    is_done.fetch_or(news["type"] == "greeting", Ordering::Relaxed);
                }
            });
        }
        for number in 0..20 {
            use_another_room(&server, &format!("OTHER{number}"));
        }
        assert!(!is_done.load(Ordering::Relaxed), "the other rooms waited for the costly ones");
        server.kill();
    });
}
