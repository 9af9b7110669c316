//! Unfinished games whose place was taken by another deal, another try or another window.

use std::path::PathBuf;
use std::{fs, io};

use super::disk::{self, FolderLock};
use super::format::Stored;
use super::replays::newest_first;
use super::{Home, Record};

/// A game that the player can go on with.
#[derive(Clone)]
pub(crate) struct UnfinishedGame {
    pub(crate) game: Record,
    pub(crate) file: PathBuf,
    pub(crate) is_set_aside: bool,
}

/// Those that were set aside, and then those in progress, newest first. This waits for the disk.
pub(crate) fn unfinished_games(home: &Home) -> impl Iterator<Item = UnfinishedGame> + use<> {
    let is_a_copy = |file: &PathBuf| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        stem.contains(".spare") || stem.contains(".damaged")
    };
    let set_aside = home.set_aside();
    let files = [newest_first(&set_aside), newest_first(&home.games())].concat();
    files.into_iter().filter(move |file| !is_a_copy(file)).filter_map(move |file| {
        let game = Record::decode(&disk::read(&file).ok()?).ok()?;
        Some(UnfinishedGame { game, is_set_aside: file.starts_with(&set_aside), file })
    })
}

pub(super) fn keep(home: &Home, game: &Record) -> io::Result<()> {
    let text = game.encode().ok_or(io::ErrorKind::FileTooLarge)?;
    FolderLock::made(&home.set_aside())?.create(&stem(game), text.as_bytes()).map(drop)
}

/// Deletes the copies of `game` that were set aside before it went on.
pub(super) fn remove_earlier_copies(home: &Home, game: &Record) {
    let stem = stem(game);
    for entry in home.set_aside().read_dir().into_iter().flatten().flatten() {
        let is_earlier = |content: Vec<u8>| {
            Record::decode(&content).is_ok_and(|earlier| game.goes_on_from(&earlier))
        };
        if entry.file_name().to_string_lossy().starts_with(&stem)
            && disk::read(&entry.path()).is_ok_and(is_earlier)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn stem(game: &Record) -> String {
    format!("{}-{:016x}", game.key(), game.details().attempt.0)
}
