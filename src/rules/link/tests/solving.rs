//! The solver's verdicts and lines.

use super::*;
use crate::rules::{History, Player};

fn assert_agrees_with_exhaustive_search(game: &Link) -> bool {
    let verdict = game.solve(Budget::QUICK);
    let can_win = slow::can_win(game);
    if can_win {
        assert_wins(game, &verdict);
    } else {
        assert_eq!(verdict, Verdict::Unsolvable, "{:#?}", game.board().notation());
    }
    can_win
}

#[test]
fn a_crossed_square_is_proved_lost() {
    assert_eq!(start(&drawn(&["1 2", "2 1"])).solve(Budget::QUICK), Verdict::Unsolvable);
}

#[test]
fn the_solver_sees_past_a_pair_that_loses() {
    let mut game = start(&drawn(&["1 1 1 2", "# # 2 1"]));
    assert_wins(&game, &game.solve(Budget::QUICK));
    game.act(&pair((1, 1), (1, 2)).into()).unwrap();
    assert_eq!(game.solve(Budget::QUICK), Verdict::Unsolvable);
}

#[test]
fn verdicts_equal_exhaustive_search_under_every_shift() {
    let mut rng = Rng::new(Seed(4));
    for shift in Shift::ALL {
        let games = (0..150).map(|_| start(&any_setup(&mut rng, 5, 8, shift)));
        let winnable = games.filter(assert_agrees_with_exhaustive_search).count();
        assert!((20..145).contains(&winnable), "both verdicts are tested under {shift:?}");
    }
}

/// Crowded boards with a closed border are where the solver has most to take back.
#[test]
fn verdicts_equal_exhaustive_search_on_tight_boards() {
    let mut rng = Rng::new(Seed(5));
    for shift in [[Shift::None; 13], Shift::ALL].concat().repeat(20) {
        let kinds = 4 + rng.below(4);
        let mut tiles: Vec<_> = (0..24).map(|tile| Kind::at(tile / 2 % kinds)).collect();
        rng.shuffle(&mut tiles);
        let board =
            Grid::from_fn(Size { rows: 4, columns: 6 }, |_| Token::tile(tiles.pop().unwrap()));
        assert_agrees_with_exhaustive_search(&start(&Setup {
            shift: shift.into(),
            outside: false,
            ..Setup::new(board)
        }));
    }
}

#[test]
fn only_the_kinds_that_a_move_stirs_gain_a_pair() {
    let legal_pairs = |board: &board::LinkBoard| {
        let mut scout = scout::Scout::default();
        scout.look_through(board, board.groups(), usize::MAX);
        scout.found
    };
    let mut rng = Rng::new(Seed(9));
    for shift in Shift::ALL.repeat(20) {
        let mut board = plain_board(&any_setup(&mut rng, 14, 90, shift));
        let mut before = legal_pairs(&board);
        while !before.is_empty() {
            let taken = before[rng.below(before.len())];
            let mut slides = Vec::new();
            board.take(taken, &mut slides);
            let stirred = solver::changes::stirred(&board, taken, &slides);
            let after = legal_pairs(&board);
            for &[one, other] in &after {
                let is_old = before.contains(&[one, other]) || before.contains(&[other, one]);
                assert!(is_old || stirred.contains(board.kind(one)), "{shift:?}");
            }
            before = after;
        }
    }
}

#[test]
fn a_search_out_of_budget_does_not_guess() {
    let board = plain_board(&Setup { shift: Shift::Down.into(), ..drawn(&["1 1 2 2"]) });
    assert_eq!(solver::solve_plain(board, work::Work(0)), Verdict::Unknown);
}

#[test]
fn the_answer_does_not_depend_on_the_way_to_a_position() {
    let mut game = start(&blank(14, 8, 12));
    for _ in 0..10 {
        game.act(&game.legal_moves()[0].into()).unwrap();
    }
    assert_eq!(game.solve(Budget::QUICK), start(&Setup::new(game.board())).solve(Budget::QUICK));
}

