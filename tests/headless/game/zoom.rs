//! Zooming and panning a board.

use bevy::camera::visibility::RenderLayers;
use bevy::input::ButtonState;
use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use duilian::game::{Cursor, Selected, Tile};
use duilian::{Cell, Move};

use super::rig::{Rig, cell, write};

const MIDDLE: Vec2 = vec2(640.0, 370.0);

/// 40 x 30 cells, with twelve kinds in pairs that lie side by side.
fn large_level() -> String {
    let row =
        |row: u32| Vec::from_iter((0..40).map(|column| ((row + column / 2) % 12 + 1).to_string()));
    format!("Link(board: {:?})", Vec::from_iter((0..30).map(|index| row(index).join(" "))))
}

fn zoomed() -> Rig {
    let mut rig = Rig::playing(&large_level());
    rig.press("ToggleZoom");
    rig
}

fn cell_size(rig: &mut Rig) -> f32 {
    (rig.place(cell(1, 2)).x - rig.place(cell(1, 1)).x).round()
}

/// The rectangle in which a zoomed board is shown.
fn viewport(rig: &mut Rig) -> Rect {
    let world = rig.app.world_mut();
    let mut targets = world.query::<&bevy::camera::RenderTarget>();
    let image = targets.iter(world).find_map(|target| target.as_image().cloned()).expect("a zoom");
    let mut nodes = world.query::<(&ImageNode, &ComputedNode, &UiGlobalTransform)>();
    let (_, node, at) = nodes.iter(world).find(|(node, ..)| node.image == image).unwrap();
    Rect::from_center_size(at.translation, node.size())
}

fn is_in_sight(rig: &mut Rig, cell: Cell) -> bool {
    viewport(rig).inflate(1.0 - cell_size(rig) / 2.0).contains(rig.place(cell))
}

fn cursor(rig: &mut Rig) -> Cell {
    rig.app.world_mut().query::<&Cursor>().single(rig.app.world()).unwrap().0
}

/// Two fingers go down at once, each moves from its first place to its second, and both lift.
fn pinch(rig: &mut Rig, fingers: [[Vec2; 2]; 2]) {
    let moves = (1..=10).map(|step| (TouchPhase::Moved, step as f32 / 10.0));
    let stages = [(TouchPhase::Started, 0.0)].into_iter().chain(moves);
    for (phase, share) in stages.chain([(TouchPhase::Ended, 1.0)]) {
        for (finger, [from, to]) in (0..).zip(fingers) {
            rig.touch(finger, phase, from.lerp(to, share));
        }
        rig.frames(1);
    }
    rig.settle();
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_back_to_the_whole_board() {
    let mut rig = Rig::playing(&large_level());
    let whole = cell_size(&mut rig);
    let place = rig.place(cell(12, 22));
    rig.wheel(place, 6.0);
    rig.settle();
    assert!(cell_size(&mut rig) > 3.0 * whole);
    assert!(rig.place(cell(12, 22)).distance(place) < 4.0);

    rig.wheel(place, -50.0);
    rig.settle();
    assert_eq!((cell_size(&mut rig), rig.place(cell(12, 22))), (whole, place));
    assert_eq!(rig.count::<With<Camera>>(), 1);
}

#[test]
fn a_zoomed_board_is_drawn_and_clicked_only_in_its_own_rectangle() {
    let mut rig = zoomed();
    let room = viewport(&mut rig);
    assert!(rig.labels().iter().all(|(_, text)| text.intersect(room).is_empty()));
    let world = rig.app.world_mut();
    let mut layers = world.query_filtered::<Option<&RenderLayers>, With<Tile>>();
    let main = RenderLayers::default();
    assert!(
        layers.iter(world).all(|layers| layers.is_some_and(|layers| !layers.intersects(&main)))
    );

    rig.click_at(vec2(MIDDLE.x, room.min.y - 4.0), MouseButton::Left);
    rig.settle();
    assert_eq!(rig.marked::<Selected>(), []);
}

#[test]
fn a_drag_pans_and_makes_no_move_and_a_click_still_does() {
    let mut rig = zoomed();
    let first = cell(15, 19);
    let second = cell(15, 20);
    rig.click(first);
    rig.settle();
    let board = rig.position().board();
    let from = rig.place(second);
    rig.drag_between(from, from + vec2(90.0, -60.0));
    rig.settle();
    assert!(rig.place(second).distance(from + vec2(90.0, -60.0)) < 2.0);
    assert_eq!((rig.position().board(), rig.marked::<Selected>()), (board.clone(), vec![first]));

    rig.click(second);
    rig.settle();
    assert_ne!(rig.position().board(), board);
}

#[test]
fn a_pinch_zooms_and_makes_no_move_and_a_tap_still_does() {
    let mut rig = Rig::playing(&large_level());
    let whole = cell_size(&mut rig);
    let board = rig.position().board();
    let [left, right] = [cell(15, 19), cell(15, 20)].map(|cell| rig.place(cell));
    pinch(&mut rig, [[left, left - vec2(20.0, 0.0)], [right, right + vec2(20.0, 0.0)]]);
    assert!(cell_size(&mut rig) > 2.0 * whole);
    assert_eq!((rig.position().board(), rig.marked::<Selected>()), (board.clone(), vec![]));

    let pair = [cell(15, 19), cell(15, 20)].map(|cell| [rig.place(cell); 2]);
    pinch(&mut rig, pair);
    assert_ne!(rig.position().board(), board);
}

#[test]
fn the_cursor_scrolls_into_view_and_a_pan_takes_it_along() {
    let mut rig = zoomed();
    assert!(!is_in_sight(&mut rig, cell(30, 40)));
    rig.pick(cell(30, 40), cursor, Rig::key);
    assert!(is_in_sight(&mut rig, cell(30, 40)));

    rig.stroke(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed);
    for _ in 0..12 {
        rig.key("Up");
    }
    let at = cursor(&mut rig);
    assert!(is_in_sight(&mut rig, cell(1, 40)) && is_in_sight(&mut rig, at));
}

#[test]
fn both_tiles_of_a_hint_come_into_view_however_far_apart() {
    let mut rows = vec![["."; 40]; 30];
    rows[0][0] = "1";
    rows[0][30] = "1";
    let rows = Vec::from_iter(rows.iter().map(|row| row.join(" ")));
    let mut rig = Rig::playing(&format!("Link(board: {rows:?})"));
    rig.wheel(MIDDLE, 50.0);
    rig.key("h");
    let Move { from, to } = rig.hint();
    assert!(is_in_sight(&mut rig, from) && is_in_sight(&mut rig, to));
}

#[test]
fn the_right_stick_zooms_with_the_trigger_and_pans_without() {
    let mut rig = Rig::playing(&large_level());
    let pad = rig.connect_gamepad();
    let whole = cell_size(&mut rig);
    let push_up = |rig: &mut Rig, trigger| {
        let trigger = RawGamepadButtonChangedEvent::new(pad, GamepadButton::LeftTrigger2, trigger);
        rig.app.world_mut().write_message(RawGamepadEvent::Button(trigger));
        let stick = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickY, 1.0);
        rig.app.world_mut().write_message(RawGamepadEvent::Axis(stick));
        // The game rests once the view can go no further, though the stick is still held.
        rig.settle();
    };
    push_up(&mut rig, 1.0);
    assert!(cell_size(&mut rig) > 4.0 * whole && !is_in_sight(&mut rig, cell(1, 20)));
    push_up(&mut rig, 0.0);
    assert!(is_in_sight(&mut rig, cell(1, 20)));
}

