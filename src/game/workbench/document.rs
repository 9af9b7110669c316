//! The file under edit: its draft, what that reads as, and undo.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::watch::Watcher;
use crate::game::flow::{Screen, go};
use crate::game::pacing::EventLoopWaker;
use crate::game::persistence::UnsavedLevels;
use crate::game::play::Modes;
use crate::game::theme::{Phrase, binding};
use crate::level::{Draft, content_of};
use crate::pack::Pack;
use crate::rules::Speed;
use crate::save::UnsavedLevel;
use crate::{Level, LevelError, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(binding::plugin::<LevelDocument>);
    for screen in [Screen::Title, Screen::Packs, Screen::PackEditor] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| {
            commands.remove_resource::<LevelDocument>()
        });
    }
}

/// It stays while the level is tried out.
#[derive(Resource)]
pub(crate) struct LevelDocument {
    pub(super) file: PathBuf,
    pub(super) draft: Draft,
    pub(super) has_board: bool,
    /// What the draft reads as.
    pub(super) level: Result<Arc<Level>, LevelError>,
    pub(super) seed: Seed,
    /// For whom the level is rated and tuned. It starts as its pack's, and is no part of the level.
    pub(super) pace: Speed,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The draft as it was last loaded or saved, and the file's content then.
    pub(super) saved: Draft,
    pub(super) known: Content,
    /// The file's content at the last look.
    pub(super) seen: Content,
    /// The unsaved work as it was last stored.
    pub(super) kept: Option<UnsavedLevel>,
    /// Why what is on disk now is not what is shown.
    pub(super) broken: Option<LevelError>,
    pub(super) message: Option<Phrase>,
    pub(super) question: Option<Question>,
    pub(super) watcher: Watcher,
}

/// What the author must answer before the workbench goes on.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Question {
    WhichMode,
    /// An earlier run left this work on the file unsaved.
    Recover(UnsavedLevel),
    LoadOrKeep,
    Overwrite,
    /// With the reason, if a save has failed.
    SaveAs(Option<Phrase>),
    Replace(PathBuf),
    SaveBefore(Exit),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Exit {
    Title,
    OtherFile(PathBuf),
    Quit,
}

/// A file's bytes, or why there are none.
pub(super) type Content = Result<Vec<u8>, LevelError>;

/// A command that opens the workbench on `file`, in place of any other.
pub(crate) fn open(file: PathBuf) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        // This stands in until the file has a board of its own. It is never shown, changed or saved.
        let mode = world.resource::<Modes>().0.first().map(|mode| mode.profile.word);
        let Some(blank) = mode.and_then(|mode| template(&file, mode)) else { return };
        let content = content_of(&file);
        let mut document = LevelDocument {
            file: file.clone(),
            level: blank.level().map(Arc::new),
            seed: Seed(1),
            pace: Pack::pace_around(&file).unwrap_or(Speed::TYPICAL),
            undo: Vec::new(),
            redo: Vec::new(),
            saved: blank.clone(),
            known: Ok(blank.to_bytes()),
            draft: blank,
            has_board: false,
            seen: content,
            kept: None,
            broken: None,
            message: None,
            question: None,
            watcher: Watcher::start(&file, world.resource::<EventLoopWaker>().clone()),
        };
        if file.exists() {
            document.load();
            document.message = None;
        } else {
            document.question = Some(Question::WhichMode);
        }
        let mut left_unsaved = world.resource::<UnsavedLevels>().0.iter();
        if let Some(unsaved) = left_unsaved.find(|unsaved| unsaved.file == draft_key(&file)) {
            document.question = Some(Question::Recover(unsaved.clone()));
        }
        world.insert_resource(document);
        go(Screen::Workbench)(world);
    }
}

/// What the unsaved work on `file` is stored under, from whichever folder the game was started.
pub(super) fn draft_key(file: &Path) -> String {
    let absolute = dunce::canonicalize(file).or_else(|_| path::absolute(file));
    absolute.unwrap_or_default().to_string_lossy().into_owned()
}

fn template(file: &Path, mode: &str) -> Option<Draft> {
    Draft::parse(file, Draft::template(mode)?.as_bytes()).ok()
}

impl LevelDocument {
    pub(crate) fn file(&self) -> &Path {
        &self.file
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.draft != self.saved
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Makes a change that one undo takes back.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        self.amend(change);
        if self.draft != before {
            self.undo.push(before);
            self.redo.clear();
        }
    }

    /// Makes a change as part of the last one.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft != before {
            self.read_level();
            self.message = None;
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(earlier) = self.undo.pop() else { return };
        self.redo.push(self.draft.clone());
        self.amend(|draft| *draft = earlier);
    }

    pub(super) fn redo(&mut self) {
        let Some(later) = self.redo.pop() else { return };
        self.undo.push(self.draft.clone());
        self.amend(|draft| *draft = later);
    }

    /// Replaces the draft. Undo brings the old one back, if that was ever shown.
    pub(super) fn take(&mut self, new: Draft) {
        self.edit(|draft| *draft = new);
        if !std::mem::replace(&mut self.has_board, true) {
            self.undo.clear();
        }
    }

    /// The level with the fix that the reader has for its errors, if it has one.
    pub(super) fn fixed(&self) -> Option<Draft> {
        let error = self.broken.as_ref().or(self.level.as_ref().err())?;
        Draft::parse(&self.file, &error.fixed()?).ok()
    }

    /// Where the error is in the file as it was saved from outside, the fix goes on from there.
    pub(super) fn apply_fix(&mut self) {
        let Some(fixed) = self.fixed() else { return };
        if self.broken.take().is_some() {
            self.known = self.seen.clone();
        }
        self.take(fixed);
    }

    /// A level with no `name` is named after its file.
    pub(super) fn read_level(&mut self) {
        self.level = Level::parse(&self.file, self.draft.to_bytes()).map(Arc::new);
    }
}
