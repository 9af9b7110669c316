//! `duilian import`, and what `check` says of a level that reads otherwise than it was meant.

use super::{Folder, gems, run};

#[test]
fn what_import_prints_is_a_level_that_passes_the_check() {
    let folder = Folder::with(&[("shape.csv", "\u{feff},x,x,\r\nx,x,x,x\r\nx,x,x,x\r\n,x,x,\r\n")]);
    let imported = folder.run(&["import", "link", "shape.csv", "--mask"]);
    assert_eq!((imported.status, imported.err.as_str()), (0, ""));
    assert!(imported.out.contains("\". ? ? .\",\n        \"? ? ? ?\""), "{imported:#?}");
    assert_eq!(run("check", &imported.out, &["--deny-warnings"]).status, 0);

    let refused = folder.run(&["import", "link", "shape.csv"]);
    refused.assert_says(1, "add `--mask`");
    assert_eq!(refused.out, "");
}

#[test]
fn the_words_for_an_empty_cell_can_be_given() {
    let folder = Folder::with(&[("map.txt", "[[-1, 5, 5, 0]]")]);
    folder.run(&["import", "link", "map.txt"]).assert_says(1, "`--empty -1,0`");
    let imported = folder.run(&["import", "link", "map.txt", "--empty", "-1,0"]);
    assert!(imported.out.contains("\". 5 5 .\""), "{imported:#?}");
}

#[test]
fn a_misread_row_is_an_error_with_its_fix() {
    for command in ["show", "check"] {
        run(command, r#"Link(board: [",?,?,", "?,?"])"#, &[]).assert_says(1, r#"". ? ? .""#);
        run(command, r#"Link(board: ["0022", "0022"])"#, &[]).assert_says(1, "`0 0 2 2`");
    }
}

#[test]
fn what_does_nothing_is_a_warning_with_its_fix() {
    let dealt = |fields| format!(r#"Link(board: ["? ? ? ?"], {fields})"#);
    for (level, words) in [
        (r#"Link(board: ["0 1 1 0", "1 1 1 1"], kinds: 3)"#, "write `?` for each `1`"),
        (r#"Link(board: ["1 1 1 1", "1 1 1 1"])"#, "write `?` for each `1`"),
        (&gems("").replace('?', "1"), "write `?` for each `1`"),
        (r#"Link(board: ["1 ?"], kinds: 3)"#, "`kinds` does nothing"),
        (&dealt("shift: Down"), "`shift` does nothing"),
        (r#"Link(board: [". . . .", ". ? ? .", ". . . ."], outside: false)"#, "`outside` does"),
        (r#"Swap(board: ["1 1 2 1 2 2"], refill: false, kinds: 4)"#, "`kinds` does nothing"),
        (&gems(r#"exits: ["6,1"]"#), "`exits` does nothing"),
        (&gems("moves: 20, goals: [Score(900), Score(500)]"), "this goal does nothing"),
        (&gems(r#"spouts: [(column: 1, piece: "?", every: 3)]"#), "this spout does nothing"),
    ] {
        run("check", level, &[]).assert_says(0, words);
    }
}
