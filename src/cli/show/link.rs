//! What `show` adds for Link Two: shuffles and paths.

use serde_json::Value;

use super::Shown;
use crate::cli::forms::cell_json;
use crate::rules::link::{Action, Link};
use crate::rules::{Game, Move};

impl Shown for Link {
    fn spend_shuffle(&mut self) -> Result<(), String> {
        let spent = self.shuffle().and_then(|it| self.act(&Action::Shuffle(it.arrangement)));
        spent.map_err(|illegal| illegal.to_string())
    }

    fn add_move_keys(&self, pair: Move, entry: &mut Value) {
        if let Ok(path) = self.path(pair) {
            entry["path"] = path.cells().into_iter().map(cell_json).collect();
        }
    }
}
