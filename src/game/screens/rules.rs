//! The rules of each mode, with a picture for every piece.

use bevy::prelude::*;

use super::pause::back;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::play::{MainBoard, Modes, Round, RuleEntry, RulesPage};
use crate::game::theme::binding::{self, by_shape, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Art, Drawing, palette, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenAt>().add_plugins(binding::plugin::<OpenAt>);
    app.add_systems(OnEnter(Menu::Rules), spawn);
}

/// The page that is shown, counted through all modes.
#[derive(Resource, Default)]
struct OpenAt(usize);

fn spawn(
    mut commands: Commands,
    modes: Res<Modes>,
    round: Option<Single<&Round, With<MainBoard>>>,
    mut open_at: ResMut<OpenAt>,
) {
    let in_play = round.map(|round| round.level.mode());
    let mut pages = Vec::new();
    open_at.0 = 0;
    for mode in &modes.0 {
        if in_play == Some(mode.profile.word) {
            open_at.0 = pages.len();
        }
        pages.extend((mode.profile.rules_pages)());
    }
    wide_dialog(&mut commands, DespawnOnExit(Menu::Rules), say!("rules"), 960.0, |sheet| {
        sheet.spawn(centred(row(10.0))).with_children(|tabs| {
            for (index, page) in pages.iter().enumerate() {
                let is_open = move |open_at: &OpenAt| open_at.0 == index;
                tabs.spawn(tab(page.title.clone(), is_open, move |world| {
                    world.resource_mut::<OpenAt>().0 = index
                }));
            }
        });
        for (index, RulesPage { entries, .. }) in pages.into_iter().enumerate() {
            let table = |columns, rows: u16| Node {
                width: percent(100),
                grid_template_rows: RepeatedGridTrack::px(rows, 76.0),
                ..grid(columns, 0.0)
            };
            let mut page = sheet
                .spawn((Node::default(), shown_if(move |open_at: &OpenAt| open_at.0 == index)));
            page.with_children(|page| {
                page.spawn(by_shape(table(2, 6), table(1, 12))).with_children(|grid| {
                    entries.into_iter().for_each(|entry| spawn_entry(grid, entry));
                });
            });
        }
        sheet.spawn(main_button(say!("back"), Shortcut::Escape, back));
    });
}

fn spawn_entry(page: &mut ChildSpawnerCommands, entry: RuleEntry) {
    const PICTURES: f32 = 100.0;
    let side = (PICTURES / entry.picture.len() as f32).min(52.0);
    let pictures = entry.picture.into_iter().map(move |art| {
        let is_blank = [Drawing::Star, Drawing::Spark].map(Art::of).contains(&art);
        picture(art, if is_blank { palette::GOLD } else { Color::WHITE }, square(side))
    });
    page.spawn((
        Node { padding: UiRect::right(px(16)), ..row(12.0) },
        children![
            (
                centred(Node { width: px(PICTURES), flex_shrink: 0.0, ..default() }),
                Children::spawn(SpawnIter(pictures))
            ),
            (growing(default()), children![SMALL.coloured(palette::INK).text(entry.text)]),
        ],
    ));
}
