//! The panel of tools, in its tabs.

use bevy::prelude::*;
use bevy::ui_widgets::RadioGroup;

use super::selected_tools::{PAINT_TAB, ShownWith, ToolChoice};
use super::{controls, level_tab, paint_tab};
use crate::game::editor::tools::Tools;
use crate::game::widgets::{column, evenly, growing, narrow_tab, scrolling};
use crate::game::words::say;
use crate::level::ModeId;

pub(super) fn fill(panel: &mut ChildSpawnerCommands, mode: ModeId, tools: &Tools) {
    let own_titles = tools.pages.iter().map(|page| page.title.clone());
    let titles = [say!("tab-paint"), say!("tab-level")].into_iter().chain(own_titles);
    panel.spawn((evenly(0.0), RadioGroup)).with_children(|tabs| {
        for (index, title) in titles.enumerate() {
            tabs.spawn((narrow_tab(title, 0.0), ToolChoice::Tab(index)));
        }
    });
    tab_page(panel, PAINT_TAB, paint_tab::fill);
    tab_page(panel, 1, |page| level_tab::fill(page, mode, tools.max_side));
    for (index, page) in (2..).zip(&tools.pages) {
        tab_page(panel, index, |list| controls::spawn(list, &page.controls));
    }
}

fn tab_page(
    panel: &mut ChildSpawnerCommands,
    index: usize,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let mut page = panel.spawn((growing(column(0.0)), ShownWith(ToolChoice::Tab(index))));
    page.with_children(|page| scrolling(page, percent(100), 4.0, content));
}
