//! What a client believes of a server.

use super::*;
use crate::room::protocol::VERSION;
use crate::room::{BadNews, RoomView};

/// What a host hears of a round that they play alone and win.
fn transcript(level: &str) -> Vec<Value> {
    let mut room = race(level, 1);
    room.pass(1.0);
    room.finish(LIN);
    room.heard(LIN).iter().map(|news| json!(news)).collect()
}

/// Tells a fresh view the transcript, in which each message of this type has `value` at `place`.
fn told(level: &str, kind: &str, place: &str, value: Value) -> Result<RoomView, BadNews> {
    let mut view = RoomView::default();
    for mut message in transcript(level) {
        if message["type"] == kind {
            *message.pointer_mut(place).expect("the message has no such key") = value.clone();
        }
        view.take(&message.to_string(), Duration::ZERO)?;
    }
    Ok(view)
}

#[test]
fn news_that_cannot_be_true_is_refused() {
    let first =
        |kind: &str| transcript(DEALT).into_iter().find(|news| news["type"] == kind).unwrap();
    let backwards = json!([{"action": "1,2-1,3", "at": 5}, {"action": "1,1-1,4", "at": 4}]);
    let cases = [
        (TWO_PAIRS, "moved", "/action", json!("1,1-1,2")),
        (TWO_PAIRS, "moved", "/action", json!("shuffle 1 1 1 1")),
        (TWO_PAIRS, "moved", "/turn", json!(5)),
        (TWO_PAIRS, "moved", "/seat", json!(9)),
        (PUZZLE, "moved", "/action", json!("1,1-1,2")),
        (PUZZLE, "moved", "/action", json!("shuffle 1 1 1 2 2 2")),
        (TWO_PAIRS, "finished", "/seat", json!(9)),
        (TWO_PAIRS, "deal", "/level", json!("Link(")),
        (TWO_PAIRS, "deal", "/level", json!(TWO_PAIRS.to_owned() + &" ".repeat(200_000))),
        (DEALT, "deal", "/dealt/kinds", json!("1 1")),
        (TWO_PAIRS, "deal", "/racers/0/steps", backwards),
        (DEALT, "deal", "/racers", json!(vec![&first("deal")["racers"][0]; 41])),
        (DEALT, "room", "/seats", json!(vec![&first("room")["seats"][0]; 42])),
        (DEALT, "result", "/ranking", json!(vec![&first("result")["ranking"][0]; 41])),
        (TWO_PAIRS, "room", "/seats/0/name", json!("a".repeat(33))),
        (TWO_PAIRS, "countdown", "/starts_in", json!(-1)),
    ];
    for (level, kind, place, value) in cases {
        assert_eq!(
            told(level, kind, place, value).err(),
            Some(BadNews::Senseless),
            "{kind}{place}"
        );
    }
}

#[test]
fn text_that_is_no_message_and_a_move_before_any_deal_are_refused() {
    let moved = transcript(TWO_PAIRS).into_iter().find(|news| news["type"] == "moved").unwrap();
    for text in ["", "{", "{}", "7", r#"{"type": "deal"}"#, &moved.to_string()] {
        assert_eq!(
            RoomView::default().take(text, Duration::ZERO),
            Err(BadNews::Senseless),
            "{text}"
        );
    }
}

#[test]
fn a_server_of_another_version_is_told_apart() {
    let view = told(TWO_PAIRS, "welcome", "/version", json!(VERSION + 1));
    assert_eq!(view.err(), Some(BadNews::OtherVersion));
}

#[test]
fn types_keys_and_reasons_of_a_later_release_are_passed_over() {
    let mut view = RoomView::default();
    let mut take = |message: Value| view.take(&message.to_string(), Duration::ZERO);
    assert_eq!(take(json!({"type": "fireworks", "colours": [1]})), Ok(News::Unknown));
    let refused = take(json!({"type": "refused", "cause": "no", "reason": "rain", "until": 5}));
    assert!(matches!(refused, Ok(News::Refused { refusal: Refusal::Unknown, .. })));
    for mut message in transcript(TWO_PAIRS) {
        message["mood"] = json!("calm");
        take(message).unwrap();
    }
    assert!(view.results.is_some());
}

#[test]
fn a_server_cannot_put_control_characters_on_the_screen() {
    let info = |place| told(TWO_PAIRS, "room", place, json!("a\u{1b}b")).unwrap().info.unwrap();
    assert_eq!(info("/level/name").level.name, "ab");
    assert_eq!(info("/seats/0/name").seats[0].name, name("ab"));
}

#[test]
fn the_stored_messages_of_this_version_are_still_believed() {
    let samples = [
        include_str!("../../../tests/fuzz/news/link.txt"),
        include_str!("../../../tests/fuzz/news/swap.txt"),
    ];
    for sample in samples {
        let mut view = RoomView::default();
        for line in sample.lines() {
            let news = view.take(line, Duration::ZERO);
            assert!(news.is_ok_and(|news| news != News::Unknown), "{line}");
        }
        assert!(view.results.is_some());
    }
}
