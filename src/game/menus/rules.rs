//! The rules of each mode, with a picture for every piece.

use bevy::color::Color;
use bevy::prelude::*;
use bevy::ui_widgets::{RadioButton, RadioGroup, ValueChange, observe};

use crate::game::art::{Art, Drawing};
use crate::game::flow::{GameSystems, Menu};
use crate::game::input::Shortcut;
use crate::game::modes::{Modes, RuleEntry, RulesPage};
use crate::game::navigation::{Go, go};
use crate::game::palette;
use crate::game::play::{MainBoard, Round};
use crate::game::widgets::{
    SMALL, Widgets, by_shape, centred, grid, growing, main_button, picture, row, square, tab,
    wide_dialog,
};
use crate::game::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Rules), spawn);
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// On the group of tabs: the page that is shown, counted through all modes.
#[derive(Component)]
struct OpenPage(usize);

/// On a page, and on its tab.
#[derive(Component)]
struct PageNumber(usize);

fn spawn(mut commands: Commands, modes: Modes, round: Option<Single<&Round, With<MainBoard>>>) {
    let in_play = round.map(|round| round.mode());
    let mut pages = Vec::new();
    let mut open = OpenPage(0);
    for (mode, profile) in modes.iter() {
        if in_play == Some(mode) {
            open.0 = pages.len();
        }
        pages.extend((profile.rules_pages)());
    }
    wide_dialog(&mut commands, DespawnOnExit(Menu::Rules), say!("rules"), 960.0, |sheet| {
        sheet.spawn((RadioGroup, open, centred(row(10.0)))).with_children(|tabs| {
            for (index, page) in pages.iter().enumerate() {
                let turn =
                    move |_: On<ValueChange<bool>>, mut open: Single<&mut OpenPage>| open.0 = index;
                tabs.spawn((tab(page.title.clone()), PageNumber(index), observe(turn)));
            }
        });
        for (index, page) in pages.into_iter().enumerate() {
            sheet
                .spawn((Node::default(), PageNumber(index)))
                .with_children(|frame| spawn_page(frame, page));
        }
        sheet.spawn(main_button(say!("back"), Shortcut::Escape, go(Go::BackFromMenu)));
    });
}

fn show(
    open: Single<&OpenPage>,
    numbered: Query<(Entity, &PageNumber, Has<RadioButton>)>,
    mut widgets: Widgets,
) {
    for (widget, number, is_tab) in numbered {
        if is_tab {
            widgets.set_checked(widget, number.0 == open.0);
        } else {
            widgets.set_shown(widget, number.0 == open.0);
        }
    }
}

fn spawn_page(frame: &mut ChildSpawnerCommands, page: RulesPage) {
    let table = |columns, rows: u16| Node {
        width: percent(100),
        grid_template_rows: RepeatedGridTrack::px(rows, 76.0),
        ..grid(columns, 0.0)
    };
    frame.spawn(by_shape(table(2, 6), table(1, 12))).with_children(|table| {
        for entry in page.entries {
            spawn_entry(table, entry);
        }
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
