//! The few things that players can say to each other.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::client::RoomClient;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::navigation::Go;
use crate::game::widgets::{button, centred, row, wrapping};
use crate::game::words::{Phrase, say};
use crate::room::protocol::{Greeting, Request};

/// Someone has greeted the room. This is who, and with what words.
#[derive(Event)]
pub(crate) struct Greeted(pub(crate) Phrase);

pub(super) fn greeting_words(greeting: Greeting) -> Phrase {
    match greeting {
        Greeting::Hello => say!("greeting-hello"),
        Greeting::GoodLuck => say!("greeting-good-luck"),
        Greeting::WellPlayed => say!("greeting-well-played"),
        Greeting::Oops => say!("greeting-oops"),
        Greeting::Again => say!("greeting-again"),
    }
}

/// Each also closes any menu that it is in.
pub(crate) fn greeting_buttons() -> impl Bundle {
    let buttons = Greeting::ALL.map(|greeting| {
        let greet = move |_: On<Activate>, mut commands: Commands, room: If<Res<RoomClient>>| {
            room.send(&Request::Greet { greeting });
            commands.trigger(Go::Menu(Menu::None));
        };
        button(greeting_words(greeting), Shortcut::None, greet)
    });
    (wrapping(centred(row(6.0))), Children::spawn(SpawnIter(buttons.into_iter())))
}
