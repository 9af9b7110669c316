//! The title screen, with a card for each mode.

mod card;

use bevy::color::Color;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::art::{Art, Drawing};
use crate::game::catalog::{Catalog, Library};
use crate::game::flow::{GameSystems, Menu, Screen};
use crate::game::input::{HoldsActions, Shortcut};
use crate::game::jobs::Done;
use crate::game::language::Languages;
use crate::game::modes::Modes;
use crate::game::navigation::{Go, Opens, Route, Trail, go, go_there};
use crate::game::palette;
use crate::game::saves::{Persistent, Saves};
use crate::game::widgets::{
    BODY, ButtonColour, HEADING, button, by_shape, centred, column, floating, full, icon,
    open_button, panel, picture, row, square, wrapping,
};
use crate::game::words::{Translations, say};
use crate::rules::Cancel;
use crate::save::Progress;
use card::{Card, introduce};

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
    let root = (TitleScreen, centred(full(column(0.0))), DespawnOnExit(Screen::Title));
    commands.spawn(root).with_children(|page| {
        page.spawn(moon());
        page.spawn((
            row(22.0),
            children![icon(Art::of(Drawing::Seal), 92.0), HEADING.sized(80.0).text("Duilian")],
        ));
        page.spawn((
            BODY.sized(19.0).text(say!("motto")),
            Node { margin: UiRect::vertical(px(12)), ..default() },
        ));
        page.spawn(Node { margin: UiRect::vertical(px(20)), ..wrapping(centred(row(36.0))) })
            .with_children(|cards| {
                for ((card, (_, profile)), key) in
                    done.answer.iter().zip(modes.iter()).zip('1'..='9')
                {
                    let node = Node { width: px(400), padding: UiRect::all(px(26)), ..column(8.0) };
                    cards.spawn(panel(node)).with_children(|sheet| {
                        introduce(sheet, profile, languages.has_chinese_font);
                        card.spawn_buttons(sheet, Shortcut::Key(key), &progress);
                    });
                }
            });
        page.spawn(Node { margin: UiRect::top(px(6)), ..wrapping(centred(row(10.0))) })
            .with_children(buttons);
    });
}

fn moon() -> impl Bundle {
    let if_wide = Node { right: percent(6), top: percent(1), ..floating(square(190.0)) };
    let if_tall = Node { display: Display::None, ..default() };
    (
        by_shape(if_wide, if_tall),
        children![picture(Art::of(Drawing::Moon), Color::WHITE, full(default()))],
    )
}

fn buttons(bar: &mut ChildSpawnerCommands) {
    bar.spawn(button(say!("race"), Shortcut::Key('V'), go(Route::Race)))
        .insert(ButtonColour(palette::VERMILION));
    bar.spawn(button(say!("packs"), Shortcut::Key('P'), go(Route::Packs)));
    bar.spawn(button(say!("rules"), Shortcut::Key('U'), go(Menu::Rules)));
    bar.spawn(button(say!("records"), Shortcut::Key('O'), open_records));
    bar.spawn(button(say!("replays"), Shortcut::Key('R'), go(Route::Replays)));
    bar.spawn(open_button());
    bar.spawn(button(say!("level-editor"), Shortcut::Key('E'), new_level));
    bar.spawn(button(say!("settings"), Shortcut::Key('S'), go(Menu::Settings)));
    bar.spawn(button(say!("credits"), Shortcut::Key('C'), go(Menu::Credits)));
    bar.spawn(button(say!("quit"), Shortcut::Ctrl('Q'), quit));
}

fn open_records(_: On<Activate>, mut commands: Commands, trail: Res<Trail>, modes: Modes) {
    if let Some(mode) = trail.last_mode().or(modes.ids().first().copied()) {
        commands.trigger(Go::To(Route::Records(mode)));
    }
}

/// Opens the workbench on a file that does not exist yet, among the player's own levels.
fn new_level(_: On<Activate>, mut commands: Commands, saves: Res<Saves>, words: Res<Translations>) {
    const NUMBER: &str = "\0";
    let pattern = words.spell(&say!("new-level-file", number = NUMBER)) + ".ron";
    let find = move |saves: &Saves, _: &Cancel| {
        let name = |number: u32| pattern.replace(NUMBER, &number.to_string());
        Route::Workbench(saves.unused_path(&saves.home.levels(), name))
    };
    commands.spawn((saves.job(find, go_there), HoldsActions, DespawnOnExit(Screen::Title)));
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
