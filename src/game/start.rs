//! The screen on which the game opens.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::flow::OpenFile;
use crate::game::navigation::{Go, Opens, Route, go_there};
use crate::game::race::{Opponent, Race, StartRace, SuggestRace};
use crate::game::rounds::{ChosenLevel, PlayFile, replay};
use crate::game::saves::Saves;
use crate::level::Level;
use crate::pack::Pack;
use crate::platform::LinkFollowed;
use crate::rules::Seed;
use crate::save::{Origin, Record};

#[derive(Resource, Clone, Debug, Default)]
pub(crate) enum Start {
    #[default]
    Title,
    /// Whatever a drop of this file on the title screen leads to.
    Open(PathBuf),
    /// Whatever this link or code leads to.
    Link(String),
    Play {
        level: Level,
        seed: Option<Seed>,
    },
    Pack(PathBuf),
    /// A level file, or the folder of a pack.
    Edit(PathBuf),
    Replay(Box<Record>),
    Race {
        level: Level,
        seed: Option<Seed>,
        opponent: Opponent,
    },
    RaceGhost(Box<Record>),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start);
}

fn start(mut commands: Commands, start: Res<Start>, saves: Res<Saves>) {
    match start.clone() {
        Start::Title => {}
        Start::Open(file) => commands.trigger(OpenFile(file)),
        Start::Link(text) => commands.trigger(LinkFollowed(text)),
        Start::Play { level, seed } => commands.trigger(PlayFile { level: Arc::new(level), seed }),
        Start::Pack(path) => commands.trigger(Go::To(Route::Pack(path))),
        Start::Edit(path) => {
            commands.spawn((saves.job(move |saves, _| editor_of(path, saves), go_there), Opens));
        }
        Start::Replay(game) => replay::watch(&mut commands, *game),
        Start::Race { level, seed, opponent } => {
            let course =
                ChosenLevel::new(Arc::new(level), seed.unwrap_or_else(Seed::fresh), Origin::Own);
            // "Another race" then offers the same.
            commands
                .trigger(SuggestRace { course: course.clone(), opponent: Some(opponent.clone()) });
            commands.trigger(StartRace(Race::new(course, opponent)));
        }
        Start::RaceGhost(game) => commands.trigger(StartRace(Race::against_ghost(*game))),
    }
}

fn editor_of(path: PathBuf, saves: &Saves) -> Route {
    if Pack::is_meant_in(saves.storage(), &path) {
        Route::PackEditor(path)
    } else {
        Route::Workbench(path)
    }
}
