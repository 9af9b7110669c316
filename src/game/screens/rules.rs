//! The rules of each mode, with a picture for every piece.

use bevy::prelude::*;

use super::pause::back;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::play::{Modes, Round, Topic};
use crate::game::theme::binding::{self, shown_if, tinted};
use crate::game::theme::widgets::{self, *};
use crate::game::theme::{Art, Drawing, palette, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenAt>().add_plugins(binding::plugin::<OpenAt>);
    app.add_systems(OnEnter(Menu::Rules), spawn);
}

/// The word of the mode whose rules are shown.
#[derive(Resource, Default)]
struct OpenAt(&'static str);

fn spawn(
    mut commands: Commands,
    modes: Res<Modes>,
    round: Option<Res<Round>>,
    mut open_at: ResMut<OpenAt>,
) {
    let first = modes.0.first().map(|mode| mode.profile.word);
    open_at.0 = round.map(|round| round.level.setup.mode_word()).or(first).unwrap_or_default();
    wide_dialog(&mut commands, DespawnOnExit(Menu::Rules), say!("rules"), 960.0, |sheet| {
        sheet.spawn(centred(row(10.0))).with_children(|tabs| {
            for mode in &modes.0 {
                let word = mode.profile.word;
                let mark = tinted(
                    move |open_at: &OpenAt| {
                        if open_at.0 == word { palette::GOLD } else { Color::NONE }
                    },
                );
                tabs.spawn(tab((mode.profile.name)(), mark, move |world| {
                    world.resource_mut::<OpenAt>().0 = word
                }));
            }
        });
        for mode in &modes.0 {
            let word = mode.profile.word;
            let page = Node {
                min_height: px(462),
                align_content: AlignContent::Start,
                ..wrapping(row(0.0))
            };
            sheet.spawn((page, shown_if(move |open_at: &OpenAt| open_at.0 == word))).with_children(
                |page| {
                    (mode.profile.topics)().into_iter().for_each(|topic| spawn_topic(page, topic));
                },
            );
        }
        sheet.spawn(main_button(say!("back"), Shortcut::Escape, back));
    });
}

fn spawn_topic(page: &mut ChildSpawnerCommands, Topic { picture, text }: Topic) {
    let node = Node {
        width: percent(50),
        min_width: px(440),
        height: px(77),
        padding: UiRect::right(px(16)),
        ..row(12.0)
    };
    page.spawn(node).with_children(|topic| {
        topic.spawn(centred(Node { width: px(100), flex_shrink: 0.0, ..default() })).with_children(
            |pictures| {
                let side = (100.0 / picture.len() as f32).min(52.0);
                for art in picture {
                    let tint = if [Drawing::Star, Drawing::Spark].map(Art::of).contains(&art) {
                        palette::GOLD
                    } else {
                        Color::WHITE
                    };
                    pictures.spawn(widgets::picture(
                        art,
                        tint,
                        Node { width: px(side), height: px(side), ..default() },
                    ));
                }
            },
        );
        topic.spawn((growing(default()), children![SMALL.coloured(palette::INK).text(text)]));
    });
}
