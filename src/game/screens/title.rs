//! The title screen, with a card for each mode.

use bevy::prelude::*;

use super::campaign::CampaignProgress;
use super::catalog::Catalog;
use super::{SelectedMode, calendar, choose, daily, earlier_results, endless, records, unfinished};
use crate::game::flow::{Menu, Screen, go};
use crate::game::input::Shortcut;
use crate::game::persistence::{Persistent, SaveStore};
use crate::game::play::{ModeInfo, Modes, Round};
use crate::game::theme::binding::by_shape;
use crate::game::theme::widgets::*;
use crate::game::theme::{Art, Drawing, Languages, palette, say};
use crate::game::workbench;
use crate::save::{Day, Progress};

pub(super) fn plugin(app: &mut App) {
    let claim = earlier_results::claim_for_all_packs.run_if(run_once);
    app.add_systems(OnEnter(Screen::Title), (claim, spawn).chain());
}

fn spawn(
    mut commands: Commands,
    (modes, languages, catalog): (Res<Modes>, Res<Languages>, Catalog),
    (saves, progress): (Res<SaveStore>, Res<Persistent<Progress>>),
) {
    let moon = Node { right: percent(6), top: percent(1), ..floating(square(190.0)) };
    commands.spawn((centred(full(column(0.0))), DespawnOnExit(Screen::Title))).with_children(
        |page| {
            let no_moon = Node { display: Display::None, ..default() };
            page.spawn((
                by_shape(moon, no_moon),
                children![picture(Art::of(Drawing::Moon), Color::WHITE, full(default()))],
            ));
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
                    for (&mode, key) in modes.0.iter().zip('1'..='9') {
                        cards
                            .spawn(panel(Node {
                                width: px(400),
                                padding: UiRect::all(px(26)),
                                ..column(8.0)
                            }))
                            .with_children(|card| {
                                introduce(card, mode, languages.has_chinese_font);
                                campaign_buttons(
                                    card,
                                    mode,
                                    Shortcut::Key(key),
                                    &catalog,
                                    &saves,
                                    &progress,
                                );
                                card.spawn(other_buttons(mode, &progress));
                            });
                    }
                });
            page.spawn(Node { margin: UiRect::top(px(6)), ..wrapping(centred(row(10.0))) })
                .with_children(|buttons| {
                    buttons
                        .spawn(button(say!("race"), Shortcut::Key('V'), go(Screen::Race)))
                        .insert(ButtonColour(palette::VERMILION));
                    buttons.spawn(button(say!("packs"), Shortcut::Key('P'), go(Screen::Packs)));
                    buttons.spawn(button(say!("rules"), Shortcut::Key('U'), go(Menu::Rules)));
                    buttons.spawn(button(say!("records"), Shortcut::Key('O'), records::open));
                    buttons.spawn(button(say!("replays"), Shortcut::Key('R'), go(Screen::Replays)));
                    buttons.spawn(open_button());
                    buttons.spawn(button(say!("level-editor"), Shortcut::Key('E'), new_level));
                    buttons.spawn(button(say!("settings"), Shortcut::Key('S'), go(Menu::Settings)));
                    buttons.spawn(button(say!("credits"), Shortcut::Key('C'), go(Menu::Credits)));
                    buttons.spawn(button(say!("quit"), Shortcut::Ctrl('Q'), |world| {
                        _ = world.write_message(AppExit::Success)
                    }));
                });
        },
    );
}

fn introduce(
    card: &mut ChildSpawnerCommands,
    ModeInfo { profile, .. }: ModeInfo,
    has_chinese_font: bool,
) {
    card.spawn(centred(Node { height: px(120), ..default() })).with_children(profile.emblem);
    card.spawn(spread(row(0.0))).with_children(|line| {
        line.spawn(HEADING.text((profile.name)()));
        if has_chinese_font {
            line.spawn(BODY.sized(18.0).text((profile.other_name)()));
        }
    });
    card.spawn((
        BODY.sized(15.0).text((profile.tagline)()),
        Node { margin: UiRect::bottom(px(8)), ..default() },
    ));
}

/// Continue for the last game in progress, Play for the next level, and the map of them all.
fn campaign_buttons(
    card: &mut ChildSpawnerCommands,
    mode: ModeInfo,
    key: Shortcut,
    catalog: &Catalog,
    saves: &SaveStore,
    progress: &Progress,
) {
    let campaign = catalog.campaign(mode.profile.word);
    let reached = CampaignProgress::of(&campaign, progress);
    let levels = say!("levels-won", won = reached.won, all = campaign.pack.levels().count());
    let saved = saves.latest_game(mode.profile.word).and_then(|key| saves.load_game(key));
    let saved = saved.map(|game| catalog.round_of(game, &campaign));
    let next = campaign.at(reached.next);
    let next_key = Round::listed(next.clone()).and_then(|round| round.key_in_progress());
    let has_other =
        next.has_level() && saved.as_ref().is_none_or(|saved| saved.key_in_progress() != next_key);
    let what = match &saved {
        Some(saved) => say!("left-off", name = saved.name(30)),
        None if has_other => say!("up-next", name = next.name(30)),
        None => default(),
    };
    card.spawn(SMALL.coloured(palette::GOLD).text(what));
    let play = move |world: &mut World| {
        world.insert_resource(SelectedMode(mode));
        match next.has_level() {
            true => endless::play(next.clone())(world),
            false => go(Screen::Levels)(world),
        }
    };
    card.spawn(evenly(8.0)).with_children(|row| {
        match saved {
            None => _ = row.spawn(main_button(say!("play"), key, play)),
            Some(saved) => {
                row.spawn(main_button(say!("continue"), key, resume(mode, saved)));
                if has_other {
                    row.spawn(button(say!("play"), Shortcut::None, play));
                }
            }
        }
        row.spawn(button(levels, Shortcut::None, choose(mode, Screen::Levels)));
    });
}

/// A command that goes on with a game. Another window may have played on since this screen was drawn.
fn resume(mode: ModeInfo, round: Round) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        unfinished::select_map_of(&round, mode, world);
        round.clone().begin_or_resume(world);
    }
}

fn other_buttons(mode: ModeInfo, progress: &Progress) -> impl Bundle + use<> {
    let (word, today) = (mode.profile.word, Day::today());
    let label = say!(
        "daily",
        streak = progress.streak(word, today),
        won = progress.has_won_daily(word, today).to_string()
    );
    let play_daily = move |world: &mut World| daily::play(mode, Day::today())(world);
    (
        Node { grid_template_columns: vec![GridTrack::auto()], ..evenly(8.0) },
        children![
            calendar::leaf(mode),
            button(label, Shortcut::None, play_daily),
            button(say!("free-play"), Shortcut::None, choose(mode, Screen::FreePlay))
        ],
    )
}

/// Opens the workbench on a file that does not exist yet, among the player's own levels.
fn new_level(world: &mut World) {
    let folder = world.resource::<SaveStore>().home.levels();
    let stem = |number: u32| say!("new-level-file", number = number).spelled(world);
    let mut files = (1..u32::MAX).map(|number| folder.join(stem(number) + ".ron"));
    if let Some(file) = files.find(|file| !file.exists()) {
        workbench::open(file)(world);
    }
}
