//! Reading what a client sends.

use super::*;
use crate::room::protocol::{Request, VERSION};

fn read(message: Value) -> Result<Request, Refusal> {
    Request::read(&message.to_string())
}

#[test]
fn a_name_is_one_short_line_of_plain_text() {
    let join = |name: &str| read(json!({"type": "join", "name": name}));
    assert_eq!(join(" \u{1b}[1mMei\n\u{202e}Li "), Ok(Request::Join { name: name("[1mMei Li") }));
    for name in ["", " \n", "\u{7}", &"a".repeat(33)] {
        assert!(matches!(join(name), Err(Refusal::Malformed { .. })), "{name:?}");
    }
}

#[test]
fn a_value_out_of_its_range_is_malformed() {
    let mut room = lobby(TWO_PAIRS, 1);
    for request in [
        json!({"type": "settings", "rounds": 0}),
        json!({"type": "settings", "rounds": 21}),
        json!({"type": "settings", "teams": 5}),
        json!({"type": "arrange", "seat": 0, "handicap": 7}),
        json!({"type": "arrange", "seat": -1}),
        json!({"type": "add_bot", "pace": 0}),
        json!({"type": "add_bot", "pace": 1e300}),
        json!({"type": "greet", "greeting": "free chat"}),
        json!({"type": "move", "from": [1, 256], "to": [1, 1]}),
        json!({"type": "move", "from": [1, 2], "to": [1, 3], "at": -1}),
        json!(["start"]),
    ] {
        let answer = room.ask(LIN, request.clone());
        assert!(matches!(answer, Err(Refusal::Malformed { .. })), "{request}");
    }
}

#[test]
fn a_cause_that_quotes_a_message_is_short_and_printable() {
    let cause = read(json!({"type": "\u{1b}".repeat(9_000)})).unwrap_err().to_string();
    assert!(cause.chars().count() < 400 && !cause.contains('\u{1b}'), "{cause}");
}

#[test]
fn another_version_is_told_apart_from_nonsense_and_unknown_keys_are_ignored() {
    let other = json!({"type": "teleport", "version": VERSION + 1});
    assert_eq!(read(other), Err(Refusal::OtherVersion { speaks: VERSION }));
    assert_eq!(read(json!({"type": "start", "version": VERSION, "score": 9})), Ok(Request::Start));
}
