//! The document and its file: loading, saving, and what to do when the file changes on disk.

use std::io::ErrorKind;
use std::path::PathBuf;

use bevy::prelude::*;

use super::document::{Content, LevelDocument, Question};
use crate::game::flow::{GameSystems, Screen};
use crate::game::pacing::FramePacing;
use crate::game::theme::say;
use crate::level::{Draft, content_of};
use crate::storage::write_file_and_folders;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        look_at_file.in_set(GameSystems::Receive).run_if(in_state(Screen::Workbench)),
    );
}

/// It compares contents, since an event of the file system does not say that anything changed.
fn look_at_file(mut document: ResMut<LevelDocument>, mut pacing: ResMut<FramePacing>) {
    let content = content_of(&document.file);
    if content != document.seen {
        document.changed_on_disk(content);
        pacing.request_frame();
    }
}

impl LevelDocument {
    /// Takes the text of a level to start from. If there is no file yet, it makes one.
    pub(super) fn start(&mut self, text: &str) {
        let Ok(new) = Draft::parse(&self.file, text.as_bytes()) else { return };
        let had_board = self.has_board;
        self.take(new);
        if !had_board {
            self.save();
        }
    }

    fn changed_on_disk(&mut self, content: Content) {
        self.seen = content;
        if self.has_board && self.seen == self.known {
            self.broken = None;
        } else if self.is_unsaved() && self.seen.is_ok() {
            self.question = Some(Question::LoadOrKeep);
        } else {
            self.load();
        }
    }

    /// Takes what was last seen on disk. A broken level does not replace a good one.
    pub(super) fn load(&mut self) {
        let read = self.seen.clone().and_then(|bytes| Draft::parse(&self.file, &bytes));
        let draft = read.and_then(|draft| match draft.level() {
            Err(error) if self.has_board && self.level.is_ok() => Err(error),
            _ => Ok(draft),
        });
        (self.broken, self.message) = (draft.as_ref().err().cloned(), None);
        if let Ok(loaded) = draft {
            self.take(loaded.clone());
            (self.saved, self.known) = (loaded, self.seen.clone());
            self.message = Some(say!("bench-reloaded"));
            self.question.take_if(|question| *question == Question::WhichMode);
        }
    }

    /// Saves, unless that would overwrite a change from outside: then it asks.
    pub(super) fn save(&mut self) {
        if self.file.exists() && content_of(&self.file) != self.known {
            self.question = Some(Question::Overwrite);
        } else {
            self.overwrite();
        }
    }

    /// The same into another file, which is the one under edit from then on.
    pub(super) fn save_as(&mut self, file: PathBuf) {
        if file == self.file {
            self.save();
        } else if file.exists() {
            self.question = Some(Question::Replace(file));
        } else {
            self.write_to(file);
        }
    }

    pub(super) fn overwrite(&mut self) {
        self.write_to(self.file.clone());
    }

    /// Where that fails, it asks for another file.
    pub(super) fn write_to(&mut self, file: PathBuf) {
        let bytes = self.draft.to_bytes();
        if let Err(error) = write_file_and_folders(&file, &bytes) {
            self.message = Some(match error.kind() {
                ErrorKind::PermissionDenied => say!("bench-read-only"),
                _ => say!("bench-not-saved", cause = error.to_string()),
            });
            self.question = Some(Question::SaveAs(self.message.clone()));
            return;
        }
        // Its folder may not have existed until now.
        self.watcher = self.watcher.moved_to(&file);
        if std::mem::replace(&mut self.file, file) != self.file {
            self.read_level();
        }
        (self.saved, self.broken) = (self.draft.clone(), None);
        (self.known, self.seen) = (Ok(bytes.clone()), Ok(bytes));
        self.message = Some(say!("bench-saved"));
    }
}
