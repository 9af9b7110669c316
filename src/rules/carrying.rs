//! For tests: values that serde has carried, as it does to a worker and back.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Deal, Game, History, Player, Rng, Seed, Speed, Turn, Verdict};

/// A copy of `value` that has been through JSON.
pub(crate) fn carried<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Has bots play on `game` and on a copy that is carried before each action, and holds them equal.
pub(super) fn assert_plays_on_alike<G: Game>(mut game: G, seed: Seed) {
    let mut copy = game.clone();
    let mut rng = Rng::new(seed);
    for player in [Player::Typical, Player::Casual, Player::Random].repeat(2) {
        copy = carried(&copy);
        assert_eq!(format!("{copy:?}"), format!("{game:?}"));
        let on_the_copy = copy.next_action(player, Speed::TYPICAL, &mut carried(&rng));
        let timed = game.next_action(player, Speed::TYPICAL, &mut rng);
        assert_eq!(carried(&on_the_copy), timed);
        let Some(timed) = timed else { return };
        game.act(&timed.action).unwrap();
        copy.act(&timed.action).unwrap();
    }
    assert_eq!(copy.board(), game.board());
}

/// Plays part of a proved deal's line, with hints, times and an undo, and carries the history.
pub(super) fn assert_history_is_carried<G: Game>(deal: Deal<G>) {
    let Verdict::Solved(line) = deal.verdict.clone() else { panic!("the deal has no line") };
    let mut history = History::new(carried(&deal));
    for (turn, &step) in line.iter().enumerate().take(4) {
        if turn % 2 == 1 {
            history.note_hint();
        }
        history.play(step.into()).unwrap();
        history.note_time(Duration::from_millis(1234 * turn as u64));
    }
    history.go_to(Turn(1));
    assert_eq!(format!("{:?}", carried(&history)), format!("{history:?}"));
    let text = serde_json::to_string(&history).unwrap();
    assert_eq!(text.matches("Solved").count(), 1, "the line is written once");

    let off_the_line = history.game().choose(Player::Random, &mut Rng::new(Seed(1))).unwrap();
    history.play(off_the_line).unwrap();
    history.learn(&history.game().clone(), Verdict::Unknown);
    assert_eq!(format!("{:?}", carried(&history)), format!("{history:?}"));
}
