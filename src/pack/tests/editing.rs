use super::*;

const TWO_CHAPTERS: &str = r#"// My first pack.
Pack(
    title: "T", // to be improved
    chapters: [
        // The easy ones.
        (title: "One", levels: ["a.ron", "b.ron"]),
        (title: "Two", levels: ["c.ron"]),
    ],
    translations: {"zh": {"T": "题"}},
)"#;

fn two_chapters() -> TempDir {
    folder(TWO_CHAPTERS, &["a.ron", "b.ron", "c.ron"])
}

/// The contents of the pack, once it is changed, saved and opened again.
fn after<T>(change: impl FnOnce(&mut Outline) -> T) -> (String, T) {
    let folder = two_chapters();
    let mut pack = open(&folder);
    let answer = change(&mut pack.outline);
    pack.save(&mut disk_writes()).unwrap();
    (contents(&open(&folder)), answer)
}

#[test]
fn a_level_moves_past_its_neighbour_or_into_the_next_chapter() {
    let cases = [
        (0, Way::Earlier, "One: a b | Two: c", 0),
        (0, Way::Later, "One: b a | Two: c", 1),
        (1, Way::Earlier, "One: b a | Two: c", 0),
        (1, Way::Later, "One: a | Two: b c", 1),
        (2, Way::Earlier, "One: a b c", 2),
        (2, Way::Later, "One: a b | Two: c", 2),
        (9, Way::Later, "One: a b | Two: c", 9),
    ];
    for (index, way, contents, moved_to) in cases {
        assert_eq!(after(|outline| outline.shift(index, way)), (contents.into(), moved_to));
    }
}

#[test]
fn chapters_are_split_and_joined_and_go_with_their_last_level() {
    assert_eq!(after(|outline| outline.split_or_join(0)).0, "One: a b | Two: c");
    assert_eq!(after(|outline| outline.split_or_join(1)).0, "One: a | b | Two: c");
    assert_eq!(after(|outline| outline.split_or_join(2)).0, "One: a b c");
    assert_eq!(after(|outline| outline.remove(2)).0, "One: a b");
}

#[test]
fn saving_keeps_comments_line_ends_and_other_fields() {
    let folder = folder(TWO_CHAPTERS.replace('\n', "\r\n"), &["a.ron", "b.ron", "c.ron"]);
    let mut pack = open(&folder);
    pack.outline.author = Some("\"Lin\" \\ 林".into());
    pack.outline.tiles = Some(Tiles::Pictures("my \"art\"".into()));
    pack.outline.remove(0);
    let text = fs::read_to_string(pack.save(&mut disk_writes()).unwrap()).unwrap();
    for kept in ["// My first pack.", "\"T\", // to be improved", "// The easy ones.", "\"题\""] {
        assert!(text.contains(kept), "{text}");
    }
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
    let mut again = open(&folder);
    assert_eq!(again.outline.author, pack.outline.author);
    assert_eq!(again.outline.tiles, pack.outline.tiles);
    assert_eq!(again.update_list(), [ListChange::StillLeftOut("a.ron".into())]);
    assert_eq!(contents(&again), "One: b | Two: c");
}

#[test]
fn a_file_that_came_later_is_listed_in_the_chapter_of_its_folder() {
    let manifest = r#"Pack(chapters: [
        (title: "One", levels: ["x/a.ron", "x/b.ron"]),
        (title: "Two", levels: ["x/c.ron"]),
    ])"#;
    let folder = folder(manifest, &["x/a.ron", "x/b.ron", "x/c.ron", "x/d.ron", "y/e.ron"]);
    let mut pack = open(&folder);
    pack.update_list();
    assert_eq!(contents(&pack), "One: a b d | Two: c | Y: e");
}

#[test]
fn an_added_level_is_undone_unless_it_was_changed_since() {
    for is_changed in [false, true] {
        let folder = two_chapters();
        let mut writes = disk_writes();
        let mut pack = open(&folder);
        assert_eq!(pack.add(0, "../A", level(9).into(), &mut writes), Ok(1));
        pack.save(&mut writes).unwrap();
        assert_eq!(contents(&open(&folder)), "One: a a-1 b | Two: c");
        let added = folder.path().join("a-1.ron");
        if is_changed {
            fs::write(&added, level(8)).unwrap();
        }
        assert_eq!((writes.undo().is_err(), added.exists()), (is_changed, is_changed));
        assert_eq!(fs::read_to_string(folder.path().join("pack.ron")).unwrap(), TWO_CHAPTERS);
    }
}
