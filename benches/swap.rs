//! Swap Three: moves per CPU second, what the bots win and cost, and how long a proof takes.
//!
//! `YARDSTICK` may name a program that, called with `swap`, prints its own moves per CPU second.

use std::error::Error;
use std::process::Command;
use std::time::Duration;

use cpu_time::ProcessTime;
use duilian::{Level, Player, Seed, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OBSTACLES: &str = r#"[
    ".  ?  p  ?   ?   ?   p  ?  .",
    "?  ?  ?  ?   ?   ?   ?  ?  ?",
    "?  ?  ?  ?   ?   ?   ?  ?  ?",
    "?  #  ?  ?l  ?   ?l  ?  #  ?",
    "?  ?  ?  ?   .   ?   ?  ?  ?",
    "xx ?i ?i ?i  ?i  ?i  ?i ?i xx",
    "?  ?  x  ?ii ?ii ?ii x  ?  ?",
    "?  ?  ?  ?   xxx ?   ?  ?  ?",
    "m  m  ?  ?   ?   ?   ?  m  m",
]"#;

const PUZZLE: &str = "kinds: 4, refill: false, goals: [Clear]";

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let usual = "moves: 25, goals: [Score(4000), Collect(kind: 1, count: 30)]";
    let levels = [
        ("9 x 9", level(&open(9), usual)?),
        ("obstacles", level(OBSTACLES, "kinds: 5, moves: 25, goals: [Ice, Crates, Pearls(1)]")?),
        ("16 x 16", level(&open(16), "moves: 25, goals: [Collect(kind: 1, count: 120)]")?),
        ("7 x 7, score", level(&open(7), "kinds: 5, moves: 15, goals: [Score(3000)]")?),
        ("moss", level(OBSTACLES, "kinds: 5, moves: 20, goals: [Moss]")?),
        ("6 x 6 puzzle", level(&open(6), PUZZLE)?),
    ];
    speed(&levels[..3])?;
    bots(&levels);
    proofs(&levels);
    Ok(())
}

/// Takes turns with the yardstick, so that both meet the same noise from the rest of the machine.
fn speed(levels: &[(&str, Level)]) -> Result<()> {
    let (mut yardstick, mut speeds) = (None, vec![0.0_f64; levels.len()]);
    for _ in 0..3 {
        yardstick = yardstick.max(run_yardstick()?);
        for (best, (_, level)) in speeds.iter_mut().zip(levels) {
            let (tally, time) = timed(|| duilian::rate(level, Player::Random, 40_000, Seed(1)));
            *best = best.max(tally.moves() as f64 / time.as_secs_f64());
        }
    }
    println!("Random moves per CPU second, dealing included, best of three");
    if let Some(yardstick) = yardstick {
        println!("{:14}{yardstick:10}", "yardstick");
    }
    for (speed, (name, _)) in speeds.into_iter().zip(levels) {
        let share = yardstick.map(|it| format!("  {:.2} of it", speed / f64::from(it)));
        println!("{name:14}{speed:10.0}{}", share.unwrap_or_default());
    }
    Ok(())
}

fn bots(levels: &[(&str, Level)]) {
    println!("\nGames won and CPU time a game: random, casual (1,000 games each), expert (200)");
    for (name, level) in levels {
        print!("{name:14}");
        for (player, plays) in
            [(Player::Random, 1_000), (Player::Casual, 1_000), (Player::Expert, 200)]
        {
            let (tally, time) = timed(|| duilian::rate(level, player, plays, Seed(1)));
            let percent = 100.0 * tally.wins() as f64 / f64::from(plays);
            print!("{percent:8.1}% {:>9.2?}", time / plays);
        }
        println!();
    }
}

fn proofs(levels: &[(&str, Level)]) {
    println!("\nOf 40 seeds: lines found, then median and longest CPU time to deal, and to solve");
    for (name, level) in levels {
        let (deals, dealing): (Vec<_>, _) =
            (1..=40).map(|seed| timed(|| level.deal(Seed(seed)))).unzip();
        let (verdicts, solving): (Vec<_>, _) = deals.iter().map(|it| timed(|| it.solve())).unzip();
        let found = verdicts.iter().filter(|it| matches!(it, Verdict::Solved(_))).count();
        println!(
            "{name:14}{found:4}{}{}",
            median_and_longest(dealing),
            median_and_longest(solving)
        );
    }
}

fn median_and_longest(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("{:>10.1?}{:>10.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn run_yardstick() -> Result<Option<u32>> {
    let Some(program) = std::env::var_os("YARDSTICK") else { return Ok(None) };
    let output = Command::new(program).arg("swap").output()?;
    Ok(Some(String::from_utf8(output.stdout)?.trim().parse()?))
}

fn level(board: &str, rules: &str) -> Result<Level> {
    Ok(Level::parse("bench.ron", format!("Swap(board: {board}, {rules})"))?)
}

fn open(side: usize) -> String {
    format!("{:?}", vec!["? ".repeat(side); side])
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (work(), start.elapsed())
}
