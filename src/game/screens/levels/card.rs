//! A level on the map: its board in small, its stars and its best result.

use std::path::Path;
use std::sync::Arc;

use bevy::color::Color;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use crate::game::catalog::{CampaignProgress, Playlist, PlaylistEntry, Thumbnail, thumbnail};
use crate::game::input::{DefaultFocus, Shortcut};
use crate::game::navigation::{Route, go};
use crate::game::palette;
use crate::game::rounds::PlayListed;
use crate::game::saves::Saves;
use crate::game::widgets::{
    HEADING, LABEL, ONE_LINE, SMALL, WRAPPED, button, centred, column, floating, panel, pressable,
    row, spread, square, star, trigger, wrapping,
};
use crate::game::words::{Phrase, grouped, say, shortened};
use crate::level::{Level, LevelError, printable_path};
use crate::pack::Entry;
use crate::save::{LevelResult, Progress};

const CARD: Vec2 = vec2(176.0, 184.0);
pub(super) const GAP: f32 = 12.0;

/// The width of so many cards in a row.
pub(super) fn width_of(cards: f32) -> f32 {
    cards * (CARD.x + GAP)
}

/// Lays out the cards of one playlist.
pub(super) struct Cards<'a> {
    pub(super) progress: &'a Progress,
    pub(super) saves: &'a Saves,
    pub(super) playlist: &'a Playlist,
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
                    self.spawn_entry(slot, file, level);
                });
            }
        });
    }

    fn spawn_entry(
        &self,
        slot: &mut ChildSpawnerCommands,
        file: &Path,
        level: &Result<Arc<Level>, LevelError>,
    ) {
        match level {
            Ok(level) => {
                let mut levels = self.playlist.levels.iter();
                if let Some(index) = levels.position(|listed| Arc::ptr_eq(&listed.level, level)) {
                    self.spawn_level(slot, index);
                }
            }
            Err(error) => {
                slot.spawn(broken(file, error));
            }
        }
        if self.reached.is_none() {
            slot.spawn(button(say!("edit"), Shortcut::None, go(Route::Workbench(file.to_owned()))));
        }
    }

    /// The endless levels that have been made, and the next.
    pub(super) fn spawn_endless(&self, list: &mut ChildSpawnerCommands) {
        list.spawn(lines()).with_children(|cards| {
            for index in self.playlist.pack.levels().count()..=self.playlist.levels.len() {
                self.spawn_level(cards, index);
            }
        });
    }

    fn spawn_level(&self, slot: &mut ChildSpawnerCommands, index: usize) {
        let listed = self.playlist.levels.get(index);
        let playlist = self.playlist.at(index);
        let is_in_progress =
            listed.is_some_and(|listed| self.saves.has_game(listed.key_in_progress()));
        let is_open =
            is_in_progress || self.reached.as_ref().is_none_or(|reached| index < reached.open);
        let is_next = self.reached.as_ref().is_some_and(|reached| index == reached.next);
        let name = playlist.name().shortened(18);

        let mut card =
            slot.spawn((panel(card()), pressable(palette::PANEL, trigger(PlayListed(playlist)))));
        card.insert_if((DefaultFocus, BorderColor::all(palette::GOLD)), || is_next)
            .insert_if(InteractionDisabled, || !is_open);
        card.with_children(|card| {
            spawn_picture(card, listed, is_open);
            let colour = if is_open { palette::INK } else { palette::MUTED };
            card.spawn((LABEL.sized(15.0).coloured(colour).text(name), ONE_LINE));
            if is_in_progress {
                card.spawn(in_progress_mark());
            }
            card.spawn(row(1.0)).with_children(|line| {
                line.spawn((SMALL.text(index + 1), Node { flex_grow: 1.0, ..default() }));
                if is_open {
                    spawn_result(line, listed.and_then(|listed| listed.result(self.progress)));
                } else {
                    line.spawn(SMALL.text(say!("locked")));
                }
            });
        });
    }
}

/// An endless level that is still to make has a sign in its place.
fn spawn_picture(card: &mut ChildSpawnerCommands, listed: Option<&PlaylistEntry>, is_open: bool) {
    let tint = if is_open { Color::WHITE } else { Color::WHITE.with_alpha(0.3) };
    let mut frame = card.spawn(centred(Node { height: px(thumbnail::ROOM.y), ..default() }));
    match listed {
        Some(listed) => frame.insert(Thumbnail { level: listed.level.clone(), tint }),
        None => frame.with_child(HEADING.sized(64.0).coloured(palette::FAINT).text("∞")),
    };
}

fn spawn_result(line: &mut ChildSpawnerCommands, won: Option<LevelResult>) {
    let score = won.map(|won| grouped(won.best.score.0)).unwrap_or_default();
    line.spawn((SMALL.text(score), Node { margin: UiRect::right(px(6)), ..default() }));
    let earned = won.map_or(0, |won| won.stars as u8);
    for nth in 1..=3 {
        line.spawn(if nth <= earned {
            star(palette::GOLD, square(20.0))
        } else {
            star(palette::EDGE, square(14.0))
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
