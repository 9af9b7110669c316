//! `duilian generate`.

use std::collections::HashSet;
use std::fs;

use super::{Folder, PAIRS};

#[test]
fn a_curve_of_levels_passes_the_check_and_is_won_as_asked_on_other_seeds() {
    for mode in ["link", "swap"] {
        let folder = Folder::with(&[]);
        let made = folder
            .run(&["generate", mode, "new/set", "--count", "3", "--wins", "90..30", "--seed", "1"]);
        assert_eq!((made.status, made.out.lines().count()), (0, 3), "{made:#?}");
        assert_eq!(folder.run(&["check", "new", "--deny-warnings"]).status, 0);
        let rated = folder.run(&["rate", "new", "--player", "typical", "--seed", "9", "--json"]);
        let wins =
            rated.objects().into_iter().map(|object| object["players"]["typical"]["wins"].as_u64());
        let misses =
            Vec::from_iter(wins.flatten().zip([900, 600, 300]).map(|(a, b)| a.abs_diff(b)));
        assert!(misses.len() == 3 && misses.iter().all(|&miss| miss <= 70), "{misses:?}");
    }
}

#[test]
fn new_levels_come_after_those_in_the_folder_and_are_as_chosen() {
    let folder = Folder::with(&[("set/07-mine.ron", PAIRS)]);
    let call = ["generate", "swap", "set", "--size", "7x6", "--kinds", "4", "--pieces", "Ice"];
    let made = folder.run(&[&call[..], &["--json", "--seed", "1"]].concat()).json();
    let file = made["level"].as_str().unwrap();
    assert!(file[4..].starts_with("08-"), "{file}");
    let read = |file| fs::read_to_string(folder.0.path().join(file)).unwrap();
    assert_eq!(read("set/07-mine.ron"), PAIRS);
    assert!(read(file).contains("kinds: 4,") && read(file).contains("goals: [Ice"));
    let board = &folder.run(&["show", file, "--json"]).json()["board"];
    let widths = board.as_array().unwrap().iter().flat_map(|row| row.as_str());
    assert_eq!(Vec::from_iter(widths.map(|row| row.split_whitespace().count())), [7; 6]);
}

#[test]
fn each_run_takes_a_new_seed_and_prints_it() {
    let folder = Folder::with(&[]);
    let seed_of_a_run = || {
        // The seed is printed before the size is refused, so no level need be made.
        let run = folder.run(&["generate", "link", "set", "--size", "1x1"]);
        run.err.lines().next().unwrap().strip_prefix("seed: ").unwrap().parse::<u64>().unwrap()
    };
    let seeds = [(); 3].map(|()| seed_of_a_run());
    assert!(seeds.iter().any(|&seed| seed != seeds[0]), "{seeds:?}");
}

#[test]
fn no_level_repeats_one_of_its_run_or_of_its_folder() {
    let folder = Folder::with(&[]);
    let call = "generate link set --count 3 --seed 1 --size 6x4 --kinds 6 --pieces plain --json";
    let call = Vec::from_iter(call.split(' '));
    let mut boards = HashSet::new();
    for chapter in ["first", "second"] {
        let made = folder.run(&call);
        assert_eq!((made.status, made.objects().len()), (0, 3), "{made:#?}");
        fs::create_dir(folder.0.path().join("set").join(chapter)).unwrap();
        for level in made.objects() {
            assert_eq!(level["seed"], 1);
            let file = folder.0.path().join(level["level"].as_str().unwrap());
            let text = fs::read_to_string(&file).unwrap();
            let is_rule = |line: &&str| {
                !["name:", "seconds:", "stars:"].iter().any(|field| line.contains(field))
            };
            assert!(boards.insert(String::from_iter(text.lines().filter(is_rule))), "{text}");
            // In a chapter it leaves its number free, so the next run draws the same boards first.
            fs::rename(&file, file.with_file_name(chapter).join(file.file_name().unwrap()))
                .unwrap();
        }
    }
}

#[test]
fn a_wrong_call_is_named_and_writes_nothing() {
    let folder = Folder::with(&[("file", "")]);
    for (option, value, words) in [
        ("--size", "99x9", "from 5 to 16"),
        ("--size", "9", "as in `14x8`"),
        ("--kinds", "2", "from 3 to 8"),
        ("--pieces", "shifts", "no piece `shifts`; use any of plain, walls"),
        ("--count", "0", "--count"),
    ] {
        folder.run(&["generate", "swap", "set", option, value]).assert_says(2, words);
    }
    assert!(!folder.0.path().join("set").exists());
    folder.run(&["generate", "link", "file"]).assert_says(1, "file: cannot be written");
}

#[test]
fn a_level_that_is_generated_for_a_pace_is_won_as_asked_at_that_pace() {
    let folder = Folder::with(&[]);
    let call = ["generate", "link", "slow", "--seed", "1", "--wins", "70", "--pace", "0.35"];
    assert_eq!(folder.run(&call).status, 0);
    let wins = |pace| {
        let call =
            ["rate", "slow", "--json", "--player", "typical", "--plays", "400", "--pace", pace];
        folder.run(&call).json()["players"]["typical"]["wins"].as_u64().unwrap()
    };
    assert!(wins("0.35").abs_diff(280) <= 32 && wins("1") > 380);
}
