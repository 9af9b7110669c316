//! What it costs an author to rate a level: CPU time for 1,000 games of each bot, dealing included.

use cpu_time::ProcessTime;
use duilian::{Level, Player, Seed};

const PLAYS: u32 = 1000;
const ROUNDS: u64 = 3;

fn main() {
    let swap = |fields| level("Swap", 9, 9, fields);
    let levels = [
        ("Swap Three, 9 x 9, 25 moves", swap("moves: 25, goals: [Collect(kind: 1, count: 30)]")),
        ("The same, with a score out of reach", swap("moves: 25, goals: [Score(30000)]")),
        ("One move, so that most deals are passed over", swap("moves: 1, goals: [Score(500)]")),
        ("Link Two, 14 x 8", level("Link", 8, 14, "kinds: 36")),
    ];
    println!("CPU seconds for {PLAYS} games, the median of {ROUNDS} rounds");
    for (title, level) in levels {
        println!("{title}");
        for player in [Player::Random, Player::Casual, Player::Typical, Player::Expert] {
            let (seconds, moves) = measure(&level, player);
            println!("  {player:?} {seconds:>8.3} s {moves:>8} moves");
        }
    }
}

/// A rectangle of dealt cells.
fn level(mode: &str, rows: usize, columns: usize, fields: &str) -> Level {
    let board = vec!["? ".repeat(columns); rows];
    Level::parse("bench.ron", format!("{mode}(board: {board:?}, {fields})")).unwrap()
}

fn measure(level: &Level, player: Player) -> (f64, u64) {
    let round = |seed| {
        let start = ProcessTime::now();
        let tally = duilian::rate(level, player, PLAYS, Seed(seed));
        (start.elapsed(), tally.moves())
    };
    let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    rounds.sort();
    let (time, moves) = rounds[rounds.len() / 2];
    (time.as_secs_f64(), moves)
}
