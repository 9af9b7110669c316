//! Whose art, fonts and code the game is made with.

use std::env;

use bevy::prelude::*;

use crate::game::flow::Menu;
use crate::game::palette;
use crate::game::widgets::{BODY, LABEL, WRAPPED, column, menu_dialog};
use crate::game::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Credits), spawn);
}

fn spawn(mut commands: Commands) {
    let credits = [
        (say!("credit-pictures"), say!("credit-pictures-text")),
        (say!("credit-font"), say!("credit-font-text")),
        (say!("credit-game", version = env!("CARGO_PKG_VERSION")), say!("credit-game-text")),
        (say!("credit-code"), say!("credit-code-text")),
    ];
    menu_dialog(&mut commands, Menu::Credits, say!("credits"), 620.0, |sheet| {
        for (what, whose) in credits {
            sheet.spawn((
                Node { margin: UiRect::bottom(px(8)), ..column(3.0) },
                children![LABEL.coloured(palette::GOLD).text(what), (BODY.text(whose), WRAPPED)],
            ));
        }
    });
}
