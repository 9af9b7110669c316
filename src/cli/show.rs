//! `duilian show`: the position after some moves, and the legal moves there.

use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

use super::levels::OneDeal;
use super::output::{Failure, Outcome, cell_json, count, move_json, move_lines, print};
use crate::level::written_goal;
use crate::position::Position;
use crate::rules::swap::{Progress, Swap};
use crate::rules::{Loss, Move, Status};

#[derive(Args)]
#[command(after_help = "Example:\n  duilian show my.ron --seed 7 --moves \"1,1-1,3 2,1-2,2\"")]
pub(super) struct Show {
    #[command(flatten)]
    deal: OneDeal,
    /// Moves to make first, parted by spaces: `row,column-row,column`, or `shuffle` in Link Two
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Show {
    pub(super) fn run(self) -> Outcome {
        let (mut position, heading) = self.deal.deal()?;
        for (number, word) in (1u64..).zip(self.moves.split_whitespace()) {
            play(&mut position, word).map_err(|cause| {
                Failure::Input(format!("move {number} (`{}`): {cause}", word.escape_debug()))
            })?;
        }
        if self.json {
            print(self.to_json(&position))?;
        } else {
            print(format_args!("{heading}\n\n{}", describe(&position)))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn to_json(&self, position: &Position) -> Value {
        let with_path = |legal| {
            let mut entry = move_json(legal);
            if let Some(path) = position.path(legal) {
                entry["path"] = path.into_iter().map(cell_json).collect();
            }
            entry
        };
        let mut object = json!({
            "level": self.deal.level.to_string_lossy(),
            "seed": self.deal.seed,
            "board": position.board(),
            "score": position.score().0,
            "status": status_words(position.status()).0,
            "moves": position.legal_moves().into_iter().map(with_path).collect::<Value>(),
        });
        if let Some(game) = position.as_swap() {
            let goal =
                |Progress { goal, left }| json!({ "goal": written_goal(goal), "left": left });
            object["moves_left"] = game.moves_left().into();
            object["goals"] = game.progress().into_iter().map(goal).collect();
        }
        object
    }
}

fn play(position: &mut Position, word: &str) -> Result<(), String> {
    let played = if !word.eq_ignore_ascii_case("shuffle") {
        position.play(Move::parse(word).ok_or("a move is two cells of the board, as in `1,1-1,3`")?)
    } else if position.as_swap().is_some() {
        return Err("Swap Three shuffles by itself, when no move is left".to_owned());
    } else {
        position.shuffle()
    };
    played.map_err(|illegal| illegal.to_string())
}

fn describe(position: &Position) -> String {
    let (status, reason) = status_words(position.status());
    let mut lines = numbered(&position.board());
    lines.push(format!("\nStatus: {status}{reason}\nScore: {}", position.score()));
    lines.extend(position.as_swap().into_iter().flat_map(what_is_left));
    let moves = position.legal_moves();
    if !moves.is_empty() {
        lines.push(format!("\n{}:", count(moves.len(), "legal move")));
        lines.extend(move_lines(&moves));
    }
    lines.join("\n")
}

/// The board in even columns, with their numbers above it and the rows' beside it.
fn numbered(board: &[String]) -> Vec<String> {
    let words = board.iter().flat_map(|row| row.split(' '));
    let width = words.map(str::len).fold(2, usize::max);
    let columns = board.first().map_or(0, |row| row.split(' ').count());
    let numbers: String = (1..=columns).map(|column| format!(" {column:>width$}")).collect();
    let mut lines = vec![format!("    {numbers}"), format!("   +{}", "-".repeat(numbers.len()))];
    for (number, row) in (1..).zip(board) {
        let row: String = row.split(' ').map(|word| format!(" {word:>width$}")).collect();
        lines.push(format!("{number:>2} |{row}"));
    }
    lines
}

fn what_is_left(game: &Swap) -> impl Iterator<Item = String> + use<> {
    let goals = game.progress().into_iter().map(|Progress { goal, left }| match left {
        0 => format!("Goal: {}, met", written_goal(goal)),
        _ => format!("Goal: {}, {left} to go", written_goal(goal)),
    });
    game.moves_left().map(|moves| format!("Moves left: {moves}")).into_iter().chain(goals)
}

/// The word that JSON has for a status, and what a person is told after it.
pub(super) fn status_words(status: Status) -> (&'static str, &'static str) {
    match status {
        Status::Playing => ("playing", ""),
        Status::Won => ("won", ""),
        Status::Stuck => ("stuck", " (no pair is left)"),
        Status::Lost(Loss::OutOfMoves) => ("lost", " (out of moves)"),
        Status::Lost(Loss::OutOfTime) => ("lost", " (out of time)"),
        Status::Lost(Loss::NoMoveLeft) => ("lost", " (no move is left)"),
        Status::Lost(Loss::NoShuffleHelps) => ("lost", " (no shuffle would give a move)"),
    }
}
