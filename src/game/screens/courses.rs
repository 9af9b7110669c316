//! The boards that a race can be run on.

use bevy::prelude::*;

use crate::game::catalog::{Catalog, Playlist};
use crate::game::rounds::{ChosenLevel, FreePlay, Preset};
use crate::game::words::{Phrase, say};
use crate::level::ModeId;
use crate::save::{Day, Origin};

#[derive(Clone)]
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

/// The presets of free play, or where it has none, its usual board.
pub(super) fn free_courses(FreePlay { usual, presets, .. }: &FreePlay) -> Vec<Course> {
    if presets.is_empty() {
        return Vec::from_iter(FreePlay::deal(usual).map(Course::from));
    }
    let course = |preset: &Preset| {
        let name = say!("side-by-side", first = say!("free-play"), second = preset.name.clone());
        Some(Course { name, level: Some(FreePlay::deal(&preset.level)?) })
    };
    presets.iter().filter_map(course).collect()
}

/// Those of free play, and today's board.
pub(super) fn offered_courses(free_play: Option<&FreePlay>) -> Vec<Course> {
    let mut courses = free_play.map(free_courses).unwrap_or_default();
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
    [catalog.campaign(mode), catalog.own(mode)].into_iter().flat_map(courses_of)
}

pub(super) fn courses_of(playlist: Playlist) -> impl Iterator<Item = Course> {
    (0..).map_while(move |index| ChosenLevel::listed(playlist.at(index))).map(Course::from)
}
