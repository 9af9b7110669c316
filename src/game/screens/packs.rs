//! The list of packs: those that were installed, and those that the player is making.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::campaign::{CampaignProgress, StarTotal};
use super::catalog::Catalog;
use super::{SelectedPack, show_pack};
use crate::LevelError;
use crate::game::flow::{ReturnTo, Screen, go};
use crate::game::input::{DefaultFocus, Shortcut};
use crate::game::persistence::{Persistent, SaveStore};
use crate::game::play::Playlist;
use crate::game::theme::binding::by_shape;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, Toast, palette, say};
use crate::level::printable_path;
use crate::pack::{Pack, Shelf, is_zip};
use crate::save::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Packs), spawn);
    for screen in [Screen::Title, Screen::Packs] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| {
            commands.remove_resource::<SelectedPack>()
        });
    }
}

fn spawn(mut commands: Commands, catalog: Catalog, progress: Res<Persistent<Progress>>) {
    commands.insert_resource(ReturnTo(Screen::Packs));
    let page = |width: f32| Node {
        width: px(width),
        height: percent(100),
        margin: UiRect::horizontal(auto()),
        padding: UiRect::vertical(px(20)),
        ..column(12.0)
    };
    let root = (by_shape(page(820.0), page(660.0)), DespawnOnExit(Screen::Packs));
    commands.spawn(root).with_children(|page| {
        page.spawn(page_heading(say!("packs"), percent(100), go(Screen::Title)));
        page.spawn(Node { padding: UiRect::horizontal(px(6)), flex_shrink: 0.0, ..row(8.0) })
            .with_children(|bar| {
                bar.spawn((BODY.text(say!("packs-how")), WRAPPED, growing_text()));
                bar.spawn(open_button());
                bar.spawn(button(say!("pack-new"), Shortcut::Key('N'), new_pack));
            });
        scrolling(page, percent(100), 8.0, |list| {
            for (index, path) in catalog.pack_paths().into_iter().enumerate() {
                list.spawn(Node { flex_shrink: 0.0, ..row(8.0) }).with_children(|line| {
                    match catalog.pack(&path) {
                        Ok(pack) => {
                            let mut entry = line.spawn(entry(&pack, &progress));
                            entry.insert_if(DefaultFocus, || index == 0);
                        }
                        Err(error) => _ = line.spawn(broken(&path, &error)),
                    }
                    line.spawn(Node { width: px(104), ..evenly(0.0) })
                        .with_child(other_button(path));
                });
            }
            replaced_editions(list, &catalog.shelf());
        });
    });
}

fn replaced_editions(list: &mut ChildSpawnerCommands, shelf: &Shelf) {
    let editions = shelf.replaced_editions();
    if !editions.is_empty() {
        let heading = Node { margin: UiRect::top(px(10)), flex_shrink: 0.0, ..default() };
        list.spawn((NAME.text(say!("packs-replaced")), heading));
    }
    for zip in editions {
        list.spawn(Node { flex_shrink: 0.0, ..row(8.0) }).with_children(|line| {
            match Pack::open_installed(&zip) {
                Ok(pack) => {
                    line.spawn(edition(&pack));
                    line.spawn(bring_back_button(shelf.clone(), zip.clone()));
                }
                Err(error) => _ = line.spawn(broken(&zip, &error)),
            }
            line.spawn(Node { width: px(104), ..evenly(0.0) }).with_child(other_button(zip));
        });
    }
}

fn edition(pack: &Pack) -> impl Bundle + use<> {
    let about =
        say!("pack-edition", edition = pack.outline.edition, levels = pack.levels().count());
    let title = shortened(&pack.outline.title, 40);
    let lines = children![(LABEL.text(title), WRAPPED), (SMALL.text(about), WRAPPED)];
    (panel(card()), children![(growing(column(2.0)), lines)])
}

fn bring_back_button(shelf: Shelf, zip: PathBuf) -> impl Bundle {
    button(say!("pack-bring-back"), Shortcut::None, move |world| {
        if let Err(error) = shelf.bring_back(&zip) {
            world.trigger(Toast((&error).into()));
        }
        go(Screen::Packs)(world);
    })
}

fn card() -> Node {
    Node { padding: UiRect::axes(px(18), px(12)), ..growing(row(16.0)) }
}

fn entry(playlist: &Playlist, progress: &Progress) -> impl Bundle + use<> {
    let (won, all) = (CampaignProgress::of(playlist, progress).won, playlist.levels.len());
    let mut about = say!("levels-won", won = won, all = all);
    if let Some(author) = &playlist.pack.outline.author {
        let by = say!("pack-by", author = shortened(author, 30));
        about = say!("side-by-side", first = by, second = about);
    }
    if let edition @ 1.. = playlist.pack.outline.edition {
        let edition = say!("pack-edition-number", edition = edition);
        about = say!("side-by-side", first = about, second = edition);
    }
    let lines = children![(NAME.text(playlist.title(40)), WRAPPED), (SMALL.text(about), WRAPPED)];
    (
        panel(card()),
        pressable(palette::PANEL, show_pack(playlist.pack.path().into(), Screen::Levels)),
        children![
            (growing(column(2.0)), lines),
            StarTotal::of(playlist.of_pack().iter(), progress).badge()
        ],
    )
}

fn broken(path: &Path, error: &LevelError) -> impl Bundle + use<> {
    let name = printable_path(path.file_name().unwrap_or_default());
    let problem = error.problems().first().map(Phrase::from).unwrap_or_default();
    let lines = children![
        (LABEL.coloured(palette::BAD).text(name), WRAPPED),
        (SMALL.text(problem), WRAPPED)
    ];
    (panel(card()), children![(growing(column(2.0)), lines)])
}

/// A zip is a copy, which can be removed. A folder is someone's work.
fn other_button(path: PathBuf) -> impl Bundle {
    let label = if is_zip(&path) { say!("pack-remove") } else { say!("edit") };
    button(label, Shortcut::None, move |world| match is_zip(&path) {
        true => ask_to_remove(world, path.clone()),
        false => show_pack(path.clone(), Screen::PackEditor)(world),
    })
}

#[derive(Component)]
struct Question;

fn ask_to_remove(world: &mut World, zip: PathBuf) {
    let path = SMALL.path(&zip);
    let remove = move |world: &mut World| {
        if let Err(error) = std::fs::remove_file(&zip) {
            world.trigger(Toast(say!("pack-not-removed", cause = error.to_string())));
        }
        go(Screen::Packs)(world);
    };
    let lifetime = (Question, DespawnOnExit(Screen::Packs));
    dialog(&mut world.commands(), lifetime, say!("pack-remove-question"), |sheet| {
        sheet.spawn((BODY.text(say!("pack-remove-text")), CENTRED));
        sheet.spawn(path);
        sheet.spawn(main_button(say!("cancel"), Shortcut::Escape, close::<Question>));
        sheet.spawn(button(say!("pack-remove"), Shortcut::None, remove));
    });
    world.flush();
}

/// Opens the editor on a folder that does not exist yet.
fn new_pack(world: &mut World) {
    let packs = world.resource::<SaveStore>().home.own_packs();
    let mut folders = (1..u32::MAX).map(|number| packs.join(format!("my-pack-{number}")));
    if let Some(folder) = folders.find(|folder| !folder.exists()) {
        show_pack(folder, Screen::PackEditor)(world);
    }
}
