//! What each piece, goal and limit does.

use super::*;
use crate::rules::{Loss, Player, Score, Speed};

/// The game after `moves`, which are parted by spaces.
fn after(setup: &Setup, moves: &str) -> Link {
    let mut game = start(setup);
    for word in moves.split_whitespace() {
        game.act(&Move::parse(word).unwrap().into()).unwrap();
    }
    game
}

fn board_after(rows: &[&str], moves: &str) -> Vec<String> {
    after(&drawn(rows), moves).board().notation()
}

fn wanting(rows: &[&str], goals: &[Goal]) -> Setup {
    Setup { goals: goals.to_vec(), ..drawn(rows) }
}

#[test]
fn every_token_reads_as_it_prints_and_endings_come_in_any_order() {
    for word in ["3i", "3ii", "?i", "x", "xxx", "3l", "5k", "3d", "3b4", "3r", "48iilkdrb999"] {
        assert_eq!(word.parse::<Token>().unwrap().to_string(), word);
    }
    assert_eq!("3b12ri".parse::<Token>().unwrap().to_string(), "3irb12");
    for (word, why) in [
        ("3iii", BadToken::IceTooThick),
        ("xxxx", BadToken::CrateTooStrong),
        ("3b", BadToken::BadFuse),
        ("3b0", BadToken::BadFuse),
        ("3b1000", BadToken::BadFuse),
        ("xi", BadToken::NoTile),
        ("0k", BadToken::NoTile),
        ("49i", BadToken::NoSuchKind),
        ("3ll", BadToken::Unknown),
        ("3i冰", BadToken::Unknown),
        ("i", BadToken::Unknown),
    ] {
        assert_eq!(word.parse::<Token>(), Err(why), "{word}");
    }
}

#[test]
fn a_frozen_tile_cannot_be_picked_until_pairs_beside_it_have_melted_each_layer() {
    let rows = ["1 1 3ii 2 2 3"];
    let refusal = after(&drawn(&rows), "1,1-1,2").act(&pair((1, 6), (1, 3)).into());
    assert_eq!(refusal, Err(Illegal::Frozen(Cell::new(1, 3))));
    assert_eq!(board_after(&rows, "1,1-1,2"), [". . 3i 2 2 3"]);
    assert_eq!(after(&drawn(&rows), "1,1-1,2 1,4-1,5 1,3-1,6").status(), Status::Won);
}

#[test]
fn a_pair_counts_once_even_with_both_tiles_beside_a_piece() {
    assert_eq!(board_after(&["1 2ii 1 2"], "1,1-1,3"), [". 2i . 2"]);
    assert_eq!(board_after(&["1 xxx", ". 1"], "1,1-2,2"), [". xx", ". ."]);
}

#[test]
fn beside_is_judged_before_the_slide_and_pieces_slide_with_their_tiles() {
    let setup = Setup { shift: Shift::Down.into(), ..drawn(&["2i 2b5", ". .", "1 1"]) };
    assert_eq!(after(&setup, "3,1-3,2").board().notation(), [". .", ". .", "2i 2b4"]);
}

#[test]
fn a_crate_stops_paths_and_slides_until_it_is_broken() {
    let closed = Setup { outside: false, ..drawn(&["1 x 1", "# 2 #", "# 2 #"]) };
    assert_eq!(start(&closed).legal_moves(), [pair((2, 2), (3, 2))]);
    assert_eq!(after(&closed, "2,2-3,2").legal_moves(), [pair((1, 1), (1, 3))]);
    let falling = |rows| after(&Setup { shift: Shift::Down.into(), ..drawn(rows) }, "3,1-3,2");
    assert_eq!(falling(&["2 2", "x xx", "1 1"]).board().notation(), [". 2", ". x", "2 ."]);
}

#[test]
fn taking_every_tile_wins_whatever_crates_are_left() {
    assert_eq!(after(&drawn(&["1 1 xxx"]), "1,1-1,2").status(), Status::Won);
}

