//! `--like`, of `rate` and `tune`.

use super::{DEALT, Folder, gems};

/// A stored game of nine moves, with no times.
const RELEASED: &str = include_str!("../../stored/1/replay-link.ron");

/// That game, with a move every so many milliseconds.
fn timed(pace: u64) -> String {
    let times: Vec<_> = (1..=9).map(|moves| format!("Some({})", moves * pace)).collect();
    let times = format!("times: [{}], hinted: [], turn:", times.join(", "));
    let game = RELEASED.replace("milliseconds: 21500", &format!("milliseconds: {}", 9 * pace));
    game.replace("format: 1", "format: 2").replace("turn:", &times)
}

/// Seven games at about `pace`, among other files.
fn folder(pace: u64) -> Folder {
    let games: Vec<_> = (0..7).map(|n| (format!("games/{n}.ron"), timed(pace + n))).collect();
    let swap = gems("moves: 3");
    let mut files = vec![("a.ron", DEALT), ("swap.ron", &swap), ("games/old.ron", RELEASED)];
    files.extend(games.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    Folder::with(&files)
}

#[test]
fn slower_games_give_longer_times_and_clocks() {
    let figures = |pace| {
        let folder = folder(pace);
        let options = ["a.ron", "--like", "games", "--json"];
        let rated = folder.run(&[&["rate", "--player", "typical"], &options[..]].concat()).json();
        assert_eq!((&rated["like"]["games"], &rated["like"]["moves"]), (&8.into(), &56.into()));
        let tuned = folder.run(&[&["tune", "--wins", "60"], &options[..]].concat()).json();
        [&rated["players"]["typical"]["seconds"]["p50"], &tuned["seconds"]]
            .map(|seconds| seconds.as_f64().unwrap())
    };
    let [time, clock] = figures(4000);
    let [longer_time, longer_clock] = figures(8000);
    assert!((longer_time / time - 2.0).abs() < 0.1, "{time} and {longer_time}");
    assert!(longer_clock > 1.8 * clock);
}

#[test]
fn too_few_games_and_files_that_are_none_are_named() {
    let folder = folder(4000);
    for (level, like, words) in [
        (
            "a.ron",
            "games/0.ron",
            "too few games for `--like`: it has 1 game of mode `Link` with 8 ",
        ),
        ("a.ron", "games/old.ron", "with 0 timed moves"),
        ("swap.ron", "games", "0 games of mode `Swap`"),
        ("a.ron", "missing.ron", "missing.ron"),
    ] {
        folder.run(&["rate", level, "--like", like]).assert_says(1, words);
    }
}
