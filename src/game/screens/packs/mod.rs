//! The list of packs: those that were installed, and those that the player is making. Lessons is
//! the same list, without the other packs.

mod lines;

use bevy::prelude::*;

use crate::game::catalog::{Catalog, Library, Listing, Playlist};
use crate::game::editor::new_pack;
use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::jobs::Done;
use crate::game::navigation::{Route, Trail, go};
use crate::game::saves::Persistent;
use crate::game::widgets::{
    BODY, CENTRED, MAIN_BUTTON, NAME, WRAPPED, button, centre_page, growing_text, open_button,
    page_heading, row, scrolling, wrapping,
};
use crate::game::words::{Phrase, say};
use crate::pack::{Pack, Shelf, is_zip};
use crate::save::Progress;
use lines::ShelvedPack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Packs), load);
}

struct Shelves {
    current: Vec<ShelvedPack>,
    /// The editions that others have replaced.
    replaced: Vec<ShelvedPack>,
}

fn load(mut commands: Commands, library: Library) {
    commands.spawn((library.job(read, spawn), DespawnOnExit(Screen::Packs)));
}

fn read(catalog: &Catalog) -> Shelves {
    let saves = &catalog.saves;
    let is_within_reach = saves.home.is_within_reach();
    let current = catalog.pack_paths().into_iter().map(|path| ShelvedPack {
        playlist: catalog.pack(&path),
        is_zip: is_zip(saves.storage(), &path),
        is_within_reach,
        path,
    });
    let as_playlist = |pack| Playlist::new(pack, Listing::Pack);
    let replaced = Shelf::of(&saves.home).replaced_editions().into_iter().map(|path| ShelvedPack {
        playlist: Pack::read_installed(saves.home.storage(), &path).map(as_playlist),
        is_zip: true,
        is_within_reach,
        path,
    });
    Shelves { current: current.collect(), replaced: replaced.collect() }
}

fn spawn(
    done: On<Done<Shelves>>,
    mut commands: Commands,
    trail: Res<Trail>,
    progress: Res<Persistent<Progress>>,
) {
    commands.spawn((centre_page(820.0), DespawnOnExit(Screen::Packs))).with_children(|page| {
        if *trail.current() == Route::Lessons {
            spawn_lessons(page, &done.answer, &progress);
        } else {
            spawn_packs(page, &done.answer, &progress);
        }
    });
}

fn spawn_packs(page: &mut ChildSpawnerCommands, shelves: &Shelves, progress: &Progress) {
    let Shelves { current, replaced } = shelves;
    let new = button(say!("pack-new"), Shortcut::Key('N'), new_pack);
    page.spawn(page_heading(say!("packs")));
    page.spawn(ways_to_add(say!("packs-how"))).with_child(new);
    scrolling(page, percent(100), 8.0, |list| {
        for (index, pack) in current.iter().enumerate() {
            pack.spawn_current(list, Route::Packs, progress, index == 0);
        }
        if !replaced.is_empty() {
            let heading = Node { margin: UiRect::top(px(10)), flex_shrink: 0.0, ..default() };
            list.spawn((NAME.text(say!("packs-replaced")), heading));
        }
        for pack in replaced {
            pack.spawn_replaced(list);
        }
    });
}

fn spawn_lessons(page: &mut ChildSpawnerCommands, shelves: &Shelves, progress: &Progress) {
    let lessons = Vec::from_iter(shelves.current.iter().filter(|pack| pack.is_lesson()));
    let new = button(say!("lesson-new"), Shortcut::Key('N'), go(Route::NewLesson));
    page.spawn(page_heading(say!("lessons")));
    page.spawn(ways_to_add(say!("lessons-how"))).with_children(|ways| {
        ways.spawn(new).insert_if(MAIN_BUTTON, || lessons.is_empty());
    });
    scrolling(page, percent(100), 8.0, |list| {
        if lessons.is_empty() {
            list.spawn((NAME.text(say!("lessons-none")), CENTRED));
        }
        for (index, lesson) in lessons.iter().enumerate() {
            lesson.spawn_current(list, Route::Lessons, progress, index == 0);
        }
    });
}

/// A row that lacks only the button which makes a new one.
fn ways_to_add(how: Phrase) -> impl Bundle {
    (
        Node { padding: UiRect::horizontal(px(6)), flex_shrink: 0.0, ..wrapping(row(8.0)) },
        children![
            (BODY.text(how), WRAPPED, Node { flex_basis: px(300), ..growing_text() }),
            open_button(),
        ],
    )
}
