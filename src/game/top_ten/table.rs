//! One board's top ten, in a dialog over any screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::player_name::player_name;
use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::palette;
use crate::game::play::Finished;
use crate::game::saves::Persistent;
use crate::game::widgets::{
    BODY, CENTRED, FIGURE, LABEL, ONE_LINE, SMALL, TextStyle, close_dialog, evenly, main_button,
    row, wide_dialog,
};
use crate::game::words::{Phrase, grouped, on_a_clock, say};
use crate::save::{GameKey, Records, Source, Win};

pub(crate) const PLAIN_FIGURE: TextStyle = FIGURE.sized(15.0).coloured(palette::INK);
pub(crate) const RIGHT: TextLayout = TextLayout::new(Justify::Right, LineBreak::WordBoundary);

#[derive(SystemParam)]
pub(crate) struct TopTenDialog<'w, 's> {
    commands: Commands<'w, 's>,
    records: Res<'w, Persistent<Records>>,
    finished: Query<'w, 's, &'static Finished>,
    screen: Res<'w, State<Screen>>,
}

impl TopTenDialog<'_, '_> {
    /// `more_buttons` go beside the one that closes it.
    pub(crate) fn open(
        &mut self,
        key: GameKey,
        title: Phrase,
        more_buttons: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let wins = self.records.top_ten(key);
        let fastest = self.records.fastest(key);
        let latest = self.finished.iter().find_map(|finished| finished.placing.rank);
        let over_result = (GlobalZIndex(11), DespawnOnExit(**self.screen));
        wide_dialog(&mut self.commands, over_result, title, 680.0, |sheet| {
            if wins.is_empty() {
                sheet.spawn((BODY.text(say!("no-best")), CENTRED));
            } else {
                table(sheet, wins, latest, key.source == Source::Run);
            }
            if let Some(win) = fastest {
                let line = say!(
                    "fastest-by",
                    time = on_a_clock(win.time()),
                    name = player_name(&win.player)
                );
                sheet.spawn((BODY.text(line), CENTRED));
            }
            sheet.spawn(evenly(10.0)).with_children(|buttons| {
                more_buttons(buttons);
                buttons.spawn(main_button(say!("back"), Shortcut::Escape, close_dialog));
            });
        });
    }
}

/// `latest` is the rank of the game that has just ended, whose line is marked.
fn table(sheet: &mut ChildSpawnerCommands, wins: &[Win], latest: Option<usize>, has_stages: bool) {
    let mut headings = vec![say!("column-score"), say!("column-time"), say!("column-date")];
    headings.extend(has_stages.then(|| say!("column-stages")));
    headings.push(say!("column-help"));
    let node = Node {
        display: Display::Grid,
        grid_template_columns: vec![
            GridTrack::auto(),
            GridTrack::fr(1.0),
            RepeatedGridTrack::auto(headings.len() as u16),
        ],
        row_gap: px(8),
        margin: UiRect::bottom(px(6)),
        ..row(12.0)
    };
    sheet.spawn(node).with_children(|table| {
        table.spawn(Node::default());
        table.spawn(SMALL.text(say!("column-name")));
        for heading in headings {
            table.spawn((SMALL.text(heading), RIGHT));
        }
        for (rank, win) in (1_usize..).zip(wins) {
            let name = player_name(&win.player);
            let name = if latest == Some(rank) {
                LABEL.coloured(palette::GOOD).text(say!("this-game", name = name))
            } else {
                LABEL.text(name)
            };
            table.spawn((FIGURE.sized(15.0).text(rank), RIGHT));
            table.spawn((name, ONE_LINE));
            table.spawn((FIGURE.sized(15.0).text(grouped(win.score.0)), RIGHT));
            table.spawn((PLAIN_FIGURE.text(on_a_clock(win.time())), RIGHT));
            table.spawn((PLAIN_FIGURE.text(win.day.date().to_string()), ONE_LINE));
            if has_stages {
                table.spawn((PLAIN_FIGURE.text(win.stages.unwrap_or_default()), RIGHT));
            }
            table.spawn((SMALL.text(say!("had-help", helped = win.helped.to_string())), RIGHT));
        }
    });
}
