//! How fast Link Two solves and deals, and how much its deals look like plain shuffles.
//!
//! `cargo bench --no-default-features --bench link [-- solve|packed|large|play|deal|looks]`

use std::process::Command;
use std::time::Duration;

use cpu_time::ProcessTime;
use duilian::{Level, Position, Seed, Status, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const SHIFTS: [&str; 13] = [
    "None",
    "Down",
    "Up",
    "Left",
    "Right",
    "SplitHorizontal",
    "MeetHorizontal",
    "SplitVertical",
    "MeetVertical",
    "ShearHorizontal",
    "ShearVertical",
    "Outward",
    "Inward",
];

const CLASSIC: Shape = Shape { columns: 14, rows: 8, kinds: 36 };
const USUAL: Shape = Shape { columns: 18, rows: 8, kinds: 36 };
const WIDE: Shape = Shape { columns: 36, rows: 16, kinds: 48 };
const TENFOLD: Shape = Shape { columns: 48, rows: 30, kinds: 48 };
const LARGEST: Shape = Shape { columns: 60, rows: 60, kinds: 48 };

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [part, shift, number] = &asked[..]
        && part == "packed-board"
    {
        return solve_within_a_second(shift, number.parse().unwrap());
    }
    let parts: [(&str, fn()); 6] = [
        ("solve", solving),
        ("packed", solving_packed),
        ("large", solving_large),
        ("play", solving_in_play),
        ("deal", dealing),
        ("looks", looks),
    ];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}

fn solving() {
    println!("\nSolving 2,000 plain shuffles of {USUAL}");
    let boards = USUAL.plain_shuffles(2000);
    for shift in ["None", "Down"] {
        println!("{shift:>5}: {}", summary(&solve_all(USUAL, &boards, shift)));
    }
}

/// Only the end of its process stops a public search early, so each board gets its own.
fn solving_packed() {
    const BOARDS: usize = 60;
    println!("\nSolving {BOARDS} plain shuffles of {USUAL}, for one second each");
    for shift in ["MeetHorizontal", "Inward"] {
        let verdict = |number: usize| {
            let mut command = Command::new(std::env::current_exe().unwrap());
            let output =
                command.args(["packed-board", shift, &number.to_string()]).output().unwrap();
            assert!(output.status.success(), "board {number}: {output:?}");
            output.stdout
        };
        let verdicts: Vec<_> = (0..BOARDS).map(verdict).collect();
        let [solved, unsolvable] = ["solved", "unsolvable"]
            .map(|word| verdicts.iter().filter(|verdict| *verdict == word.as_bytes()).count());
        let share = 100 * (solved + unsolvable) / BOARDS;
        println!("{shift:>14}: {solved} solved, {unsolvable} unsolvable, {share}% decided");
    }
}

fn solve_within_a_second(shift: &str, number: usize) {
    std::thread::spawn(|| {
        while ProcessTime::now().as_duration() < Duration::from_secs(1) {
            std::thread::sleep(Duration::from_millis(10));
        }
        std::process::exit(0);
    });
    print!("{}", solve_all(USUAL, &USUAL.plain_shuffles(number + 1)[number..], shift)[0].verdict);
}

fn solving_large() {
    for (shape, count) in [(TENFOLD, 100), (LARGEST, 20)] {
        println!("\nSolving plain shuffles of {shape}");
        // Under `Inward` these take seconds each, so two boards must do.
        for (shift, count) in [("None", count), ("Down", count), ("Inward", 2)] {
            let answers = solve_all(shape, &shape.plain_shuffles(count), shift);
            println!("{shift:>6}: {}", summary(&answers));
        }
    }
}

/// The positions that a careless player comes to, each solved afresh.
fn solving_in_play() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let shifts = ["None", "Down", "MeetHorizontal", "Outward"];
    // A wide board whose tiles meet in the middle takes seconds a position, and is left out.
    for (shape, games, shifts) in [(CLASSIC, 10, &shifts[..]), (WIDE, 1, &shifts[..2])] {
        println!("\nSolving after each move of random games of {shape}, {games} a shift");
        for shift in shifts {
            let mut answers = Vec::new();
            let level = shape.level(&format!("shift: {shift}"), |_| "?".into());
            for mut position in (0..games).map(|seed| level.deal(Seed(seed))) {
                while let moves @ [_, ..] = &position.legal_moves()[..] {
                    position.play(moves[rng.next_u32() as usize % moves.len()]).unwrap();
                    answers.push(solve(|| position.clone()));
                }
            }
            println!("{shift:>14}: {}", summary(&answers));
        }
    }
}

