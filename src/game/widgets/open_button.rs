//! The button that opens a file by the system's dialog, as dropping it on the window would.
//!
//! It is the only way on Wayland, where winit 0.30 reports no dropped files.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::buttons::button;
use crate::game::flow::OpenFile;
use crate::game::input::Shortcut;
use crate::game::jobs::{Done, waiting_job};
use crate::game::words::{Toast, say};
use crate::platform::{self, NoDialog};

/// On the job that waits for the dialog.
#[derive(Component)]
pub(crate) struct FileDialog;

pub(crate) fn open_button() -> impl Bundle {
    button(say!("open-file"), Shortcut::Ctrl('O'), show_file_dialog)
}

pub(crate) fn show_file_dialog(
    _: On<Activate>,
    mut commands: Commands,
    dialogs: Query<(), With<FileDialog>>,
) {
    if dialogs.is_empty() {
        commands.spawn((FileDialog, waiting_job(platform::ask_for_file(), open)));
    }
}

fn open(done: On<Done<Result<Option<PathBuf>, NoDialog>>>, mut commands: Commands) {
    match &done.answer {
        Ok(Some(file)) => commands.trigger(OpenFile(file.clone())),
        Ok(None) => {}
        Err(NoDialog) => commands.trigger(Toast(say!("open-no-dialog"))),
    }
}
