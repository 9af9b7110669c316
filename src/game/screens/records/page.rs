//! What the sections of the Records screen are made from.

use bevy::prelude::*;

use crate::game::catalog::Playlist;
use crate::game::rounds::FreePlay;
use crate::game::widgets::{CENTRED, FIGURE, NAME, ONE_LINE, SMALL, centred, column};
use crate::game::words::Phrase;
use crate::level::ModeId;
use crate::save::{Progress, Records};

/// The levels that a mode's records may be of.
pub(super) struct ModeLevels {
    pub(super) mode: ModeId,
    pub(super) campaign: Playlist,
    pub(super) packs: Vec<Playlist>,
}

pub(super) struct RecordsPage<'a> {
    pub(super) levels: &'a ModeLevels,
    pub(super) free_play: Option<&'a FreePlay>,
    pub(super) records: &'a Records,
    pub(super) progress: &'a Progress,
}

pub(super) fn section_heading(title: Phrase) -> impl Bundle {
    (NAME.text(title), Node { margin: UiRect::top(px(10)), flex_shrink: 0.0, ..default() })
}

/// A large figure over what it counts.
pub(super) fn labelled_figure(figure: String, label: Phrase) -> impl Bundle {
    (
        centred(column(0.0)),
        children![(FIGURE.sized(22.0).text(figure), ONE_LINE), (SMALL.text(label), CENTRED)],
    )
}
