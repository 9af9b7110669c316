use super::*;
use crate::save::Home;

struct Player {
    home: TempDir,
    shelf: Shelf,
}

impl Player {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        Self { shelf: Shelf::of(&Home::at(home.path())), home }
    }

    fn install(&self, manifest: &str, levels: &[&str]) -> ShelfChange {
        let folder = folder(manifest, levels);
        self.shelf.install(&open(&folder)).unwrap().change
    }

    fn packs(&self) -> Vec<String> {
        self.shelf.packs().map(|pack| contents(&pack)).collect()
    }

    fn replaced(&self) -> Vec<String> {
        self.shelf.replaced_editions().iter().map(|zip| contents(&open(zip))).collect()
    }
}

#[test]
fn packs_that_may_be_two_both_stay() {
    let player = Player::new();
    let untold = r#"(title: "../CON", author: "A")"#;
    for (manifest, levels) in [
        (untold, &["a.ron"][..]),
        (untold, &["a.ron"]),
        (untold, &["a.ron", "b.ron"]),
        (r#"(title: "../CON", author: "A", id: "x")"#, &["c.ron"]),
        (r#"(title: "Made from a copy", id: "x")"#, &["d.ron", "c.ron"]),
        (r#"(title: "Made from a copy", id: "x")"#, &["d.ron", "c.ron"]),
    ] {
        assert_eq!(player.install(manifest, levels), ShelfChange::NothingReplaced);
    }
    assert_eq!(player.packs(), ["a", "a b", "c", "c d"]);
    let ids = std::collections::BTreeSet::from_iter(player.shelf.packs().map(|pack| pack.id()));
    assert_eq!(ids.len(), 4);
    assert!(player.home.path().join("packs/con-3.zip").exists());
    assert_refused(player.shelf.install(&open(folder("()", &[]))), "holds no level");
}

#[test]
fn only_a_newer_edition_replaces_one_and_either_can_be_brought_back() {
    let player = Player::new();
    let edition = |title, number| format!(r#"(title: "{title}", id: "x", edition: {number})"#);
    player.install(&edition("T", 2), &["a.ron"]);
    let newer = player.install(&edition("Renamed", 3), &["a.ron", "b.ron"]);
    assert_eq!(newer, ShelfChange::ReplacedAnotherEdition);
    for _ in 0..2 {
        let older = player.install(&edition("Renamed", 1), &["first.ron"]);
        assert_eq!(older, ShelfChange::KeptNewerEdition);
    }
    assert_eq!(player.packs(), ["a b"]);
    assert_eq!(player.replaced(), ["first", "a"]);

    player.shelf.bring_back(&player.shelf.replaced_editions()[0]).unwrap();
    assert_eq!(player.packs(), ["first"]);
    assert_eq!(player.replaced(), ["a b", "a"]);
}

#[test]
fn a_pack_that_the_last_release_installed_keeps_a_board_whose_rows_are_now_errors() {
    let player = Player::new();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("a.ron", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, br#"Link(board: ["0011", "0011"])"#).unwrap();
    let file = player.home.path().join("packs/old-1.zip");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, zip.finish().unwrap().into_inner()).unwrap();
    assert_eq!((contents(&open(&file)), player.packs()), ("!".into(), vec!["a".into()]));
}

#[test]
fn a_pack_that_is_installed_already_keeps_a_level_that_is_called_pack() {
    let player = Player::new();
    let manifest = r#"Pack(chapters: [(levels: ["wolves/pack.ron"])])"#;
    let level = level(1);
    let files = [("pack.ron", manifest.as_bytes()), ("wolves/pack.ron", level.as_bytes())];
    let file = player.home.path().join("packs/old-1.zip");
    Disk.write(&file, &archive::write(files).unwrap()).unwrap();
    assert_eq!(player.packs(), ["pack"]);
}

#[test]
fn an_installed_level_whose_comment_has_a_full_width_mark_still_opens() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("old.zip");
    let mut zip = zip::ZipWriter::new(std::fs::File::create(&file).unwrap());
    zip.start_file("a.ron", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, r#"Link(/* ／＊ */ board: ["1 1"])"#.as_bytes()).unwrap();
    zip.finish().unwrap();

    let installed = Pack::read_installed(&crate::platform::Disk::shared(), &file).unwrap();

    assert_eq!(installed.levels().count(), 1);
    assert_eq!(open(&file).levels().count(), 0);
}
