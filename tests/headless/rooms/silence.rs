//! How long a server bears with a client that says nothing.

use std::io::{Read, Write};

use super::client::dial;
use super::*;

#[test]
#[ignore = "it sleeps for 45 seconds"]
fn a_silent_client_is_cut_off_but_not_one_that_answers_pings() {
    let server = Server::start(&[]);
    let began = Instant::now();
    let mut unfinished = dial(server.address);
    unfinished.write_all(b"GET /health HTTP/1.1\r\n").unwrap();
    let mut unseated = server.connect(CODE);
    let [mut lin, mut sleeper] = server.room_of_two(TWO_PAIRS);
    let assert_lasted = |seconds| assert!(began.elapsed() >= Duration::from_secs(seconds));

    thread::scope(|scope| {
        scope.spawn(|| {
            unfinished.read_to_end(&mut Vec::new()).unwrap();
            assert_lasted(15);
            assert!(unseated.rest().is_empty());
            assert_lasted(30);
        });
        while lin.next_of("room")["seats"][1]["is_away"] != true {}
        assert_lasted(45);
    });
    sleeper.rest();
    server.connect(CODE).seated(rejoin(&sleeper.token));
    assert_eq!(lin.next_of("room")["seats"][1]["is_away"], false);
}