fn dealing() {
    for (shape, count) in [(USUAL, 1000), (TENFOLD, 20), (LARGEST, 10)] {
        println!("\nDealing {shape}, {count} deals a shift, each played out");
        for shift in SHIFTS {
            let level = shape.level(&format!("shift: {shift}"), |_| "?".into());
            let deal = |seed| {
                let (position, milliseconds) = timed(|| level.deal(Seed(seed)));
                let Verdict::Solved(line) = position.solve() else { panic!("an unfair deal") };
                assert_wins(position, &line);
                milliseconds
            };
            let times: Vec<_> = (0..count).map(deal).collect();
            let mean = times.iter().sum::<f64>() / count as f64;
            let worst = times.into_iter().fold(0.0, f64::max);
            println!("{shift:>15}: all won, mean {mean:.3} ms, worst {worst:.3} ms");
        }
    }
}

fn looks() {
    println!("\nEqual neighbours and opening moves, mean of 2,000 boards");
    let cases = [
        (CLASSIC, "None", true),
        (USUAL, "None", true),
        (USUAL, "Down", true),
        (USUAL, "Inward", true),
        (USUAL, "None", false),
    ];
    for (shape, shift, outside) in cases {
        let rules = format!("shift: {shift}, outside: {outside}");
        let level = shape.level(&rules, |_| "?".into());
        let dealt = (0..2000_u32).map(|seed| level.deal(Seed(seed.into())));
        let boards = shape.plain_shuffles(2000);
        let plain = boards.iter().map(|kinds| shape.typed(&rules, kinds).deal(Seed(0)));
        println!("{shape}, {rules}: dealt {}; plain {}", openings(dealt), openings(plain));
    }
}

fn openings(positions: impl ExactSizeIterator<Item = Position>) -> String {
    let count = positions.len() as f64;
    let moves: Vec<_> = positions.flat_map(|position| position.legal_moves()).collect();
    // Equal neighbours are always a legal move.
    let neighbours = moves.iter().filter(|pair| {
        pair.from.row.abs_diff(pair.to.row) + pair.from.column.abs_diff(pair.to.column) == 1
    });
    format!("{:.2} and {:.2}", neighbours.count() as f64 / count, moves.len() as f64 / count)
}

#[derive(Clone, Copy)]
struct Shape {
    columns: usize,
    rows: usize,
    kinds: usize,
}

impl Shape {
    fn level(self, rules: &str, token: impl Fn(usize) -> String) -> Level {
        let tokens: Vec<_> = (0..self.rows * self.columns).map(token).collect();
        let board: Vec<_> = tokens.chunks(self.columns).map(|row| row.join(" ")).collect();
        let text = format!("Link(board: {board:?}, kinds: {}, {rules})", self.kinds);
        Level::parse("bench.ron", text).unwrap()
    }

    fn typed(self, rules: &str, kinds: &[usize]) -> Level {
        self.level(rules, |cell| kinds[cell].to_string())
    }

    fn plain_shuffles(self, count: usize) -> Vec<Vec<usize>> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let shuffled = |_| {
            let tiles = 0..self.rows * self.columns;
            let mut kinds: Vec<_> = tiles.map(|tile| tile / 2 % self.kinds + 1).collect();
            kinds.sort_by_cached_key(|_| rng.next_u64());
            kinds
        };
        (0..count).map(shuffled).collect()
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} x {} with {} kinds", self.columns, self.rows, self.kinds)
    }
}

struct Answer {
    verdict: String,
    milliseconds: f64,
}

fn solve_all(shape: Shape, boards: &[Vec<usize>], shift: &str) -> Vec<Answer> {
    let levels = boards.iter().map(|kinds| shape.typed(&format!("shift: {shift}"), kinds));
    levels.map(|level| solve(|| level.deal(Seed(0)))).collect()
}

/// Making the position counts too, so that no search can hide in the deal.
fn solve(make: impl FnOnce() -> Position) -> Answer {
    let ((verdict, position), milliseconds) = timed(|| {
        let position = make();
        (position.solve(), position)
    });
    let verdict = match verdict {
        Verdict::Solved(line) => {
            assert_wins(position, &line);
            "solved"
        }
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unknown => "unknown",
    };
    Answer { verdict: verdict.into(), milliseconds }
}

fn assert_wins(mut position: Position, line: &[duilian::Move]) {
    for &pair in line.iter() {
        position.play(pair).unwrap();
    }
    assert_eq!(position.status(), Status::Won);
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

fn total(answers: &[Answer]) -> f64 {
    answers.iter().map(|answer| answer.milliseconds).sum()
}

fn summary(answers: &[Answer]) -> String {
    let mut times: Vec<_> = answers.iter().map(|answer| answer.milliseconds).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    let [solved, unsolvable, unknown] = ["solved", "unsolvable", "unknown"]
        .map(|word| answers.iter().filter(|answer| answer.verdict == word).count());
    format!(
        "{solved} solved, {unsolvable} unsolvable, {unknown} unknown; total {:.0} ms, \
         median {median:.3}, 99th percentile {high:.2}, worst {worst:.1}",
        total(answers)
    )
}
