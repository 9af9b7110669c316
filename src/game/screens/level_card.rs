//! A level on the map: its board in small, its stars and its best result.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use super::campaign::CampaignProgress;
use super::{endless, thumbnail};
use crate::LevelError;
use crate::game::input::{DefaultFocus, Shortcut};
use crate::game::persistence::SaveStore;
use crate::game::play::{Modes, Playlist};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, grouped, palette, say};
use crate::game::workbench;
use crate::level::printable_path;
use crate::pack::Entry;
use crate::save::Progress;

const CARD: Vec2 = vec2(176.0, 184.0);
pub(super) const GAP: f32 = 12.0;

/// The width of so many cards in a row.
pub(super) fn width_of(cards: f32) -> f32 {
    cards * (CARD.x + GAP)
}

/// Lays out the cards of one playlist.
pub(super) struct Cards<'a> {
    pub(super) modes: &'a Modes,
    pub(super) progress: &'a Progress,
    pub(super) saves: &'a SaveStore,
    pub(super) playlist: Playlist,
    /// The player's own levels have none: all are open.
    pub(super) reached: Option<CampaignProgress>,
}

impl Cards<'_> {
    pub(super) fn spawn<'e>(
        &self,
        list: &mut ChildSpawnerCommands,
        entries: impl IntoIterator<Item = &'e Entry>,
    ) {
        list.spawn(lines()).with_children(|cards| {
            for Entry { file, level } in entries {
                cards.spawn(column(6.0)).with_children(|slot| {
                    match level {
                        Ok(level) => {
                            let mut listed = self.playlist.levels.iter();
                            let index = listed.position(|it| Arc::ptr_eq(&it.level, level));
                            index.into_iter().for_each(|index| self.level(slot, index));
                        }
                        Err(error) => _ = slot.spawn(broken(file, error)),
                    }
                    if self.reached.is_none() {
                        slot.spawn(button(
                            say!("edit"),
                            Shortcut::None,
                            workbench::open(file.clone()),
                        ));
                    }
                });
            }
        });
    }

    /// The endless levels that have been made, and the next.
    pub(super) fn spawn_endless(&self, list: &mut ChildSpawnerCommands) {
        let indices = self.playlist.pack.levels().count()..=self.playlist.levels.len();
        list.spawn(lines()).with_children(|cards| indices.for_each(|it| self.level(cards, it)));
    }

    fn level(&self, slot: &mut ChildSpawnerCommands, index: usize) {
        let Self { modes, progress, saves, playlist, reached } = self;
        let listed = playlist.levels.get(index);
        let level = listed.map(|listed| &listed.level);
        let playlist = playlist.at(index);
        let is_in_progress = listed.is_some_and(|listed| saves.has_game(listed.key_in_progress()));
        let is_open = is_in_progress || reached.as_ref().is_none_or(|reached| index < reached.open);
        let is_next = reached.as_ref().is_some_and(|reached| index == reached.next);
        let won = listed.and_then(|listed| listed.result(progress));
        let play = endless::play(playlist.clone());

        let mut card = slot.spawn((panel(card()), pressable(palette::PANEL, play)));
        card.insert_if((DefaultFocus, BorderColor::all(palette::GOLD)), || is_next)
            .insert_if(InteractionDisabled, || !is_open);
        card.with_children(|card| {
            let tint = if is_open { Color::WHITE } else { Color::WHITE.with_alpha(0.3) };
            let mut frame =
                card.spawn(centred(Node { height: px(thumbnail::ROOM.y), ..default() }));
            match level.and_then(|level| Some((level, modes.named(level.mode())?))) {
                Some((level, mode)) => thumbnail::draw(&mut frame, level.clone(), mode, tint),
                None => {
                    _ = frame.with_child(HEADING.sized(64.0).coloured(palette::FAINT).text("∞"))
                }
            }
            card.spawn((
                LABEL
                    .sized(15.0)
                    .coloured(if is_open { palette::INK } else { palette::MUTED })
                    .text(playlist.name(18)),
                ONE_LINE,
            ));
            if is_in_progress {
                card.spawn(in_progress_mark());
            }
            card.spawn(row(1.0)).with_children(|line| {
                line.spawn((SMALL.text(index + 1), Node { flex_grow: 1.0, ..default() }));
                if !is_open {
                    line.spawn(SMALL.text(say!("locked")));
                    return;
                }
                let score = won.map(|won| grouped(won.best.score.0)).unwrap_or_default();
                line.spawn((SMALL.text(score), Node { margin: UiRect::right(px(6)), ..default() }));
                let earned = won.map_or(0, |won| won.stars as u8);
                for nth in 1..=3 {
                    let (colour, side) =
                        if nth <= earned { (palette::GOLD, 20.0) } else { (palette::EDGE, 14.0) };
                    line.spawn(star(colour, square(side)));
                }
            });
        });
    }
}

fn lines() -> Node {
    wrapping(Node {
        flex_shrink: 0.0,
        align_items: AlignItems::Start,
        padding: UiRect::bottom(px(GAP)),
        ..row(GAP)
    })
}

fn card() -> Node {
    Node {
        width: px(CARD.x),
        height: px(CARD.y),
        padding: UiRect::all(px(11)),
        ..spread(column(2.0))
    }
}

fn in_progress_mark() -> impl Bundle {
    let node = Node {
        top: px(6),
        right: px(6),
        padding: UiRect::axes(px(9), px(3)),
        border_radius: BorderRadius::MAX,
        ..floating(default())
    };
    let words = LABEL.sized(12.0).text(say!("in-progress"));
    (node, BackgroundColor(palette::VERMILION), children![(words, ONE_LINE)])
}

fn broken(file: &Path, error: &LevelError) -> impl Bundle {
    let name = printable_path(file.file_name().unwrap_or_default());
    let problem = error.problems().first().map_or_else(Phrase::default, |problem| {
        let cause = problem.cause.as_str();
        match &problem.place {
            Some(at) => say!("level-broken-at", line = at.line, column = at.column, cause = cause),
            None => say!("level-broken", cause = cause),
        }
    });
    (
        panel(Node {
            justify_content: JustifyContent::Start,
            overflow: Overflow::clip(),
            ..card()
        }),
        children![
            (LABEL.coloured(palette::BAD).text(shortened(&name, 34)), WRAPPED),
            (SMALL.sized(13.0).text(problem), WRAPPED),
        ],
    )
}
