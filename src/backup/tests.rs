//! A backup carries everything over, takes nothing away, and is not trusted.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::level::{Level, ModeId};
use crate::pack::{Pack, Shelf};
use crate::rules::link::Link;
use crate::rules::{Game, History, Seed, Turn};
use crate::save::{
    Attempt, Day, Home, PlayDetails, Record, Settings, Store, Stored, UnsavedLevel,
    unfinished_games,
};
use crate::storage::{MemoryStorage, Storage};

struct Machine {
    files: MemoryStorage,
    home: Home,
    store: Store,
    profile: Profile,
}

impl Machine {
    fn new() -> Self {
        let files = MemoryStorage::new();
        let home = Home::in_memory(files.clone());
        Self { files, store: Store::open(&home).0, home, profile: Profile::default() }
    }

    /// One that has something of everything.
    fn well_used() -> Self {
        let mut machine = Self::new();
        machine.profile = Profile {
            progress: Stored::decode(&sample("3/progress.ron")).unwrap(),
            records: Stored::decode(&sample("3/records.ron")).unwrap(),
            settings: Settings { music_volume: 1, light: true, ..Settings::default() },
        };
        machine.store.finish_game(game(1, 4));
        machine.store.save_game(game(2, 1));
        machine.store.save_game(game(3, 2));
        for file in ["levels/连/a.ron", "tiles/1.png", "replays/r.ron", "my-packs/p/pack.ron"] {
            machine.files.write(file, file).unwrap();
        }
        machine.install(&sample("3/pack.zip"));
        machine
    }

    fn install(&self, zip: &[u8]) {
        Shelf::of(&self.home).install(&Pack::unzip("a.zip".as_ref(), zip).unwrap()).unwrap();
    }

    fn backup(&self) -> Vec<u8> {
        let file = back_up(&self.home, &self.store, &self.profile, "mine").unwrap();
        let content = self.files.read(&file).unwrap();
        self.files.remove(&file).unwrap();
        content
    }

    fn try_restore(&mut self, backup: &[u8]) -> Result<Vec<String>, BackupError> {
        self.files.write("sent", backup).unwrap();
        let restored = restore(&self.home, &self.store, "sent".as_ref());
        self.files.remove("sent".as_ref()).unwrap();
        let Restored { profile, left_out } = restored?;
        self.profile = self.profile.joined(&profile);
        Ok(left_out)
    }

    fn restore(&mut self, backup: &[u8]) {
        assert_eq!(self.try_restore(backup).unwrap(), [""; 0]);
    }

    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.store.flush();
        let mut contents = BTreeMap::new();
        let mut waiting = vec![PathBuf::from("/")];
        while let Some(path) = waiting.pop() {
            match self.files.list(&path) {
                Ok(within) => waiting.extend(within),
                Err(_) => contents.extend([(path.clone(), self.files.read(&path).unwrap())]),
            }
        }
        contents
    }

    /// The attempt and the moves of each unfinished game, with the one in progress last.
    fn games(&self) -> Vec<(u64, usize)> {
        self.store.flush();
        let games = unfinished_games(&self.home).map(|unfinished| unfinished.game);
        games.map(|game| (game.details().attempt.0, game.turn().0)).collect()
    }
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/stored").join(name)).unwrap()
}

