//! How far a player has come in a campaign.

use std::fmt;

use bevy::prelude::*;

use super::playlist::{Playlist, PlaylistEntry};
use crate::game::palette;
use crate::game::widgets::{FIGURE, ONE_LINE, row, square, star};
use crate::game::words::{Spoken, say};
use crate::rules::Stars;
use crate::save::Progress;

/// So many levels past the furthest win are open, so that one hard level blocks nobody.
const OPEN_AHEAD: usize = 3;

pub(crate) struct CampaignProgress {
    /// Of the pack's own levels, without endless ones.
    pub(crate) won: usize,
    /// How many levels, from the first, are open.
    pub(crate) open: usize,
    /// The level to play next: the one after the furthest win, or at an end, one that was skipped.
    pub(crate) next: usize,
}

impl CampaignProgress {
    pub(crate) fn of(playlist: &Playlist, progress: &Progress) -> Self {
        let wins =
            Vec::from_iter(playlist.levels.iter().map(|listed| listed.result(progress).is_some()));
        let after_furthest = wins.iter().rposition(|&won| won).map_or(0, |furthest| furthest + 1);
        let skipped = || wins.iter().position(|&won| !won).unwrap_or(0);
        Self {
            won: wins.iter().take(playlist.pack.levels().count()).filter(|&&won| won).count(),
            open: after_furthest + OPEN_AHEAD,
            next: if playlist.at(after_furthest).has_level() { after_furthest } else { skipped() },
        }
    }
}

/// The stars that some levels have given, out of all that they can.
pub(crate) struct StarTotal {
    pub(crate) earned: u32,
    all: u32,
}

impl StarTotal {
    pub(crate) fn of<'a>(
        levels: impl Iterator<Item = &'a PlaylistEntry>,
        progress: &Progress,
    ) -> Self {
        let mut total = Self { earned: 0, all: 0 };
        for listed in levels {
            total.earned += listed.result(progress).map_or(0, |won| won.stars as u32);
            total.all += Stars::Three as u32;
        }
        total
    }

    /// The stars that open a chapter's bonus level: two for each of its levels.
    pub(crate) fn for_bonus(&self) -> u32 {
        self.all * 2 / 3
    }

    pub(crate) fn badge(&self) -> impl Bundle + use<> {
        let figures =
            FIGURE.sized(17.0).on_phones(14.0).coloured(palette::INK).text(self.to_string());
        let spoken = Spoken(say!("stars-of", earned = self.earned, all = self.all));
        (row(4.0), spoken, children![star(palette::STAR, square(22.0)), (figures, ONE_LINE)])
    }
}

impl fmt::Display for StarTotal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.earned, self.all)
    }
}
