//! Packs on the command line.

use std::fs;

use super::{BROKEN, Folder, PAIRS, PUZZLE, Run, gems};

const BACKWARDS: &str = r#"Pack(title: "Backwards", chapters: [(levels: ["b.ron", "a.ron"])])"#;

/// The `level` of each object, with `/` on every system.
fn levels(run: &Run) -> Vec<String> {
    run.objects()
        .iter()
        .map(|object| object["level"].as_str().unwrap().replace('\\', "/"))
        .collect()
}

#[test]
fn check_and_rate_take_a_folder_or_a_zip_in_the_packs_order() {
    let folder =
        Folder::with(&[("p/pack.ron", BACKWARDS), ("p/a.ron", PAIRS), ("p/b.ron", PUZZLE)]);
    assert_eq!(
        folder.run(&["export", "p", "p.zip"]).out,
        "p.zip: Backwards, 2 levels in 1 chapter\n"
    );
    for (path, within) in [("p", "p"), ("p/pack.ron", "p"), (".", "./p"), ("p.zip", "p.zip")] {
        let wanted = ["b", "a"].map(|name| format!("{within}/{name}.ron"));
        let checked = folder.run(&["check", path, "--json", "--deny-warnings"]);
        assert_eq!((checked.status, levels(&checked)), (0, wanted.to_vec()));
        assert_eq!(levels(&folder.run(&["rate", path, "--json", "--plays", "5"])), wanted);
    }
}

#[test]
fn tune_lays_its_curve_along_the_packs_order_and_changes_no_zip() {
    let level = gems("moves: 5, goals: [Collect(kind: 1, count: 15)]");
    let folder =
        Folder::with(&[("p/pack.ron", BACKWARDS), ("p/a.ron", &level), ("p/b.ron", &level)]);
    let exported = folder.run(&["export", "p"]);
    assert!(exported.status == 0 && !exported.out.starts_with(r"\\?\"), "{exported:?}");
    let tune = |more: &[&str]| {
        folder.run(&[&["tune", "--wins", "90..20", "--plays", "100", "--json"], more].concat())
    };
    let moves =
        |run: &Run| Vec::from_iter(run.objects().iter().map(|object| object["moves"].as_u64()));
    let tuned = tune(&["p"]);
    assert_eq!(levels(&tuned), ["p/b.ron", "p/a.ron"]);
    assert!(moves(&tuned)[0] > moves(&tuned)[1]);
    assert_eq!(moves(&tune(&["p.zip", "--dry-run"])), moves(&tuned));
    tune(&["p.zip"]).assert_says(1, "unpack it first");
}

#[test]
fn a_folder_of_levels_becomes_a_pack_and_takes_in_later_ones() {
    let folder = Folder::with(&[("p/1-deep-winter/a.ron", PAIRS)]);
    let made = folder.run(&["pack", "p", "--title", "冬 \"1\"", "--author", "Lin"]);
    assert!(made.out.ends_with("pack.ron: 冬 \"1\", 1 level in 1 chapter\n"), "{made:?}");
    fs::write(folder.0.path().join("p/b.ron"), PUZZLE).unwrap();
    folder.run(&["check", "p", "--deny-warnings"]).assert_says(1, "no chapter lists `b.ron`");
    folder.run(&["export", "p"]).assert_says(0, "no chapter lists `b.ron`");

    assert!(folder.run(&["pack", "p"]).out.ends_with("冬 \"1\", 2 levels in 2 chapters\n"));
    let checked = folder.run(&["check", "p", "--deny-warnings"]);
    assert_eq!((checked.status, &*checked.out), (0, "Checked 2 levels: 0 errors, 0 warnings\n"));
    let text = fs::read_to_string(folder.0.path().join("p/pack.ron")).unwrap();
    assert!(text.contains("author: \"Lin\"") && text.contains("title: \"Deep Winter\""), "{text}");
}

#[test]
fn a_pack_at_fault_is_named_and_stops_no_other_level() {
    let folder = Folder::with(&[
        ("all/a.ron", PAIRS),
        ("all/p/pack.ron", "Pack(autor: \"Lin\")"),
        ("empty/pack.ron", "Pack()"),
        ("broken/a.ron", BROKEN),
        ("text.zip", "no zip"),
    ]);
    let checked = folder.run(&["check", "all", "--json"]);
    checked.assert_says(1, "did you mean `author`?");
    assert_eq!(levels(&checked), ["all/a.ron", "all/p/pack.ron"]);
    folder.run(&["check", "empty"]).assert_says(1, "holds no level");
    folder.run(&["rate", "text.zip"]).assert_says(1, "no whole zip");
    folder.run(&["export", "broken"]).assert_says(1, "unknown field `secnds`");
    folder.run(&["export", "missing"]).assert_says(1, "cannot be read");
    folder.run(&["export", "broken", "broken/a.ron"]).assert_says(2, "ends in `.zip`");
    folder.run(&["pack", "all/a.ron"]).assert_says(1, "name a folder");
    folder.run(&["pack", "text.zip"]).assert_says(1, "unpack it");
}

#[test]
fn export_writes_over_another_file_only_by_force() {
    let folder = Folder::with(&[("p/a.ron", PAIRS), ("q/a.ron", PAIRS)]);
    for _ in 0..2 {
        assert_eq!(folder.run(&["export", "q", "p.zip"]).status, 0);
    }
    folder.run(&["export", "p"]).assert_says(1, "`--force`");
    assert_eq!(folder.run(&["export", "p", "--force"]).status, 0);
    folder.run(&["export", "q", "p.zip"]).assert_says(1, "no earlier export of this pack");
}

#[test]
fn check_judges_the_pictures_even_with_no_pack_file() {
    let folder = Folder::with(&[("p/a.ron", PAIRS), ("p/tiles/1.png", "half a picture")]);
    folder.run(&["check", "p"]).assert_says(1, "the picture is damaged");
}
