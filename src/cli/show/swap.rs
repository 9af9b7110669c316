//! What `show` adds for Swap Three: the moves and goals that are left.

use serde_json::{Value, json};

use super::Shown;
use crate::level::written_goal;
use crate::rules::swap::{Progress, Swap};

impl Shown for Swap {
    fn spend_shuffle(&mut self) -> Result<(), String> {
        Err("Swap Three shuffles by itself, when no move is left".to_owned())
    }

    fn more_lines(&self) -> Vec<String> {
        let moves = self.moves_left().map(|moves| format!("Moves left: {moves}"));
        let goals = self.progress().into_iter().map(|Progress { goal, left }| match left {
            0 => format!("Goal: {}, met", written_goal(goal)),
            _ => format!("Goal: {}, {left} to go", written_goal(goal)),
        });
        moves.into_iter().chain(goals).collect()
    }

    fn add_keys(&self, position: &mut Value) {
        let goal = |Progress { goal, left }| json!({ "goal": written_goal(goal), "left": left });
        position["moves_left"] = self.moves_left().into();
        position["goals"] = self.progress().into_iter().map(goal).collect();
    }
}
