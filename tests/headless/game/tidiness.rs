//! What it takes for a screen to be tidy at each size of window.

use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use bevy::ui_widgets::Slider;

use super::rig::{IsPressable, Rig};

const PHONES: [Vec2; 4] =
    [vec2(360.0, 640.0), vec2(390.0, 844.0), vec2(640.0, 360.0), vec2(844.0, 390.0)];
const DESKTOPS: [Vec2; 5] = [
    vec2(800.0, 600.0),
    vec2(1000.0, 640.0),
    vec2(600.0, 1000.0),
    vec2(1920.0, 1080.0),
    vec2(1280.0, 720.0),
];
const LEAST_TARGET: f32 = 44.0;
/// Layout rounds to whole pixels, and a line of text has some air in it.
const SLACK: f32 = 1.5;

/// A text or a control, as it is laid out.
struct Thing {
    entity: Entity,
    name: String,
    is_control: bool,
    whole: Rect,
    /// The part that no list has scrolled out of sight.
    seen: Rect,
}

fn around(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(entity), |&node| Some(world.get::<ChildOf>(node)?.0))
}

fn rect_of(world: &World, entity: Entity) -> Rect {
    let (node, at) = world.entity(entity).components::<(&ComputedNode, &UiGlobalTransform)>();
    let is_text = world.entity(entity).contains::<Text>();
    Rect::from_center_size(
        at.translation,
        if is_text { node.size().max(node.content_size()) } else { node.size() },
    )
}

fn first_text(world: &World, entity: Entity) -> Option<String> {
    let mut children = world.get::<Children>(entity).into_iter().flatten();
    world
        .get::<Text>(entity)
        .map(|text| text.0.clone())
        .or_else(|| children.find_map(|&child| first_text(world, child)))
}

fn things(world: &mut World) -> Vec<Thing> {
    let mut controls = world.query_filtered::<(), Or<(IsPressable, With<Slider>)>>();
    let mut nodes =
        world.query::<(Entity, &ComputedNode, Option<&Text>, Option<&CalculatedClip>)>();
    let mut things = Vec::new();
    for (entity, node, text, clip) in nodes.iter(world) {
        let is_control = controls.get(world, entity).is_ok();
        if node.size() != Vec2::ZERO && (is_control || text.is_some_and(|text| !text.is_empty())) {
            let whole = rect_of(world, entity);
            let inner = whole.inflate(-SLACK);
            let seen = clip.map_or(inner, |clip| inner.intersect(clip.clip));
            things.push(Thing {
                entity,
                name: first_text(world, entity).unwrap_or_default(),
                is_control,
                whole,
                seen,
            });
        }
    }
    things
}

/// Whether it reaches out of the window, or out of a control or a framed panel that it is in. Out of a
/// list that scrolls, it may reach up and down.
fn pokes_out(world: &World, thing: &Thing, window: Vec2) -> bool {
    let inner = thing.whole.inflate(-SLACK);
    let is_out_of = |room: Rect, scrolls: bool| {
        inner.min.x < room.min.x
            || inner.max.x > room.max.x
            || !scrolls && (inner.min.y < room.min.y || inner.max.y > room.max.y)
    };
    let mut scrolls = false;
    for holder in around(world, thing.entity).skip(1) {
        let node = world.get::<Node>(holder).unwrap();
        scrolls |= node.overflow.y == OverflowAxis::Scroll;
        // A badge is meant to sit on the edge of what it belongs to.
        let is_badge =
            around(world, thing.entity).take_while(|&inside| inside != holder).any(|inside| {
                world.get::<Node>(inside).unwrap().position_type == PositionType::Absolute
            });
        let is_framed = node.border.left != px(0) && !is_badge;
        if (is_framed || !node.overflow.is_visible()) && is_out_of(rect_of(world, holder), scrolls)
        {
            return true;
        }
    }
    is_out_of(Rect::from_corners(Vec2::ZERO, window), scrolls)
}

/// Whether the list in a dialog scrolls, though the dialog could be higher.
fn scrolls_needlessly(world: &mut World) -> bool {
    let mut lists =
        world.query_filtered::<(Entity, &ComputedNode), With<bevy::ui_widgets::ScrollArea>>();
    lists.iter(world).filter(|(_, list)| list.content_size().y > list.size().y + SLACK).any(
        |(list, _)| {
            let holders = Vec::from_iter(around(world, list));
            let [.., panel, root] = holders[..] else { return false };
            let is_framed = world.get::<Node>(panel).unwrap().border.left != px(0);
            is_framed && rect_of(world, root).max.y - rect_of(world, panel).max.y > 12.0
        },
    )
}

fn faults(world: &mut World, window: Vec2, has_fingers: bool) -> Vec<String> {
    let is_cramped = has_fingers && scrolls_needlessly(world);
    let things = things(world);
    let world = &*world;
    // A node with a depth of its own is meant to cover what is under it.
    let layer = |thing: &Thing| {
        around(world, thing.entity).find(|&node| world.entity(node).contains::<GlobalZIndex>())
    };
    let mut faults = Vec::from_iter((things.len() < 3).then(|| "it is empty".to_owned()));
    faults.extend(is_cramped.then(|| "a dialog scrolls though it has room".to_owned()));
    for (index, thing) in things.iter().enumerate() {
        let name = &thing.name;
        if thing.whole.is_empty() {
            faults.push(format!("{name:?} is flat"));
        }
        if pokes_out(world, thing, window) {
            faults.push(format!("{name:?} is cut off, or pokes out"));
        }
        if thing.is_control && has_fingers && thing.whole.size().min_element() < LEAST_TARGET {
            faults.push(format!("{name:?} is only {}", thing.whole.size()));
        }
        let is_inside =
            |one: &Thing, other: &Thing| around(world, one.entity).any(|node| node == other.entity);
        let overlaps = |other: &&Thing| {
            !other.seen.intersect(thing.seen).is_empty()
                && layer(other) == layer(thing)
                && !is_inside(thing, other)
                && !is_inside(other, thing)
        };
        faults.extend(
            things[..index]
                .iter()
                .find(overlaps)
                .map(|other| format!("{name:?} lies on {:?}", other.name)),
        );
    }
    faults
}

/// Collects what is untidy on a tour of screens, so that one run shows all of it.
#[derive(Default)]
pub struct Inspection(Vec<String>);

impl Inspection {
    /// An editor is made for a mouse and a desktop's window.
    pub fn look_at(&mut self, rig: &mut Rig, screen: &str) {
        use duilian::game::Screen;
        let is_editor = matches!(rig.screen(), Screen::Workbench | Screen::PackEditor);
        // A minimised window may have no size at all, which must be no more than harmless.
        for side in [0.0, 1.0, 9.0] {
            for size in [vec2(side, 720.0), vec2(1280.0, side)] {
                rig.set_size(size.x, size.y);
                rig.frames(2);
            }
        }
        for size in PHONES.into_iter().filter(|_| !is_editor).chain(DESKTOPS) {
            rig.resize(size.x, size.y);
            let faults = faults(rig.app.world_mut(), size, !is_editor);
            self.0.extend(faults.into_iter().map(|fault| format!("{screen} at {size}: {fault}")));
        }
    }

    #[track_caller]
    pub fn assert_tidy(self) {
        assert!(self.0.is_empty(), "\n{}", self.0.join("\n"));
    }
}
