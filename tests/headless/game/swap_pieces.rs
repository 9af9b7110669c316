//! Barrels, boulders, honey, portals, spouts and treasures, as the window shows them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy::prelude::*;
use duilian::game::{self, GridPos, SwapPlugin, Tile};
use duilian::{Cell, Move, Status};

use super::rig::{Rig, cell, write};

const EVERYTHING: &str = r#"Swap(weights: [93, 93, 93, 93, 28], moves: 9, board: [
        ".   ?   p   ?   ?    ?    p   ?   ?",
        "?   ?   ?   ?-  ?    ?    ?   b   ?",
        "?   b   ?   ?h  ?h   ?h   ?   ?   ?",
        "?   #   ?   ?l  ?    *l   ?   bb  ?",
        "_   ?   ?   ?   .    ?    ?   ?   ?",
        "xx  ?i  ?i  ?i  ?i   ?ih  ?i  ?i  ?",
        "?   ?i  ?i  ?ii ?ii  ?ii  ?i  ?i  ?",
        "?   ?   ?   ?   x    ?    ?   ooo ooo",
        "m   m   ?   _   ?    ?    ?   ooo ooo",
    ],
    exits: ["8,3", "9,4", "9,7"],
    portals: [(from: "9,6", to: "1,9")],
    spouts: [(column: 5, piece: "?-", every: 4), (column: 2, piece: "bb", every: 3)],
    treasures: [(at: "6,2", rows: 2, columns: 2), (rows: 2, columns: 2)],
    goals: [Treasures, Honey, Boulders, Locks, Count(Barrels, 5), Pearls(1)])"#;

/// On a board that begins `1 1 2 1`, it clears the first three cells.
const ONES: Move = Move::new(Cell::new(1, 3), Cell::new(1, 4));

/// A sprite that stands on a cell, as it is seen.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Seen {
    cell: Cell,
    name: Option<String>,
    depth: u8,
    pose: String,
    pixels: u64,
}

fn scene(rig: &mut Rig) -> Vec<Seen> {
    let world = rig.app.world_mut();
    let mut sprites = world.query::<(&GridPos, Option<&Name>, &Transform, &Sprite)>();
    let images = world.resource::<Assets<Image>>();
    let mut scene = Vec::from_iter(sprites.iter(world).map(|(place, name, transform, sprite)| {
        let pixels = images.get(&sprite.image).unwrap().data.as_ref().unwrap();
        let size = sprite.custom_size.unwrap() * transform.scale.xy();
        let colour = sprite.color.to_srgba();
        Seen {
            cell: place.0,
            name: name.map(Name::to_string),
            depth: transform.translation.z as u8,
            pose: format!("{:.2} {size:.2} {}", transform.translation.xy(), colour.to_hex()),
            pixels: BuildHasherDefault::<DefaultHasher>::new().hash_one(pixels),
        }
    }));
    scene.sort();
    scene
}

/// All that is neither a token nor the floor, which is the three lowest layers.
fn signs(rig: &mut Rig) -> Vec<Seen> {
    let mut scene = scene(rig);
    scene.retain(|seen| seen.name.is_none() && seen.depth >= 1);
    scene
}

fn cells_with_signs(rig: &mut Rig) -> Vec<Cell> {
    let mut cells = Vec::from_iter(signs(rig).into_iter().map(|seen| seen.cell));
    cells.dedup();
    cells
}

#[test]
fn with_every_piece_the_entities_equal_the_rules_after_each_step_undo_and_resume() {
    // A move that uncovers a treasure can be undone only if no goal asks for that.
    let mut rig = Rig::playing(&EVERYTHING.replace("[Treasures, ", "["));
    let mut scenes = vec![scene(&mut rig)];
    for _ in 0..8 {
        // Low moves reach the obstacles, and make long falls.
        let moves = rig.position().legal_moves();
        rig.drag(*moves.last().unwrap());
        rig.frames(2);
        rig.until("rest", |rig| {
            rig.assert_shows(&SwapPlugin::shown(rig.app.world()).unwrap().board());
            game::is_at_rest(rig.app.world())
        });
        rig.assert_agrees();
        scenes.push(scene(&mut rig));
    }
    assert_eq!(rig.position().status(), Status::Playing);

    let mut rig = rig.restarted();
    rig.key("2");
    for turn in (0..=8).rev() {
        rig.assert_agrees();
        assert_eq!(scene(&mut rig), scenes[turn], "after {turn} moves");
        rig.key("z");
    }
    rig.key("y");
    assert_eq!(scene(&mut rig), scenes[1]);
}

#[test]
fn a_replay_shows_every_piece_as_the_game_did() {
    let mut rig = Rig::playing(&EVERYTHING.replace("moves: 9", "moves: 3"));
    // The window is so large that a replay's bar takes nothing from the tiles.
    rig.resize(2400.0, 2000.0);
    let mut scenes = vec![scene(&mut rig)];
    for _ in 0..3 {
        rig.play(*rig.position().legal_moves().last().unwrap());
        scenes.push(scene(&mut rig));
    }
    rig.press("Save replay");

    let mut rig = rig.restarted();
    rig.keys("m r");
    let saved = rig.texts().into_iter().find(|text| text.starts_with("Swap Three · test")).unwrap();
    rig.resize(2400.0, 2000.0);
    rig.press(&saved);
    for (turn, played) in scenes.iter().enumerate().rev() {
        assert_eq!(&scene(&mut rig), played, "after {turn} moves");
        rig.key("z");
    }
}

