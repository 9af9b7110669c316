//! The boards that have a top ten, each with its best result.

use std::cmp::Reverse;
use std::collections::HashMap;

use bevy::prelude::*;

use super::{Page, clearing, player_name, section_heading, top_ten};
use crate::game::input::Shortcut;
use crate::game::persistence::SaveStore;
use crate::game::play::{Playlist, Round, on_a_clock};
use crate::game::screens::free_play;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, Toast, grouped, palette, say};
use crate::level::printable;
use crate::save::{Day, GameKey, Source};

/// A board's section, and its place there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Run,
    Free { preset: usize },
    Campaign { index: usize },
    Pack { pack: usize, index: usize },
    Own,
    Daily(Reverse<Day>),
}

impl Place {
    fn section(self, page: &Page) -> Phrase {
        match self {
            Self::Run | Self::Free { .. } => say!("free-play"),
            Self::Campaign { .. } => say!("levels"),
            Self::Pack { pack, .. } => page.packs[pack].title(36),
            Self::Own => say!("my-levels"),
            Self::Daily(_) => say!("daily-boards"),
        }
    }
}

pub(super) fn sections(list: &mut ChildSpawnerCommands, page: &Page) {
    let of_mode = page.records.boards().filter(|(key, _)| key.mode == page.mode.profile.word);
    let mut listed = HashMap::new();
    let packs = page.packs.iter().enumerate().map(|(pack, playlist)| (Some(pack), playlist));
    for (pack, playlist) in [(None, &page.campaign)].into_iter().chain(packs) {
        for (index, it) in playlist.levels.iter().enumerate() {
            let place = pack.map_or(Place::Campaign { index }, |pack| Place::Pack { pack, index });
            listed.entry(GameKey::of_level(&it.level)).or_insert((place, playlist.at(index)));
        }
    }
    let mut boards =
        Vec::from_iter(of_mode.map(|(key, name)| (key, describe(key, name, page, &listed))));
    boards.sort_by_key(|(_, (place, _))| *place);
    if boards.is_empty() {
        list.spawn((BODY.text(say!("records-none")), CENTRED));
    }
    for section in boards.chunk_by(|(_, (a, _)), (_, (b, _))| a.section(page) == b.section(page)) {
        let (_, (place, _)) = &section[0];
        list.spawn(section_heading(place.section(page)));
        section.iter().for_each(|(key, (_, name))| line(list, *key, name, page));
    }
}

/// `stored` is the name that the records have, and `listed` has the levels of the campaign and the packs.
fn describe(
    key: GameKey,
    stored: &str,
    page: &Page,
    listed: &HashMap<GameKey, (Place, Playlist)>,
) -> (Place, Phrase) {
    match (key.source, listed.get(&key)) {
        (Source::Run, _) => (Place::Run, say!("endless-run")),
        (Source::Free(_), _) => {
            let (preset, name) = free_play::describe(&page.mode, stored);
            (Place::Free { preset: preset.unwrap_or(usize::MAX) }, name)
        }
        (Source::Level(_) | Source::Listed(_), Some((place, level))) => {
            (*place, say!("numbered", number = level.index + 1, name = level.name(30)))
        }
        (Source::Level(_) | Source::Listed(_), None) => {
            let is_namesake = |(_, list): &&(Place, Playlist)| {
                let level = &list.levels[list.index].level;
                level.name() == stored && level.mode() == key.mode
            };
            match listed.values().filter(is_namesake).min_by_key(|(place, _)| *place) {
                Some((place, level)) => (*place, say!("earlier-rules", name = level.name(20))),
                None => (Place::Own, shortened(&printable(stored), 30).into()),
            }
        }
        (Source::Daily(day), _) => (Place::Daily(Reverse(day)), day.date().to_string().into()),
    }
}

fn line(list: &mut ChildSpawnerCommands, key: GameKey, name: &Phrase, page: &Page) {
    let Some(best) = page.records.top_ten(key).first() else { return };
    let node = Node {
        min_height: px(44),
        padding: UiRect::axes(px(16), px(6)),
        border_radius: BorderRadius::all(px(10)),
        flex_shrink: 0.0,
        ..row(12.0)
    };
    let cell = |width: f32| Node { width: px(width), flex_shrink: 0.0, ..default() };
    let title = name.clone();
    list.spawn((
        node,
        pressable(palette::PANEL, move |world| open(world, key, title.clone())),
        children![
            (LABEL.text(name.clone()), WRAPPED, growing_text()),
            (SMALL.text(player_name::shown(&best.player)), ONE_LINE, cell(190.0)),
            (FIGURE.sized(16.0).text(grouped(best.score.0)), top_ten::RIGHT, cell(80.0)),
            (top_ten::PLAIN_FIGURE.text(on_a_clock(best.time())), top_ten::RIGHT, cell(66.0)),
        ],
    ));
}

fn open(world: &mut World, key: GameKey, title: Phrase) {
    let clear = clearing::ask_to_clear(key, title.clone());
    top_ten::open(world, key, title, move |buttons| {
        // A run is many games.
        if key.source != Source::Run {
            buttons.spawn(button(say!("watch-best"), Shortcut::Key('W'), move |it| watch(it, key)));
        }
        buttons.spawn(button(say!("clear"), Shortcut::None, clear));
    });
}

fn watch(world: &mut World, key: GameKey) {
    match world.resource::<SaveStore>().load_best_game(key) {
        Some(game) => Round::replay(game).begin(world),
        None => world.trigger(Toast(say!("best-game-missing"))),
    }
}
