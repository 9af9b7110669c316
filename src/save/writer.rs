//! The thread that writes.

use std::iter;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::best_game::BestGame;
use super::drafts::Drafts;
use super::games::GameFolder;
use super::replays::add_recent_game;
use super::slot::Slot;
use super::{
    Attempt, GameKey, Home, LevelId, Progress, Record, Records, Settings, UnsavedLevel, Warning,
    set_aside,
};
use crate::rules::Status;
use crate::storage::remove_unfinished_files;

pub(super) enum Request {
    /// Notes something to write.
    Change(Task),
    /// Runs once all the changes before it have been tried, and sends its own answer.
    Query(Task),
}

type Task = Box<dyn FnOnce(&mut Writer) + Send>;

/// What was stored when the game started.
pub(crate) struct Loaded {
    pub(crate) progress: Progress,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) drafts: Vec<UnsavedLevel>,
    pub(crate) warnings: Vec<Warning>,
}

/// What the writing thread reports to the window.
#[derive(Default)]
pub(super) struct Report {
    pub(super) requests_waiting: usize,
    pub(super) warnings: Vec<Warning>,
    /// The games in progress, the last saved first.
    pub(super) games: Vec<ListedGame>,
}

#[derive(Clone, Copy)]
pub(super) struct ListedGame {
    pub(super) key: GameKey,
    /// Known once this window has loaded or saved the game.
    pub(super) attempt: Option<Attempt>,
}

#[derive(Clone, Default)]
pub(super) struct SharedReport(Arc<Mutex<Report>>);

impl SharedReport {
    pub(super) fn lock(&self) -> MutexGuard<'_, Report> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Writer {
    home: Home,
    pub(super) progress: Slot<Progress>,
    pub(super) settings: Slot<Settings>,
    pub(super) records: Slot<Records>,
    pub(super) games: GameFolder<Record>,
    best_games: GameFolder<BestGame>,
    pub(super) drafts: Drafts,
    /// Every warning so far, so that none is given twice.
    warned: Vec<Warning>,
    /// Those that are not yet reported.
    warnings: Vec<Warning>,
}

impl Writer {
    pub(super) fn load(home: &Home) -> (Self, Loaded) {
        let mut writer = Self {
            home: home.clone(),
            progress: Slot::new(&home.data, "progress"),
            settings: Slot::new(&home.config, "settings"),
            records: Slot::new(&home.data, "records"),
            games: GameFolder::new(home.games()),
            best_games: GameFolder::new(home.best_games()),
            drafts: Drafts::new(home.drafts()),
            warned: Vec::new(),
            warnings: Vec::new(),
        };
        let warnings = &mut writer.warnings;
        writer.games.migrate(home, warnings);
        let loaded = Loaded {
            progress: writer.progress.load(warnings).unwrap_or_default(),
            settings: writer.settings.load(warnings).unwrap_or_default(),
            records: writer.records.load(warnings).unwrap_or_default(),
            drafts: writer.drafts.load(warnings),
            warnings: writer.new_warnings(),
        };
        (writer, loaded)
    }

    /// Runs until the store is dropped.
    pub(super) fn serve(mut self, inbox: &Receiver<Request>, report: &SharedReport) {
        remove_unfinished_files(&self.home.data);
        while let Ok(first) = inbox.recv() {
            let (mut changes, mut query) = (0, None);
            for request in iter::once(first).chain(inbox.try_iter()) {
                match request {
                    Request::Change(change) => change(&mut self),
                    Request::Query(task) => {
                        query = Some(task);
                        break;
                    }
                }
                changes += 1;
            }
            self.write();
            let mut report = report.lock();
            report.warnings.extend(self.new_warnings());
            report.requests_waiting -= changes;
            drop(report);
            if let Some(query) = query {
                query(&mut self);
            }
        }
    }

    pub(super) fn save_game(&mut self, game: Record) {
        let slot = self.games.slot(game.key_in_progress());
        // Another game that still waits for the disk must not be skipped as an earlier state is.
        if let Some(waiting) = slot.pending_value().filter(|other| !other.is_same_attempt(&game)) {
            let waiting = waiting.clone();
            self.write();
            if self.games.slot(game.key_in_progress()).pending_value().is_some() {
                set_aside::keep(&self.home, &waiting).ok();
            }
        }
        self.games.slot(game.key_in_progress()).save_later(game);
    }

    /// A game that ended at its first move has taken no other's place, and leaves that one alone.
    pub(super) fn clear_game(&mut self, game: &Record) {
        let slot = self.games.slot(game.key_in_progress());
        if slot.own_value().is_some_and(|saved| saved.is_same_attempt(game)) {
            slot.clear_later();
        }
    }

    pub(super) fn claim_game(&mut self, key: GameKey, id: LevelId) -> bool {
        self.games.claim(key, id, &self.home, &mut self.warnings)
    }

    pub(super) fn finish_game(&mut self, game: Record) {
        self.clear_game(&game);
        self.add_recent_game(&game);
        set_aside::remove_earlier_copies(&self.home, &game);
        if game.outcome().status == Status::Won {
            let (slot, win) = (self.best_games.slot(game.key()), BestGame(game.without_redo()));
            if slot.pending_value().is_none_or(|earlier| win.beats(earlier)) {
                slot.save_later(win);
            }
        }
    }

    pub(super) fn add_recent_game(&mut self, game: &Record) {
        self.warnings.extend(add_recent_game(&self.home, game).err());
    }

    pub(super) fn load_game(&mut self, key: GameKey) -> Option<Record> {
        self.games.slot(key).load(&mut self.warnings)
    }

    pub(super) fn load_best_game(&mut self, key: GameKey) -> Option<Record> {
        self.best_games.slot(key).load(&mut self.warnings).map(|BestGame(game)| game)
    }

    pub(super) fn clear_best_game(&mut self, key: GameKey) {
        // A slot clears only what it has seen.
        self.load_best_game(key);
        self.best_games.slot(key).clear_later();
    }

    /// The warnings that have not been given before.
    pub(super) fn new_warnings(&mut self) -> Vec<Warning> {
        let given = self.warned.len();
        for warning in self.warnings.drain(..) {
            if !self.warned.iter().any(|earlier| warning.repeats(earlier)) {
                self.warned.push(warning);
            }
        }
        self.warned[given..].to_vec()
    }

    fn write(&mut self) {
        let warnings = &mut self.warnings;
        // Results go first, so that no kill finds a won game gone and its result not yet kept.
        self.progress.write(warnings);
        self.records.write(warnings);
        self.best_games.write(warnings);
        self.games.write_games(&self.home, warnings);
        self.drafts.write(warnings);
        self.settings.write(warnings);
    }
}
