//! On every screen, in every language and size of window, no text is cut off or lies on another.

use bevy::prelude::*;
use bevy::ui::CalculatedClip;

use super::rig::{Rig, write};

const WINDOWS: [Vec2; 6] = [
    vec2(800.0, 600.0),
    vec2(960.0, 540.0),
    vec2(1280.0, 800.0),
    vec2(1280.0, 720.0),
    vec2(600.0, 1000.0),
    vec2(1920.0, 1080.0),
];

fn assert_tidy(rig: &mut Rig, screen: &str) {
    for size in WINDOWS {
        rig.resize(size.x, size.y);
        let world = rig.app.world_mut();
        let mut query = world.query::<(
            Entity,
            &Text,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        )>();
        // A node with a depth of its own is meant to cover what is under it.
        let root = |mut entity| {
            while let Some(parent) = world.get::<ChildOf>(entity)
                && world.get::<GlobalZIndex>(entity).is_none()
            {
                entity = parent.parent();
            }
            entity
        };
        for (_, text, node, ..) in query.iter(world) {
            let is_flat = node.size().x > 0.0 && node.size().y == 0.0 && !text.is_empty();
            assert!(!is_flat, "{screen} at {size}: {:?} has no height", text.0);
        }
        let mut texts: Vec<(Entity, &str, Rect)> = Vec::new();
        for (entity, text, node, at, clip) in
            query.iter(world).filter(|(_, text, node, ..)| !text.is_empty() && !node.is_empty())
        {
            let whole =
                Rect::from_center_size(at.translation, node.size().max(node.content_size()))
                    .inflate(-1.5);
            let room = clip.map_or(Rect::from_corners(Vec2::ZERO, size), |clip| clip.clip);
            // Lists scroll up and down, and clip what is scrolled out.
            let is_cut = whole.min.x < room.min.x
                || whole.max.x > room.max.x
                || clip.is_none() && room.union(whole) != room;
            assert!(!is_cut, "{screen} at {size}: {:?} is cut off", text.0);
            let seen = whole.intersect(room);
            let under = texts.iter().find(|&&(its_root, _, other)| {
                its_root == root(entity) && !other.intersect(seen).is_empty()
            });
            assert_eq!(
                under.map(|(_, other, _)| *other),
                None,
                "{screen} at {size}: {:?} lies on it",
                text.0
            );
            texts.push((root(entity), &text.0, seen));
        }
        assert!(texts.len() > 2, "{screen} is empty");
    }
    // A minimised window may have no size at all, which must be no more than harmless.
    for side in [0.0, 1.0, 9.0] {
        rig.resize(side, 720.0);
        rig.resize(1280.0, side);
    }
    rig.resize(1280.0, 720.0);
}

fn tour(language: &str) {
    let mut rig = Rig::new(|plugin, home| {
        write(
            &home.join("settings.ron"),
            &format!("(format: 1, data: (language: Some({language:?}), light: true))"),
        );
        for nth in 0..5 {
            write(&home.join(format!("tiles/{}{nth}.png", "W".repeat(40))), "");
        }
        let win = r#"(player: "WWWWWWWWWWWW", day: 20000, milliseconds: 36000000, score: 1000000,
            helped: true, stages: Some(10)),"#;
        let table = format!(r#""link-run": (name: "", wins: [{}])"#, win.repeat(10));
        write(&home.join("records.ron"), &format!("(format: 1, data: (tables: {{{table}}}))"));
        write(
            &home.join("set/link/a.ron"),
            &format!(
                r##"Link(board: ["3 3 1 2", "# # 2 1"], outside: false, seconds: 9999, stars: (20, 30), teach: "{}")"##,
                "Lesson ".repeat(13)
            ),
        );
        write(
            &home.join("set/swap/a.ron"),
            r#"Swap(board: ["1 1 2 1i x m"], refill: false, moves: 1, seconds: 9999, stars: (1, 2),
            goals: [Score(100000), Ice, Crates, Collect(kind: 8, count: 99)])"#,
        );
        plugin.with_levels(home.join("set"))
    });
    if language == "en" {
        rig.assert_says("Every board")
    } else {
        rig.assert_says_in_chinese("每一局都有解")
    }
    let stops = [
        ("Up", "title"),
        ("u", "rules"),
        ("Escape s", "settings"),
        ("t 4", "tile sets"),
        ("Escape Escape c", "credits"),
        ("Escape r", "replays"),
        ("Escape o", "records"),
        ("run", "top ten"),
        ("Escape Escape calendar", "calendar"),
        ("Escape free", "free play"),
        ("Escape 1", "link"),
        ("Escape", "pause"),
        ("Escape move", "stuck"),
        ("Escape q", "levels"),
        ("Escape 2", "swap"),
        ("Escape u", "rules of Swap Three"),
        ("Escape t", "seed"),
        ("Escape Escape move", "result"),
        ("Escape Escape e", "new level"),
        ("1", "workbench"),
    ];
    for (keys, screen) in stops {
        for key in keys.split(' ') {
            match key {
                "run" => rig.press(if language == "en" { "Endless run" } else { "无尽闯关" }),
                "free" => {
                    rig.press_leftmost(if language == "en" { "Free play" } else { "自由模式" })
                }
                "calendar" => rig.press("Calendar"),
                "move" => rig.play(rig.position().legal_moves()[0]),
                _ => rig.key(key),
            }
        }
        assert_eq!(screen == "free play", rig.screen() == duilian::game::Screen::FreePlay);
        assert_eq!(screen == "calendar", rig.screen() == duilian::game::Screen::Calendar);
        assert_eq!(screen == "top ten", rig.says("2024-10-04"));
        assert_tidy(&mut rig, screen);
        if screen == "rules of Swap Three" {
            rig.press(if language == "en" { "Obstacles" } else { "障碍" });
            assert_tidy(&mut rig, "rules of the obstacles");
        }
    }
}

