//! `duilian tune`.

use std::fs;

use super::{BROKEN, DEALT, Folder, PUZZLE, gems, run};

const COLLECT: &str = "moves: 2, goals: [Collect(kind: 1, count: 30)]";

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.0.path().join(name)).unwrap()
}

#[test]
fn only_the_numbers_change_and_a_dry_run_changes_nothing() {
    let text = "\u{feff}// Mine.\r\nLink(\r\n  seconds:  1, // tight\r\n  stars: (1, 2),\r\n  \
                board: [\"? ? ? ? ? ?\", \"? ? ? ? ? ?\", \"? ? ? ? ? ?\"],\r\n)\r\n";
    let folder = Folder::with(&[("a.ron", text)]);
    let call = ["tune", "a.ron", "--wins", "60", "--json", "--dry-run"];
    let planned = folder.run(&call).json();
    assert_eq!(read(&folder, "a.ron"), text);
    assert_eq!(folder.run(&call[..5]).json(), planned);
    let stars = format!("({}, {})", planned["stars"][0], planned["stars"][1]);
    let expected = text.replace("  1,", &format!("  {},", planned["seconds"]));
    assert_eq!(read(&folder, "a.ron"), expected.replace("(1, 2)", &stars));
    assert_eq!(folder.run(&call[..5]).json()["changed"], false);
}

#[test]
fn a_curve_is_laid_over_a_folder_in_its_order() {
    let level = gems(COLLECT);
    let folder = Folder::with(&[("1.ron", &level), ("2.ron", &level), ("10.ron", &level)]);
    assert_eq!(folder.run(&["tune", ".", "--wins", "90..30"]).status, 0);
    let rated = folder.run(&["rate", ".", "--player", "typical", "--seed", "9", "--json"]);
    let wins =
        rated.objects().into_iter().map(|object| object["players"]["typical"]["wins"].as_u64());
    let misses: Vec<_> = wins.flatten().zip([900, 600, 300]).map(|(a, b)| a.abs_diff(b)).collect();
    assert!(misses.len() == 3 && misses.iter().all(|&miss| miss <= 70), "{misses:?}");
}

#[test]
fn what_cannot_be_tuned_is_left_whole_and_stops_no_other_level() {
    let hopeless = gems("moves: 2, goals: [Score(900000000)]");
    let files = [("1.ron", BROKEN), ("2.ron", &hopeless), ("3.ron", PUZZLE), ("4.ron", DEALT)];
    let folder = Folder::with(&[&files[..], &[("5.ron", DEALT)]].concat());
    let path = folder.0.path().join("4.ron");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    let tuned = folder.run(&["tune", ".", "--wins", "50", "--plays", "100"]);
    tuned.assert_says(1, "1.ron:3:5");
    tuned.assert_says(1, "2.ron: the typical player wins only 0% with `moves` at 60");
    tuned.assert_says(1, "the goal that it misses most is `Score(900000000)`");
    tuned.assert_says(1, "4.ron: cannot be written: the file is read-only");
    assert!(tuned.out.contains("3.ron: a puzzle is left as it is"), "{tuned:#?}");
    assert!(files.iter().all(|(name, text)| read(&folder, name) == *text));
    assert!(read(&folder, "5.ron").contains("seconds: "));
}

#[test]
fn a_file_with_the_longest_name_is_written() {
    let name = "a".repeat(250) + ".ron";
    let folder = Folder::with(&[(&name, DEALT)]);
    assert_eq!(folder.run(&["tune", &name, "--plays", "100"]).status, 0);
    assert!(read(&folder, &name).contains("stars: ("));
}

#[test]
fn without_wins_only_the_stars_are_set() {
    let tuned = run("tune", DEALT, &["--json"]).json();
    assert!(tuned["seconds"].is_null() && tuned["stars"].is_array());
}

#[test]
fn wins_must_be_one_percentage_or_two() {
    for wins in ["0", "101", "0.6", "90..", "90-30", ""] {
        run("tune", DEALT, &["--wins", wins]).assert_says(2, "a whole percentage from 1 to 100");
    }
}

#[test]
fn the_pace_is_that_of_the_pack_that_holds_the_level() {
    let pack = r#"Pack(title: "Slow", pace: 0.5)"#;
    let folder = Folder::with(&[("slow/pack.ron", pack), ("slow/a.ron", DEALT), ("b.ron", DEALT)]);
    let tune = |level| folder.run(&["tune", level, "--wins", "60", "--plays", "100"]).out;
    assert!(tune("slow/a.ron").contains("at pace 0.5"));
    let outside = tune("slow/../b.ron");
    assert!(outside.contains("seconds") && !outside.contains("pace"), "{outside}");
}

#[test]
fn a_level_is_not_tuned_while_its_packs_pace_cannot_be_read() {
    let folder = Folder::with(&[("pack.ron", "Pack(pace: 50)"), ("a.ron", DEALT)]);
    let tune = ["tune", "a.ron", "--wins", "60", "--plays", "100"];
    folder.run(&tune).assert_says(1, "pack.ron:1:12");
    assert_eq!(read(&folder, "a.ron"), DEALT);
}