/// An attempt at a board of four pairs.
fn game(attempt: u64, moves: usize) -> Record {
    let level = Level::parse("a.ron", r#"Link(board: ["1 1 2 2 3 3 4 4"])"#).unwrap();
    let setup = <Link as crate::level::Mode>::setup(&level).unwrap();
    let mut history = History::new(Link::deal_until(setup, Seed(1), &Default::default()));
    while history.turn() < Turn(moves) {
        history.play(history.game().legal_moves()[0].into()).unwrap();
    }
    let details = PlayDetails { attempt: Attempt(attempt), ..PlayDetails::default() };
    Record::of(&level, Seed(1), &history, details)
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const MANIFEST: (&str, &[u8]) = ("duilian-backup.json", br#"{"format": 1}"#);

#[test]
fn a_new_machine_gets_all_that_the_old_one_has() {
    let old = Machine::well_used();
    let mut new = Machine::new();
    new.restore(&old.backup());
    assert_eq!(new.contents(), old.contents());
    assert_eq!(new.profile, old.profile);
}

#[test]
fn restoring_what_is_there_already_changes_nothing() {
    let mut machine = Machine::well_used();
    let before = (machine.contents(), machine.profile.clone());
    machine.restore(&machine.backup());
    assert_eq!((machine.contents(), machine.profile), before);
}

#[test]
fn what_differs_is_kept_side_by_side_and_only_once() {
    let backup = Machine::well_used().backup();
    let mut machine = Machine::new();
    for file in ["levels/连/a.ron", "my-packs/p/pack.ron"] {
        machine.files.write(file, "mine").unwrap();
    }
    machine.store.save_game(game(9, 3));
    machine.profile.progress.record_daily(ModeId::Link, Day(5));
    machine.profile.records.add(&game(8, 4), "Mei", Day(5));
    machine.profile.settings.music_volume = 9;

    machine.restore(&backup);
    let once = (machine.contents(), machine.profile.clone());
    machine.restore(&backup);

    assert_eq!((machine.contents(), machine.profile.clone()), once);
    let read = |file| String::from_utf8(machine.files.read(file).unwrap()).unwrap();
    assert_eq!([read("levels/连/a.ron"), read("levels/连/a-2.ron")], ["mine", "levels/连/a.ron"]);
    assert_eq!(read("my-packs/p-2/pack.ron"), "my-packs/p/pack.ron");
    assert_eq!(machine.games(), [(2, 1), (3, 2), (9, 3)]);
    let Profile { progress, records, settings } = &machine.profile;
    assert!(progress.has_won_daily(ModeId::Link, Day(5)) && progress.stars() > 0);
    assert!(records.top_ten(game(8, 4).key()).len() == 1 && records.boards().count() > 1);
    assert_eq!((settings.music_volume, settings.light), (9, true));
}

#[test]
fn a_game_goes_on_from_the_machine_on_which_it_got_further() {
    let at_move = |moves| {
        let machine = Machine::new();
        machine.store.save_game(game(1, moves));
        machine
    };
    for (here, there) in [(1, 3), (3, 1)] {
        let mut machine = at_move(here);
        machine.restore(&at_move(there).backup());
        assert_eq!(machine.games(), [(1, 3)]);
    }
    let mut finished = at_move(3);
    finished.store.finish_game(game(1, 4));
    finished.restore(&at_move(2).backup());
    assert_eq!(finished.games(), []);
}

#[test]
fn of_two_editions_of_a_pack_one_is_played_and_the_other_is_kept() {
    let edition = |number| {
        let manifest = format!(r#"Pack(title: "Tales", id: "tales", edition: {number})"#);
        let level = br#"Link(id: "a", board: ["1 1"])"#;
        let machine = Machine::new();
        machine.install(&zip_of(&[("pack.ron", manifest.as_bytes()), ("a.ron", level)]));
        machine
    };
    for (here, there) in [(1, 2), (2, 1)] {
        let mut machine = edition(here);
        machine.restore(&edition(there).backup());
        let shelf = Shelf::of(&machine.home);
        assert_eq!(Vec::from_iter(shelf.packs().map(|pack| pack.outline.edition)), [2]);
        assert_eq!(shelf.replaced_editions().len(), 1);
    }
}

#[test]
fn unsaved_work_arrives_as_a_level() {
    let old = Machine::new();
    let text = r#"Link(board: ["1 1"])"#.to_owned();
    let file = "/elsewhere/maze.ron".into();
    old.store.save_draft(UnsavedLevel { file, text: text.clone(), saved_text: String::new() });
    let mut new = Machine::new();
    new.restore(&old.backup());
    assert_eq!(new.files.read("levels/unsaved-maze.ron").unwrap(), text.as_bytes());
}

#[test]
fn a_lesson_keeps_its_own_picture_where_another_has_the_name() {
    let lesson = r#"Link(board: ["? ?"], pairs: [(Picture("Image.png"), "cat")]) // Pets."#;
    let old = Machine::new();
    old.files.write("levels/pets.ron", lesson).unwrap();
    old.files.write("levels/image.png", "a cat").unwrap();
    let mut new = Machine::new();
    new.files.write("levels/image.png", "a dog").unwrap();

    new.restore(&old.backup());
    let once = new.contents();
    new.restore(&old.backup());

    assert_eq!(new.contents(), once);
    let read = |file| String::from_utf8(new.files.read(file).unwrap()).unwrap();
    assert_eq!(read("levels/pets.ron"), lesson.replace("Image.png", "image-2.png"));
    assert_eq!([read("levels/image.png"), read("levels/image-2.png")], ["a dog", "a cat"]);
}

#[test]
fn a_sprite_sheet_stays_alone_among_the_tiles() {
    let with_tile = |name: &str| {
        let machine = Machine::new();
        machine.files.write(format!("tiles/{name}"), name).unwrap();
        machine
    };
    for (here, there) in [("sheet-8x6.png", "1.png"), ("1.png", "sheet-8x6.png")] {
        let mut machine = with_tile(here);
        machine.restore(&with_tile(here).backup());
        machine.restore(&with_tile(there).backup());
        let files = [format!("/tiles/{here}"), format!("/tiles/restored/{there}")];
        let expected = BTreeSet::from(files.map(PathBuf::from));
        assert_eq!(BTreeSet::from_iter(machine.contents().into_keys()), expected);
    }
}

#[test]
fn a_backup_that_was_unpacked_and_zipped_again_is_restored() {
    for [manifest, level, other] in [
        ["mine/duilian-backup.json", "mine/levels/a.ron", "__MACOSX/mine/levels/._a.ron"],
        ["mine\\duilian-backup.json", "mine\\levels\\a.ron", "notes.txt"],
        ["./duilian-backup.json", "./levels/a.ron", "./levels/.DS_Store"],
    ] {
        let mut machine = Machine::new();
        machine.restore(&zip_of(&[(other, b""), (level, b"a"), (manifest, MANIFEST.1)]));
        assert_eq!(machine.contents(), BTreeMap::from([("/levels/a.ron".into(), b"a".to_vec())]));
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let whole = Machine::well_used().backup();
    let level = ("levels/a.ron", b"a".as_slice());
    let with = |file| zip_of(&[MANIFEST, level, file]);
    for (backup, cause) in [
        (whole[..whole.len() - 30].to_vec(), "no whole backup"),
        (zip_of(&[level]), "is missing"),
        (zip_of(&[(MANIFEST.0, br#"{"format": 2}"#), level]), "newer"),
        (with(("progress.ron", b"(format: 99, data: ())")), "newer"),
        (with(("records.ron", b"(format: 2, data: (")), "records.ron: line 1"),
        (with(("levels/../../a", b"")), "the path"),
        (with(("levels/C:\\a", b"")), "the path"),
        (with(("levels/C:a", b"")), "the path"),
        (with(("/levels/a", b"")), "the path"),
        (with(("tiles/a", &vec![0; 128 << 20])), "at most 128 MiB"),
    ] {
        let mut machine = Machine::new();
        let error = machine.try_restore(&backup).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(machine.contents().is_empty());
    }
}

#[test]
fn a_damaged_game_is_named_and_stops_nothing_else() {
    let backup = zip_of(&[MANIFEST, ("games/a.ron", b"("), ("levels/a.ron", b"a")]);
    let mut machine = Machine::new();
    let left_out = machine.try_restore(&backup).unwrap();
    assert!(
        matches!(&left_out[..], [one] if one.starts_with("games/a.ron: line 1")),
        "{left_out:?}"
    );
    assert!(machine.files.read("levels/a.ron").is_ok());
}

#[test]
fn a_backup_is_known_by_its_content_or_its_ending() {
    let files = MemoryStorage::new();
    files.write("renamed.zip", Machine::new().backup()).unwrap();
    files.write("cut.duilian", "PK").unwrap();
    files.write("pack.zip", sample("3/pack.zip")).unwrap();
    let known =
        ["renamed.zip", "cut.duilian", "pack.zip"].map(|file| is_backup(&files, file.as_ref()));
    assert_eq!(known, [true, true, false]);
}

#[test]
fn a_backup_of_format_1_restores_whole() {
    let mut machine = Machine::new();
    machine.restore(&sample("3/backup.duilian"));
    let made_from = Machine::well_used();
    assert_eq!(machine.profile, made_from.profile);
    assert_eq!(machine.games(), made_from.games());
    assert!(machine.contents().keys().eq(made_from.contents().keys()));
}
