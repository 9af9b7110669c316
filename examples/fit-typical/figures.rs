//! How near a network comes to people.

use std::collections::BTreeMap;

use crate::logs::{Choice, Log};
use crate::rules::swap::typical::Network;
use crate::rules::swap::{Setup, Swap};
use crate::rules::{Game, Rng, Seed, Status};

const MOVES: usize = 10;
const PLAYS: u32 = 5000;

/// The bits a move that `network` gains over a uniform choice, with their standard error.
pub fn gain(network: &Network, choices: &[Choice]) -> String {
    let bits = |choice: &Choice| {
        libm::log2(choice.open.chances(network)[choice.made] * choice.open.moves.len() as f64)
    };
    let over = |board_has_special| {
        let chosen = choices.iter().filter(|choice| choice.board_has_special == board_has_special);
        let bits: Vec<_> = chosen.map(bits).collect();
        let count = bits.len();
        let gain = mean(bits.iter().copied());
        let error = (mean(bits.iter().map(|sample| (sample - gain).powi(2))) / count as f64).sqrt();
        format!("{gain:.3} ± {error:.3} bits over {count} moves")
    };
    format!("no special {}; with specials {}", over(false), over(true))
}

/// Prints the ice that people and `network` clear in ten moves, on each board of `logs`.
pub fn print_pace(network: &Network, logs: &[Log]) -> Result<(), String> {
    let mut boards = BTreeMap::<_, Vec<_>>::new();
    for log in logs {
        if let Some(before) = log.ice_after(0)
            && let Some(after) = log.ice_after(MOVES)
        {
            boards.entry(before).or_default().push((log, before as f64 - after as f64));
        }
    }
    for (ice, games) in boards {
        let level = games[0].0.level()?;
        let people = mean(games.iter().map(|&(_, cleared)| cleared));
        let bot = ice as f64 - mean((0..PLAYS).map(|play| ice_left(network, &level, play).into()));
        let percent = 100.0 * (bot / people - 1.0);
        println!("{ice} cells of ice: people clear {people:.1}, the bot {bot:.1} ({percent:+.1}%)");
    }
    Ok(())
}

/// Prints how often people and `network` win each board of `logs`, treasures and all.
pub fn print_wins(network: &Network, logs: &[Log]) -> Result<(), String> {
    let mut boards = BTreeMap::<_, Vec<_>>::new();
    for log in logs.iter().filter(|log| log.result != "left") {
        boards.entry(log.ice_after(0).unwrap_or(0)).or_default().push(log);
    }
    for (ice, games) in boards {
        let level = games[0].treasure_level()?;
        let people = 100.0 * mean(games.iter().map(|log| f64::from(log.result == "won")));
        let bot = 100.0 * mean((0..PLAYS).map(|play| is_won(network, &level, play).into()));
        println!("{ice} cells of ice: people win {people:.1}%, the bot {bot:.1}%");
    }
    Ok(())
}

fn is_won(network: &Network, level: &Setup, play: u32) -> bool {
    let seed = Seed(play.into());
    let mut game = Swap::deal(level, seed).game;
    let mut rng = Rng::new(seed.branch(0));
    while let Some(swap) = game.typical_move(network, &mut rng) {
        game.act(&swap).expect("the bot's moves are legal");
    }
    game.status() == Status::Won
}

/// After ten moves by Duilian's own rules.
fn ice_left(network: &Network, level: &Setup, play: u32) -> u32 {
    let seed = Seed(play.into());
    let mut game = Swap::deal_unproved(level, seed);
    let mut rng = Rng::new(seed.branch(0));
    for _ in 0..MOVES {
        if let Some(swap) = game.typical_move(network, &mut rng) {
            game.act(&swap).expect("the bot's moves are legal");
        }
    }
    game.progress().iter().map(|progress| progress.left).sum()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len();
    values.sum::<f64>() / count as f64
}