#[test]
fn the_fullest_result_of_a_win_fits() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), "(format: 1, data: (relaxed: true))");
        let level = r#"Link(board: ["? ?"], seconds: 9, stars: (500, 900))"#;
        for name in ["a", "b"] {
            write(&home.join(format!("set/link/{name}.ron")), level);
        }
        plugin.with_levels(home.join("set"))
    });
    rig.keys("1 h");
    rig.pass(100.0);
    rig.play_first_move();
    rig.key("a");
    rig.play_first_move();
    rig.key("v");
    for words in ["Best", "next star", "no clock", "earlier try", "New record", "Saved", "Next"] {
        rig.assert_says(words);
    }
    assert_tidy(&mut rig, "result");
}

fn race_tour(language: &str) {
    let level = r#"Swap(board: ["1 1 2 1i x m"], refill: false, moves: 1, seconds: 9999,
        goals: [Score(100000), Ice, Crates, Collect(kind: 8, count: 99)])"#;
    let mut rig = Rig::new(|plugin, home| {
        let settings = format!("(format: 1, data: (language: Some({language:?})))");
        write(&home.join("settings.ron"), &settings);
        plugin.playing(duilian::Level::parse("a.ron", level).unwrap(), duilian::Seed(1))
    });
    rig.keys("Escape v");
    assert_tidy(&mut rig, "choice of a race");
    let opponent = if language == "en" { "Opponent" } else { "对手" };
    for _ in 0..2 {
        rig.turn(opponent, "−");
    }
    rig.keys("Enter w");
    assert_tidy(&mut rig, "joining");
    rig.key("Up");
    rig.count_down();
    assert_tidy(&mut rig, "race");
    rig.key("Escape");
    assert_tidy(&mut rig, "pause of a race");
    rig.key("Escape");
    rig.count_down();
    rig.keys("Space d Space Enter Right Enter");
    assert_eq!(rig.menu(), duilian::game::Menu::Result);
    assert_tidy(&mut rig, "result of a race");
}

/// As many goals as a level may have, with the longest numbers, and one of everything else.
const CROWDED: &str = r#"Swap(
    name: "The longest name that an author would give to a level, and then some more",
    teach: "A lesson of a hundred and twenty letters is the most that a level may have, and this one comes very near to that length.",
    first_move: "3,3-3,4", moves: 3, seconds: 86400, stars: (1000000, 999999999),
    board: ["?i ?i x m ?l", "o o b ?h p", "o o 1 2 1", "? ? ? 1 ?"],
    weights: [9000, 9000, 9000, 9000, 9000, 9000, 9000, 10000],
    exits: ["4,5"], portals: [(from: "4,1", to: "1,5")],
    spouts: [(column: 2, piece: "bb", every: 10000)], treasures: [(rows: 1, columns: 2)],
    goals: [Score(999999999), Ice, Crates, Locks, Moss, Barrels, Boulders, Honey, Treasures,
        Pearls(1000000), Collect(kind: 1, count: 1000000), Collect(kind: 2, count: 1000000),
        Collect(kind: 3, count: 1000), Collect(kind: 6, count: 1000), Collect(kind: 7, count: 1000),
        Collect(kind: 8, count: 1000)],
)"#;

