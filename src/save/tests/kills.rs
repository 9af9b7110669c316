//! A process that is killed while it saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::{Disk, SEED, dealt, key, level, play, win};
use crate::level::ModeId;
use crate::rules::swap::Swap;
use crate::rules::{Rng, Score, Seed};
use crate::save::{GameKey, Home, Origin, PlayDetails, Record, Store};

const KILLS: usize = 200;
/// Tells the test, run again as a child, where to save until it is killed.
const CHILD_HOME: &str = "DUILIAN_TEST_KILLED_HOME";
const ENDLESS: &str =
    r#"Swap(board: ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"], kinds: 5)"#;

/// Goes on with the game in hand, and prints the number of each move once it is made.
fn play_until_killed(home: &Home) {
    let level = level(ENDLESS);
    let (store, mut loaded) = Store::open(home);
    let stored =
        store.load_game(GameKey::of(&level, Origin::Own)).map(|record| record.restore().unwrap());
    let mut history = stored.unwrap_or_else(|| dealt::<Swap>(&level));
    loop {
        play(&mut history, 1);
        let turn = history.turn().0;
        println!("\nmove {turn}");
        loaded.progress.record(key(0), win(turn as u32));
        store.save_progress(&loaded.progress);
        store.save_game(Record::of(&level, SEED, &history, PlayDetails::default()));
        // As with a person, the disk is done before the next move.
        store.flush();
    }
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_last_move() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        return play_until_killed(&Home::at(home));
    }
    let mut rng = Rng::new(Seed(1));
    let mut disk = Disk::new();
    for kill in 1..=KILLS {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--nocapture", "a_kill_at_any_moment_loses_at_most_the_last_move"])
            .env(CHILD_HOME, disk.0.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter_map(|line| line.strip_prefix("move ")?.parse::<usize>().ok());
        let first = moves.next().expect("the child should make a move");
        thread::sleep(Duration::from_micros(rng.below(10_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        let made = moves.last().unwrap_or(first);

        let (store, loaded) = Store::open(&disk.home());
        let game = store.latest_game(ModeId::Swap).and_then(|key| store.load_game(key));
        assert_eq!([loaded.warnings, store.warnings()], [[], []], "after kill {kill}");
        let turn = game.map_or(0, |record| record.turn().0);
        let Score(best) = loaded.progress.best(key(0)).map_or(Score(0), |best| best.score);
        for kept in [turn, best as usize] {
            assert!((made - 1..=made).contains(&kept), "kill {kill}: {kept} of {made} moves kept");
        }
        // Two copies of the progress, the folder of games, the lock, and one unfinished file.
        assert!(disk.names().len() <= 5, "{:?}", disk.names());
        // Starting afresh keeps the games short, and has first saves killed too.
        if kill % 20 == 0 {
            disk = Disk::new();
        }
    }
}
