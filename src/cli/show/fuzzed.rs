//! How the fuzzer, which is written once for both games, types a word of `--moves`.

use crate::rules::Game;
use crate::rules::link::Link;
use crate::rules::swap::Swap;

pub(crate) trait Shown: Game {
    const PLAY: fn(&mut Self, &str) -> Result<(), String>;
}

impl Shown for Link {
    const PLAY: fn(&mut Self, &str) -> Result<(), String> = super::link::play;
}

impl Shown for Swap {
    const PLAY: fn(&mut Self, &str) -> Result<(), String> = super::swap::play;
}

pub(crate) fn play<G: Shown>(game: &mut G, word: &str) -> Result<(), String> {
    G::PLAY(game, word)
}
