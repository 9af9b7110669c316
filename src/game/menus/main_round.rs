//! The round that the menus of pause and result speak of.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::play::{
    Clock, Finished, Help, MainBoard, RecordedMoves, Round, RoundStatus, UsualDisplay,
};
use crate::game::rounds::ChosenLevel;
use crate::rules::Status;
use crate::save::{Origin, Run};

#[derive(QueryData)]
pub(super) struct MainRound {
    pub(super) board: Entity,
    pub(super) round: &'static Round,
    pub(super) now: &'static RoundStatus,
    pub(super) clock: &'static Clock,
    pub(super) help: &'static Help,
    pub(super) chosen: Option<&'static ChosenLevel>,
    pub(super) replay: Option<&'static RecordedMoves>,
    pub(super) finished: Option<&'static Finished>,
}

pub(super) type HasUsualMenus = (With<MainBoard>, With<UsualDisplay>);

impl MainRoundItem<'_, '_> {
    pub(super) fn origin(&self) -> Origin {
        self.chosen.map(ChosenLevel::origin).unwrap_or_default()
    }

    /// The run that it is a stage of, as that stood when the stage began.
    pub(super) fn run(&self) -> Option<Run> {
        if let Origin::Run(run) = self.origin() { Some(run) } else { None }
    }

    pub(super) fn is_won(&self) -> bool {
        self.now.status == Status::Won
    }
}
