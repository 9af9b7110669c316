//! The boards that a race can be run on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::catalog::{Catalog, Playlist};
use crate::game::modes::PerMode;
use crate::game::rounds::{ChosenLevel, DailyLevel, FreePlay};
use crate::game::words::{Phrase, say};
use crate::level::ModeId;
use crate::save::{Day, Origin};

pub(super) struct Course {
    pub(super) name: Phrase,
    pub(super) level: ChosenLevel,
}

impl From<ChosenLevel> for Course {
    fn from(level: ChosenLevel) -> Self {
        let name = level.round.name.shortened(26);
        let name = match level.round.number.filter(|_| level.origin() == Origin::Campaign) {
            Some(number) => say!("numbered", number = number, name = name),
            None => name,
        };
        Self { name, level }
    }
}

/// The levels that the modes make themselves.
#[derive(SystemParam)]
pub(super) struct Offers<'w, 's> {
    free_play: PerMode<'w, 's, FreePlay>,
    daily: PerMode<'w, 's, DailyLevel>,
}

impl Offers<'_, '_> {
    /// The presets of free play, and today's board.
    pub(super) fn courses(&self, mode: ModeId) -> Vec<Course> {
        let mut courses = Vec::new();
        if let Some(FreePlay { usual, presets, .. }) = self.free_play.get(mode) {
            for preset in presets {
                let name =
                    say!("side-by-side", first = say!("free-play"), second = preset.name.clone());
                courses.extend(FreePlay::deal(&preset.level).map(|level| Course { name, level }));
            }
            if presets.is_empty() {
                courses.extend(FreePlay::deal(usual).map(Course::from));
            }
        }
        courses.extend(
            self.daily.get(mode).and_then(|daily| daily.of(Day::today())).map(Course::from),
        );
        courses
    }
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
