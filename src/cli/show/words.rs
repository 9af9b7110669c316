//! The words of `--moves` and `--last`.

use crate::rules::{Game, Move};

pub(super) fn is_shuffle(word: &str) -> bool {
    word.eq_ignore_ascii_case("shuffle")
}

pub(super) fn parse_move(word: &str) -> Result<Move, String> {
    Move::parse(word).ok_or_else(|| "a move is two cells of the board, as in `1,1-1,3`".to_owned())
}

/// Makes the move that `word` names, or says why not.
pub(super) fn play_move(game: &mut impl Game, word: &str) -> Result<(), String> {
    game.act(&parse_move(word)?.into()).map_err(|illegal| illegal.to_string())
}
