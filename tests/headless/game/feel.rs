//! The goal card, praise, hints' paths, refusals, the finale and the counting of a result.

use bevy::prelude::*;
use duilian::game::{self, GridPos, Menu, Selected};
use duilian::{Level, Move, Score, Seed};

use super::rig::{Rig, cell, write};

/// Its one move scores 30 and wins, with 19 to spare.
const EASY_WIN: &str = r#"Swap(board: ["1 1 2 1"], refill: false, moves: 20, goals: [Score(30)])"#;
const WINNING: Move = Move::new(duilian::Cell::new(1, 3), duilian::Cell::new(1, 4));

/// Starts the level again, and stops once its card has grown.
fn at_the_card(level: &str) -> Rig {
    let mut rig = Rig::playing(level);
    rig.key("Escape");
    rig.tap("a");
    rig.until("the card", |rig| rig.says("Goal") || rig.says("In a puzzle"));
    rig.frames(12);
    rig
}

/// The places of the sprites that stand on no cell and can be seen.
fn signs(rig: &mut Rig) -> Vec<Vec2> {
    let world = rig.app.world_mut();
    let mut sprites = world
        .query_filtered::<(&Transform, &InheritedVisibility, &ChildOf), (With<Sprite>, Without<GridPos>)>();
    let is_on_tile = |parent: &ChildOf| world.get::<GridPos>(parent.0).is_some();
    let seen = sprites.iter(world).filter(|(_, seen, parent)| seen.get() && !is_on_tile(parent));
    // The tray lies beneath everything else.
    let places = seen.map(|(transform, ..)| transform.translation).filter(|place| place.z >= 0.0);
    places.map(|place| place.xy()).collect()
}

/// The numbers that are shown by themselves.
fn figures(rig: &mut Rig) -> Vec<u32> {
    let bare = rig.texts().into_iter().filter(|text| !text.starts_with('+'));
    bare.filter_map(|text| text.replace(',', "").parse().ok()).collect()
}

#[test]
fn the_card_states_the_goal_and_holds_the_clock_until_it_goes_by_itself() {
    let mut rig = at_the_card(r#"Link(board: ["1 1 2 2 3 3"], seconds: 90)"#);
    assert!(rig.says("Link all 3 pairs") && rig.says("within 1:30"));
    rig.pass(100.0);
    rig.settle();
    assert!(!rig.says("Goal") && rig.says("1:30"));
    rig.pass(10.0);
    rig.assert_says("1:20");

    let mut rig = at_the_card(&EASY_WIN.replace("moves", "stars: (1200, 3400), moves"));
    for words in ["in 20 moves", "1,200", "3,400"] {
        rig.assert_says(words);
    }
}

#[test]
fn the_card_holds_any_number_of_goals_between_its_title_and_its_limit() {
    let goals = ["Treasures", "Crates", "Barrels", "Honey", "Ice", "Locks"];
    for count in 1..=goals.len() {
        let mut rig = at_the_card(&format!(
            r#"Swap(board: ["1h 1i 2 1 x b 3l"], moves: 20, goals: [{}],
                treasures: [(rows: 1, columns: 1)])"#,
            goals[..count].join(", ")
        ));
        let labels = rig.labels();
        let places = |words: &'static str| {
            labels.iter().filter(move |(text, _)| text == words).map(|&(_, place)| place)
        };
        let [title, limit] = ["Goal", "in 20 moves"].map(|words| places(words).next().unwrap());
        // More than four have only their pictures and numbers.
        for goal in goals[..count].iter().filter(|_| count <= 4) {
            let goal = if *goal == "Honey" { "Honey to spread" } else { goal };
            // The panel beside the board has the same names, further left.
            let name = places(goal).max_by(|one, other| one.min.x.total_cmp(&other.min.x)).unwrap();
            assert!(title.max.y < name.min.y && name.max.y <= limit.min.y, "{goal} of {count}");
        }
    }
}

#[test]
fn a_press_through_the_card_puts_it_away_and_picks_the_tile() {
    let mut rig = at_the_card(r#"Link(board: ["1 1 2 2 3 3"], seconds: 90)"#);
    rig.click(cell(1, 3));
    rig.frames(2);
    assert_eq!((rig.says("Goal"), rig.marked::<Selected>()), (false, vec![cell(1, 3)]));
    rig.pass(10.0);
    rig.assert_says("1:20");
}

#[test]
fn a_combo_earns_larger_points_and_higher_praise() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3 4 4 5 5 6 6"])"#);
    let mut height = 0.0;
    for (nth, praise) in (1..).zip(["", "", "Good!", "Great!", "Excellent!"]) {
        rig.click(cell(1, 2 * nth - 1));
        rig.click(cell(1, 2 * nth));
        rig.frames(15);
        let praised = Vec::from_iter(rig.texts().into_iter().filter(|text| text.ends_with('!')));
        assert_eq!(praised.concat(), praise);
        let world = rig.app.world_mut();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        let (_, points) = texts.iter(world).find(|(text, _)| text.0 == format!("+{nth}0")).unwrap();
        assert!(points.matrix2.y_axis.y > height);
        height = points.matrix2.y_axis.y;
    }
}

