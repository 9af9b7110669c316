use std::collections::BTreeSet;

use super::*;

fn ids(pack: &Pack) -> Vec<String> {
    let ids = pack.level_ids();
    pack.entries().map(|entry| ids[&entry.file].clone()).collect()
}

/// As `duilian pack` does.
fn update(folder: &TempDir) -> Vec<ListChange> {
    let mut pack = open(folder);
    let changes = pack.update_list();
    pack.save(&mut disk_writes()).unwrap();
    changes
}

#[test]
fn a_level_keeps_its_id_and_its_place_when_it_is_retuned_renamed_moved_or_copied() {
    let folder = folder("", &["1-pond.ron", "2-well.ron", "3-lake.ron"]);
    let path = |name: &str| folder.path().join(name);
    assert_eq!(ids(&open(&folder)), ["pond", "well", "lake"]);
    update(&folder);
    let pack_id = open(&folder).id();

    let retuned = fs::read_to_string(path("1-pond.ron")).unwrap().replace("1 1", "2 2 3 3");
    fs::remove_file(path("1-pond.ron")).unwrap();
    fs::write(path("9-sea.ron"), retuned).unwrap();
    fs::write(path("2-well.ron"), level(9)).unwrap();
    fs::copy(path("3-lake.ron"), path("0-copy.ron")).unwrap();
    let renamed = ListChange::Renamed { from: "1-pond.ron".into(), to: "9-sea.ron".into() };
    assert_eq!(update(&folder), [renamed, ListChange::Listed("0-copy.ron".into())]);
    let pack = open(&folder);
    assert_eq!(contents(&pack), "9-sea 2-well 3-lake | 0-copy");
    assert_eq!(ids(&pack), ["pond", "well", "lake", "copy"]);
    assert_eq!(pack.id(), pack_id);
}

#[test]
fn a_level_that_is_moved_to_the_folder_of_another_chapter_joins_that() {
    let folder = folder("", &["one/a.ron", "one/b.ron", "two/c.ron"]);
    update(&folder);
    fs::rename(folder.path().join("one/a.ron"), folder.path().join("two/z.ron")).unwrap();
    update(&folder);
    let pack = open(&folder);
    assert_eq!((&*contents(&pack), ids(&pack).join(" ")), ("One: b | Two: c z", "b c a".into()));
}

#[test]
fn a_default_name_is_no_sign_that_two_packs_share_a_level() {
    let manifest = r#"Pack(title: "Levels")"#;
    let ours = open(folder(manifest, &["1.ron", "2.ron"]));
    let inherited = |levels: &[&str]| ours.inheritances_from(&open(folder(manifest, levels))).len();
    assert_eq!([inherited(&["2.ron", "1.ron"]), inherited(&["1.ron"])], [0, 1]);
}

#[test]
fn files_of_one_name_have_different_ids() {
    let ids = ids(&open(folder("", &["x/1-a.ron", "x/2-a.ron", "y/a.ron", "y/1.ron"])));
    assert_eq!(std::collections::BTreeSet::from_iter(&ids).len(), 4, "{ids:?}");
}

#[test]
fn a_level_that_was_left_out_stays_out_and_one_that_is_gone_goes() {
    let folder = folder("", &["a.ron", "b.ron", "c.ron"]);
    let path = |name: &str| folder.path().join(name);
    update(&folder);
    let manifest = fs::read_to_string(path("pack.ron")).unwrap();
    fs::write(path("pack.ron"), manifest.replace("\"b.ron\",", "")).unwrap();
    fs::remove_file(path("c.ron")).unwrap();
    fs::write(path("d.ron"), level(9)).unwrap();
    let left_out = || ListChange::StillLeftOut("b.ron".into());
    let changes =
        [ListChange::Gone("c.ron".into()), ListChange::Listed("d.ron".into()), left_out()];
    assert_eq!(update(&folder), changes);
    assert_eq!(update(&folder), [left_out()]);
    let pack = open(&folder);
    assert_eq!((&*contents(&pack), pack.warnings()), ("a | d", vec![]));
}

#[test]
fn a_translation_follows_its_title() {
    let manifest = r#"Pack(title: "T", chapters: [(title: "Frost", levels: ["a.ron"])],
        translations: {"zh": {"Frost": "霜", "T": "题"}})"#;
    let folder = folder(manifest, &["a.ron"]);
    let mut pack = open(&folder);
    pack.outline.chapters[0].title = Some("Rime".into());
    pack.retranslate("Frost", "Rime");
    pack.save(&mut disk_writes()).unwrap();
    let pack = open(&folder);
    assert_eq!(Vec::from_iter(pack.translations_of("Rime")), [("zh", "霜")]);
    assert_eq!((pack.translations_of("T").count(), pack.warnings()), (1, vec![]));
}

#[test]
fn a_stored_pack_keeps_its_ids_and_its_edition() {
    let pack = open(sample("../3/pack.zip"));
    let ids = Vec::from_iter(pack.level_ids().into_values().collect::<BTreeSet<_>>());
    assert_eq!(ids, ["icicle", "puddle", "snowdrift", "spring"]);
    assert_eq!((pack.outline.edition, pack.outline.id.is_some()), (1, true));
}
