//! The map of a pack or a campaign: its levels in their chapters. A mode's has the player's own too.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::ScrollIntoView;

use super::campaign::{CampaignProgress, StarTotal};
use super::catalog::{Catalog, broken};
use super::earlier_results::Results;
use super::level_card::{Cards, GAP, width_of};
use super::my_levels::{self, MyLevels};
use super::{SelectedMode, SelectedPack};
use crate::game::flow::{ReturnTo, Screen, go_back};
use crate::game::input::DefaultFocus;
use crate::game::play::{Listing, Modes, Playlist};
use crate::game::theme::binding::by_shape;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(my_levels::plugin).add_systems(OnEnter(Screen::Levels), spawn);
    app.add_systems(
        PostUpdate,
        scroll_to_next.after(UiSystems::Layout).run_if(in_state(Screen::Levels)),
    );
}

fn spawn(
    mut commands: Commands,
    (catalog, modes): (Catalog, Res<Modes>),
    (mode, pack): (Option<Res<SelectedMode>>, Option<Res<SelectedPack>>),
    mut results: Results,
    back: Res<ReturnTo>,
) {
    let (title, playlist, own) = match (pack, mode) {
        (Some(path), _) => {
            let unread = |error| Playlist::new(broken(error), Listing::Pack);
            let playlist = catalog.pack(&path.0).unwrap_or_else(unread);
            (playlist.title(20), playlist, None)
        }
        (None, Some(mode)) => {
            let word = mode.profile.word;
            ((mode.profile.name)(), catalog.campaign(word), Some(catalog.own(word)))
        }
        (None, None) => return,
    };
    results.claim(&playlist);
    let Results { saves, progress } = results;
    let stars = StarTotal::of(playlist.of_pack().iter(), &progress);
    let mut reached = CampaignProgress::of(&playlist, &progress);
    // The pack's author may try any level.
    if back.0 == Screen::PackEditor {
        reached.open = playlist.levels.len();
    }
    let reached = Some(reached);
    let cards = Cards { modes: &modes, progress: &progress, saves: &saves, playlist, reached };
    let page = |columns: f32| Node {
        width: px(width_of(columns) + 14.0),
        height: percent(100),
        margin: UiRect::horizontal(auto()),
        padding: UiRect::top(px(20)),
        ..column(12.0)
    };
    let width = percent(100);
    commands.spawn((by_shape(page(5.0), page(3.0)), DespawnOnExit(Screen::Levels))).with_children(
        |page| {
            let stars = page.commands().spawn(stars.badge()).id();
            page.spawn(page_heading(title, width, go_back)).insert_child(1, stars);
            scrolling(page, width, GAP, |list| {
                match (own, &cards.playlist.pack.outline.author) {
                    (Some(own), _) => my_levels::spawn(list, own),
                    (None, Some(author)) => {
                        list.spawn((BODY.text(say!("pack-by", author = author.as_str())), WRAPPED));
                    }
                    (None, None) => {}
                }
                chapters(list, &cards);
            });
        },
    );
}

fn chapters(list: &mut ChildSpawnerCommands, cards: &Cards) {
    let Cards { playlist, progress, .. } = cards;
    let heading = |title: Phrase, stars: StarTotal| {
        (Node { flex_shrink: 0.0, ..row(16.0) }, children![NAME.text(title), stars.badge()])
    };
    let chapters = &playlist.pack.outline.chapters;
    for (index, chapter) in chapters.iter().enumerate() {
        let title = match (&chapter.title, playlist.listing) {
            (Some(title), Listing::Campaign { .. }) => {
                Some(Phrase::given("chapter", title, "", title))
            }
            (Some(title), Listing::Own | Listing::Pack) => Some(playlist.translated(title, 30)),
            (None, _) => (chapters.len() > 1).then(|| say!("chapter-number", number = index + 1)),
        };
        if let Some(title) = title {
            let levels = playlist.of_pack().iter().filter(|listed| listed.chapter == index);
            list.spawn(heading(title, StarTotal::of(levels, progress)));
        }
        cards.spawn(list, &chapter.entries);
    }
    if playlist.endless_mode().is_some() {
        let made = playlist.levels.iter().skip(playlist.pack.levels().count());
        list.spawn(heading(say!("endless"), StarTotal::of(made, progress)));
        cards.spawn_endless(list);
    }
}

fn scroll_to_next(
    mut commands: Commands,
    next: Query<Entity, Added<DefaultFocus>>,
    own: Query<(), With<MyLevels>>,
) {
    // Who has levels of their own finds them at the top.
    for entity in next.iter().filter(|_| own.is_empty()) {
        commands.trigger(ScrollIntoView { entity });
    }
}
