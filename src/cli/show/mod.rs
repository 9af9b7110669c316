//! `duilian show`: the position after some moves, and the legal moves there.

mod link;
mod swap;

use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

use super::forms::{move_lines, status_line, status_word};
use super::levels::OneDeal;
use super::output::{Failure, Outcome, print};
use crate::level::{Level, counted, with_mode};
use crate::rules::{Deal, Game, Move, Seed};

#[derive(Args)]
#[command(after_help = "Example:\n  duilian show my.ron --seed 7 --moves \"1,1-1,3 2,1-2,2\"")]
pub(super) struct Show {
    #[command(flatten)]
    deal: OneDeal,
    /// Moves to make first, parted by spaces: `row,column-row,column`, or `shuffle` in Link Two
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Swap Three: the move that led to a typed board. A typical player looks near it first
    #[arg(long, value_name = "MOVE")]
    last: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What a mode adds to `show`.
pub(crate) trait Shown: Game {
    /// Does what the word `shuffle` asks for, or says why not.
    fn spend_shuffle(&mut self) -> Result<(), String>;

    /// Takes `last` for the move that led to this position, or says why not.
    fn follow(&mut self, last: Move) -> Result<(), String>;

    /// Lines to print after the score.
    fn more_lines(&self) -> Vec<String> {
        Vec::new()
    }

    /// Adds keys to the JSON of the position.
    fn add_keys(&self, _position: &mut Value) {}

    /// The JSON of each legal move, in reading order.
    fn moves_json(&self) -> Vec<Value>;
}

impl Show {
    pub(super) fn run(self) -> Outcome {
        let level = Level::open(&self.deal.level)?;
        let seed = Seed(self.deal.seed);
        with_mode!(&level.setup, |G, setup| self.show(&level, Deal::<G>::lazy(setup, seed).game))
    }

    fn show(&self, level: &Level, mut game: impl Shown) -> Outcome {
        if let Some(word) = &self.last {
            parse_move(word).and_then(|last| game.follow(last)).map_err(|cause| {
                Failure::Input(format!("--last `{}`: {cause}", word.escape_debug()))
            })?;
        }
        for (number, word) in (1u64..).zip(self.moves.split_whitespace()) {
            play(&mut game, word).map_err(|cause| {
                Failure::Input(format!("move {number} (`{}`): {cause}", word.escape_debug()))
            })?;
        }
        if self.json {
            print(self.to_json(&game))?;
        } else {
            print(format_args!("{}\n\n{}", self.deal.heading(level), describe(&game)))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn to_json(&self, game: &impl Shown) -> Value {
        let mut object = json!({
            "level": self.deal.level.to_string_lossy(),
            "seed": self.deal.seed,
            "board": game.board().notation(),
            "score": game.score().0,
            "status": status_word(game.status()),
            "moves": game.moves_json(),
        });
        game.add_keys(&mut object);
        object
    }
}

pub(crate) fn play(game: &mut impl Shown, word: &str) -> Result<(), String> {
    if word.eq_ignore_ascii_case("shuffle") {
        return game.spend_shuffle();
    }
    game.act(&parse_move(word)?.into()).map_err(|illegal| illegal.to_string())
}

fn parse_move(word: &str) -> Result<Move, String> {
    Move::parse(word).ok_or_else(|| "a move is two cells of the board, as in `1,1-1,3`".to_owned())
}

fn describe(game: &impl Shown) -> String {
    let mut lines = numbered(&game.board().notation());
    lines.push(format!("\n{}\nScore: {}", status_line(game.status()), game.score()));
    lines.extend(game.more_lines());
    let moves = game.legal_moves();
    if !moves.is_empty() {
        lines.push(format!("\n{}:", counted(moves.len(), "legal move")));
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
