//! What a job needs goes through serde, as it must to reach a web worker.

use std::fmt::Debug;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{LINK, SEED, SWAP, after, dealt, game, level, play};
use crate::rules::link::Link;
use crate::rules::swap::Swap;
use crate::rules::{Cell, Illegal, Turn};
use crate::save::record::Dealt;
use crate::save::{Record, Recorded, Unplayable};

#[track_caller]
fn assert_arrives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
}

#[test]
fn a_record_arrives_with_its_undone_move_and_its_times_and_so_does_its_deal() {
    fn check<G: Recorded>(text: &str) {
        let level = level(text);
        let mut history = dealt::<G>(&level);
        for seconds in [2, 5] {
            play(&mut history, 1);
            history.note_time(Duration::from_secs(seconds));
        }
        history.go_to(Turn(1));
        assert_arrives(&Record::of(&level, SEED, &history, after(6)));
        assert_arrives::<Dealt>(&history.deal().dealt(G::setup(&level).unwrap(), SEED));
    }
    check::<Link>(LINK);
    check::<Swap>(SWAP);
}

#[test]
fn the_reason_why_a_record_does_not_play_back_arrives() {
    let illegal = Illegal::NoTile(Cell { row: 2, column: 4 });
    assert_arrives(&Unplayable::Illegal { number: 3, entry: "2,4-1,1".into(), illegal });
    assert_arrives(&Unplayable::OtherResult {
        stated: game(1).outcome(),
        played: game(2).outcome(),
    });
    assert!(serde_json::from_str::<Record>("\"no game\"").is_err());
}
