//! The endless run: stage after stage, until one is lost.

use std::sync::Arc;

use bevy::prelude::*;

use super::{LatestRecord, Origin, Playable, Round, Session};
use crate::game::flow::GameSystems;
use crate::save::Run;
use crate::{Level, Seed, Status};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, prepare_next_stage::<M>.in_set(GameSystems::UpdateUi));
}

/// A mode's endless run.
#[derive(Clone, Copy)]
pub(crate) struct EndlessRun {
    /// The hints and the shuffles that must last the whole run.
    pub(crate) hints: u32,
    pub(crate) shuffles: u32,
    /// The text of the level that a run has come to.
    pub(crate) level: fn(&Run) -> String,
}

/// On a board whose stage is cleared.
#[derive(Component)]
pub(crate) struct NextStage(pub(crate) Round);

impl EndlessRun {
    pub(crate) fn first_stage(self) -> Option<Round> {
        let Self { hints, shuffles, .. } = self;
        self.stage(Run { seed: Seed::fresh().0, hints, shuffles, ..default() })
    }

    fn stage(self, run: Run) -> Option<Round> {
        let level = Level::parse("Endless run.ron", (self.level)(&run)).ok()?;
        let seed = Seed(run.seed.wrapping_add(run.stage.into()));
        Some(Round::new(Arc::new(level), seed, Origin::Run(run)))
    }
}

fn prepare_next_stage<M: Playable>(
    mut commands: Commands,
    board: Single<(Entity, &LatestRecord, &Session<M>, &Round), Changed<LatestRecord>>,
) {
    let (board, LatestRecord { record, .. }, session, round) = *board;
    let (Origin::Run(run), Some(endless)) = (round.origin, M::PROFILE.endless_run) else { return };
    if record.outcome().status == Status::Won {
        let hints = run.hints.saturating_sub(record.details().hints);
        let shuffles = M::shuffles_to_carry(session.game());
        if let Some(next) = endless.stage(run.after(record, hints, shuffles)) {
            commands.entity(board).insert(NextStage(next));
        }
    }
}
