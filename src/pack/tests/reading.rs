use super::*;

#[test]
fn the_stored_sample_opens_whole_as_a_folder_and_as_a_zip() {
    for pack in ["pack", "pack/pack.ron", "pack.zip"].map(|name| open(sample(name))) {
        assert_eq!(contents(&pack), "Frost: Icicle Snowdrift | Thaw: Spring Puddle");
        assert_eq!(
            (&*pack.outline.title, pack.outline.author.as_deref()),
            ("Winter Tales", Some("Lin"))
        );
        assert_eq!(Vec::from_iter(pack.translations_of("Frost")), [("zh-CN", "霜降")]);
        assert_eq!((pack.pictures().unwrap().len(), pack.warnings()), (2, vec![]));
    }
}

#[test]
fn where_no_chapters_are_listed_each_folder_is_one() {
    let levels = ["10-last-of-all/z.ron", "2-first/10.ron", "2-first/9.ron", "a.ron", ".b.ron"];
    for manifest in ["", "Pack()", "()", r#"(title: "T")"#] {
        let pack = open(folder(manifest, &levels));
        assert_eq!(contents(&pack), "First: 9 10 | Last of All: z | a", "{manifest}");
    }
}

#[test]
fn a_level_that_is_called_pack_is_refused_as_a_pack_file() {
    assert_refused(Pack::open(folder("", &["pack.ron", "z.ron"]).path()), "`Link` is not `Pack`");
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let plain =
        "Pack(\n  title: \"冬\", // Winter\n  chapters: [(levels: [\"b.ron\", \"x/a.ron\"])],\n)\n";
    let forms = [
        plain.into(),
        encoding_rs::GBK.encode(plain).0.into_owned(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        plain.replace(':', "：").replace(',', "，").replace("\"冬\"", "“冬”").into_bytes(),
        plain.replace("x/a.ron", r".\\X\\A.RON").into_bytes(),
        format!("#![enable(implicit_some)]\n{plain}").into_bytes(),
    ];
    for form in forms {
        let pack = open(folder(&form, &["x/a.ron", "b.ron"]));
        assert_eq!((&*pack.outline.title, &*contents(&pack)), ("冬", "b a"));
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let long = format!("Pack(title: {:?})", "x".repeat(101));
    let cases = [
        ("Pack(titel: \"a\")", "1:6", "did you mean `title`?"),
        ("Pack(title: \"a\"\n author: \"b\")", "1:13", "a comma is missing after `\"a\"`"),
        ("Pack(title: Winter)", "1:13", "`Winter` is no text"),
        ("Pack(title: \"a,\n author: \"b\")", "1:13", "never closed"),
        ("Pack(title: \"a\", title: \"b\")", "1:18", "given twice"),
        ("Pack(chapters: [(title: \"a\")])", "1:28", "`levels` is missing"),
        ("Pack(chapters: [(levels: \"a.ron\")])", "1:26", "is no list"),
        ("Pack(chapters: [(levels: [\"a.ron\"])", "1:35", "ends too soon"),
        ("Pack(tile_set: Majong)", "1:16", "did you mean `Mahjong`?"),
        ("Pack(tile_set: Pictures(\"../mine\"))", "1:25", "outside the pack"),
        ("Pack(novelty: [1], format: 2)", "1:20", "upgrade Duilian"),
        ("Pack() Pack()", "1:8", "cannot stand here"),
        ("Pak(title: \"a\")", "1:1", "`Pak` is not `Pack`"),
        (" ", "1:2", "the file is empty"),
        (&long, "1:13", "longer than 100 characters"),
    ];
    let told = cases.map(|(text, place, words)| {
        let error = Pack::open(folder(text, &["a.ron"]).path()).err().unwrap().to_string();
        (!error.contains(words) || !error.contains(&format!("pack.ron:{place}\n"))).then_some(error)
    });
    assert_eq!(String::from_iter(told.into_iter().flatten()), "");
}

#[test]
fn a_name_that_gives_no_level_keeps_its_place_and_reads_nothing_outside() {
    let manifest = r#"Pack(chapters: [(levels: ["gone.ron", "a.ron", "../b.ron", "a.ron"])])"#;
    let outer = folder("", &["inner/a.ron", "b.ron"]);
    fs::write(outer.path().join("inner/pack.ron"), manifest).unwrap();
    let pack = open(outer.path().join("inner"));
    assert_eq!(contents(&pack), "! a ! !");
    let levels = Vec::from_iter(pack.entries().map(|entry| entry.level.clone()));
    assert_refused(levels[0].clone(), "pack.ron:1:27");
    assert_refused(levels[2].clone(), "`../b.ron` is no level of the pack");
    assert_refused(levels[3].clone(), "`a.ron` is listed twice");
    assert_refused(Pack::open(outer.path()), "holds more than the pack `inner/pack.ron`");
}

#[test]
fn what_an_author_is_unlikely_to_mean_is_warned_of() {
    let manifest = r#"Pack(chapters: [(levels: ["a.ron", "twin.ron"])], tile_set: Pictures("art"),
        translations: {"zh": {"a": "甲", "Old name": "乙"}})"#;
    let folder = folder(manifest, &["a.ron", "draft.ron"]);
    fs::write(folder.path().join("twin.ron"), level(1)).unwrap();
    let warnings = open(&folder).warnings();
    let wanted = [
        "no chapter lists `draft.ron`",
        "`twin.ron` plays the same as `a.ron`",
        "`Old name` is translated",
        "the folder `art` holds no picture",
    ];
    assert_eq!(warnings.len(), wanted.len());
    for (warning, start) in warnings.iter().zip(wanted) {
        assert!(warning.cause.starts_with(start) && warning.place.is_some(), "{warning:?}");
    }
}
