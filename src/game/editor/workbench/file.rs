//! The work on the level's file: saving it, and what to do when it changes on disk.

use std::io::{self, ErrorKind};
use std::mem;
use std::path::PathBuf;

use bevy::prelude::*;

use super::document::{
    FileContent, Leave, LevelDocument, Question, Save, WatchedFile, is_on_workbench,
};
use crate::game::editor::document::{Document, document_plugin};
use crate::game::editor::pace;
use crate::game::flow::GameSystems;
use crate::game::saves::Saves;
use crate::game::waker::EventLoopWaker;
use crate::game::widgets::Adjust;
use crate::game::words::say;
use crate::level::{Draft, read_content};
use crate::pack::FacePictures;
use crate::rules::Speed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(document_plugin::<LevelDocument>);
    app.add_systems(Update, heed_watcher.in_set(GameSystems::Receive).run_if(is_on_workbench));
}

pub(super) enum LevelWork {
    Look(PathBuf),
    Save(Box<Saving>),
}

pub(super) struct Saving {
    save: Save,
    draft: Draft,
    target: SaveTarget,
    waker: EventLoopWaker,
}

enum SaveTarget {
    /// The file under edit, with what it is known to hold.
    SameFile { expected: FileContent },
    /// Another file. The pictures of a lesson must go along from beside the one under edit.
    OtherFile { old_file: PathBuf },
}

pub(super) enum LevelOutcome {
    Seen(FileContent),
    Saved {
        file: WatchedFile,
        draft: Draft,
        then: Option<Leave>,
    },
    /// The file under edit has this content, which is not what it was known to hold.
    ChangedMeanwhile(FileContent),
    /// There is another file of the new name.
    Taken(PathBuf),
    Failed(io::Error),
}

fn heed_watcher(mut document: ResMut<LevelDocument>) {
    if document.file.watcher.take_change() {
        document.bypass_change_detection().look_again();
    }
}

impl Document for LevelDocument {
    type FileWork = LevelWork;
    type FileOutcome = LevelOutcome;

    fn next_file_work(&mut self) -> Option<LevelWork> {
        let Some(save) = self.wanted_saves.pop_front() else {
            return mem::take(&mut self.wants_look)
                .then(|| LevelWork::Look(self.file.path.clone()));
        };
        let target = if save.path == self.file.path {
            SaveTarget::SameFile { expected: self.saved_content.clone() }
        } else {
            SaveTarget::OtherFile { old_file: self.file.path.clone() }
        };
        let waker = self.file.waker.clone();
        let saving = Saving { save, draft: self.draft.clone(), target, waker };
        Some(LevelWork::Save(Box::new(saving)))
    }

    fn do_file_work(work: LevelWork, saves: &Saves) -> LevelOutcome {
        match work {
            LevelWork::Look(path) => LevelOutcome::Seen(read_content(saves.storage(), &path)),
            LevelWork::Save(saving) => saving.run(saves),
        }
    }

    fn take_outcome(&mut self, outcome: LevelOutcome, commands: &mut Commands) {
        match outcome {
            LevelOutcome::Seen(content) => self.take_look(content),
            LevelOutcome::Saved { file, draft, then } => {
                self.take_save(file, draft);
                if let Some(leave) = then {
                    commands.trigger(leave);
                }
            }
            LevelOutcome::ChangedMeanwhile(content) => {
                self.disk_content = content;
                self.question = Some(Question::Overwrite);
            }
            LevelOutcome::Taken(path) => self.question = Some(Question::Replace(path)),
            LevelOutcome::Failed(error) => {
                self.message = Some(match error.kind() {
                    ErrorKind::PermissionDenied => say!("bench-read-only"),
                    _ => say!("bench-not-saved", cause = error.to_string()),
                });
                self.question = Some(Question::SaveAs(self.message.clone()));
            }
        }
    }

    fn look_again(&mut self) {
        self.wants_look = true;
    }

    fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.history.undo(Some(self.draft.clone())) {
            self.amend(|draft| *draft = earlier);
        }
    }

    fn pace(&self) -> Speed {
        self.pace
    }

    fn adjust_pace(&mut self, way: Adjust) {
        self.pace = pace::adjusted(self.pace, way);
    }
}

impl Saving {
    fn run(self, saves: &Saves) -> LevelOutcome {
        let Self { save: Save { path, overwrites, then }, draft, target, waker } = self;
        let storage = saves.storage();
        let is_in_the_way = !overwrites && storage.exists(&path);
        match target {
            SaveTarget::SameFile { expected } if is_in_the_way => {
                let content = read_content(storage, &path);
                if content != expected {
                    return LevelOutcome::ChangedMeanwhile(content);
                }
            }
            SaveTarget::SameFile { .. } => {}
            SaveTarget::OtherFile { .. } if is_in_the_way => return LevelOutcome::Taken(path),
            SaveTarget::OtherFile { old_file } => {
                let names = draft.picture_names();
                let copied =
                    FacePictures::copy_along(saves.home.storage(), &names, &old_file, &path);
                if let Err(error) = copied {
                    return LevelOutcome::Failed(error);
                }
            }
        }
        match storage.write(&path, &draft.to_bytes()) {
            // The file gets a new watcher, since its folder may not have existed until now.
            Ok(()) => {
                LevelOutcome::Saved { file: WatchedFile::new(path, saves, waker), draft, then }
            }
            Err(error) => LevelOutcome::Failed(error),
        }
    }
}

impl LevelDocument {
    /// Takes in what the file holds now. The contents are compared, since the file system also
    /// reports events that changed nothing.
    fn take_look(&mut self, content: FileContent) {
        if content == self.disk_content {
            return;
        }
        self.disk_content = content;
        if self.has_board && self.disk_content == self.saved_content {
            self.disk_error = None;
        } else if self.is_unsaved() && self.disk_content.is_ok() {
            self.question = Some(Question::LoadOrKeep);
        } else {
            self.load();
        }
    }

    fn take_save(&mut self, file: WatchedFile, draft: Draft) {
        let is_renamed = file.path != self.file.path;
        self.file = file;
        if is_renamed {
            self.read_level();
        }
        self.saved_content = Ok(draft.to_bytes());
        self.disk_content = self.saved_content.clone();
        self.saved = draft;
        self.disk_error = None;
        self.message = (!self.is_unsaved()).then(|| say!("bench-saved"));
        // Another program may have written between the save and the start of the new watch.
        self.look_again();
    }
}
