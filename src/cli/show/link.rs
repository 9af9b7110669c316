//! What `show` adds for Link Two: shuffles and paths.

use serde_json::Value;

use super::words::{is_shuffle, play_move};
use crate::cli::forms::{cell_json, move_json};
use crate::rules::Game;
use crate::rules::link::{Action, Link};

/// Does what one word of `--moves` asks for, or says why not.
pub(crate) fn play(game: &mut Link, word: &str) -> Result<(), String> {
    if !is_shuffle(word) {
        return play_move(game, word);
    }
    let spent = game.shuffle().and_then(|shuffle| game.act(&Action::Shuffle(shuffle.arrangement)));
    spent.map_err(|illegal| illegal.to_string())
}

/// Adds the legal moves, in reading order and with their paths, to the JSON of the position.
pub(super) fn add_keys(game: &Link, position: &mut Value) {
    let entry = |pair| {
        let mut entry = move_json(pair);
        if let Ok(path) = game.path(pair) {
            entry["path"] = path.cells().into_iter().map(cell_json).collect();
        }
        entry
    };
    position["moves"] = game.legal_moves().into_iter().map(entry).collect();
}
