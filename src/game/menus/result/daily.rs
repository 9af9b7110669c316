//! The part of a daily board's result that shows the streak, and copies a few lines to share.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::art::Drawing;
use crate::game::input::Shortcut;
use crate::game::menus::main_round::MainRoundItem;
use crate::game::palette;
use crate::game::widgets::{LABEL, Widgets, button, centred, row, sign, wrapping};
use crate::game::words::{Phrase, ScreenToast, Translations, grouped, on_a_clock, say};
use crate::rules::StarScores;
use crate::save::{Day, Origin, Progress};

/// On the button that copies it.
#[derive(Component)]
pub(crate) struct SharedText(pub(crate) Phrase);

pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    main: &MainRoundItem,
    mode_name: Phrase,
    progress: &Progress,
) {
    let Origin::Daily(day) = main.origin() else { return };
    let streak = progress.streak(main.round.mode(), Day::today());
    let flame = sign(Drawing::Flame, palette::STAR, 22.0);
    let mut line = sheet.spawn((
        wrapping(centred(row(8.0))),
        children![flame, LABEL.text(say!("streak", days = streak))],
    ));
    if main.is_won() {
        let stars = StarScores::earned(main.round.level.stars, main.now.score);
        let text = say!(
            "daily-share",
            mode = mode_name,
            date = day.date().to_string(),
            stars = "⭐".repeat(stars as usize),
            score = grouped(main.now.score.0),
            time = on_a_clock(main.clock.played),
            helped = main.finished.is_some_and(|finished| finished.result.helped).to_string(),
            streak = if day == Day::today() { streak } else { 0 }
        );
        line.with_child((button(say!("share"), Shortcut::Key('S'), copy), SharedText(text)));
    }
}

/// Where there is no clipboard, the player is shown the text.
fn copy(
    _: On<Activate>,
    mut commands: Commands,
    text: Single<(&SharedText, &Children)>,
    mut widgets: Widgets,
    words: Res<Translations>,
    mut clipboard: ResMut<Clipboard>,
) {
    let (SharedText(text), parts) = *text;
    match clipboard.set_text(words.spell(text)) {
        Ok(()) => widgets.set_text(parts[0], say!("share-copied")),
        Err(_) => commands.trigger(ScreenToast(say!("share-not-copied", text = text.clone()))),
    }
}
