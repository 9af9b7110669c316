//! The focus: which button or board the arrows and Enter are about.
//!
//! Bevy's own directional navigation knows neither dialogs that shut out what is behind them, nor
//! a board that keeps the arrows to itself until its edge.

use bevy::ecs::system::SystemParam;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, Button, ScrollIntoView};

use super::{Control, Controls, Device, Shortcut, way};
use crate::game::rest::{Need, Wake};
use crate::rules::Direction;

#[derive(Resource, Default)]
pub(crate) struct Focus {
    /// It is shown from the first key that needs it until the next click.
    is_shown: bool,
    on: Option<Entity>,
}

impl Focus {
    pub(crate) fn is_seen_on(&self, node: Entity) -> bool {
        self.is_shown && self.on == Some(node)
    }
}

/// While one of these is up, nothing outside it answers to keys.
#[derive(Component)]
pub(crate) struct Modal;

/// Stays in reach while a dialog is up.
#[derive(Component)]
pub(crate) struct OverDialogs;

/// A button that takes the focus when its screen opens.
#[derive(Component)]
pub(crate) struct Favourite;

/// A node with a cursor of its own, which keeps the arrows for as long as it can go that way.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Steers {
    pub(crate) can_go: Vec<Direction>,
}

/// A control for the node that steers.
#[derive(Message, Clone, Copy)]
pub(crate) enum Steered {
    Go(Direction),
    Confirm,
    Peek,
}

type Target = (
    Entity,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Has<Favourite>,
    Option<&'static Steers>,
);

#[derive(SystemParam)]
pub(super) struct Reach<'w, 's> {
    targets:
        Query<'w, 's, Target, (Or<(With<Button>, With<Steers>)>, Without<InteractionDisabled>)>,
    modals: Query<'w, 's, (), With<Modal>>,
    on_top: Query<'w, 's, (), Or<(With<Modal>, With<OverDialogs>)>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

struct Candidate {
    entity: Entity,
    place: Rect,
    is_favourite: bool,
    steers: bool,
}

impl Reach<'_, '_> {
    /// What is shown, enabled, and not behind a dialog.
    fn all(&self) -> impl Iterator<Item = Candidate> {
        let is_open = |entity| {
            self.modals.is_empty() || self.on_top.contains(self.parents.root_ancestor(entity))
        };
        let shown = self
            .targets
            .iter()
            .filter(move |&(entity, node, ..)| !node.is_empty() && is_open(entity));
        shown.map(|(entity, node, at, is_favourite, steers)| Candidate {
            entity,
            place: Rect::from_center_size(at.translation, node.size()),
            is_favourite,
            steers: steers.is_some(),
        })
    }

    /// What has the focus, or else what should get it.
    fn settle(&self, focus: Option<Entity>) -> Option<Entity> {
        let rank = |it: &Candidate| {
            let corner = it.place.min.as_ivec2();
            (Some(it.entity) != focus, !it.steers, !it.is_favourite, corner.y, corner.x)
        };
        self.all().min_by_key(rank).map(|best| best.entity)
    }

    /// The nearest thing that way, where to be off to the side counts as much further.
    fn next(&self, from: Entity, direction: Direction) -> Option<Entity> {
        let here = self.all().find(|it| it.entity == from)?.place;
        // The interface's y runs down.
        let way = way(direction) * vec2(1.0, -1.0);
        let (along, across) = (way.abs(), way.perp().abs());
        let cost = |there: Rect| {
            let offset = there.center() - here.center();
            let gap = offset.abs() - here.half_size() - there.half_size();
            let is_ahead = offset.dot(way) > 0.0 && gap.dot(along) > -4.0;
            is_ahead.then(|| {
                gap.dot(along) + 8.0 * gap.dot(across).max(0.0) + 0.02 * offset.abs().dot(across)
            })
        };
        let costs = self.all().filter_map(|it| Some((it.entity, cost(it.place)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity)
    }
}

pub(super) fn follow_pointer(
    mut inputs: MessageReader<PointerInput>,
    mut focus: ResMut<Focus>,
    mut device: ResMut<Device>,
) {
    if inputs.read().any(|input| matches!(input.action, PointerAction::Press(_))) {
        *focus = Focus::default();
        device.set_if_neq(Device::Pointer);
    }
}

pub(super) fn take_control(
    mut commands: Commands,
    (mut controls, mut focus): (ResMut<Controls>, ResMut<Focus>),
    reach: Reach,
    shortcuts: Query<&Shortcut>,
    mut steering: MessageWriter<Steered>,
    mut wake: ResMut<Wake>,
) {
    let Some(control) = controls.0.pop_front() else { return };
    wake.need(Need::Frame);
    if let Control::Shortcut(key) = control {
        // The focus starts afresh, on whatever the key has made the thing to do next.
        focus.on = None;
        let button = reach.all().find(|it| shortcuts.get(it.entity) == Ok(&key));
        return button.into_iter().for_each(|it| commands.trigger(Activate { entity: it.entity }));
    }
    let Some(entity) = reach.settle(focus.on) else { return };
    let was_shown = std::mem::replace(&mut focus.is_shown, true);
    focus.on = Some(entity);
    match (control, reach.targets.get(entity).ok().and_then(|(.., steers)| steers)) {
        (Control::Confirm, None) => commands.trigger(Activate { entity }),
        // The first press only shows where the focus is.
        _ if !was_shown => {}
        (Control::Confirm, Some(_)) => _ = steering.write(Steered::Confirm),
        (Control::Go(way), Some(steers)) if steers.can_go.contains(&way) => {
            _ = steering.write(Steered::Go(way))
        }
        (Control::Go(way), _) => focus.on = reach.next(entity, way).or(focus.on),
        (Control::Peek, Some(_)) => _ = steering.write(Steered::Peek),
        (Control::Peek | Control::Shortcut(_), _) => {}
    }
}

/// Keeps a focus that is shown on something in reach.
pub(super) fn keep_in_reach(
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    reach: Reach,
    mut wake: ResMut<Wake>,
    mut last: Local<Option<Entity>>,
) {
    focus.on = if focus.is_shown { reach.settle(focus.on) } else { None };
    if std::mem::replace(&mut *last, focus.on) != focus.on {
        wake.need(Need::Frame);
        focus.on.into_iter().for_each(|entity| commands.trigger(ScrollIntoView { entity }));
    }
}
