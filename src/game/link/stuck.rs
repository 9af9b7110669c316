//! What a player is offered when no pair is left. It covers the buttons, and leaves the board in sight.

use bevy::prelude::*;

use super::shuffle::shuffle_button;
use crate::game::flow::Menu;
use crate::game::input::Modal;
use crate::game::play::hud;
use crate::game::theme::widgets::{NAME, ONE_LINE, centred, column, full, row, wrapping};
use crate::game::theme::{Cue, Sound, palette, say};

pub(super) fn spawn(mut commands: Commands, mut cues: MessageWriter<Cue>) {
    cues.write(Sound::Stuck.into());
    let strip = Node {
        padding: UiRect::all(px(13)),
        border: UiRect::top(px(2)),
        ..wrapping(centred(row(8.0)))
    };
    let title = (
        NAME.coloured(palette::BAD).text(say!("stuck-title")),
        ONE_LINE,
        Node { margin: UiRect::right(px(14)), ..default() },
    );
    commands.spawn((
        Modal,
        Node { justify_content: JustifyContent::End, ..full(column(0.0)) },
        GlobalZIndex(10),
        DespawnOnExit(Menu::Stuck),
        children![(
            strip,
            BackgroundColor(palette::PANEL),
            BorderColor::all(palette::BAD),
            children![
                title,
                hud::rewind_button(),
                shuffle_button(),
                hud::undo_button(),
                hud::retry_button(),
                hud::pause_button()
            ],
        )],
    ));
}
