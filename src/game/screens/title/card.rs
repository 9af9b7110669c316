//! A mode's card on the title screen.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::catalog::{CampaignProgress, Catalog, Playlist, PlaylistEntry};
use crate::game::input::Shortcut;
use crate::game::modes::ModeProfile;
use crate::game::navigation::{Go, Route, go};
use crate::game::palette;
use crate::game::rounds::{ChosenLevel, PlayDaily, PlayListed, WhichDay};
use crate::game::widgets::{
    BODY, HEADING, LABEL, SMALL, button, centred, evenly, main_button, pressable, row, spread,
    square, trigger,
};
use crate::game::words::say;
use crate::level::ModeId;
use crate::save::{Day, Progress};

/// Where the player is in a mode.
pub(super) struct Card {
    mode: ModeId,
    campaign: Playlist,
    /// The last game in progress.
    left_off: Option<ChosenLevel>,
}

impl Card {
    pub(super) fn read(catalog: &Catalog, mode: ModeId) -> Self {
        let campaign = catalog.campaign(mode);
        let game = catalog.saves.latest_game(mode).and_then(|key| catalog.saves.load_game(key));
        let left_off =
            game.map(|game| ChosenLevel::of_game(&game, catalog.place_of(&game, &campaign)));
        Self { mode, campaign, left_off }
    }

    pub(super) fn spawn_buttons(
        &self,
        sheet: &mut ChildSpawnerCommands,
        key: Shortcut,
        progress: &Progress,
    ) {
        self.campaign_buttons(sheet, key, progress);
        sheet.spawn(other_buttons(self.mode, progress));
    }

    /// Continue for the last game in progress, Play for the next level, and the map of them all.
    fn campaign_buttons(
        &self,
        sheet: &mut ChildSpawnerCommands,
        key: Shortcut,
        progress: &Progress,
    ) {
        let reached = CampaignProgress::of(&self.campaign, progress);
        let next = self.campaign.at(reached.next);
        let next_key = next.current().map(PlaylistEntry::key_in_progress);
        let is_left_off_there =
            self.left_off.as_ref().is_some_and(|game| Some(game.key_in_progress()) == next_key);
        let has_other = next.has_level() && !is_left_off_there;
        let news = match &self.left_off {
            Some(game) => say!("left-off", name = game.round.name.shortened(30)),
            None if has_other => say!("up-next", name = next.name().shortened(30)),
            None => default(),
        };
        sheet.spawn(SMALL.coloured(palette::GOLD).text(news));
        sheet.spawn(evenly(8.0)).with_children(|line| {
            match self.left_off.clone() {
                None => {
                    line.spawn(main_button(say!("play"), key, play(next)));
                }
                Some(game) => {
                    line.spawn(main_button(say!("continue"), key, resume(game)));
                    if has_other {
                        line.spawn(button(say!("play"), Shortcut::None, play(next)));
                    }
                }
            }
            let levels =
                say!("levels-won", won = reached.won, all = self.campaign.pack.levels().count());
            line.spawn(button(levels, Shortcut::None, go(Route::Campaign(self.mode))));
        });
    }
}

pub(super) fn introduce(
    sheet: &mut ChildSpawnerCommands,
    profile: &ModeProfile,
    has_chinese_font: bool,
) {
    sheet.spawn(centred(Node { height: px(120), ..default() })).with_children(profile.emblem);
    sheet.spawn(spread(row(0.0))).with_children(|line| {
        line.spawn(HEADING.text(profile.name.clone()));
        if has_chinese_font {
            line.spawn(BODY.sized(18.0).text(profile.other_name.clone()));
        }
    });
    sheet.spawn((
        BODY.sized(15.0).text(profile.tagline.clone()),
        Node { margin: UiRect::bottom(px(8)), ..default() },
    ));
}

fn play(next: Playlist) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| {
        if next.has_level() {
            commands.trigger(PlayListed(next.clone()));
        } else {
            commands.trigger(Go::To(next.route()));
        }
    }
}

/// The game is read again, since another window may have played on.
fn resume(game: ChosenLevel) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| game.clone().start_or_resume(&mut commands)
}

fn other_buttons(mode: ModeId, progress: &Progress) -> impl Bundle + use<> {
    let today = Day::today();
    let daily = say!(
        "daily",
        streak = progress.streak(mode, today),
        won = progress.has_won_daily(mode, today).to_string()
    );
    (
        Node { grid_template_columns: vec![GridTrack::auto()], ..evenly(8.0) },
        children![
            calendar_leaf(mode),
            button(daily, Shortcut::None, trigger(PlayDaily { mode, day: WhichDay::Today })),
            button(say!("free-play"), Shortcut::None, go(Route::FreePlay(mode))),
        ],
    )
}

/// A leaf of a desk calendar, which opens the calendar.
fn calendar_leaf(mode: ModeId) -> impl Bundle {
    let node = Node {
        border: UiRect::top(px(9)),
        border_radius: BorderRadius::all(px(9)),
        ..centred(square(40.0))
    };
    (
        node,
        Name::new("Calendar"),
        pressable(palette::BUTTON, go(Route::Calendar(mode))),
        BorderColor::all(palette::VERMILION),
        children![LABEL.text(Day::today().date().day().to_string())],
    )
}
