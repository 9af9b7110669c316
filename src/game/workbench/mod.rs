//! The workbench: a level file, how hard it is, and tools to change it.

mod bench;
mod dropped;
mod easel;
mod page;
mod questions;
mod report;
mod study;
mod toolbox;
mod watch;

use bevy::prelude::*;

pub(super) use bench::open;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bench::plugin, watch::plugin, study::plugin, questions::plugin));
    app.add_plugins((page::plugin, dropped::plugin, easel::plugin, toolbox::plugin));
}
