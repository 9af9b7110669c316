//! Finding the pictures of the lesson that a round is of.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use crate::game::art::ShowLessonPictures;
use crate::game::catalog::{Catalog, Library, Playlist};
use crate::game::flow::GameSystems;
use crate::game::jobs::Done;
use crate::game::play::Round;
use crate::level::Level;
use crate::pack::{FacePictures, is_zip};
use crate::picture::PictureFile;
use crate::rules::FacePair;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, start_reading.in_set(GameSystems::UpdateEntities));
}

/// By the names that the level's pairs give them.
type Files = BTreeMap<String, PictureFile>;

#[derive(Component)]
struct Reading;

/// The boards of a race have one level, so any of them will do.
fn start_reading(
    mut commands: Commands,
    rounds: Query<(&Round, Option<&ChosenLevel>), Changed<Round>>,
    jobs: Query<Entity, With<Reading>>,
    library: Library,
) {
    let Some((round, chosen)) = rounds.iter().find(|(round, _)| round.level.has_pictures()) else {
        return;
    };
    for job in jobs {
        commands.entity(job).try_despawn();
    }
    let level = round.level.clone();
    let playlist = chosen.and_then(|chosen| chosen.playlist.clone());
    let read = move |catalog: &Catalog| Arc::new(files_of(&level, playlist, catalog));
    let show = |done: On<Done<Arc<Files>>>, mut commands: Commands| {
        commands.trigger(ShowLessonPictures(done.answer.clone()));
    };
    commands.spawn((Reading, library.job(read, show)));
}

fn files_of(level: &Level, playlist: Option<Playlist>, catalog: &Catalog) -> Files {
    let storage = catalog.saves.home.storage();
    let names = level.picture_names();
    let file = level.file();
    if let Some(playlist) = &playlist
        && let Some(listed) = playlist.current()
    {
        playlist.pack.pictures_for(listed.level.file(), &names)
    } else if storage.is_file(file) {
        FacePictures::around(storage, file).read(file, &names)
    } else if let Some(zip) = file.ancestors().find(|path| is_zip(storage.as_ref(), path)) {
        catalog.pack_or_error(zip).pack.face_pictures().read(file, &names)
    } else {
        of_equal_pairs(level, catalog)
    }
}

/// A replay brings the text of a level, and no file. Its pictures are those of
/// the same pairs in the player's packs and own levels.
fn of_equal_pairs(level: &Level, catalog: &Catalog) -> Files {
    let mut files = Files::new();
    let count = level.picture_names().len();
    let own = iter::once_with(|| catalog.own(level.mode()));
    for playlist in catalog.packs().chain(own) {
        let pictures = playlist.pack.face_pictures();
        for other in playlist.pack.levels() {
            let shared = level.face_pairs().iter().filter(|pair| other.face_pairs().contains(pair));
            let names = shared.flat_map(FacePair::picture_names);
            let wanted = names.filter(|&name| !files.contains_key(name)).map(str::to_owned);
            let wanted = BTreeSet::from_iter(wanted);
            files.extend(pictures.read(other.file(), &wanted));
            if files.len() == count {
                return files;
            }
        }
    }
    files
}
