//! The pack under edit. Each change is written at once, and can be undone.

use std::collections::HashMap;
use std::path::Path;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::LevelError;
use crate::game::flow::{GameSystems, ReturnTo, Screen};
use crate::game::screens::SelectedPack;
use crate::game::theme::{Toast, binding};
use crate::level::Fingerprint;
use crate::pack::{Entry, Pack, Tiles, Writes};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(binding::plugin::<PackDocument>);
    app.add_systems(OnEnter(Screen::PackEditor), open);
    app.configure_sets(Update, Editing.run_if(in_state(Screen::PackEditor)));
    app.configure_sets(Update, Editing.in_set(GameSystems::UpdateEntities));
    app.add_systems(Update, (reload_on_focus, follow_tile_set).in_set(Editing));
}

/// The systems that run while the editor is shown.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Editing;

/// It stays while a level is in the workbench, or the pack is played.
#[derive(Resource)]
pub(super) struct PackDocument {
    pub(super) pack: Pack,
    /// The pack's entries, each with its level's key.
    pub(super) levels: Vec<(Entry, Option<Fingerprint>)>,
    /// An index into those.
    pub(super) selected: usize,
    pub(super) figures: HashMap<Fingerprint, Figures>,
    undo: Vec<UndoStep>,
}

struct UndoStep {
    writes: Writes,
    /// The index of the level that was selected before them.
    selected: usize,
}

/// How the typical player fares on a level.
#[derive(Clone, Copy)]
pub(super) struct Figures {
    pub(super) wins: f64,
    pub(super) difficulty: Option<u8>,
    pub(super) is_puzzle: bool,
    /// Whether all the games are played.
    pub(super) is_final: bool,
}

pub(super) fn open(world: &mut World) {
    world.insert_resource(ReturnTo(Screen::PackEditor));
    let folder = world.resource::<SelectedPack>().0.clone();
    if world.get_resource::<PackDocument>().is_none_or(|it| it.pack.path() != folder) {
        world.insert_resource(PackDocument {
            pack: Pack::of_entries(&folder, Vec::new()),
            levels: Vec::new(),
            selected: 0,
            figures: HashMap::new(),
            undo: Vec::new(),
        });
    }
    attempt(world, PackDocument::reload);
}

/// Files are changed from outside while another window has the focus.
fn reload_on_focus(
    mut changes: MessageReader<WindowFocused>,
    mut document: ResMut<PackDocument>,
    mut selected: ResMut<SelectedPack>,
) {
    if changes.read().any(|change| change.focused) {
        // A mistake in `pack.ron` is told when the next change is tried.
        _ = document.reload();
        selected.set_changed();
    }
}

fn follow_tile_set(
    document: Res<PackDocument>,
    mut selected: ResMut<SelectedPack>,
    mut shown: Local<Option<Tiles>>,
) {
    if *shown != document.pack.outline.tiles {
        shown.clone_from(&document.pack.outline.tiles);
        selected.set_changed();
    }
}

/// Does something with the document, and tells the author if it fails.
pub(super) fn attempt(
    world: &mut World,
    action: impl FnOnce(&mut PackDocument) -> Result<(), LevelError>,
) {
    if let Err(error) = action(&mut world.resource_mut()) {
        world.trigger(Toast((&error).into()));
    }
}

/// Changes the pack as it is on the disk, and saves it. `edit` gets the index of the selected
/// level, and gives that of the level to select.
pub(super) fn change(
    world: &mut World,
    edit: impl FnOnce(&mut Pack, usize, &mut Writes) -> Result<usize, LevelError>,
) {
    attempt(world, |document| {
        document.reload()?;
        let (mut pack, mut writes) = (document.pack.clone(), Writes::default());
        let saved = edit(&mut pack, document.selected, &mut writes)
            .and_then(|selected| pack.save(&mut writes).map(|_| selected));
        document.remember(writes);
        saved.map(|selected| document.selected = selected).and(document.reload())
    });
}

fn read(folder: &Path) -> Result<Pack, LevelError> {
    if folder.exists() { Pack::open(folder) } else { Ok(Pack::of_entries(folder, Vec::new())) }
}

impl PackDocument {
    pub(super) fn reload(&mut self) -> Result<(), LevelError> {
        let pace = self.pack.pace();
        self.pack = read(self.pack.path())?;
        if self.pack.pace() != pace {
            self.figures.clear();
        }
        let keyed = |it: &Entry| (it.clone(), it.level.as_ref().ok().map(|it| it.fingerprint()));
        self.levels = self.pack.entries().map(keyed).collect();
        self.selected = self.selected.min(self.levels.len().saturating_sub(1));
        Ok(())
    }

    pub(super) fn entry(&self, index: usize) -> Option<&Entry> {
        self.levels.get(index).map(|(entry, _)| entry)
    }

    pub(super) fn figures_of(&self, index: usize) -> Option<Figures> {
        self.figures.get(&self.levels.get(index)?.1?).copied()
    }

    /// Makes `writes` the step that the next undo takes back.
    pub(super) fn remember(&mut self, writes: Writes) {
        if !writes.is_empty() {
            self.undo.push(UndoStep { writes, selected: self.selected });
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn undo(&mut self) -> Result<(), LevelError> {
        let Some(UndoStep { writes, selected }) = self.undo.pop() else { return Ok(()) };
        self.selected = selected;
        writes.undo().and(self.reload())
    }
}

/// A command that selects a level.
pub(super) fn select(index: usize) -> impl Fn(&mut World) + Send + Sync {
    move |world| world.resource_mut::<PackDocument>().selected = index
}