#[test]
fn a_hint_draws_its_path_until_the_position_changes() {
    let mut rig = Rig::playing(r##"Link(board: ["1 # # 1", "# 2 # #", "# # 2 #"])"##);
    rig.key("h");
    assert!(
        signs(&mut rig).iter().any(|sign| sign.x == 2.5 && sign.y > -0.5),
        "it goes over the walls"
    );
    let hint = rig.hint();
    rig.play(hint);
    assert_eq!(signs(&mut rig), []);

    let mut rig = Rig::playing(EASY_WIN);
    rig.key("h");
    assert_eq!(signs(&mut rig), [vec2(3.5, -1.0)]);
}

#[test]
fn a_refused_move_says_why() {
    let mut rig = Rig::playing(
        r##"Link(outside: false, board: ["1 . # 2 # 3", "# . . # 2 3", "# # 1 # # #"])"##,
    );
    for (from, to, why) in [
        (cell(1, 1), cell(1, 6), "same picture"),
        (cell(1, 1), cell(3, 3), "this one needs 3"),
        (cell(1, 4), cell(2, 5), "the way is blocked"),
    ] {
        rig.play(Move::new(from, to));
        rig.assert_says(why);
        rig.click(to);
    }

    let mut rig = Rig::playing(r#"Swap(board: ["1 1 2 1 3 4l"], refill: false)"#);
    for (column, why) in [(4, "lines up no three"), (5, "cannot move")] {
        rig.play(Move::new(cell(1, column), cell(1, column + 1)));
        rig.assert_says(why);
    }
}

#[test]
fn the_finale_turns_moves_into_points_and_then_the_result_counts_them_up() {
    // Nineteen spare moves find four gems.
    let mut rig = Rig::playing(&EASY_WIN.replace("1 1 2 1", "1 1 2 1 3 4 5"));
    let mut expected = rig.position();
    expected.play(WINNING).unwrap();
    rig.drag(WINNING);
    rig.until("the finale", |rig| rig.says("Skip"));
    let mut in_finale = Vec::new();
    let mut in_result = Vec::new();
    rig.until("rest", |rig| {
        let seen = if rig.menu() == Menu::Result { &mut in_result } else { &mut in_finale };
        seen.extend(figures(rig));
        game::is_at_rest(rig.app.world())
    });
    assert_eq!((rig.position().score(), rig.position().board()), (Score(4780), expected.board()));
    rig.assert_agrees();
    for figure in [19, 10, 0, 30, 30 + 9 * 250, 4780] {
        assert!(in_finale.contains(&figure), "{figure} is not among {in_finale:?}");
    }
    assert!(in_result.iter().any(|figure| (1000..4000).contains(figure)));
    assert_eq!(figures(&mut rig).iter().filter(|&&figure| figure == 4780).count(), 2);
}

#[test]
fn a_click_or_a_key_skips_the_finale_and_loses_no_points() {
    let skips: [fn(&mut Rig); 3] =
        [|rig| rig.click(cell(1, 1)), |rig| rig.tap("Enter"), |rig| rig.tap("Escape")];
    for skip in skips {
        let mut rig = Rig::playing(EASY_WIN);
        rig.drag(WINNING);
        rig.until("the finale", |rig| rig.says("Skip"));
        rig.frames(2);
        skip(&mut rig);
        rig.frames(4);
        assert_eq!(rig.menu(), Menu::Result);
        assert!(figures(&mut rig).contains(&4780));
    }
}

#[test]
fn with_reduced_motion_a_win_goes_straight_to_its_whole_score() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), "(format: 1, data: (reduced_motion: true))");
        plugin.playing(Level::parse("test.ron", EASY_WIN).unwrap(), Seed(1))
    });
    rig.drag(WINNING);
    rig.until("the result", |rig| {
        assert!(!rig.says("Skip"));
        rig.menu() == Menu::Result
    });
    assert_eq!(figures(&mut rig).iter().filter(|&&figure| figure == 4780).count(), 2);
}