#[test]
fn only_a_board_of_small_cells_has_buttons_and_no_key_zooms_behind_a_menu() {
    assert_eq!(Rig::playing(r#"Link(board: ["1 1"])"#).button("ZoomIn"), None);
    let mut rig = Rig::playing(&large_level());
    let whole = cell_size(&mut rig);
    rig.press("ZoomIn");
    let closer = cell_size(&mut rig);
    assert!(closer > whole);
    for key in ["Escape", "+", "Escape"] {
        rig.key(key);
    }
    assert_eq!(cell_size(&mut rig), closer);
    rig.press("ToggleZoom");
    assert_eq!(cell_size(&mut rig), whole);
}

#[test]
fn the_zoom_buttons_are_hidden_with_their_board() {
    let mut rig = Rig::playing(&large_level());
    for wanted in [Visibility::Hidden, Visibility::Inherited] {
        rig.key("Escape");
        let world = rig.app.world_mut();
        let mut named = world.query::<(&Name, &ChildOf)>();
        let (_, strip) = named.iter(world).find(|(name, _)| name.as_str() == "ZoomIn").unwrap();
        assert_eq!(world.get::<Visibility>(strip.parent()), Some(&wanted));
    }
}

#[test]
fn art_is_redrawn_a_little_in_each_frame_and_old_sizes_are_let_go() {
    let mut rig = zoomed();
    let images = |rig: &Rig| Vec::from_iter(rig.app.world().resource::<Assets<Image>>().ids());
    let held = images(&rig).len();
    for key in ["+", "+", "-", "-", "-"] {
        rig.tap(key);
        for _ in 0..8 {
            let before = images(&rig);
            rig.frames(1);
            assert!(images(&rig).iter().filter(|id| !before.contains(id)).count() <= 6);
        }
        rig.settle();
        assert_eq!(images(&rig).len(), held);
        let size = cell_size(&mut rig) as u32;
        let world = rig.app.world_mut();
        for sprite in world.query_filtered::<&Sprite, With<Tile>>().iter(world) {
            assert_eq!(world.resource::<Assets<Image>>().get(&sprite.image).unwrap().width(), size);
        }
    }
}

#[test]
fn on_the_workbench_the_right_button_and_two_fingers_pan_without_painting() {
    let mut rig = Rig::new(|plugin, home| {
        let rows = vec![["#"; 30].join(" "); 30];
        write(&home.join("a.ron"), &format!("Link(board: {rows:?})").replacen("# #", "1 1", 1));
        plugin.editing(home.join("a.ron"))
    });
    rig.press("brush .");
    rig.press("ToggleZoom");
    let shown = rig.shown(30, 30);
    let from = rig.place(cell(15, 15));
    let step = vec2(0.0, 50.0);
    let apart = vec2(150.0, 0.0);
    rig.point(from);
    rig.mouse(MouseButton::Right, ButtonState::Pressed);
    rig.point(from + step);
    rig.mouse(MouseButton::Right, ButtonState::Released);
    rig.settle();
    pinch(&mut rig, [[from, from + step], [from + apart, from + apart + step]]);
    assert!(rig.place(cell(15, 15)).distance(from + 2.0 * step) < 6.0);
    assert_eq!(rig.shown(30, 30), shown);

    rig.click(cell(15, 15));
    rig.settle();
    assert_ne!(rig.shown(30, 30), shown);
}
