//! Starting a level, dealing it, and leaving it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{InPlay, Modes, Notice, Pilot, Playable, looks};
use crate::game::board::{Board, Halo, Selected, Table, unmark};
use crate::game::flow::{Frame, Screen, go};
use crate::game::jobs::Job;
use crate::game::theme::say;
use crate::rules::{Deal, History};
use crate::{Level, Position, Seed, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Jumped>().add_observer(begin);
}

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), deal::<M>);
    app.add_systems(OnExit(Screen::Playing), |mut commands: Commands| {
        commands.remove_resource::<Session<M>>()
    });
    let follow = (unmark::<Selected>, lay_out::<M>).run_if(on_message::<Jumped>);
    app.add_systems(Update, follow.in_set(Frame::Follow).in_set(InPlay::of::<M>()));
}

/// What is being played.
#[derive(Resource, Clone)]
pub(crate) struct Round {
    pub(crate) level: Arc<Level>,
    pub(crate) seed: Seed,
    pub(crate) pilot: Pilot,
    pub(crate) origin: Origin,
}

/// Where a round was started from, which is where leaving it leads.
#[derive(Clone)]
pub(crate) enum Origin {
    CommandLine,
    List(Playlist),
    Workbench,
}

/// A level's place among others.
#[derive(Clone)]
pub(crate) struct Playlist {
    pub(crate) levels: Arc<[Arc<Level>]>,
    pub(crate) index: usize,
}

impl Round {
    pub(crate) fn new(level: Arc<Level>, seed: Seed) -> Self {
        Self { level, seed, pilot: Pilot::Player, origin: Origin::CommandLine }
    }

    /// A fresh deal of the level that `playlist` points at.
    pub(crate) fn listed(playlist: Playlist) -> Option<Self> {
        let level = playlist.levels.get(playlist.index)?.clone();
        Some(Self { origin: Origin::List(playlist), ..Self::new(level, Seed::fresh()) })
    }

    pub(crate) fn next(&self) -> Option<Self> {
        let Origin::List(playlist) = &self.origin else { return None };
        Self::listed(Playlist { index: playlist.index + 1, ..playlist.clone() })
    }
}

/// Starts a round, in place of any that is under way.
#[derive(Event)]
pub(crate) struct Begin(pub(crate) Round);

/// The game by the rules: the truth that the entities follow.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Session<M: Playable>(History<M>);

/// The position changed all at once, as by a deal, a shuffle or an undo.
#[derive(Message)]
pub(crate) struct Jumped;

/// The position of the level in play, by the rules. The entities may still be catching up with it.
pub fn position(world: &World) -> Option<Position> {
    world.get_resource::<Modes>()?.0.iter().find_map(|mode| (mode.position)(world))
}

/// A command that starts the present round again, after `change`.
pub(crate) fn begin_again(change: fn(&mut Round)) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let mut round = Round { pilot: Pilot::Player, ..world.resource::<Round>().clone() };
        change(&mut round);
        world.trigger(Begin(round));
    }
}

/// A command that goes back to where the round was started from.
pub(crate) fn leave(world: &mut World) {
    go(match world.resource::<Round>().origin {
        Origin::CommandLine => Screen::Title,
        Origin::List(_) => Screen::Levels,
        Origin::Workbench => Screen::Workbench,
    })(world);
}

fn begin(begin: On<Begin>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    commands.insert_resource(begin.0.clone());
    screen.set(Screen::Playing);
}

fn deal<M: Playable>(mut commands: Commands, round: Res<Round>) {
    let Some(setup) = M::setup(&round.level).cloned() else { return };
    let seed = round.seed;
    commands.spawn((
        Job::new(move || M::deal(&setup, seed), set_table::<M>),
        DespawnOnExit(Screen::Playing),
    ));
}

fn set_table<M: Playable>(
    In(deal): In<Deal<M>>,
    mut commands: Commands,
    mut jumps: MessageWriter<Jumped>,
) {
    let board = Board { size: deal.game.board().size(), margin: M::PROFILE.margin };
    commands.spawn((board, Halo(M::halo()), DespawnOnExit(Screen::Playing)));
    commands.insert_resource(Notice(match deal.verdict {
        Verdict::Solved(_) => None,
        Verdict::Unsolvable => Some(say!("deal-unwinnable")),
        Verdict::Unknown => Some(say!("deal-unproved")),
    }));
    commands.insert_resource(Session(History::new(deal)));
    jumps.write(Jumped);
}

fn lay_out<M: Playable>(mut table: Table, session: Res<Session<M>>) {
    table.lay_out(&looks::<M>(session.game()));
}
