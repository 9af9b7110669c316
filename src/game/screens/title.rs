//! The title screen, with a card for each mode.

use bevy::prelude::*;

use super::Folders;
use super::levels::Browsing;
use super::shelf::Shelf;
use crate::game::flow::{Screen, go};
use crate::game::play::{Begin, ModeInfo, Modes, Round};
use crate::game::theme::widgets::*;
use crate::game::theme::{Art, Drawing, Shortcut, Words, say};
use crate::game::workbench;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

fn spawn(mut commands: Commands, modes: Res<Modes>, words: Res<Words>) {
    let moon = Node {
        position_type: PositionType::Absolute,
        right: percent(8),
        top: percent(4),
        width: px(210),
        height: px(210),
        ..default()
    };
    commands.spawn((centred(full(column(0.0))), DespawnOnExit(Screen::Title))).with_children(
        |page| {
            page.spawn(picture(Art::of(Drawing::Moon), Color::WHITE, moon));
            page.spawn((
                row(22.0),
                children![icon(Art::of(Drawing::Seal), 92.0), HEADING.sized(80.0).text("Duilian")],
            ));
            page.spawn((
                BODY.sized(19.0).text(say!("motto")),
                Node { margin: UiRect::vertical(px(18)), ..default() },
            ));
            page.spawn(Node { margin: UiRect::vertical(px(20)), ..row(40.0) }).with_children(
                |cards| {
                    for (&mode, key) in modes.0.iter().zip('1'..='9') {
                        cards
                            .spawn(panel(Node {
                                width: px(380),
                                padding: UiRect::all(px(28)),
                                ..column(6.0)
                            }))
                            .with_children(|card| {
                                fill_card(card, mode, Shortcut::Key(key), &words);
                            });
                    }
                },
            );
            page.spawn(Node { margin: UiRect::top(px(14)), ..row(10.0) }).with_children(
                |buttons| {
                    buttons.spawn(button(say!("level-editor"), Shortcut::Key('E'), new_level));
                    buttons.spawn(button(say!("quit"), Shortcut::Key('Q'), |world| {
                        _ = world.write_message(AppExit::Success)
                    }));
                },
            );
        },
    );
}

fn fill_card(card: &mut ChildSpawnerCommands, mode: ModeInfo, key: Shortcut, words: &Words) {
    let profile = mode.profile;
    card.spawn(centred(Node { height: px(130), ..default() })).with_children(profile.emblem);
    card.spawn(spread(row(0.0))).with_children(|line| {
        line.spawn(HEADING.text((profile.name)()));
        if words.has_chinese {
            line.spawn(BODY.sized(18.0).text(profile.chinese_name));
        }
    });
    card.spawn(BODY.sized(15.0).text((profile.tagline)()));
    let play = move |world: &mut World| match Round::listed(
        Shelf::campaign(&mode, world.resource::<Folders>()).playlist(),
    ) {
        Some(round) => {
            world.insert_resource(Browsing(mode));
            world.trigger(Begin(round));
        }
        None => browse(mode)(world),
    };
    card.spawn((
        Node { margin: UiRect::top(px(34)), ..evenly(10.0) },
        children![
            main_button(say!("play"), key, play),
            button(say!("levels"), Shortcut::None, browse(mode))
        ],
    ));
}

fn browse(mode: ModeInfo) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.insert_resource(Browsing(mode));
        go(Screen::Levels)(world);
    }
}

/// Opens the workbench on a file that does not exist yet, among the player's own levels.
fn new_level(world: &mut World) {
    let folder = world.resource::<Folders>().own_levels();
    let mut names = (1..u32::MAX).map(|number| folder.join(format!("my-level-{number}.ron")));
    if let Some(file) = names.find(|file| !file.exists()) {
        workbench::open(file)(world);
    }
}
