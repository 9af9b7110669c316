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

fn speed(levels: &[(&str, Level)]) -> Result<()> {
    println!("Random moves per CPU second, dealing included");
    let yardstick = yardstick()?;
    if let Some(yardstick) = yardstick {
        println!("{:14}{yardstick:10.0}", "yardstick");
    }
    for (name, level) in levels {
        let (tally, time) = timed(|| duilian::rate(level, Player::Random, 60_000, Seed(1)));
        let speed = tally.moves() as f64 / time.as_secs_f64();
        let share = yardstick.map(|yardstick| format!("  {:.2} of it", speed / yardstick));
        println!("{name:14}{speed:10.0}{}", share.unwrap_or_default());
    }
    Ok(())
}

fn bots(levels: &[(&str, Level)]) {
    println!("\nGames won and CPU time a game: random, casual (1,000 games each), expert (200)");
    for (name, level) in levels {
        print!("{name:14}");
        for (player, plays) in [(Player::Random, 1_000), (Player::Casual, 1_000), (Player::Expert, 200)] {
            let (tally, time) = timed(|| duilian::rate(level, player, plays, Seed(1)));
            let percent = 100.0 * tally.wins() as f64 / f64::from(plays);
            print!("{percent:8.1}% {:8.2?}", time / plays);
        }
        println!();
    }
}

fn proofs(levels: &[(&str, Level)]) {
    println!("\nOf 40 deals: proved, and median and longest CPU time to deal");
    for (name, level) in levels {
        let (deals, mut times): (Vec<_>, Vec<_>) =
            (1..=40).map(|seed| timed(|| level.deal(Seed(seed)))).unzip();
        let proved = deals.iter().filter(|deal| matches!(deal.solve(), Verdict::Solved(_))).count();
        times.sort();
        println!("{name:14}{proved:4} {:10.1?} {:10.1?}", times[20], times[39]);
    }
}

fn yardstick() -> Result<Option<f64>> {
    let Some(program) = std::env::var_os("YARDSTICK") else { return Ok(None) };
    let output = Command::new(program).arg("swap").output()?;
    Ok(Some(String::from_utf8(output.stdout)?.trim().parse()?))
}

fn level(board: &str, rules: &str) -> Result<Level> {
    Ok(Level::parse("bench.ron", &format!("Swap(board: {board}, {rules})"))?)
}

fn open(side: usize) -> String {
    format!("{:?}", vec!["? ".repeat(side); side])
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (work(), start.elapsed())
}
