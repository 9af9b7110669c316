//! Saving and listing replays.

use super::{Disk, SEED, dealt, game, level, play};
use crate::level::Level;
use crate::rules::link::Link;
use crate::rules::{Seed, Turn};
use crate::save::{PlayDetails, Record, Warning, replays, save_replay};

#[test]
fn replays_never_replace_each_other_and_the_newest_comes_first() {
    let disk = Disk::new();
    assert!(replays(&disk.home()).is_empty());
    let saved = [3, 2, 1].map(|moves| save_replay(&disk.home(), &game(moves)).unwrap());
    assert!(saved[1].ends_with("replays/link-test-7-2.ron"));
    let listed = replays(&disk.home()).into_iter().map(|file| Record::open(&file).unwrap());
    assert_eq!(listed.collect::<Vec<_>>(), [1, 2, 3].map(game));
}

#[test]
fn no_name_of_a_level_leads_out_of_the_folder() {
    let disk = Disk::new();
    for (name, file) in [
        (r"../..\\C:/Con.txt", "link-c-con-txt-7.ron".to_owned()),
        ("NUL", "link-nul-7.ron".to_owned()),
        ("...", "link-7.ron".to_owned()),
        (&"连".repeat(100), format!("link-{}-7.ron", "连".repeat(40))),
    ] {
        let level = level(&format!(r#"Link(name: "{name}", board: ["1 1"])"#));
        let record = Record::of(&level, SEED, &dealt::<Link>(&level), PlayDetails::default());
        assert_eq!(save_replay(&disk.home(), &record), Ok(disk.home().replays().join(file)));
    }
}

#[test]
fn a_level_with_the_longest_file_name_can_be_saved_as_a_replay() {
    let disk = Disk::new();
    // The last has a longer lower case.
    for letter in ["a", "连", "𠀀", "İ"] {
        let name = letter.repeat(250 / letter.len()) + ".ron";
        let level = Level::parse(name, super::LINK).unwrap();
        let record =
            Record::of(&level, Seed(u64::MAX), &dealt::<Link>(&level), PlayDetails::default());
        assert_eq!(Record::open(&save_replay(&disk.home(), &record).unwrap()), Ok(record));
    }
}

#[test]
fn a_replay_ends_where_the_player_left_off() {
    let disk = Disk::new();
    let level = level(super::LINK);
    let mut history = dealt::<Link>(&level);
    play(&mut history, 3);
    history.go_to(Turn(1));
    let file =
        save_replay(&disk.home(), &Record::of(&level, SEED, &history, PlayDetails::default()));
    let replay = Record::open(&file.unwrap()).unwrap().restore::<Link>().unwrap();
    assert_eq!(replay.actions().len(), 1);
}

#[test]
fn a_replay_that_cannot_be_saved_says_so() {
    let disk = Disk::new();
    disk.write("replays", "a file in the folder's place");
    assert!(matches!(save_replay(&disk.home(), &game(1)), Err(Warning::CannotSave { .. })));
}
