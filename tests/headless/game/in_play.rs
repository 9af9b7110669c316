//! What the display round a board tells a player.

use bevy::prelude::*;
use duilian::Move;
use duilian::game::{Cursor, GridPos, Menu, SwapPlugin, Tile};

use super::rig::{Rig, cell};

/// The node that follows the text with these words among its parent's children.
fn next_to(rig: &mut Rig, words: &str) -> Entity {
    let world = rig.app.world_mut();
    let (text, _, parent) = world
        .query::<(Entity, &Text, &ChildOf)>()
        .iter(world)
        .find(|(_, text, _)| text.0 == words)
        .unwrap();
    let siblings = world.get::<Children>(parent.0).unwrap();
    siblings.iter().skip_while(|&node| node != text).nth(1).unwrap()
}

#[test]
fn a_combo_shows_its_length_and_a_bar_that_runs_out() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3"])"#);
    for column in 1..=4 {
        rig.click(cell(1, column));
    }
    rig.frames(16);
    let bar = next_to(&mut rig, "Combo ×2");
    let width = |rig: &Rig| {
        let filling = rig.app.world().get::<Children>(bar).unwrap()[0];
        rig.app.world().get::<ComputedNode>(filling).unwrap().size().x
    };
    let at_first = width(&rig);

    rig.pass(1.0);
    assert!(0.0 < width(&rig) && width(&rig) < 0.7 * at_first);
    rig.pass(2.0);
    rig.settle();
    assert!(!rig.says("Combo"));
}

#[test]
fn the_clock_changes_colour_as_it_runs_low_and_is_red_by_twelve_seconds() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1"], seconds: 120)"#);
    let colours = [0.0, 85.0, 23.0].map(|seconds| {
        rig.pass(seconds);
        rig.frames(1);
        let world = rig.app.world_mut();
        let mut texts = world.query::<(&Text, &TextColor, &ChildOf)>();
        let (_, ink, badge) =
            texts.iter(world).find(|(text, ..)| text.0.chars().nth(1) == Some(':')).unwrap();
        (ink.0, world.get::<BackgroundColor>(badge.0).unwrap().0.to_srgba())
    });

    rig.assert_says("0:12");
    let [(calm, behind_calm), (low, _), (_, behind_urgent)] = colours;
    assert!(calm != low && behind_calm.alpha == 0.0);
    assert!(behind_urgent.alpha == 1.0 && behind_urgent.red > 2.0 * behind_urgent.green);
}

#[test]
fn a_finale_fires_the_specials_on_the_board_and_changes_no_score() {
    let level = r#"Swap(board: ["1 1 2 1", "3 4 5 3", "4 5 3+ 4"], refill: false, moves: 2, goals: [Collect(kind: 1, count: 3)])"#;
    let mut rig = Rig::playing(level);
    rig.play(Move::new(cell(1, 3), cell(1, 4)));

    let by_the_rules = rig.position();
    let shown = SwapPlugin::shown(rig.app.world()).unwrap();
    assert!(by_the_rules.board().concat().contains('+') && !shown.board().concat().contains('+'));
    assert!(rig.count::<With<Tile>>() < 4);
    assert_eq!((rig.menu(), shown.score()), (Menu::Result, by_the_rules.score()));
}

#[test]
fn a_score_goal_counts_up_with_the_score() {
    let mut rig =
        Rig::playing(r#"Swap(board: ["1 1 2 1", "3 4 3 3"], refill: false, goals: [Score(5000)])"#);
    rig.assert_says("0/5,000");
    rig.play(Move::new(cell(1, 3), cell(1, 4)));
    rig.assert_says(&format!("{}/5,000", rig.position().score()));
}

#[test]
fn a_puzzle_says_that_it_is_one_and_that_a_dead_end_is_no_want_of_moves() {
    let mut rig = Rig::playing(
        r#"Swap(board: ["1 1 2 1"], refill: false, moves: 4, goals: [Collect(kind: 1, count: 3), Collect(kind: 2, count: 1)])"#,
    );
    rig.assert_says("Puzzle · Swap Three");
    rig.play_first_move();
    assert!(rig.menu() == Menu::Result && !rig.says("No move left"));
}

#[test]
fn the_light_on_a_kind_puts_the_other_tiles_in_shadow() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 2 1"])"#);
    let dim = |rig: &mut Rig| {
        let place = rig.place(cell(1, 1));
        rig.click_at(place, MouseButton::Right);
        rig.settle();
        let world = rig.app.world_mut();
        let mut tiles = world.query::<(&GridPos, &Sprite)>();
        let mut dim = Vec::from_iter(
            tiles
                .iter(world)
                .filter(|(_, sprite)| sprite.color.luminance() < 0.3)
                .map(|(at, _)| at.0),
        );
        dim.sort();
        dim
    };
    assert_eq!(dim(&mut rig), [cell(1, 2), cell(1, 3)]);
    assert_eq!(dim(&mut rig), []);
}

#[test]
fn the_cursor_starts_on_a_tile() {
    let mut rig = Rig::playing(r##"Link(board: ["1 . .", ". # .", ". . 1"])"##);
    let world = rig.app.world_mut();
    assert_eq!(world.query::<&Cursor>().single(world).unwrap().0, cell(1, 1));
}

#[test]
fn a_replays_bar_is_dragged_to_any_move() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3 4 4"])"#);
    rig.follow_hints();
    rig.keys("v Escape m r");
    let line = rig.texts().into_iter().find(|text| text.starts_with("Link Two")).unwrap();
    rig.press(&line);
    rig.assert_says("Move 4 of 4");

    let world = rig.app.world_mut();
    let (node, at) = world
        .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<bevy::ui_widgets::Slider>>()
        .iter(world)
        .find(|(node, _)| !node.is_empty())
        .unwrap();
    let bar = Rect::from_center_size(at.translation, node.size());
    let along = |share: f32| vec2(bar.min.x + share * bar.width(), bar.center().y);
    rig.point(along(0.5));
    rig.frames(1);
    rig.mouse(MouseButton::Left, bevy::input::ButtonState::Pressed);
    rig.settle();
    rig.assert_says("Move 2 of 4");
    rig.point(along(0.26));
    rig.settle();
    rig.assert_says("Move 1 of 4");
    rig.assert_shows(&rig.position().board());
}
