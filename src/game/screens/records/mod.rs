//! The Records screen: a mode's totals, and every board of it that has a top ten.

mod boards;
mod clearing;
mod page;
mod races;
mod totals;

use bevy::prelude::*;

use crate::game::catalog::{Catalog, Library};
use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::jobs::Done;
use crate::game::modes::{Modes, PerMode};
use crate::game::navigation::{Route, Trail, go};
use crate::game::rounds::FreePlay;
use crate::game::saves::Persistent;
use crate::game::top_ten::name_field;
use crate::game::widgets::{
    MAIN_BUTTON, button, centre_page, growing, page_heading, row, scrolling, wrapping,
};
use crate::game::words::say;
use crate::save::{Progress, Records};
use clearing::ask_to_clear_all;
use page::{ModeLevels, RecordsPage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), load);
}

fn load(mut commands: Commands, trail: Res<Trail>, library: Library) {
    let &Route::Records(mode) = trail.current() else { return };
    let read = move |catalog: &Catalog| {
        let campaign = catalog.campaign(mode);
        let packs = catalog.bonus_levels(&campaign).into_iter().chain(catalog.packs()).collect();
        ModeLevels { mode, campaign, packs }
    };
    commands.spawn((library.job(read, spawn), DespawnOnExit(Screen::Records)));
}

fn spawn(
    done: On<Done<ModeLevels>>,
    mut commands: Commands,
    modes: Modes,
    offers: PerMode<FreePlay>,
    records: Res<Persistent<Records>>,
    progress: Res<Persistent<Progress>>,
) {
    let levels = &done.answer;
    let shown = RecordsPage {
        levels,
        free_play: offers.get(levels.mode),
        records: &records,
        progress: &progress,
    };
    commands.spawn((centre_page(820.0), DespawnOnExit(Screen::Records))).with_children(|page| {
        page.spawn(page_heading(say!("records")));
        page.spawn(bar()).with_children(|bar| {
            for ((mode, profile), key) in modes.iter().zip('1'..='9') {
                bar.spawn(button(
                    profile.name.clone(),
                    Shortcut::Key(key),
                    go(Route::Records(mode)),
                ))
                .insert_if(MAIN_BUTTON, || mode == levels.mode);
            }
            bar.spawn(growing(default()));
            bar.spawn(name_field());
        });
        scrolling(page, percent(100), 8.0, |list| {
            totals::section(list, &shown);
            races::section(list, &shown);
            boards::sections(list, &shown);
            list.spawn(bar()).with_child(button(
                say!("clear-all"),
                Shortcut::None,
                ask_to_clear_all,
            ));
        });
    });
}

fn bar() -> Node {
    Node { padding: UiRect::horizontal(px(6)), flex_shrink: 0.0, ..wrapping(row(6.0)) }
}
