//! The rules of each mode, with a picture for every piece.

use bevy::prelude::*;
use bevy::ui_widgets::{RadioButton, RadioGroup, ValueChange, observe};

use crate::game::flow::{GameSystems, Menu};
use crate::game::modes::{Modes, RulesPage};
use crate::game::play::{MainBoard, Round};
use crate::game::shape::{ByShape, by_orientation};
use crate::game::widgets::{
    Widgets, centred, column, grid, menu_dialog, narrow_tab, row, wrapping,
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
    menu_dialog(&mut commands, Menu::Rules, say!("rules"), 960.0, |sheet| {
        // The tabs have little padding, so that all four fit one line of an upright phone.
        let spread_out = Node { justify_content: JustifyContent::SpaceEvenly, ..row(0.0) };
        let line = by_orientation(wrapping(centred(row(10.0))), wrapping(spread_out));
        sheet.spawn((RadioGroup, open, line)).with_children(|tabs| {
            for (index, page) in pages.iter().enumerate() {
                let turn =
                    move |_: On<ValueChange<bool>>, mut open: Single<&mut OpenPage>| open.0 = index;
                tabs.spawn((narrow_tab(page.title.clone(), 2.0), PageNumber(index), observe(turn)));
            }
        });
        for (index, page) in pages.into_iter().enumerate() {
            sheet
                .spawn((column(0.0), PageNumber(index)))
                .with_children(|frame| spawn_page(frame, page));
        }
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

/// In a desktop's window every page is as high as the fullest, so that the tabs stay under the pointer.
fn spawn_page(frame: &mut ChildSpawnerCommands, page: RulesPage) {
    let wide = Node {
        grid_template_rows: RepeatedGridTrack::px(6, 70.0),
        column_gap: px(16),
        ..grid(2, 0.0)
    };
    frame.spawn(ByShape { wide, tall: grid(1, 10.0), low: grid(2, 10.0) }).with_children(|table| {
        for entry in page.entries {
            table.spawn(entry.shown(84.0));
        }
    });
}
