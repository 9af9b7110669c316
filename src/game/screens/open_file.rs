//! Opening a file that is chosen, or dropped on the window.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::catalog::Catalog;
use super::earlier_results::Results;
use super::show_pack;
use crate::game::flow::{GameSystems, OpenFile, ReturnTo, Screen};
use crate::game::jobs::Job;
use crate::game::persistence::SaveStore;
use crate::game::play::{Modes, Origin, Round};
use crate::game::race::Race;
use crate::game::theme::{Toast, say};
use crate::game::workbench::{Exit, LevelDocument, leave};
use crate::pack::{Inheritance, Installed, Pack, Shelf, ShelfChange};
use crate::save::{FileError, Home, Record};
use crate::{Level, LevelError, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_drops.in_set(GameSystems::Receive)).add_observer(start_reading);
}

/// A level was opened while a pack is edited.
#[derive(Event)]
pub(crate) struct LevelForPack(pub(crate) Arc<Level>);

enum Content {
    Pack(Result<OpenedPack, LevelError>),
    Level(Arc<Level>),
    Game(Result<Box<Record>, FileError>),
    Other,
}

struct OpenedPack {
    installed: Installed,
    /// From the packs that may be earlier editions of it.
    inheritances: Vec<Inheritance>,
}

fn take_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone()));
        }
    }
}

fn start_reading(
    request: On<OpenFile>,
    mut commands: Commands,
    saves: Res<SaveStore>,
    screen: Res<State<Screen>>,
) {
    let (file, home) = (request.0.clone(), saves.home.clone());
    if *screen == Screen::PackEditor && Pack::is_folder(&file) {
        return commands.queue(show_pack(file, Screen::PackEditor));
    }
    commands.spawn(Job::new(move |_| read(file, &home), open));
}

fn install(pack: Pack, home: &Home) -> Result<OpenedPack, LevelError> {
    let is_in = |folder: PathBuf| pack.path().parent() == Some(&folder);
    let is_listed = is_in(home.packs()) || is_in(home.own_packs()) && !pack.is_zipped();
    if is_listed {
        let installed = Installed { zip: pack.path().into(), change: ShelfChange::NothingReplaced };
        return Ok(OpenedPack { installed, inheritances: Vec::new() });
    }
    let shelf = Shelf::of(home);
    let installed = shelf.install(&pack)?;
    let pack = Pack::open_installed(&installed.zip)?;
    let inheritances = shelf.packs().flat_map(|other| pack.inheritances_from(&other)).collect();
    Ok(OpenedPack { installed, inheritances })
}

fn show_installed(
    In(OpenedPack { installed, inheritances }): In<OpenedPack>,
    mut commands: Commands,
    mut results: Results,
    document: Option<Res<LevelDocument>>,
) {
    results.inherit(&inheritances);
    let news = match installed.change {
        ShelfChange::NothingReplaced => document.as_ref().map(|_| say!("pack-installed")),
        ShelfChange::ReplacedAnotherEdition => Some(say!("pack-replaced")),
        ShelfChange::KeptNewerEdition => Some(say!("pack-newer-stays")),
    };
    news.into_iter().for_each(|news| commands.trigger(Toast(news)));
    if document.is_none() {
        commands.insert_resource(ReturnTo(Screen::Packs));
        commands.queue(show_pack(installed.zip, Screen::Levels));
    }
}

fn read(file: PathBuf, home: &Home) -> (Content, PathBuf) {
    if Pack::is_meant(&file) {
        return (Content::Pack(Pack::open(&file).and_then(|pack| install(pack, home))), file);
    }
    let content = match Level::open(&file) {
        Ok(level) => Content::Level(Arc::new(level)),
        Err(_) if Record::is_meant(&file) => Content::Game(Record::open(&file).map(Box::new)),
        Err(_) => Content::Other,
    };
    (content, file)
}

/// Plays a deal of a level file, or with no seed goes on with its game. If the file is of a campaign
/// or a pack, its game and its stars are those on the map.
pub(crate) fn play_file(
    (In(level), In(seed)): (In<Arc<Level>>, In<Option<Seed>>),
    mut commands: Commands,
    catalog: Catalog,
    mut results: Results,
) {
    let playlist = catalog.around(&level);
    playlist.iter().for_each(|playlist| results.claim(playlist));
    let level_id = playlist.and_then(|playlist| playlist.levels.get(playlist.index)?.id);
    let round =
        Round { level_id, ..Round::new(level, seed.unwrap_or_else(Seed::fresh), Origin::Own) };
    commands.queue(
        move |world: &mut World| {
            if seed.is_some() { round.begin(world) } else { round.begin_or_resume(world) }
        },
    );
}

/// A level is played, and a challenge is raced. A replay is watched, or raced if a race is being
/// chosen. The workbench takes whatever is dropped on it, and any other file, to show what is wrong
/// with it. A pack shows its map, unless that would take the author from the workbench.
fn open(In((content, file)): In<(Content, PathBuf)>, world: &mut World) {
    let is_editing = world.contains_resource::<LevelDocument>();
    let screen = **world.resource::<State<Screen>>();
    let can_play =
        |level: &Level| !is_editing && world.resource::<Modes>().named(level.mode()).is_some();
    match content {
        Content::Pack(Ok(pack)) => _ = world.run_system_cached_with(show_installed, pack),
        Content::Pack(Err(error)) => world.trigger(Toast((&error).into())),
        Content::Level(level) if screen == Screen::PackEditor => world.trigger(LevelForPack(level)),
        Content::Level(level) if can_play(&level) => {
            _ = world.run_system_cached_with(play_file, (level, None))
        }
        Content::Game(Ok(game)) if can_play(game.level()) => {
            if game.is_challenge() || screen == Screen::Race {
                Race::against_ghost(*game).begin(world)
            } else {
                Round::replay(*game).begin(world)
            }
        }
        Content::Game(Err(error)) => world.trigger(Toast(error.to_string().into())),
        Content::Level(_) | Content::Game(_) | Content::Other => {
            leave(Exit::OtherFile(file))(world)
        }
    }
}
