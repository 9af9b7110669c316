//! The list of one mode's levels, each with its board in small.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::Folders;
use super::shelf::{Entry, Shelf};
use crate::game::board::Layer;
use crate::game::flow::{Screen, go};
use crate::game::play::{Begin, ModeInfo, Playlist, Round};
use crate::game::theme::widgets::*;
use crate::game::theme::{Gallery, Phrase, Shortcut, palette, say};
use crate::{Level, LevelError};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), spawn);
}

/// The mode whose levels are listed.
#[derive(Resource)]
pub(super) struct Browsing(pub(super) ModeInfo);

const CARD: Vec2 = vec2(176.0, 190.0);
const THUMBNAIL: Vec2 = vec2(152.0, 112.0);

fn spawn(
    mut commands: Commands,
    browsing: If<Res<Browsing>>,
    folders: Res<Folders>,
    mut images: ResMut<Assets<Image>>,
) {
    let mode = browsing.0.0;
    let shelves = [
        (None, Shelf::campaign(&mode, &folders)),
        (Some(say!("my-levels")), Shelf::own(&mode, &folders)),
    ];
    let page =
        Node { padding: UiRect::top(px(24)), align_items: AlignItems::Center, ..column(18.0) };
    let width = px(5.0 * CARD.x + 4.0 * 14.0);
    commands.spawn((full(page), DespawnOnExit(Screen::Levels))).with_children(|page| {
        page.spawn((
            Node { width, ..spread(row(0.0)) },
            children![
                HEADING.text((mode.profile.name)()),
                button(say!("back"), Shortcut::Escape, go(Screen::Title))
            ],
        ));
        let list = Node {
            width,
            overflow: Overflow::scroll_y(),
            padding: UiRect::bottom(px(24)),
            ..growing(column(14.0))
        };
        page.spawn((list, ScrollArea)).with_children(|list| {
            for (heading, shelf) in shelves.into_iter().filter(|(_, shelf)| !shelf.0.is_empty()) {
                if let Some(heading) = heading {
                    list.spawn(NAME.text(heading));
                }
                let cards = Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..row(14.0) };
                list.spawn(cards)
                    .with_children(|cards| fill_shelf(cards, &shelf, &mode, &mut images));
            }
        });
    });
}

fn fill_shelf(
    cards: &mut ChildSpawnerCommands,
    shelf: &Shelf,
    mode: &ModeInfo,
    images: &mut Assets<Image>,
) {
    let mut playlist = shelf.playlist();
    for Entry { file, level } in &shelf.0 {
        match level {
            Ok(level) => {
                level_card(cards, level, playlist.clone(), thumbnail(level, mode, images));
                playlist.index += 1;
            }
            Err(error) => {
                broken_card(cards, &file.file_name().unwrap_or_default().to_string_lossy(), error)
            }
        }
    }
}

fn card() -> Node {
    let size = Node {
        width: px(CARD.x),
        height: px(CARD.y),
        padding: UiRect::all(px(11)),
        ..spread(column(2.0))
    };
    Node { overflow: Overflow::clip(), ..size }
}

fn level_card(
    cards: &mut ChildSpawnerCommands,
    level: &Level,
    playlist: Playlist,
    thumbnail: impl Bundle,
) {
    let number = playlist.index + 1;
    let play = move |world: &mut World| {
        if let Some(round) = Round::listed(playlist.clone()) {
            world.trigger(Begin(round));
        }
    };
    cards.spawn((
        panel(card()),
        pressable(palette::PANEL, play),
        children![
            (centred(Node { height: px(THUMBNAIL.y), ..default() }), children![thumbnail]),
            (LABEL.text(shortened(level.name(), 17)), ONE_LINE),
            SMALL.text(say!("level-number", number = number)),
        ],
    ));
}

fn broken_card(cards: &mut ChildSpawnerCommands, file: &str, error: &LevelError) {
    let problem = error.problems().first().map(Phrase::from).unwrap_or_default();
    cards.spawn((
        panel(Node { justify_content: JustifyContent::Start, ..card() }),
        children![
            (
                LABEL.coloured(palette::BAD).text(shortened(&crate::level::printable(file), 34)),
                WRAPPED
            ),
            (SMALL.sized(13.0).text(problem), WRAPPED),
        ],
    ));
}

fn thumbnail(level: &Level, mode: &ModeInfo, images: &mut Assets<Image>) -> impl Bundle + use<> {
    let drawn = (mode.preview)(level).and_then(|looks| {
        let extent = uvec2(looks.size().columns.into(), looks.size().rows.into());
        let cell = (THUMBNAIL / extent.as_vec2()).min_element().min(32.0);
        let pieces = looks.iter().flat_map(|(at, parts)| {
            let place = uvec2(at.column.into(), at.row.into()) - 1;
            parts.iter().filter(|part| part.layer >= Layer::Ice).map(move |part| (place, part.art))
        });
        // Twice as fine as it is shown, for large windows.
        Some((
            images.add(Gallery::collage(extent, (2.0 * cell) as u32, pieces)?),
            cell * extent.as_vec2(),
        ))
    });
    let (image, size) = drawn.unwrap_or_default();
    (ImageNode::new(image), Node { width: px(size.x), height: px(size.y), ..default() })
}
