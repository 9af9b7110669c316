//! Naming another file for the level.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange, observe};

use super::document::LevelDocument;
use crate::game::flow::GameSystems;
use crate::game::input::Shortcut;
use crate::game::palette;
use crate::game::widgets::{
    FieldForm, SMALL, Submitted, WRAPPED, Widgets, main_button, text_field,
};
use crate::game::words::{Phrase, say, shortened};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// On the box: what is typed, beside the file that is open.
#[derive(Component)]
struct NewName {
    beside: PathBuf,
    typed: String,
}

impl NewName {
    /// A path counts from the open file's folder. The name gets `.ron` if it lacks it.
    fn file(&self) -> Option<PathBuf> {
        let typed = self.typed.trim();
        let has_ending = typed.to_ascii_lowercase().ends_with(".ron");
        let typed = if has_ending { typed.to_owned() } else { format!("{typed}.ron") };
        let name = Path::new(&typed).file_name()?.to_str()?;
        is_fit_for_a_level(name).then(|| self.beside.with_file_name(&typed))
    }
}

/// Levels are handed on, so a name must be one that Windows takes too, and that is not hidden.
fn is_fit_for_a_level(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    );
    let is_banned = |letter: char| letter.is_control() || r#"<>:"\|?*"#.contains(letter);
    !stem.is_empty() && !is_device && !name.contains(is_banned)
}

#[derive(Component)]
struct TargetText;

#[derive(Component)]
struct SaveButton;

/// The box to type in, the file that it names, and the button that saves.
pub(super) fn fill(sheet: &mut ChildSpawnerCommands, file: &Path) {
    let typed = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    sheet.spawn((
        Name::new("file name"),
        NewName { beside: file.to_owned(), typed },
        text_field(percent(100), 240, FieldForm::Line),
        observe(take_text),
        observe(save::<Submitted>),
    ));
    sheet.spawn((SMALL.coloured(palette::GOLD).blank(), TargetText, WRAPPED));
    sheet.spawn((main_button(say!("save"), Shortcut::Enter, save::<Activate>), SaveButton));
}

fn take_text(change: On<ValueChange<String>>, mut name: Single<&mut NewName>) {
    name.typed.clone_from(&change.value);
}

fn save<E: EntityEvent>(_: On<E>, name: Single<&NewName>, mut document: ResMut<LevelDocument>) {
    if let Some(file) = name.file() {
        document.question = None;
        document.save_as(file, false);
    }
}

fn show(
    mut commands: Commands,
    name: Single<(Entity, Ref<NewName>)>,
    target: Single<Entity, With<TargetText>>,
    save_button: Single<Entity, With<SaveButton>>,
    mut widgets: Widgets,
) {
    let (entity, name) = name.into_inner();
    widgets.set_field(entity, name.typed.clone(), shortened(&name.typed, 40));
    widgets.set_text(*target, name.file().as_deref().map_or(say!("bad-file-name"), Phrase::from));
    widgets.set_enabled(*save_button, name.file().is_some());
    // The box is open for typing at once.
    if name.is_added() {
        commands.trigger(Activate { entity });
    }
}
