//! What `show` adds for Swap Three: the moves and goals that are left, what the board's tokens do
//! not show, and each move's chance.

use serde_json::{Value, json};

use super::Shown;
use crate::cli::forms::{cell_json, move_json};
use crate::level::Listed;
use crate::rules::swap::typical::Network;
use crate::rules::swap::{Area, Portal, Progress, Spout, Swap, Token, TreasureInSight};
use crate::rules::{Cell, Move};

/// How many of the likeliest moves the text names.
const LIKELIEST: usize = 3;

impl Shown for Swap {
    fn spend_shuffle(&mut self) -> Result<(), String> {
        Err("Swap Three shuffles by itself, when no move is left".to_owned())
    }

    fn follow(&mut self, last: Move) -> Result<(), String> {
        self.assume_last_move(last).map_err(|illegal| illegal.to_string())
    }

    fn more_lines(&self) -> Vec<String> {
        let moves = self.moves_left().map(|moves| format!("Moves left: {moves}"));
        let goals = self.progress().into_iter().map(|Progress { goal, left }| match left {
            0 => format!("Goal: {}, met", goal.written()),
            _ => format!("Goal: {}, {left} to go", goal.written()),
        });
        moves.into_iter().chain(goals).chain(fittings(self)).chain(likeliest(self)).collect()
    }

    fn add_keys(&self, position: &mut Value) {
        let goal = |Progress { goal, left }| json!({ "goal": goal.written(), "left": left });
        position["moves_left"] = self.moves_left().into();
        position["goals"] = self.progress().into_iter().map(goal).collect();
        let portal = |it: &Portal| move_json(Move::new(it.from, it.to));
        let spout = |(Spout { column, piece, every }, wait): (Spout, u16)| {
            let piece = Token::from(piece.content()).to_string();
            json!({ "column": column, "piece": piece, "every": every, "due_in": wait })
        };
        let treasure = |TreasureInSight { area: Area { at, size }, is_found }| {
            let rows = size.rows;
            let columns = size.columns;
            json!({ "at": cell_json(at), "rows": rows, "columns": columns, "found": is_found })
        };
        position["exits"] = self.exits().into_iter().map(cell_json).collect();
        position["portals"] = self.portals().iter().map(portal).collect();
        position["spouts"] = self.spouts().into_iter().map(spout).collect();
        position["treasures"] = self.treasures_in_sight().into_iter().map(treasure).collect();
        position["treasures_hidden"] = self.treasures_out_of_sight().into();
    }

    fn moves_json(&self) -> Vec<Value> {
        let mut chances = self.chances(Network::fitted());
        chances.sort_by_key(|&(swap, _)| swap);
        let entry = |(swap, chance): (Move, f64)| {
            let mut entry = move_json(swap);
            entry["chance"] = chance.into();
            entry
        };
        chances.into_iter().map(entry).collect()
    }
}

/// A line for the exits, and one for each portal, spout and treasure.
fn fittings(game: &Swap) -> Vec<String> {
    let exits: Vec<_> = game.exits().iter().map(Cell::to_string).collect();
    let mut lines =
        Vec::from_iter(game.has_pearls().then(|| format!("Exits: {}", exits.join(" "))));
    lines.extend(game.portals().iter().map(|it| format!("Portal: {} to {}", it.from, it.to)));
    for (Spout { column, piece, every }, wait) in game.spouts() {
        let piece = Token::from(piece.content());
        lines.push(format!("Spout: {piece} in column {column}, every {every}, due in {wait}"));
    }
    for TreasureInSight { area: Area { at, size }, is_found } in game.treasures_in_sight() {
        let state = if is_found { "found" } else { "under ice" };
        lines.push(format!("Treasure: {} x {} at {at}, {state}", size.rows, size.columns));
    }
    let hidden = game.treasures_out_of_sight();
    lines.extend((hidden > 0).then(|| format!("Treasures still hidden: {hidden}")));
    lines
}

fn likeliest(game: &Swap) -> Option<String> {
    let mut chances = game.chances(Network::fitted());
    chances.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let words = |&(swap, chance): &(Move, f64)| format!("{swap} ({:.0}%)", 100.0 * chance);
    let words: Vec<_> = chances.iter().take(LIKELIEST).map(words).collect();
    (!words.is_empty()).then(|| format!("A typical player's likeliest moves: {}", words.join(", ")))
}
