//! Playing a level file.

use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use crate::game::catalog::{Catalog, Claims, Library};
use crate::game::jobs::Done;
use crate::game::navigation::Opens;
use crate::game::play::Opening;
use crate::game::saves::Persistent;
use crate::level::Level;
use crate::rules::Seed;
use crate::save::{Origin, Progress};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_place);
}

/// Plays a deal of a level file, or with no seed goes on with its game. If the file is of a campaign
/// or a pack, its game and its stars are those on the map.
#[derive(Event)]
pub(crate) struct PlayFile {
    pub(crate) level: Arc<Level>,
    pub(crate) seed: Option<Seed>,
}

struct PlacedFile {
    chosen: ChosenLevel,
    resumes: bool,
    claims: Claims,
}

fn find_place(wanted: On<PlayFile>, mut commands: Commands, library: Library) {
    let mut chosen = ChosenLevel::new(
        wanted.level.clone(),
        wanted.seed.unwrap_or_else(Seed::fresh),
        Origin::Own,
    );
    let resumes = wanted.seed.is_none();
    let place = move |catalog: &Catalog| {
        let playlist = catalog.around(&chosen.round.level);
        let claims = playlist.as_ref().map(|playlist| Claims::of(playlist, &catalog.saves));
        chosen.saved.level_id = playlist.and_then(|playlist| playlist.current()?.id);
        PlacedFile { chosen, resumes, claims: claims.unwrap_or_default() }
    };
    commands.spawn((library.job(place, start), Opens));
}

fn start(
    done: On<Done<PlacedFile>>,
    mut commands: Commands,
    mut progress: ResMut<Persistent<Progress>>,
) {
    let PlacedFile { chosen, resumes, claims } = &done.answer;
    claims.add_to(&mut progress);
    chosen.clone().start(&mut commands).insert_if(Opening::GameInProgress, || *resumes);
}
