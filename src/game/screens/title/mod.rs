//! The title screen: a card for each game, and the ways to all else.

mod card;

use bevy::color::Color;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::art::{Art, Drawing};
use crate::game::catalog::{Catalog, Library};
use crate::game::flow::{GameSystems, Menu, Screen};
use crate::game::input::Shortcut;
use crate::game::jobs::Done;
use crate::game::language::Languages;
use crate::game::modes::Modes;
use crate::game::navigation::{Opens, go};
use crate::game::saves::Persistent;
use crate::game::shape::{ByShape, by_size};
use crate::game::widgets::{
    BODY, CENTRED, HEADING, centred, column, evenly, full, picture, row, square, tool_button,
};
use crate::game::words::say;
use crate::platform;
use crate::save::Progress;
use card::Card;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, load.in_set(GameSystems::UpdateUi).run_if(in_state(Screen::Title)));
}

/// On the screen's root node, and on the job that reads what it is to show.
#[derive(Component)]
struct TitleScreen;

fn load(
    mut commands: Commands,
    present: Query<(), Or<(With<TitleScreen>, With<Opens>)>>,
    next_screen: Res<NextState<Screen>>,
    library: Library,
) {
    if present.is_empty() && matches!(*next_screen, NextState::Unchanged) {
        let read = |catalog: &Catalog| {
            Vec::from_iter(catalog.modes.iter().map(|&mode| Card::read(catalog, mode)))
        };
        commands.spawn((TitleScreen, library.job(read, spawn), DespawnOnExit(Screen::Title)));
    }
}

fn spawn(
    done: On<Done<Vec<Card>>>,
    mut commands: Commands,
    modes: Modes,
    languages: Res<Languages>,
    progress: Res<Persistent<Progress>>,
) {
    let page = |gap: f32| Node { padding: UiRect::all(px(6)), ..centred(full(column(gap))) };
    let page = ByShape { wide: page(22.0), tall: page(12.0), low: page(6.0) };
    let cards =
        |way, gap: f32| Node { width: percent(100), flex_direction: way, ..centred(row(gap)) };
    let cards = ByShape {
        wide: cards(FlexDirection::Row, 32.0),
        tall: cards(FlexDirection::Column, 12.0),
        low: cards(FlexDirection::Row, 8.0),
    };
    commands.spawn((TitleScreen, page, DespawnOnExit(Screen::Title))).with_children(|page| {
        page.spawn(logo());
        page.spawn(cards).with_children(|cards| {
            for ((card, (_, profile)), key) in done.answer.iter().zip(modes.iter()).zip('1'..='9') {
                let other_name = languages.has_chinese_font.then(|| profile.other_name.clone());
                card.spawn(cards, profile, other_name, Shortcut::Key(key), &progress);
            }
        });
        let mut buttons = page.spawn(buttons());
        if platform::OWNS_WINDOW {
            buttons.with_child(tool_button(Drawing::Door, say!("quit"), Shortcut::Ctrl('Q'), quit));
        }
    });
}

fn logo() -> impl Bundle {
    let seal = (
        picture(Art::of(Drawing::Seal), Color::WHITE, default()),
        by_size(square(84.0), square(48.0)),
    );
    let name = (row(14.0), children![seal, HEADING.sized(72.0).on_phones(40.0).text("Duilian")]);
    let motto = (BODY.sized(19.0).on_phones(13.0).text(say!("motto")), CENTRED);
    (
        ByShape { wide: centred(column(6.0)), tall: centred(column(4.0)), low: centred(row(16.0)) },
        children![name, motto],
    )
}

fn buttons() -> impl Bundle {
    let bar = |width: f32| Node { width: px(width), max_width: percent(100), ..evenly(8.0) };
    (
        by_size(bar(560.0), bar(400.0)),
        children![
            tool_button(Drawing::Dice, say!("ways"), Shortcut::Key('M'), go(Menu::Ways)),
            tool_button(Drawing::Brush, say!("create"), Shortcut::Key('C'), go(Menu::Create)),
            tool_button(Drawing::Gear, say!("settings"), Shortcut::Key('S'), go(Menu::Settings)),
        ],
    )
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