#[test]
fn a_hidden_treasure_is_seen_nowhere_until_ice_goes_and_then_only_there() {
    let level = |treasures| {
        format!(
            r#"Swap(board: ["1i 1i 2i 1i 3i"], refill: false, goals: [Ice], treasures: [{treasures}])"#
        )
    };
    let mut rig = Rig::playing(&level("(rows: 1, columns: 5)"));
    assert_eq!(scene(&mut rig), scene(&mut Rig::playing(&level(""))));
    rig.play(ONES);
    assert_eq!(cells_with_signs(&mut rig), [cell(1, 1), cell(1, 2), cell(1, 3)]);
    rig.key("z");
    assert_eq!(signs(&mut rig), []);
}

#[test]
fn a_treasure_that_is_found_leaves_the_board_and_meets_its_goal() {
    let mut rig = Rig::playing(
        r#"Swap(board: ["1i 1i 2i 1 3 3 4 3"], refill: false, goals: [Treasures, Clear],
            treasures: [(at: "1,1", rows: 1, columns: 3)])"#,
    );
    assert_eq!((cells_with_signs(&mut rig), rig.says("✓")), (vec![cell(1, 1)], false));
    rig.play(ONES);
    assert_eq!((cells_with_signs(&mut rig), rig.says("✓")), (vec![], true));
}

#[test]
fn the_cells_where_pearls_leave_are_marked() {
    let mut rig = Rig::playing(r#"Swap(board: ["p 2 3 4", "1 1 2 1", "3 . . ."], refill: false)"#);
    assert_eq!(cells_with_signs(&mut rig), [cell(2, 2), cell(2, 3), cell(2, 4), cell(3, 1)]);
}

#[test]
fn a_gem_goes_through_a_portal_and_never_across_the_board() {
    let mut rig = Rig::playing(
        r#"Swap(board: ["1 1 2 1 . 5"], refill: false, portals: [(from: "1,6", to: "1,1")])"#,
    );
    assert_eq!(cells_with_signs(&mut rig), [cell(1, 1), cell(1, 6)]);
    rig.drag(ONES);
    rig.frames(2);
    let mut way = Vec::new();
    rig.until("rest", |rig| {
        let world = rig.app.world_mut();
        let mut gems = world.query_filtered::<(&Name, &Transform), With<Tile>>();
        let five = gems.iter(world).find(|(name, _)| name.as_str() == "5").unwrap().1.translation;
        way.push((five.x, five.y.total_cmp(&-1.0) as i8));
        game::is_at_rest(rig.app.world())
    });
    way.dedup();
    assert_eq!(way, [(6.0, 0), (6.0, -1), (1.0, 1), (1.0, 0)], "down and out, then in from above");
}

#[test]
fn a_spout_shows_its_next_piece_and_counts_down() {
    let playing = |spouts: &str| {
        let level = format!(r#"Swap(board: ["1 1 2 1", "3 4 3 3"], kinds: 8, spouts: [{spouts}])"#);
        Rig::playing(&level)
    };
    let spout = |piece, every| format!("(column: 1, piece: {piece:?}, every: {every}),");
    let mut rig = playing(&(spout("*", 30) + &spout("b", 12)));
    let at_first = signs(&mut rig);
    assert_eq!(at_first, signs(&mut playing(&spout("b", 12))));
    assert_ne!(at_first, signs(&mut playing(&spout("*", 12))));
    rig.play(ONES);
    assert_ne!(signs(&mut rig), at_first);
    assert_eq!(signs(&mut rig), signs(&mut playing(&spout("b", 11))));
}

#[test]
fn the_workbench_paints_and_shows_a_boulder_whole_and_draws_what_the_lists_hold() {
    let mut rig = Rig::new(|plugin, home| {
        let level = r#"Swap(board: ["1 2 3", "4 5 6", "7 8 1"], exits: ["3,1", "9,9", "3,1"],
            portals: [(from: "3,2", to: "1,3")], spouts: [(column: 40, piece: "b", every: 2)])"#;
        write(&home.join("a.ron"), level);
        plugin.editing(home.join("a.ron"))
    });
    assert_eq!(cells_with_signs(&mut rig), [cell(1, 3), cell(3, 1), cell(3, 2)]);
    let strokes = [
        ("oo", cell(1, 1), ["oo oo 3", "oo oo 6", "7 8 1"]),
        ("?h", cell(3, 3), ["oo oo 3", "oo oo 6", "7 8 1h"]),
        ("?i", cell(3, 3), ["oo oo 3", "oo oo 6", "7 8 1ih"]),
        ("bb", cell(3, 1), ["oo oo 3", "oo oo 6", "bb 8 1ih"]),
        ("oooo", cell(2, 2), ["oooo oooo 3", "oooo oooo 6", "bb 8 1ih"]),
    ];
    for (brush, on, board) in strokes {
        rig.press(&format!("brush {brush}"));
        rig.click(on);
        rig.settle();
        rig.assert_shows(&board);
    }
}
