//! The list of saved replays.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use crate::game::flow::{Screen, go};
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::kept::Vault;
use crate::game::play::Round;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, Toast, say};
use crate::level::printable;
use crate::save::{FileError, Record, replays};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replays), spawn);
}

fn spawn(mut commands: Commands, vault: Res<Vault>) {
    let (files, width) = (replays(&vault.home), px(640));
    let folder = printable(&vault.home.replays().to_string_lossy());
    let page =
        Node { padding: UiRect::vertical(px(20)), align_items: AlignItems::Center, ..column(14.0) };
    commands.spawn((full(page), DespawnOnExit(Screen::Replays))).with_children(|page| {
        page.spawn(page_heading(say!("replays"), width, go(Screen::Title)));
        let words = if files.is_empty() {
            say!("replays-none")
        } else {
            say!("replays-folder", folder = folder)
        };
        page.spawn((BODY.text(words), WRAPPED, Node { width, ..default() }));
        let list = Node {
            width,
            overflow: Overflow::scroll_y(),
            padding: UiRect::all(px(5)),
            ..growing(column(8.0))
        };
        page.spawn((list, ScrollArea)).with_children(|list| {
            for file in files {
                let name = shortened(
                    &printable(&file.file_stem().unwrap_or_default().to_string_lossy()),
                    60,
                );
                list.spawn(button(Phrase::from(name), Shortcut::None, move |world| {
                    let file = file.clone();
                    world.spawn((
                        Job::new(move || Record::open(&file), watch),
                        DespawnOnExit(Screen::Replays),
                    ));
                }));
            }
        });
    });
}

fn watch(In(opened): In<Result<Record, FileError>>, world: &mut World) {
    match opened {
        Ok(record) => Round::replay(record).begin(world),
        Err(error) => world.trigger(Toast(error.to_string().into())),
    }
}