#[test]
fn a_quick_search_decides_nearly_every_position_of_careless_games() {
    let mut rng = Rng::new(Seed(6));
    let mut verdicts = Vec::new();
    for shift in Shift::ALL {
        let mut game = start(&Setup { shift: shift.into(), ..blank(14, 8, 36) });
        while let Some(action) = game.choose(Player::Random, &mut rng) {
            game.act(&action).unwrap();
            verdicts.push(game.solve(Budget::QUICK));
        }
    }
    let unknown = verdicts.iter().filter(|&verdict| *verdict == Verdict::Unknown).count();
    assert!(unknown * 100 <= verdicts.len(), "{unknown} of {} undecided", verdicts.len());
}

#[test]
fn a_cancelled_search_gives_up_where_it_would_have_found_a_line() {
    let cancel = Cancel::default();
    cancel.clone().cancel();
    for shift in Shift::ALL {
        let game = start(&Setup { shift: shift.into(), ..blank(14, 8, 36) });
        assert_wins(&game, &game.solve(Budget::QUICK.until(&Cancel::default())));
        assert_eq!(game.solve(Budget::THOROUGH.until(&cancel)), Verdict::Unknown, "{shift:?}");
    }
}

/// A typed board of 18 x 8 with four each of 36 kinds.
fn plain_shuffle(seed: Seed) -> Setup {
    let mut kinds: Vec<_> = (0..144).map(|tile| Kind::at(tile / 2 % 36)).collect();
    Rng::new(seed).shuffle(&mut kinds);
    let kind = |Cell { row, column }| kinds[usize::from((row - 1) * 18 + column - 1)];
    Setup::new(Grid::from_fn(Size { rows: 8, columns: 18 }, |cell| Token::tile(kind(cell))))
}

#[test]
fn annealing_wins_boards_on_which_the_depth_first_search_is_lost() {
    for shift in [Shift::MeetHorizontal, Shift::Inward] {
        let games =
            (0..16).map(|seed| start(&Setup { shift: shift.into(), ..plain_shuffle(Seed(seed)) }));
        // A tenth of this budget is the first turn of the depth-first search.
        let hard = games.filter(|game| game.solve(Budget::QUICK.part(10)) == Verdict::Unknown);
        let verdicts = hard.map(|game| (game.solve(Budget::QUICK.part(5)), game));
        let won = verdicts.filter(|(verdict, _)| *verdict != Verdict::Unknown);
        let won = won.inspect(|(verdict, game)| assert_wins(game, verdict)).count();
        assert!(won > 0, "{won} under {shift:?}");
    }
}

#[test]
fn just_three_shifts_pack_tiles_in_the_middle() {
    let packs = |&shift: &Shift| {
        plain_board(&Setup { shift: shift.into(), ..blank(4, 4, 4) }).packs_in_the_middle()
    };
    let packing: Vec<_> = Shift::ALL.into_iter().filter(packs).collect();
    assert_eq!(packing, [Shift::MeetHorizontal, Shift::MeetVertical, Shift::Inward]);
}

#[test]
fn a_rewind_from_a_stuck_board_comes_with_a_line_under_every_shift() {
    let mut rng = Rng::new(Seed(4));
    let mut stuck = 0;
    for shift in Shift::ALL.repeat(3) {
        let setup =
            Setup { shift: shift.into(), outside: false, shuffles: Some(0), ..blank(12, 6, 18) };
        let mut history = History::new(Link::deal(&setup, Seed(rng.bits())));
        while let Some(action) = history.game().choose(Player::Random, &mut rng) {
            history.play(action).unwrap();
        }
        if history.game().status() == Status::Stuck {
            let rewound = rewound(history, Budget::WAITING).unwrap();
            assert_wins(rewound.game(), rewound.verdict().unwrap());
            stuck += 1;
        }
    }
    assert!(stuck >= 3, "{stuck}");
}
