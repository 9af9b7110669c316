//! The player's files, as the window sees them: loaded once, and saved without waiting.

use std::sync::mpsc::{self, Sender};
use std::thread;

use super::writer::{ListedGame, Loaded, Request, SharedReport, Writer};
use super::{
    Attempt, GameKey, Home, LevelId, Progress, Record, Records, Settings, UnsavedLevel, Warning,
};
use crate::level::ModeId;

/// Saves on a thread of its own. Of several values that wait for one file, the latest is written.
/// Only this window's changes go into a file, so that another window loses none of its own.
/// Dropping it waits until all is written.
pub(crate) struct Store {
    requests: Sender<Request>,
    report: SharedReport,
}

impl Store {
    /// Never fails: what cannot be loaded starts afresh, with a warning.
    pub(crate) fn open(home: &Home) -> (Self, Loaded) {
        let (writer, loaded) = Writer::load(home);
        let (requests, inbox) = mpsc::channel();
        let report = SharedReport::default();
        let keys = writer.games.keys().into_iter();
        report.lock().games = keys.map(|key| ListedGame { key, attempt: None }).collect();
        let outbox = report.clone();
        thread::spawn(move || writer.serve(&inbox, &outbox));
        (Self { requests, report }, loaded)
    }

    pub(crate) fn save_progress(&self, progress: &Progress) {
        let progress = progress.clone();
        self.change(|writer| writer.progress.save_later(progress));
    }

    pub(crate) fn save_settings(&self, settings: &Settings) {
        let settings = settings.clone();
        self.change(|writer| writer.settings.save_later(settings));
    }

    pub(crate) fn save_records(&self, records: &Records) {
        let records = records.clone();
        self.change(|writer| writer.records.save_later(records));
    }

    pub(crate) fn save_draft(&self, draft: UnsavedLevel) {
        self.change(|writer| writer.drafts.slot(&draft.file).save_later(draft));
    }

    /// Forgets the unsaved work on the level file with this path.
    pub(crate) fn clear_draft(&self, file: String) {
        self.change(move |writer| writer.drafts.slot(&file).clear_later());
    }

    /// Makes `game` the game in progress of its board. Any other that was is set aside.
    pub(crate) fn save_game(&self, game: Record) {
        self.list(game.key_in_progress(), game.details().attempt);
        self.change(|writer| writer.save_game(game));
    }

    /// Forgets a game that this window loaded or saved, unless another has moved in it since.
    pub(crate) fn clear_game(&self, game: Record) {
        self.unlist(&game);
        self.change(move |writer| writer.clear_game(&game));
    }

    /// Clears a game that is over, and keeps it among the recent games, and as the best if it is.
    pub(crate) fn finish_game(&self, game: Record) {
        self.unlist(&game);
        self.change(|writer| writer.finish_game(game));
    }

    /// Gives the level with this `id` the game that was saved under `key`, which it was known by.
    /// This waits for the disk if there is a game under that key.
    pub(crate) fn claim_game(&self, key: GameKey, id: LevelId) {
        if self.has_game(key) && self.query(move |writer| writer.claim_game(key, id)) == Some(true)
        {
            for listed in self.report.lock().games.iter_mut().filter(|listed| listed.key == key) {
                listed.key = key.in_progress(Some(id));
            }
        }
    }

    /// Keeps `game` among the recent games alone.
    pub(crate) fn add_recent_game(&self, game: Record) {
        self.change(move |writer| writer.add_recent_game(&game));
    }

    /// The games in progress, the last saved first. This does not touch the disk.
    #[cfg(test)]
    pub(crate) fn games(&self) -> Vec<GameKey> {
        self.report.lock().games.iter().map(|game| game.key).collect()
    }

    pub(crate) fn has_game(&self, key: GameKey) -> bool {
        self.report.lock().games.iter().any(|game| game.key == key)
    }

    pub(crate) fn latest_game(&self, mode: ModeId) -> Option<GameKey> {
        self.report.lock().games.iter().map(|game| game.key).find(|key| key.mode == mode)
    }

    /// A game to go on with, as any window last saved it. It is known to play back.
    /// This waits for the disk.
    pub(crate) fn load_game(&self, key: GameKey) -> Option<Record> {
        let game = self.query(move |writer| writer.load_game(key)).flatten();
        match &game {
            Some(game) => self.list(key, game.details().attempt),
            None => self.report.lock().games.retain(|listed| listed.key != key),
        }
        game
    }

    /// The player's best win. This waits for the disk.
    pub(crate) fn load_best_game(&self, key: GameKey) -> Option<Record> {
        self.query(move |writer| writer.load_best_game(key)).flatten()
    }

    pub(crate) fn clear_best_game(&self, key: GameKey) {
        self.change(move |writer| writer.clear_best_game(key));
    }

    /// The warnings since the last call. None is given twice.
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        std::mem::take(&mut self.report.lock().warnings)
    }

    /// Whether all that was asked for is written, or has failed and left its warning.
    pub(crate) fn is_idle(&self) -> bool {
        self.report.lock().requests_waiting == 0
    }

    /// Waits until the store is idle.
    pub(crate) fn flush(&self) {
        self.query(|_| ());
    }

    /// Puts `key` first among the games in progress.
    fn list(&self, key: GameKey, attempt: Attempt) {
        let games = &mut self.report.lock().games;
        games.retain(|listed| listed.key != key);
        games.insert(0, ListedGame { key, attempt: Some(attempt) });
    }

    fn unlist(&self, game: &Record) {
        self.report.lock().games.retain(|listed| {
            listed.key != game.key_in_progress() || listed.attempt != Some(game.details().attempt)
        });
    }

    fn change(&self, change: impl FnOnce(&mut Writer) + Send + 'static) {
        let mut report = self.report.lock();
        let is_sent = self.requests.send(Request::Change(Box::new(change))).is_ok();
        report.requests_waiting += usize::from(is_sent);
    }

    fn query<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, replies) = mpsc::channel();
        let task = move |writer: &mut Writer| {
            reply.send((ask(writer), writer.new_warnings())).ok();
        };
        self.requests.send(Request::Query(Box::new(task))).ok()?;
        let (answer, warnings) = replies.recv().ok()?;
        self.report.lock().warnings.extend(warnings);
        Some(answer)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