fn workbench_tour(language: &str, tabs: [&str; 5]) {
    let mut rig = Rig::new(|plugin, home| {
        let settings = format!("(format: 1, data: (language: Some({language:?})))");
        write(&home.join("settings.ron"), &settings);
        write(&home.join("a.ron"), CROWDED);
        plugin.editing(home.join("a.ron"))
    });
    for tab in tabs {
        rig.press(tab);
        assert_tidy(&mut rig, tab);
    }
    rig.press(tabs[0]);
    for (key, tool) in [("i", "eyedropper"), ("s", "select")] {
        rig.key(key);
        assert_tidy(&mut rig, tool);
    }
    rig.keys("a Tab");
    assert_tidy(&mut rig, "save as");
    rig.keys("Escape p");
    assert_eq!(rig.screen(), duilian::game::Screen::Playing);
    assert_tidy(&mut rig, "many goals");
    assert_stays_in_its_panel(&mut rig);
}

/// No text pokes out of the framed panel that it is in.
fn assert_stays_in_its_panel(rig: &mut Rig) {
    let world = rig.app.world_mut();
    let mut texts = world.query::<(Entity, &Text)>();
    let rect = |node: Entity| {
        let (size, transform) =
            world.entity(node).components::<(&ComputedNode, &UiGlobalTransform)>();
        Rect::from_center_size(transform.translation, size.size())
    };
    for (entity, text) in texts.iter(world).filter(|&(entity, _)| !rect(entity).is_empty()) {
        let around =
            std::iter::successors(Some(entity), |&node| Some(world.get::<ChildOf>(node)?.0));
        for panel in around.filter(|&node| world.get::<Node>(node).unwrap().border != UiRect::ZERO)
        {
            assert_eq!(rect(panel).union(rect(entity)), rect(panel), "{:?} pokes out", text.0);
        }
    }
}

#[test]
fn the_workbench_and_the_most_goals_fit() {
    workbench_tour("en", ["Paint", "Level", "Rules", "Goals", "Extras"]);
    workbench_tour("zh-CN", ["绘制", "关卡", "规则", "目标", "机关"]);
}

fn packs_tour(language: &str) {
    let mut rig = Rig::new(|plugin, home| {
        let settings = format!("(format: 1, data: (language: Some({language:?})))");
        write(&home.join("settings.ron"), &settings);
        let long = "Wide Words ".repeat(9);
        let pack = home.join("my-packs/long");
        let chapters = format!(r#"[(title: "{long}", levels: ["a.ron"]), (levels: ["gone.ron"])]"#);
        let manifest = format!(r#"(title: "{long}", author: "{long}", chapters: {chapters})"#);
        write(&pack.join("pack.ron"), &manifest);
        for name in ["a.ron", "left-out.ron"] {
            write(&pack.join(name), &format!(r#"Link(name: "{long}", board: ["1 1"])"#));
        }
        write(&home.join("packs/broken.zip"), "no zip");
        plugin.editing(pack)
    });
    let stops = [
        ("Up", "pack editor"),
        ("p", "map of a pack"),
        ("Enter", "level of a pack"),
        ("Escape q Escape x", "pack editor with a broken level"),
        ("Escape", "packs"),
        ("n", "new pack"),
    ];
    for (keys, screen) in stops {
        rig.keys(keys);
        assert_eq!(screen == "packs", rig.screen() == duilian::game::Screen::Packs);
        assert_tidy(&mut rig, screen);
    }
}

#[test]
fn packs_fit() {
    for language in ["en", "zh-CN"] {
        packs_tour(language);
    }
}

#[test]
fn a_race_fits() {
    for language in ["en", "zh-CN"] {
        race_tour(language);
    }
}

#[test]
fn english_fits() {
    tour("en");
}

#[test]
fn chinese_fits() {
    tour("zh-CN");
}
