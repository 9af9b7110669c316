//! The player's place on a map: where it opens, and which scene lies behind it as it scrolls.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::art::Scenery;
use crate::game::catalog::{CampaignProgress, Listing};
use crate::game::flow::{GameSystems, Screen};
use crate::game::navigation::{Route, Trail};
use crate::game::rounds::ChosenLevel;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapPlaces>();
    app.add_systems(Update, note_rounds.in_set(GameSystems::UpdateEntities));
    app.add_systems(
        PostUpdate,
        follow_list.after(UiSystems::Layout).run_if(in_state(Screen::Levels)),
    );
}

/// For each map, the level that was last played or scrolled to, for as long as the game runs.
#[derive(Resource, Default)]
pub(super) struct MapPlaces(HashMap<Route, usize>);

/// On a level's stop.
#[derive(Component)]
pub(super) struct StopOf {
    /// Counted from 0.
    pub(super) level: usize,
    pub(super) scenery: Scenery,
}

/// On the node that scrolls.
#[derive(Component)]
pub(super) enum MapList {
    /// It has yet to bring this level to its middle.
    OpeningAt(usize),
    /// It was last seen scrolled so far.
    At(f32),
}

impl MapPlaces {
    /// From the level that has just taken the player further, the map goes on to the next.
    pub(super) fn to_open_at(&self, route: &Route, reached: &CampaignProgress) -> usize {
        self.0
            .get(route)
            .copied()
            .filter(|&level| level + 1 != reached.next)
            .unwrap_or(reached.next)
    }
}

fn note_rounds(boards: Query<&ChosenLevel, Added<ChosenLevel>>, mut places: ResMut<MapPlaces>) {
    for playlist in boards.iter().filter_map(|chosen| chosen.playlist.as_ref()) {
        if !matches!(playlist.listing, Listing::Bonus(_)) {
            places.0.insert(playlist.route(), playlist.index);
        }
    }
}

fn follow_list(
    list: Single<(
        &mut MapList,
        &mut ScrollPosition,
        &mut Scenery,
        &ComputedNode,
        &UiGlobalTransform,
    )>,
    stops: Query<(&StopOf, &UiGlobalTransform)>,
    trail: Res<Trail>,
    mut places: ResMut<MapPlaces>,
) {
    let (mut state, mut scroll, mut scenery, node, middle) = list.into_inner();
    let below_middle = |stop: &UiGlobalTransform| {
        (stop.translation.y - middle.translation.y) * node.inverse_scale_factor
    };
    match *state {
        MapList::OpeningAt(level) => {
            if let Some((_, at)) = stops.iter().find(|(stop, _)| stop.level == level) {
                let most = (node.content_size().y - node.size().y) * node.inverse_scale_factor;
                scroll.y = (scroll.y + below_middle(at)).min(most).max(0.0);
            }
        }
        MapList::At(before) if (before - scroll.y).abs() < 1.0 => return,
        MapList::At(_) => {
            let nearest = stops.iter().min_by_key(|(_, at)| below_middle(at).abs() as u32);
            if let Some((stop, _)) = nearest {
                scenery.set_if_neq(stop.scenery);
                places.0.insert(trail.current().clone(), stop.level);
            }
        }
    }
    *state = MapList::At(scroll.y);
}
