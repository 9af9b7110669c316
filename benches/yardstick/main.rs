//! Both games against bare programs that do only the core of the job, in CPU time on one thread.
//! A ratio carries over to another machine far better than a time does.
//!
//! `cargo bench --no-default-features --bench yardstick [-- swap|link]`

mod link;
mod split_mix;
mod swap;
#[path = "../swap/levels.rs"]
mod swap_levels;

use std::error::Error;
use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use duilian::{Level, Player, Seed, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use link::{COLUMNS, Gravity, KINDS, ROWS};
use split_mix::SplitMix;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BARE_SWAPS: u32 = 3_000_000;
const SWAP_GAMES: u32 = 40_000;
const LINK_BOARDS: usize = 1_000;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_asked = |game| asked.is_empty() || asked.iter().any(|word| word == game);
    if is_asked("swap") {
        compare_swaps()?;
    }
    if is_asked("link") {
        println!("Link Two: solving {LINK_BOARDS} plain shuffles of {COLUMNS} x {ROWS}");
        compare_solvers(Gravity::None)?;
        compare_solvers(Gravity::Down)?;
    }
    Ok(())
}

/// The two take turns, so that both meet the same noise from the rest of the machine.
fn compare_swaps() -> Result<()> {
    // With a goal that no search reaches, the dealer is asked only for the first few games.
    let levels = swap_levels::for_speed("Score(999999999),")?;
    let mut bare = 0.0_f64;
    let mut speeds = [0.0_f64; 5];
    for _ in 0..3 {
        let (_, time) = timed(|| black_box(swap::play_at_random(BARE_SWAPS)));
        bare = bare.max(f64::from(BARE_SWAPS) / time.as_secs_f64());
        for (best, (_, level)) in speeds.iter_mut().zip(&levels) {
            let (_, searching) = timed(|| duilian::rate(level, Player::Random, 2, Seed(1)));
            let (tally, time) = timed(|| duilian::rate(level, Player::Random, SWAP_GAMES, Seed(1)));
            *best = best.max(tally.moves() as f64 / time.saturating_sub(searching).as_secs_f64());
        }
    }
    println!("Swap Three: random moves per CPU second, with unproved deals, best of three");
    println!("{:14}{bare:10.0}", "yardstick");
    for (speed, (name, _)) in speeds.into_iter().zip(levels) {
        println!("{name:14}{speed:10.0}  {:.2} of it", speed / bare);
    }
    Ok(())
}

/// The two take turns on each board, and must agree wherever both decide.
fn compare_solvers(gravity: Gravity) -> Result<()> {
    let mut shuffler = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut rng = SplitMix(7);
    let mut ours = Answers::default();
    let mut bare = Answers::default();
    for _ in 0..LINK_BOARDS {
        let mut kinds: Vec<_> =
            (0..ROWS * COLUMNS).map(|index| (index / 2 % KINDS + 1) as u8).collect();
        kinds.sort_by_cached_key(|_| shuffler.next_u64());
        let words: Vec<_> = kinds.iter().map(u8::to_string).collect();
        let rows: Vec<_> = words.chunks(COLUMNS).map(|row| row.join(" ")).collect();
        let level =
            Level::parse("bench.ron", format!("Link(board: {rows:?}, shift: {gravity:?})"))?;
        // Dealing counts too, so that no search can hide in it.
        let our_answer = ours.time(|| match level.deal(Seed(0)).solve() {
            Verdict::Solved(_) => Some(true),
            Verdict::Unsolvable => Some(false),
            Verdict::Unknown => None,
        });
        let bare_answer = bare.time(|| link::can_be_won(&kinds, gravity, &mut rng));
        if our_answer.zip(bare_answer).is_some_and(|(ours, bare)| ours != bare) {
            return Err(format!("the solvers disagree on {rows:?}").into());
        }
    }
    println!("{gravity:?}, duilian:   {ours}\n{gravity:?}, yardstick: {bare}");
    println!("{gravity:?}: {:.1} times as fast", bare.total().div_duration_f64(ours.total()));
    Ok(())
}

/// For each board, whether it can be won if the solver found out, and how long that took.
#[derive(Default)]
struct Answers(Vec<(Option<bool>, Duration)>);

impl Answers {
    fn time(&mut self, solve: impl FnOnce() -> Option<bool>) -> Option<bool> {
        let (answer, time) = timed(solve);
        self.0.push((answer, time));
        answer
    }

    fn total(&self) -> Duration {
        self.0.iter().map(|(_, time)| time).sum()
    }
}

impl std::fmt::Display for Answers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [solved, unsolvable, unknown] = [Some(true), Some(false), None]
            .map(|wanted| self.0.iter().filter(|(answer, _)| *answer == wanted).count());
        let mut times: Vec<_> = self.0.iter().map(|&(_, time)| time).collect();
        times.sort();
        let [median, high] = [50, 99].map(|share| times[(times.len() - 1) * share / 100]);
        write!(
            f,
            "{solved} solved, {unsolvable} unsolvable, {unknown} unknown; total {:.2?}, \
             median {median:.2?}, 99th percentile {high:.1?}",
            self.total()
        )
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (work(), start.elapsed())
}
