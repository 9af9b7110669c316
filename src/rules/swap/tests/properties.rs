//! On random levels, the rules agree with the slow ones, and what is proved of them holds.

use super::random::{for_random_moves, random_level};
use super::*;

fn count(board: &Grid<Token>, content: Content) -> u32 {
    board.iter().filter(|(_, token)| token.content == content).count() as u32
}

#[test]
fn a_board_at_rest_has_no_run_and_the_moves_that_trying_each_finds() {
    for_random_moves(|_, game, _| {
        let board = game.board();
        assert!(slow::runs(&board).is_empty());
        assert_eq!(game.legal_moves(), slow::legal_moves(&board), "{:#?}", board.notation());
    });
}

#[test]
fn every_step_does_what_the_slow_rules_do() {
    for_random_moves(|setup, start, swap| {
        let mut game = start.clone();
        let mut board = slow::board(start);
        let mut rng = start.rng.clone();
        let mut score = start.score();
        let mut left = start.lefts();
        let mut gravity = slow::Gravity::of(setup, start);
        let treasures = start.all_treasures();
        let counts =
            |board: &_| Obstacle::ALL.map(|obstacle| slow::count(board, obstacle, &treasures));
        let mut cascade = game.begin(swap, &mut Nobody).unwrap();
        slow::exchange(&mut board, swap);
        for step in 1.. {
            let Some(runs) = game.scan(&cascade) else { break };
            game.clear(&mut cascade, runs, &mut Nobody);
            let before = counts(&board);
            let (points, kinds) =
                slow::clear(&mut board, (step == 1).then_some(swap), setup.specials);
            assert_eq!(slow::board(&game), board, "{swap} on {:#?}", start.board().notation());
            if step == fall::CALM_FROM_STEP {
                return;
            }
            score += Score(points * step);
            left[0] -= kinds.iter().filter(|kind| kind.number() == 1).count() as u32;
            left[1] -= kinds.iter().filter(|kind| kind.number() == 3).count() as u32;
            for (index, after) in counts(&board).into_iter().enumerate() {
                left[3 + index] -= before[index] - after;
            }
            game.fall(&mut Nobody);
            left[2] -= gravity.settle(&mut board, &mut rng);
            let notation = |board: &Grid<Token>| board.notation().join("\n");
            assert_eq!(notation(&slow::board(&game)), notation(&board), "{setup:?}");
            assert_eq!((game.score(), &game.lefts()), (score, &left));
        }
        assert!(slow::runs(&board).is_empty());
        if count(&board, Content::Moss) == count(&start.board(), Content::Moss) {
            slow::spread_moss(&mut board, &mut rng);
        }
        let mut events = Vec::new();
        game.finish(cascade, &mut events);
        assert_eq!(events.contains(&Event::Shuffled), slow::board(&game) != board);
        assert!(slow::board(&game) == board || slow::legal_moves(&board).is_empty());
    });
}

#[test]
fn a_game_ends_for_want_of_a_shuffle_only_if_no_arrangement_has_a_move() {
    fn can_be_saved(board: &mut Grid<Token>, free: &[Cell]) -> bool {
        let Some((&first, rest)) = free.split_first() else {
            return slow::runs(board).is_empty() && !slow::legal_moves(board).is_empty();
        };
        free.iter().any(|&other| {
            let mut board = board.clone();
            slow::exchange(&mut board, Move::new(first, other));
            can_be_saved(&mut board, rest)
        })
    }
    let words = ["1", "1", "2", "2", "3", "1l", "2l", "1+", "#"];
    let mut rng = Rng::new(Seed(3));
    let mut endings = 0;
    for _ in 0..300 {
        let mut word = |_| words[rng.below(words.len())].parse().unwrap();
        let setup =
            Setup { board: Grid::from_fn(Size { rows: 2, columns: 3 }, &mut word), ..open(1) };
        let game = setup.game();
        if game.status().is_over() {
            let free = game.board.pieces.plain_gems() & game.board.loose();
            assert!(
                !can_be_saved(&mut game.board(), &Vec::from_iter(free)),
                "{:?}",
                game.board().notation()
            );
            endings += 1;
        }
    }
    assert!(endings > 30);
}

