//! The boards that a race can be run on.

use bevy::prelude::*;

use crate::game::catalog::{Catalog, Playlist};
use crate::game::rounds::{ChosenLevel, FreePlay};
use crate::game::words::{Phrase, say};
use crate::level::ModeId;
use crate::save::{Day, Origin};

pub(super) struct Course {
    pub(super) name: Phrase,
    /// There is none for today's daily board, which is made only if it is chosen.
    pub(super) level: Option<ChosenLevel>,
}

impl From<ChosenLevel> for Course {
    fn from(level: ChosenLevel) -> Self {
        let name = level.round.name.shortened(26);
        let name = match level.round.number.filter(|_| level.origin() == Origin::Campaign) {
            Some(number) => say!("numbered", number = number, name = name),
            None => name,
        };
        Self { name, level: Some(level) }
    }
}

/// The presets of free play, and today's board.
pub(super) fn offered_courses(free_play: Option<&FreePlay>) -> Vec<Course> {
    let mut courses = Vec::new();
    if let Some(FreePlay { usual, presets, .. }) = free_play {
        for preset in presets {
            let name =
                say!("side-by-side", first = say!("free-play"), second = preset.name.clone());
            courses.extend(
                FreePlay::deal(&preset.level).map(|level| Course { name, level: Some(level) }),
            );
        }
        if presets.is_empty() {
            courses.extend(FreePlay::deal(usual).map(Course::from));
        }
    }
    courses.push(Course {
        name: say!("daily-of", date = Day::today().date().to_string()),
        level: None,
    });
    courses
}

/// The campaign, and then the player's own levels.
pub(super) fn listed_courses(
    catalog: &Catalog,
    mode: ModeId,
) -> impl Iterator<Item = Course> + use<> {
    let levels_of =
        |playlist: Playlist| (0..).map_while(move |index| ChosenLevel::listed(playlist.at(index)));
    [catalog.campaign(mode), catalog.own(mode)].into_iter().flat_map(levels_of).map(Course::from)
}
