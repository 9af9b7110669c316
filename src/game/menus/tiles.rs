//! The choice of Link Two's tile set, with every tile of it in sight.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, RadioGroup, ValueChange, observe};

use crate::game::art::{Art, PictureReport, ReloadTiles, TILE_KINDS, remove_own_pictures};
use crate::game::flow::{GameSystems, Menu};
use crate::game::input::Shortcut;
use crate::game::jobs::Done;
use crate::game::navigation::go;
use crate::game::palette;
use crate::game::rewards::{Reward, tile_set_name};
use crate::game::saves::{Persistent, Saves};
use crate::game::shape::{by_orientation, by_size};
use crate::game::widgets::{
    SMALL, WRAPPED, Widgets, button, centred, column, grid, hidden, icon, menu_dialog, row,
    show_file_dialog, square, tab, trigger, wrapping,
};
use crate::game::words::{Phrase, SpokenAsOne, say};
use crate::rules::Kind;
use crate::save::{Progress, Settings, TileSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Tiles), spawn);
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

#[derive(Component)]
enum Part {
    ChosenName,
    Tab(TileSet),
    About,
    /// It is shown only for the player's own pictures, as is the report.
    ForOwn,
    Report,
}

fn about(set: TileSet, saves: &Saves) -> Phrase {
    match set {
        TileSet::Standard => say!("tiles-about-standard"),
        TileSet::Mahjong => say!("tiles-about-mahjong"),
        TileSet::Shapes => say!("tiles-about-shapes"),
        TileSet::Feast | TileSet::Journey | TileSet::Playtime => say!("tiles-about-reward"),
        TileSet::Own => PictureReport::limits(&saves.home),
    }
}

/// The line in Settings that shows the set's first tiles, and opens this menu.
pub(super) fn tile_set_line() -> impl Bundle {
    let first = Kind::first(4).map(|kind| icon(Art::tile(kind), 34.0));
    (
        Node { flex_shrink: 0.0, ..row(8.0) },
        SpokenAsOne,
        children![
            (SMALL.text(say!("setting-tiles")), Node { flex_grow: 1.0, ..default() }),
            (by_size(row(0.0), hidden()), Children::spawn(SpawnIter(first))),
            (
                Node { width: px(150), ..grid(1, 0.0) },
                children![button(Part::ChosenName, Shortcut::Key('T'), go(Menu::Tiles))]
            ),
        ],
    )
}

fn spawn(mut commands: Commands, saves: Res<Saves>, progress: Res<Persistent<Progress>>) {
    menu_dialog(&mut commands, Menu::Tiles, say!("setting-tiles"), 660.0, |sheet| {
        sheet.spawn((RadioGroup, wrapping(centred(row(0.0))))).with_children(|tabs| {
            let sets = [
                TileSet::Standard,
                TileSet::Mahjong,
                TileSet::Shapes,
                TileSet::Own,
                TileSet::Feast,
                TileSet::Journey,
                TileSet::Playtime,
            ];
            let open = sets.into_iter().filter(|&set| Reward::Tiles(set).is_open(&progress));
            for (set, key) in open.zip('1'..) {
                let choose =
                    move |_: On<ValueChange<bool>>, mut settings: ResMut<Persistent<Settings>>| {
                        settings.tile_set = set
                    };
                tabs.spawn((
                    tab(tile_set_name(set)),
                    Part::Tab(set),
                    Shortcut::Key(key),
                    observe(choose),
                ));
            }
        });
        let all = Kind::first(TILE_KINDS)
            .map(|kind| (icon(Art::tile(kind), 48.0), by_orientation(square(48.0), square(38.0))));
        sheet.spawn((by_orientation(grid(12, 0.0), grid(8, 0.0)), Children::spawn(SpawnIter(all))));
        let has_folder = saves.home.is_within_reach();
        let folder =
            if has_folder { saves.home.tiles().as_path().into() } else { Phrase::default() };
        // One height for every set, so that the tabs stay under the pointer.
        sheet.spawn((
            Node { min_height: px(184), ..column(6.0) },
            children![
                (SMALL.blank(), Part::About),
                (SMALL.coloured(palette::INK).text(folder), WRAPPED, Part::ForOwn),
                (SMALL.coloured(palette::GOLD).blank(), WRAPPED, Part::Report),
            ],
        ));
        sheet.spawn((wrapping(centred(row(8.0))), Part::ForOwn)).with_children(|line| {
            line.spawn(button(say!("tiles-add"), Shortcut::Ctrl('O'), show_file_dialog));
            if has_folder {
                line.spawn(button(say!("tiles-reload"), Shortcut::Key('R'), trigger(ReloadTiles)));
            } else {
                line.spawn(button(say!("tiles-remove"), Shortcut::None, remove_pictures));
            }
        });
    });
}

/// In a browser the pictures are copies of the player's files.
fn remove_pictures(_: On<Activate>, mut commands: Commands, saves: Res<Saves>) {
    let reload = |_: On<Done<()>>, mut commands: Commands| commands.trigger(ReloadTiles);
    commands.spawn(saves.job(|saves, _| remove_own_pictures(&saves.home), reload));
}

fn show(
    parts: Query<(Entity, &Part)>,
    settings: Res<Persistent<Settings>>,
    report: Res<PictureReport>,
    saves: Res<Saves>,
    mut widgets: Widgets,
) {
    let chosen = settings.tile_set;
    for (widget, part) in parts {
        match *part {
            Part::ChosenName => widgets.set_text(widget, tile_set_name(chosen)),
            Part::Tab(set) => widgets.set_checked(widget, set == chosen),
            Part::About => widgets.set_text(widget, about(chosen, &saves)),
            Part::ForOwn => widgets.set_shown(widget, chosen == TileSet::Own),
            Part::Report => {
                widgets.set_shown(widget, chosen == TileSet::Own);
                widgets.set_text(widget, report.phrase());
            }
        }
    }
}