#[test]
fn a_locked_tile_waits_for_the_last_key() {
    let rows = ["1k 1 2k 2 3l 3"];
    let refusal = after(&drawn(&rows), "1,1-1,2").act(&pair((1, 5), (1, 6)).into());
    assert_eq!(refusal, Err(Illegal::Locked(Cell::new(1, 5))));
    assert_eq!(board_after(&rows, "1,1-1,2 1,3-1,4"), [". . . . 3 3"]);
}

#[test]
fn a_face_down_tile_pairs_like_any_other_and_turns_up_beside_a_pair() {
    assert_eq!(board_after(&["1d 1 2d 2d"], "1,1-1,2"), [". . 2 2d"]);
    let game = start(&drawn(&["1d 1 2 2"]));
    assert_eq!(
        game.legal_moves().into_iter().map(|pair| game.is_in_sight(pair)).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_fuse_falls_with_each_pair_that_leaves_it_and_loses_at_zero() {
    let setup = drawn(&["1 1 2 2 3b2 3"]);
    assert_eq!(after(&setup, "1,1-1,2 1,5-1,6").status(), Status::Playing);
    let mut lost = after(&setup, "1,1-1,2 1,3-1,4");
    assert_eq!(lost.status(), Status::Lost(Loss::FuseBurntOut));
    assert_eq!(lost.unfinished(), [Cell::new(1, 5)]);
    assert_eq!(lost.legal_moves(), []);
    assert_eq!(lost.act(&pair((1, 5), (1, 6)).into()), Err(Illegal::GameOver));
    assert_eq!(lost.shuffle().unwrap_err(), Illegal::GameOver);
}

#[test]
fn a_move_that_meets_the_goals_wins_though_a_fuse_burns_out_with_it() {
    let setup = wanting(&["1 1 x 2b1 2"], &[Goal::Crates]);
    assert_eq!(after(&setup, "1,1-1,2").status(), Status::Won);
}

#[test]
fn a_rocket_takes_the_nearest_free_pair_of_another_kind_with_no_path() {
    let rows = ["1 1r 1 4i 2 3", "1 # # # # #", "3 # 2 # 4 ."];
    assert_eq!(start(&drawn(&rows)).aim_of(Cell::new(1, 2)), Some(pair((1, 5), (3, 3))));
    assert_eq!(board_after(&rows, "1,1-1,2"), [". . 1 4 . 3", "1 # # # # #", "3 # . # 4 ."]);
    assert_eq!(board_after(&["1r 1 1 1"], "1,1-1,2"), [". . . ."]);
}

#[test]
fn rockets_set_each_other_off_within_one_move() {
    let setup = Setup { moves: Some(3), ..drawn(&["1 1r 2r 2 3 3 4b3 4"]) };
    let game = after(&setup, "1,1-1,2");
    assert_eq!(game.board().notation(), [". . . . . . 4b2 4"]);
    assert_eq!((game.score(), game.moves_left()), (Score(30), Some(2)));
}

#[test]
fn listed_shifts_take_turns_from_the_first_and_a_shuffle_takes_no_turn() {
    let shift = Shifts::new(&[Shift::Right, Shift::Left]);
    let setup = Setup { shift, ..drawn(&["1 2 2 3 3 4 4 1"]) };
    assert_eq!(start(&setup).next_shift(), Shift::Right);
    assert_eq!(after(&setup, "1,2-1,3").board().notation(), [". . 1 3 3 4 4 1"]);
    let mut game = after(&setup, "1,2-1,3 1,4-1,5");
    assert_eq!(game.board().notation(), ["1 4 4 1 . . . ."]);
    game.act(&Action::Shuffle(game.shuffle().unwrap().arrangement)).unwrap();
    assert_eq!(game.next_shift(), Shift::Right);
}

#[test]
fn all_goals_must_be_met_and_unused_moves_are_paid_for() {
    let goals = [Goal::Collect { kind: Kind::at(0), count: 2 }, Goal::Ice];
    let setup = Setup { moves: Some(3), ..wanting(&["1 1 2 2 3i 3"], &goals) };
    let lefts = |game: &Link| Vec::from_iter(game.progress().map(|progress| progress.left));
    assert_eq!(lefts(&after(&setup, "1,1-1,2")), [0, 1]);
    let won = after(&setup, "1,1-1,2 1,3-1,4");
    assert_eq!((won.status(), won.score()), (Status::Won, Score(120)));
}

#[test]
fn a_game_is_lost_with_its_last_move_or_its_last_tile() {
    let limited = Setup { moves: Some(1), ..drawn(&["1 1 2 2"]) };
    assert_eq!(after(&limited, "1,1-1,2").status(), Status::Lost(Loss::OutOfMoves));
    let out_of_reach = after(&wanting(&["1 1 xx"], &[Goal::Crates]), "1,1-1,2");
    assert_eq!(out_of_reach.status(), Status::Lost(Loss::GoalOutOfReach));
}

#[test]
fn a_score_that_only_combos_reach_is_called_neither_won_nor_lost() {
    let verdict =
        |points| start(&wanting(&["1 1 2 2"], &[Goal::Score(Score(points))])).solve(Budget::QUICK);
    assert!(matches!(verdict(20), Verdict::Solved(_)));
    assert_eq!([verdict(30), verdict(40)], [Verdict::Unknown, Verdict::Unsolvable]);
}

#[test]
fn a_shuffle_moves_the_pictures_and_leaves_the_pieces() {
    let mut game = after(&drawn(&["5 5 1i 2b9 3k x 1 2l 3d 4r 4"]), "1,1-1,2");
    let extras = |game: &Link| Vec::from_iter(game.board().iter().map(|(_, token)| token.extras()));
    let before = game.clone();
    let Shuffle { arrangement, verdict } = game.shuffle().unwrap();
    game.act(&Action::Shuffle(arrangement)).unwrap();
    assert_ne!(game.board(), before.board());
    assert_eq!(extras(&game), extras(&before));
    assert_wins(&game, &verdict);
}

#[test]
fn every_bot_sees_to_a_short_fuse_more_often_than_the_random_one() {
    let game = start(&drawn(&["1 1 2 2 3 3 4 4", "5 5 6 6 7 7 8b1 8"]));
    let saves = |player| {
        let choice = |seed| game.choose(player, &mut Rng::new(Seed(seed)));
        let moves = (0..100).filter_map(|seed| Link::move_of(&choice(seed)?));
        moves.filter(|chosen| chosen.ordered() == pair((2, 7), (2, 8))).count()
    };
    assert!(saves(Player::Random) < 30);
    for player in [Player::Typical, Player::Casual, Player::Expert] {
        assert!(saves(player) > 80, "{player:?}");
    }
}

#[test]
fn face_down_tiles_cost_the_typical_player_time() {
    let seconds = |rows| {
        let game = start(&drawn(rows));
        let time =
            |seed| game.next_action(Player::Typical, Speed::TYPICAL, &mut Rng::new(Seed(seed)));
        (0..50).filter_map(time).map(|timed| timed.after.as_secs_f64()).sum::<f64>() / 50.0
    };
    assert!(seconds(&["1d 2d 3d 1d 2d 3d"]) > 2.0 + seconds(&["1 2 3 1 2 3"]));
}

#[test]
fn a_game_goes_on_once_its_goal_is_out_of_reach_and_knows_that_it_is() {
    let goals = vec![Goal::Collect { kind: Kind::at(0), count: 4 }];
    let mut game = start(&Setup { goals, moves: Some(2), ..drawn(&["1 1 2 2 1 1"]) });
    assert!(!game.is_out_of_reach());
    game.act(&pair((1, 3), (1, 4)).into()).unwrap();
    assert_eq!((game.status(), game.is_out_of_reach()), (Status::Playing, true));
    game.act(&pair((1, 1), (1, 2)).into()).unwrap();
    assert!(game.status().is_over() && !game.is_out_of_reach());
}
