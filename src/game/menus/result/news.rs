//! The lines of a result that tell what its stars have opened.

use bevy::prelude::*;

use crate::game::menus::main_round::MainRoundItem;
use crate::game::palette;
use crate::game::rewards::Reward;
use crate::game::widgets::{CENTRED, LABEL};
use crate::game::words::say;
use crate::save::Progress;

pub(super) fn spawn(sheet: &mut ChildSpawnerCommands, main: &MainRoundItem, progress: &Progress) {
    let is_new =
        |reward: &Reward| reward.is_open(progress) && main.help.stars_before < reward.stars();
    for reward in Reward::ALL.into_iter().filter(is_new) {
        let words = LABEL.coloured(palette::GOOD).text(say!("reward-new", name = reward.name()));
        sheet.spawn((words, CENTRED));
    }
}
