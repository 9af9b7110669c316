//! Saving a backup, and the way to restore one, which is to open it as any other file.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::backup::{BackupError, back_up};
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::jobs::Done;
use crate::game::saves::{PersistentProfile, Saves};
use crate::game::widgets::{BODY, WRAPPED, button, main_button, menu_dialog, show_file_dialog};
use crate::game::words::{ScreenToast, say};
use crate::save::Day;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Backup), spawn);
}

fn spawn(mut commands: Commands) {
    menu_dialog(&mut commands, Menu::Backup, say!("backup"), 520.0, |sheet| {
        sheet.spawn((BODY.text(say!("backup-about")), WRAPPED));
        sheet.spawn(main_button(say!("backup-save"), Shortcut::Enter, save));
        sheet.spawn((BODY.text(say!("backup-restore-about")), WRAPPED));
        sheet.spawn(button(say!("backup-restore"), Shortcut::Ctrl('O'), show_file_dialog));
    });
}

fn save(_: On<Activate>, mut commands: Commands, profile: PersistentProfile, saves: Res<Saves>) {
    let profile = profile.get();
    let stem = format!("backup-{}", Day::today().date());
    commands.spawn(saves.job(move |saves, _| back_up(&saves.home, saves, &profile, &stem), tell));
}

fn tell(done: On<Done<Result<PathBuf, BackupError>>>, mut commands: Commands) {
    commands.trigger(ScreenToast(match &done.answer {
        Ok(file) => say!("backup-saved", file = file.as_path()),
        Err(error) => say!("backup-not-saved", cause = error.to_string()),
    }));
}
