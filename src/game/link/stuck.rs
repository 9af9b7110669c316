//! What a player is offered when no pair is left.

use bevy::prelude::*;

use super::shuffle::shuffle_button;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::play::{Round, hud};
use crate::game::theme::widgets::{BODY, CENTRED, dialog};
use crate::game::theme::{Cue, Sound, say};

pub(super) fn spawn(mut commands: Commands, round: Res<Round>, mut cues: MessageWriter<Cue>) {
    cues.write(Sound::Stuck.into());
    dialog(&mut commands, DespawnOnExit(Menu::Stuck), say!("stuck-title"), |sheet| {
        sheet.spawn((BODY.text(say!("stuck-text")), CENTRED));
        sheet.spawn(hud::notice(None));
        sheet.spawn(hud::rewind_button());
        sheet.spawn(shuffle_button());
        sheet.spawn(hud::undo_button());
        sheet.spawn(hud::retry_button());
        sheet.spawn(hud::leave_button(&round, Shortcut::Escape));
    });
}