#[test]
fn what_is_called_out_of_reach_is_never_broken() {
    let mut rng = Rng::new(Seed(3));
    let mut claims = [0; Obstacle::ALL.len()];
    for seed in 0..3_000 {
        let mut setup = Setup { specials: false, ..random_level(&mut rng) }.within(12);
        // Little is out of reach on an open board with blasts.
        for cell in setup.board.size().cells() {
            let content = setup.board[cell].content;
            if content.is_special() || content == Content::Dealt(Power::Plain) && rng.below(4) == 0
            {
                setup.board[cell] = Content::Wall.into();
            }
        }
        // Only a treasure that has a place can be out of reach, and few random levels have one.
        let iced = setup.board.iter().filter(|(_, token)| token.ice > 0).step_by(3);
        let size = Size { rows: 1, columns: 1 };
        setup.treasures = iced.map(|(cell, _)| Treasure { at: Some(cell), size }).collect();
        if !setup.mistakes().is_empty() {
            continue;
        }
        for flaw in setup.clone().wanting(&Obstacle::ALL.map(Goal::All)).flaws() {
            let Flaw::OutOfReach { obstacle, cells } = flaw else { continue };
            let mut game = Swap::deal_unproved(&setup, Seed(seed));
            while let Some(swap) = game.choose(Player::Random, &mut rng) {
                game.act(&swap).unwrap();
            }
            let cells: cells::Cells = cells.into_iter().collect();
            let hits = board::SwapBoard::new(&setup).hits_among(obstacle, cells);
            // A barrel may have moved.
            let place = if obstacle == Obstacle::Barrel { cells::Cells::ALL } else { cells };
            assert!(game.board.hits_among(obstacle, place) >= hits, "{obstacle:?} in {setup:?}");
            claims[obstacle as usize] += 1;
        }
    }
    assert!(claims.iter().all(|&count| count > 3), "too few were put to the test: {claims:?}");
}

#[test]
fn a_position_that_is_called_hopeless_is_never_won() {
    let mut rng = Rng::new(Seed(4));
    let mut claims = 0;
    for seed in 0..2_000 {
        let count = 1 + rng.below(4) as u32;
        let obstacle = Obstacle::ALL[rng.below(Obstacle::ALL.len())];
        let goal = [Goal::Count(obstacle, count), Goal::Pearls(count), collect(8, count)];
        let setup = random_level(&mut rng).wanting(&[goal[rng.below(3)]]).within(12);
        let mut game = Swap::deal_unproved(&setup, Seed(seed));
        let mut was_hopeless = false;
        while let Some(swap) = game.choose(Player::Casual, &mut rng) {
            was_hopeless |= game.is_hopeless();
            game.act(&swap).unwrap();
        }
        assert!(!was_hopeless || game.status() != Status::Won, "{setup:?}");
        claims += u32::from(was_hopeless);
    }
    assert!(claims > 100, "only {claims} claims were put to the test");
}

#[test]
fn a_deal_is_laid_out_again_from_what_a_stored_game_keeps() {
    let mut rng = Rng::new(Seed(5));
    for seed in 0..300 {
        let setup = random_level(&mut rng);
        let game = Swap::deal_unproved(&setup, Seed(seed));
        let (kinds, luck) = game.as_dealt();
        assert_eq!(Swap::dealt_again(&setup, &kinds, luck), Some(game));
    }
}

#[test]
fn a_game_that_is_put_back_is_as_it_was() {
    for_random_moves(|_, game, swap| {
        let mut copy = game.after(swap);
        copy.go_back_to(game);
        assert_eq!(copy, *game);
    });
}
