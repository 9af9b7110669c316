//! The logs of Gem Island, read as choices among Duilian's moves.

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::rules::swap::typical::features::DescribedMoves;
use crate::rules::swap::{Content, Goal, Obstacle, Power, Setup, Swap, Token, Treasure};
use crate::rules::{Game, Grid, Move, Seed, Size};

const SIZE: Size = Size { rows: 9, columns: 9 };

/// One line of the file.
#[derive(Deserialize)]
pub struct Log {
    pub moves: Vec<String>,
    /// The rows before each move, and after the last.
    boards: Vec<Vec<String>>,
    limit: u32,
    /// How many treasures of 2 x 2 were hidden under the ice.
    treasures: usize,
    /// `won`, `lost`, or `left` unfinished.
    pub result: String,
}

/// One move of a person, among those that were open.
pub struct Choice {
    pub open: DescribedMoves,
    /// An index into `open`.
    pub made: usize,
    pub board_has_special: bool,
}

pub fn read(path: &Path) -> Result<Vec<Log>, Box<dyn Error>> {
    let mut xz = Command::new("xz");
    xz.args(["--decompress", "--stdout", "--force", "--"]).arg(path).stderr(Stdio::inherit());
    let text = xz.output().map_err(|error| format!("cannot run `xz`: {error}"))?;
    if !text.status.success() {
        return Err("`xz` could not read it".into());
    }
    let logs = serde_json::Deserializer::from_slice(&text.stdout).into_iter();
    Ok(logs.collect::<Result<_, _>>()?)
}

impl Log {
    /// Leaves out a move that Duilian's rules would not allow on its board.
    pub fn choices(&self) -> Result<Vec<Choice>, String> {
        let mut choices = Vec::new();
        let mut last = None;
        for (word, rows) in self.moves.iter().zip(&self.boards) {
            let made = Move::parse(word).ok_or_else(|| format!("`{word}` is no move"))?.ordered();
            let setup = ice_level(tokens(rows)?);
            let mut game = Swap::deal_unproved(&setup, Seed(1));
            if let Some(last) = last.replace(made) {
                game.assume_last_move(last).map_err(|illegal| format!("`{last}`: {illegal}"))?;
            }
            let is_special = |cell| setup.board[cell].to_string().contains(['-', '+']);
            let mut open = game.described_moves();
            // Two specials do not set each other off in Gem Island.
            let is_pair = |swap: &Move| is_special(swap.from) && is_special(swap.to);
            while let Some(index) = open.moves.iter().position(is_pair) {
                open.moves.remove(index);
                open.features.remove(index);
                open.appeals.remove(index);
            }
            if let Some(made) = open.moves.iter().position(|&swap| swap == made)
                && game.board() == setup.board
            {
                choices.push(Choice {
                    open,
                    made,
                    board_has_special: SIZE.cells().any(is_special),
                });
            }
        }
        Ok(choices)
    }

    /// How many cells have ice after so many moves, if the game went that far.
    pub fn ice_after(&self, moves: usize) -> Option<usize> {
        Some(self.boards.get(moves)?.concat().matches('i').count())
    }

    /// The game's level: the same ice, under newly dealt gems.
    pub fn level(&self) -> Result<Setup, String> {
        let typed = tokens(self.boards.first().ok_or("it has no board")?)?;
        let dealt = |cell| Token { content: Content::Dealt(Power::Plain), ..typed[cell] };
        Ok(ice_level(Grid::from_fn(SIZE, dealt)))
    }

    /// The same with the game's own goal and limit.
    pub fn treasure_level(&self) -> Result<Setup, String> {
        let hidden = Treasure { at: None, size: Size { rows: 2, columns: 2 } };
        Ok(Setup {
            moves: Some(self.limit),
            treasures: vec![hidden; self.treasures],
            goals: vec![Goal::All(Obstacle::Treasure)],
            ..self.level()?
        })
    }
}

fn ice_level(board: Grid<Token>) -> Setup {
    Setup { goals: vec![Goal::All(Obstacle::Ice)], ..Setup::new(board) }
}

fn tokens(rows: &[String]) -> Result<Grid<Token>, String> {
    // Duilian has no star. Its bomb is the nearest thing that has a kind and fires in a run.
    let token = |word: &str| {
        word.replace('s', "+").parse::<Token>().map_err(|_| format!("`{word}` is no gem"))
    };
    let words = rows.iter().flat_map(|row| row.split_whitespace());
    let tokens = words.map(token).collect::<Result<Vec<_>, _>>()?;
    if tokens.len() != SIZE.cells().count() {
        return Err(format!("a board has {} cells, and not 9 x 9", tokens.len()));
    }
    let index = |row, column| usize::from((row - 1) * SIZE.columns + column - 1);
    Ok(Grid::from_fn(SIZE, |cell| tokens[index(cell.row, cell.column)]))
}
