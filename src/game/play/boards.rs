//! Starting and leaving rounds: a board entity for each, with its share of the window.

use bevy::prelude::*;

use super::intent::Intents;
use super::playback::Playback;
use super::{Clock, Controller, CurrentIntent, Help, Modes, Notice, Origin, Paced, Round};
use crate::game::board::DragToPan;
use crate::game::flow::{GameSystems, Screen, go};
use crate::game::input::Devices;
use crate::game::persistence::Persistent;
use crate::game::theme::binding::{self, BoundTo, shown_if};
use crate::game::theme::widgets::full;
use crate::game::theme::{BackdropIndex, Toast, say};
use crate::save::{Progress, Records, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextRounds>().add_systems(OnEnter(Screen::Playing), spawn_boards);
    app.add_plugins(binding::plugin::<Round>);
    app.add_systems(Update, hand_over_roots.in_set(GameSystems::UpdateEntities));
}

/// The rounds that the next [`Screen::Playing`] shows, from left to right.
#[derive(Resource, Default)]
struct NextRounds(Vec<Round>);

/// The board that the menus speak of, and whose game is saved: the first.
#[derive(Component)]
pub(crate) struct MainBoard;

/// On a board of [`Origin::Race`]. The race brings its display and menus, in place of the usual ones.
#[derive(Component)]
pub(crate) struct Raced;

/// On a board: the node that is its rectangle of the window. Its mode fills it.
#[derive(Component)]
#[require(Intents, CurrentIntent, Notice, Playback, DragToPan)]
pub(crate) struct HudRoot(pub(crate) Entity);

pub(crate) fn main_board(world: &World) -> Option<EntityRef<'_>> {
    world.try_query_filtered::<EntityRef, With<MainBoard>>()?.single(world).ok()
}

impl Round {
    /// Starts this round, in place of any that is under way.
    pub(crate) fn begin(self, world: &mut World) {
        Self::begin_side_by_side(vec![self], world);
    }

    pub(crate) fn begin_side_by_side(rounds: Vec<Self>, world: &mut World) {
        let mut modes = rounds.iter().map(|round| round.level.mode());
        if let Some(mode) = modes.find(|mode| world.resource::<Modes>().named(mode).is_none()) {
            return world.trigger(Toast(say!("mode-missing", mode = mode)));
        }
        world.insert_resource(NextRounds(rounds));
        go(Screen::Playing)(world);
    }
}

/// A command that starts the round that follows from the main board's.
pub(crate) fn begin_next(
    next: impl Fn(&Round) -> Round + Send + Sync,
) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(round) = main_board(world).and_then(|board| board.get()).map(&next) {
            round.begin(world);
        }
    }
}

/// A command that goes back to where the main board's round was started from.
pub(crate) fn leave(world: &mut World) {
    let Some(round) = main_board(world).and_then(|board| board.get::<Round>()) else { return };
    go(match round.origin {
        _ if round.playlist.is_some() => Screen::Levels,
        Origin::Workbench => Screen::Workbench,
        Origin::Replays => Screen::Replays,
        Origin::Campaign
        | Origin::Daily(_)
        | Origin::Free
        | Origin::Run(_)
        | Origin::Own
        | Origin::Race => Screen::Title,
    })(world);
}

fn spawn_boards(
    mut commands: Commands,
    mut next: ResMut<NextRounds>,
    settings: Res<Persistent<Settings>>,
    (progress, records): (Res<Persistent<Progress>>, Res<Persistent<Records>>),
) {
    let width = 100.0 / next.0.len() as f32;
    for (index, round) in next.0.drain(..).enumerate() {
        let board = commands.spawn((Transform::default(), DespawnOnExit(Screen::Playing))).id();
        if index == 0 {
            let chapter = round.playlist.as_ref().map_or(0, |list| list.levels[list.index].chapter);
            commands.insert_resource(BackdropIndex(chapter));
            commands.entity(board).insert(MainBoard);
        }
        let place =
            Node { left: percent(width * index as f32), width: percent(width), ..full(default()) };
        let root = spawn_hud_root(&mut commands, board, place);
        commands.entity(board).insert_if(Raced, || round.origin == Origin::Race);
        let (mut clock, help) = clock_and_help(&round, &settings, &progress, &records);
        clock.is_paced = matches!(round.controller, Controller::Typical(_) | Controller::Ghost);
        commands.entity(board).insert_if(Paced::default(), || clock.is_paced);
        commands.entity(board).insert((root, clock, help, round));
    }
}

fn spawn_hud_root(commands: &mut Commands, board: Entity, place: Node) -> HudRoot {
    // This covers the buttons, so that the mouse cannot press another player's.
    let cover = (
        Node { display: Display::None, ..full(default()) },
        GlobalZIndex(9),
        shown_if(|round: &Round| !round.devices().can_point()),
    );
    let root = (place, BoundTo(board), Devices::Any, DespawnOnExit(Screen::Playing));
    HudRoot(commands.spawn(root).with_child(cover).id())
}

/// A player may change their device in the middle of a round.
fn hand_over_roots(
    boards: Query<(&Round, &HudRoot), Changed<Round>>,
    mut roots: Query<&mut Devices>,
) {
    for (round, root) in boards {
        roots.get_mut(root.0).into_iter().for_each(|mut devices| *devices = round.devices());
    }
}

fn clock_and_help(
    round: &Round,
    settings: &Settings,
    progress: &Progress,
    records: &Records,
) -> (Clock, Help) {
    let is_raced = round.origin == Origin::Race;
    let facts = round.record.as_ref().filter(|_| !is_raced).map(|record| record.details());
    let has_chosen_clock = round.origin == Origin::Free || round.is_run() || is_raced;
    let is_timed = round.is_played() || is_raced;
    let relaxed = facts.map_or(settings.relaxed && !has_chosen_clock, |it| it.relaxed);
    let facts = facts.unwrap_or_default();
    let mut helped_seeds = round.key().into_iter().flat_map(|key| records.helped_seeds(key));
    let had_help = helped_seeds.any(|seed| seed == round.seed || round.has_one_deal());
    // A game that is resumed may itself be the try that had the help.
    let helped_before = round.controller == Controller::WinningLine
        || facts.helped_before
        || had_help && !facts.helped();
    let limit = round.level.time_limit.filter(|_| is_timed && !relaxed);
    let best_before = progress.result(&round.level, round.level_id).map(|result| result.best);
    let help = Help {
        hints: facts.hints,
        used_undo: facts.used_undo,
        saw_verdict: facts.saw_verdict,
        helped_before,
        relaxed,
        best_before,
    };
    (Clock::new(limit, facts.played, is_timed), help)
}
