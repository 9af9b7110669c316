//! A move, one step at a time: swap, then scan, clear, fall and refill until no run is left.
//!
//! The move counts at once, in the session. These systems play it again on a copy, at a pace that
//! the eye can follow, and the entities follow the copy.

use bevy::prelude::*;

use super::timing::Timing;
use crate::game::board::motion::{Shake, Travel, Tween};
use crate::game::board::{Table, spot};
use crate::game::flow::Screen;
use crate::game::play::{Attempt, Holds, Session};
use crate::game::rest::{Need, Wake};
use crate::game::theme::{Cue, Sound, Tempo};
use crate::rules::swap::{Cascade, Content, Event, Goal, Piece, Runs, Swap, Token};
use crate::rules::{Game, Grid, Illegal, Move};

/// The position that the entities show.
#[derive(Resource, Deref)]
pub(super) struct Shown(Swap);

/// The move under way. It holds back other input until it ends.
#[derive(Component)]
#[require(Holds)]
pub(super) struct Cascading {
    cascade: Cascade,
    next: Step,
    /// Seconds until the last step has been seen.
    pub(super) wait: f32,
}

enum Step {
    Scan,
    Clear(Runs),
    Fall,
    Finish,
    Rest,
}

impl Cascading {
    fn due(&self) -> Option<&Step> {
        (self.wait <= 0.0).then_some(&self.next)
    }

    /// Goes on to `next` once the entities have said how long they need for this step.
    fn then(&mut self, next: Step) {
        (self.next, self.wait) = (next, f32::EPSILON);
    }
}

/// What one step did.
#[derive(Message)]
pub(super) struct Stepped {
    pub(super) before: Grid<Token>,
    pub(super) after: Grid<Token>,
    pub(super) events: Vec<Event>,
    pub(super) timing: Timing,
    /// The clearing steps so far in this move.
    pub(super) depth: u32,
    /// The goals that were not yet met before it.
    pub(super) wanted: Vec<Goal>,
}

impl Stepped {
    pub(super) fn is_clearing(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Scored(..)))
    }

    pub(super) fn pearls_collected(&self) -> usize {
        let pearls = |board: &Grid<Token>| {
            board.iter().filter(|(_, token)| token.content == Content::Piece(Piece::Pearl)).count()
        };
        pearls(&self.before).saturating_sub(pearls(&self.after))
    }
}

impl Shown {
    fn step(&mut self, depth: u32, step: impl FnOnce(&mut Swap, &mut Vec<Event>)) -> Stepped {
        let (before, mut events) = (self.board(), Vec::new());
        let wanted =
            self.progress().into_iter().filter(|it| it.left > 0).map(|it| it.goal).collect();
        step(&mut self.0, &mut events);
        Stepped { before, after: self.board(), timing: Timing::of(&events), events, depth, wanted }
    }
}

pub(super) fn catch_up(mut commands: Commands, session: Res<Session<Swap>>) {
    commands.insert_resource(Shown(Swap::clone(session.game())));
}

pub(super) fn swap(
    mut attempts: MessageReader<Attempt>,
    (mut session, mut shown): (ResMut<Session<Swap>>, If<ResMut<Shown>>),
    mut table: Table,
    mut steps: MessageWriter<Stepped>,
    mut cues: MessageWriter<Cue>,
) {
    for &Attempt(swap) in attempts.read() {
        match session.play(swap) {
            Ok(()) => {
                steps.write(shown.step(0, |game, events| {
                    let Ok(cascade) = game.begin(swap, events) else { return };
                    let cascading = Cascading { cascade, next: Step::Scan, wait: f32::INFINITY };
                    table.commands.spawn((cascading, DespawnOnExit(Screen::Playing)));
                }));
            }
            Err(Illegal::GameOver) => {}
            Err(why) => {
                refuse(&mut table, swap, why);
                cues.write(Sound::Refuse.into());
            }
        }
    }
}

/// Gems that make no run slide there and back. Those that cannot move at all shake.
fn refuse(table: &mut Table, swap: Move, why: Illegal) {
    let gems = table.tiles();
    for (home, away) in [(swap.from, swap.to), (swap.to, swap.from)] {
        let Some(&gem) = gems.get(&home) else { continue };
        match why {
            Illegal::NoRun => {
                table.commands.entity(gem).insert(Travel::there_and_back(spot(home), spot(away)))
            }
            _ => table.commands.entity(gem).insert(Tween::new(Shake)),
        };
    }
}

pub(super) fn wait(
    mut commands: Commands,
    cascading: Single<(Entity, &mut Cascading)>,
    tempo: Res<Tempo>,
    mut wake: ResMut<Wake>,
) {
    let (entity, mut cascading) = cascading.into_inner();
    wake.need(Need::Frame);
    // A very long cascade gathers speed, so that it is never a long wait.
    cascading.wait -= tempo.seconds * (cascading.cascade.depth() as f32 / 6.0).max(1.0);
    if let Some(Step::Rest) = cascading.due() {
        commands.entity(entity).despawn();
    }
}

pub(super) fn scan_runs(
    mut cascading: Single<&mut Cascading>,
    shown: If<Res<Shown>>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some(Step::Scan) = cascading.due() {
        cues.write_batch((cascading.cascade.depth() > 0).then_some(Sound::Land.into()));
        cascading.next = shown.scan(&cascading.cascade).map_or(Step::Finish, Step::Clear);
    }
}

pub(super) fn clear_runs(
    mut cascading: Single<&mut Cascading>,
    mut shown: If<ResMut<Shown>>,
    mut steps: MessageWriter<Stepped>,
) {
    if let Some(Step::Clear(runs)) = cascading.due() {
        let (runs, cascade) = (Runs::clone(runs), &mut cascading.cascade);
        steps.write(
            shown.step(cascade.depth() + 1, |game, events| game.clear(cascade, runs, events)),
        );
        cascading.then(Step::Fall);
    }
}

pub(super) fn fall_and_refill(
    mut cascading: Single<&mut Cascading>,
    mut shown: If<ResMut<Shown>>,
    mut steps: MessageWriter<Stepped>,
) {
    if let Some(Step::Fall) = cascading.due() {
        steps.write(shown.step(cascading.cascade.depth(), |game, events| game.fall(events)));
        cascading.then(Step::Scan);
    }
}

pub(super) fn finish(
    mut cascading: Single<&mut Cascading>,
    mut shown: If<ResMut<Shown>>,
    mut steps: MessageWriter<Stepped>,
) {
    if let Some(Step::Finish) = cascading.due() {
        let cascade = Cascade::clone(&cascading.cascade);
        steps.write(shown.step(cascade.depth(), |game, events| game.finish(cascade, events)));
        cascading.then(Step::Rest);
    }
}
