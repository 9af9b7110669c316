//! The workbench: a level file, how hard it is, and tools to change it.

mod analysis;
mod canvas;
mod controls;
mod document;
mod drafts;
mod file;
mod guides;
mod level_tab;
mod page;
mod paint_tab;
mod questions;
mod report;
mod save_as;
mod selection;
mod shapes;
mod sprites;
mod stroke;
mod tasks;
mod toolbox;
mod tuning;
mod watch;

use bevy::prelude::*;

pub(super) use document::{Exit, LevelDocument, open};
pub(super) use questions::leave;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((document::plugin, file::plugin, questions::plugin, save_as::plugin));
    app.add_plugins((drafts::plugin, analysis::plugin, tasks::plugin, tuning::plugin));
    app.add_plugins((page::plugin, selection::plugin, controls::plugin));
    app.add_plugins((canvas::plugin, stroke::plugin, guides::plugin));
}
