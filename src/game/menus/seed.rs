//! Typing in a seed, to play the same deal as someone else.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::flow::{GameSystems, Menu};
use crate::game::input::Shortcut;
use crate::game::navigation::{Go, go};
use crate::game::play::{MainBoard, Restart, RestartWith};
use crate::game::shape::ByShape;
use crate::game::widgets::{CENTRED, FIGURE, Widgets, button, dialog, grid, main_button};
use crate::game::words::{Announced, Phrase, say};
use crate::rules::Seed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Seed), spawn);
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// On the text that shows it.
#[derive(Component, Default)]
struct TypedSeed(Option<Seed>);

#[derive(Component)]
struct PlayButton;

fn spawn(mut commands: Commands) {
    dialog(&mut commands, DespawnOnExit(Menu::Seed), say!("type-seed"), |sheet| {
        sheet.spawn((
            FIGURE.on_phones(20.0).blank(),
            TypedSeed::default(),
            Announced::AtEachChange,
            CENTRED,
        ));
        sheet
            .spawn(ByShape { wide: grid(3, 8.0), tall: grid(3, 8.0), low: grid(6, 6.0) })
            .with_children(|keypad| {
                for digit in "1234567890".chars() {
                    // The label is the key already.
                    let label = Phrase::from(digit.to_string());
                    keypad
                        .spawn(button(label, Shortcut::None, type_digit(digit)))
                        .insert(Shortcut::Key(digit));
                }
                keypad.spawn(button(say!("erase"), Shortcut::Backspace, erase));
            });
        sheet.spawn((main_button(say!("play"), Shortcut::Enter, play), PlayButton));
        sheet.spawn(button(say!("back"), Shortcut::Escape, go(Go::BackFromMenu)));
    });
}

/// A digit that would make the number too large for a seed is not taken.
fn type_digit(digit: char) -> impl Fn(On<Activate>, Single<&mut TypedSeed>) {
    move |_, mut typed| {
        if let Ok(longer) = format!("{}{digit}", typed.0.unwrap_or_default()).parse() {
            typed.0 = Some(Seed(longer));
        }
    }
}

fn erase(_: On<Activate>, mut typed: Single<&mut TypedSeed>) {
    typed.0 = typed.0.map(|Seed(number)| Seed(number / 10)).filter(|&seed| seed != Seed(0));
}

fn play(
    _: On<Activate>,
    mut commands: Commands,
    typed: Single<&TypedSeed>,
    board: Single<Entity, With<MainBoard>>,
) {
    if typed.0.is_some() {
        commands.trigger(Restart { board: *board, how: RestartWith::Deal(typed.0) });
    }
}

fn show(
    text: Single<(Entity, &TypedSeed)>,
    play_button: Single<Entity, With<PlayButton>>,
    mut widgets: Widgets,
) {
    let (text, TypedSeed(seed)) = *text;
    widgets.set_text(text, seed.map_or("…".to_owned(), |seed| seed.to_string()));
    widgets.set_enabled(*play_button, seed.is_some());
}
