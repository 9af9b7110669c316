//! The CPU time of one frame of the whole app, with nothing drawn: `cargo bench --bench frame`.

#[expect(dead_code, reason = "the tests use the rest of it")]
#[path = "../tests/headless/game/rig/mod.rs"]
mod rig;

use bevy::prelude::With;
use cpu_time::ProcessTime;
use duilian::{Cell, Move, Verdict, game};
use rig::Rig;

fn main() {
    println!(
        "{:<36} {:>6} {:>7} {:>7} {:>7}",
        "ms of CPU a frame", "tiles", "median", "95%", "worst"
    );
    for side in [9, 16] {
        let mut rows = vec![vec!["?"; side]; side];
        rows[4][3..5].fill("*");
        let rows = Vec::from_iter(rows.iter().map(|row| row.join(" ")));
        let mut rig = Rig::playing(&format!("Swap(board: {rows:?}, kinds: 5, moves: 9)"));
        let both_prisms = Move::new(Cell::new(5, 4), Cell::new(5, 5));
        measure("Swap Three, two prisms", side * side, &mut rig, &[both_prisms]);
    }
    for (columns, rows) in [(14, 8), (30, 30), (60, 60)] {
        let board = vec!["? ".repeat(columns); rows];
        let mut rig = Rig::playing(&format!("Link(board: {board:?}, shift: Down)"));
        let Verdict::Solved(line) = rig.position().solve() else { panic!("every deal can be won") };
        measure("Link Two, ten pairs sliding down", columns * rows, &mut rig, &line[..10]);
    }
    race("Link Two", &format!("Link(board: {:?}, shift: Down)", vec!["? ".repeat(14); 8]));
    race("Swap Three", &format!("Swap(board: {:?}, moves: 20)", vec!["? ".repeat(9); 9]));
}

/// Ten moves on one board, and the same moves on both boards of a race at once.
fn race(mode: &str, level: &str) {
    let mut race = Rig::choosing_race(level, "A second player");
    let [left, right] = race.race_by_mouse_and_touch();
    race.settle();
    let seed = race.texts().iter().find_map(|text| text.strip_prefix("Seed ")?.parse().ok());
    let mut alone = Rig::playing_seed(level, seed.expect("a race shows its seed"));
    let mut position = alone.position();
    let moves = Vec::from_iter((0..10).map_while(|_| {
        let chosen = *position.legal_moves().first()?;
        position.play(chosen).ok().map(|_| chosen)
    }));
    let tiles = alone.count::<With<game::Tile>>();
    measure(&format!("{mode}, one board"), tiles, &mut alone, &moves);
    measure_with(
        &format!("{mode}, both boards of a race"),
        2 * tiles,
        &mut race,
        &moves,
        |rig, chosen| {
            rig.click_on(left, chosen);
            rig.touch_on(right, chosen);
        },
    );
}

fn measure(what: &str, tiles: usize, rig: &mut Rig, moves: &[Move]) {
    measure_with(what, tiles, rig, moves, |rig, chosen| {
        rig.click_move(chosen);
    });
}

/// Times every frame from the input that `make` gives for each move until rest.
fn measure_with(
    what: &str,
    tiles: usize,
    rig: &mut Rig,
    moves: &[Move],
    make: impl Fn(&mut Rig, Move),
) {
    let mut times = Vec::new();
    for &chosen in moves {
        make(rig, chosen);
        loop {
            let start = ProcessTime::now();
            rig.frames(1);
            times.push(1e3 * start.elapsed().as_secs_f64());
            if game::is_at_rest(rig.app.world()) {
                break;
            }
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, most, worst] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what:<36} {tiles:>6} {median:>7.2} {most:>7.2} {worst:>7.2}");
}
