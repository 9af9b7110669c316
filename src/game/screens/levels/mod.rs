//! The map of a pack or a campaign: its levels in their chapters. A mode's has the player's own too.

mod card;
mod my_levels;

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::ScrollIntoView;

use crate::game::catalog::{
    CampaignProgress, Catalog, Claims, Library, Listing, Playlist, StarTotal,
};
use crate::game::flow::Screen;
use crate::game::input::DefaultFocus;
use crate::game::jobs::Done;
use crate::game::modes::Modes;
use crate::game::navigation::{Route, Trail};
use crate::game::saves::{Persistent, Saves};
use crate::game::widgets::{BODY, NAME, WRAPPED, by_shape, column, page_heading, row, scrolling};
use crate::game::words::{Phrase, say};
use crate::save::Progress;
use card::{Cards, GAP, width_of};
use my_levels::MyLevels;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(my_levels::plugin).add_systems(OnEnter(Screen::Levels), load);
    app.add_systems(
        PostUpdate,
        scroll_to_next.after(UiSystems::Layout).run_if(in_state(Screen::Levels)),
    );
}

struct Map {
    playlist: Playlist,
    own: Option<Playlist>,
    claims: Claims,
}

fn load(mut commands: Commands, trail: Res<Trail>, library: Library) {
    let route = trail.current().clone();
    commands.spawn((
        library.job(move |catalog| read(catalog, &route), spawn),
        DespawnOnExit(Screen::Levels),
    ));
}

fn read(catalog: &Catalog, route: &Route) -> Option<Map> {
    let playlist = match route {
        Route::Campaign(mode) => catalog.campaign(*mode),
        _ => catalog.pack_or_error(route.pack()?),
    };
    let own = route.mode().map(|mode| catalog.own(mode));
    Some(Map { claims: Claims::of(&playlist, &catalog.saves), playlist, own })
}

fn spawn(
    mut done: On<Done<Option<Map>>>,
    mut commands: Commands,
    trail: Res<Trail>,
    modes: Modes,
    saves: Res<Saves>,
    mut progress: ResMut<Persistent<Progress>>,
) {
    let Some(Map { playlist, own, claims }) = done.answer.take() else { return };
    claims.add_to(&mut progress);
    let title = match playlist.listing {
        Listing::Campaign { mode, .. } | Listing::Own(mode) => modes.name(mode),
        Listing::Pack => playlist.title().shortened(20),
    };
    let mut reached = CampaignProgress::of(&playlist, &progress);
    // The pack's author may try any level.
    if trail.passes(Screen::PackEditor) {
        reached.open = playlist.levels.len();
    }
    let cards =
        Cards { progress: &progress, saves: &saves, playlist: &playlist, reached: Some(reached) };
    let page = |columns: f32| Node {
        width: px(width_of(columns) + 14.0),
        height: percent(100),
        margin: UiRect::horizontal(auto()),
        padding: UiRect::top(px(20)),
        ..column(12.0)
    };
    let stars = commands.spawn(StarTotal::of(playlist.of_pack().iter(), &progress).badge()).id();
    commands.spawn((by_shape(page(5.0), page(3.0)), DespawnOnExit(Screen::Levels))).with_children(
        |page| {
            page.spawn(page_heading(title, percent(100))).insert_child(1, stars);
            scrolling(page, percent(100), GAP, |list| {
                if let Some(own) = own {
                    my_levels::spawn(list, own);
                } else if let Some(author) = &playlist.pack.outline.author {
                    list.spawn((BODY.text(say!("pack-by", author = author.as_str())), WRAPPED));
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
            (Some(title), Listing::Own(_) | Listing::Pack) => {
                Some(playlist.translated(title).shortened(30))
            }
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
