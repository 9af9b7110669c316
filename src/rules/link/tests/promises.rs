//! That the rules, the solver and the dealer hold on random boards with every piece.

use super::slow_game::SlowGame;
use super::*;
use crate::rules::{History, Player, Score, carrying};

/// `setup` with each piece on about one tile in `one_in`, or else on none, and with any goals.
fn with_any_pieces(mut setup: Setup, one_in: usize, rng: &mut Rng) -> Setup {
    let pairs = setup.pairs();
    let [ice, crates, locks, face_down, fuses, rockets] = [0; 6].map(|_| rng.below(2) == 0);
    for cell in setup.board.size().cells() {
        let size = 1 + rng.below(2) as u8;
        let fuse = (1 + pairs / 4 + rng.below(pairs)) as u16;
        let mut has = |is_used: bool| is_used && rng.below(one_in) == 0;
        match &mut setup.board[cell] {
            Token::Tile { extras, .. } => {
                extras.ice = if has(ice) { size } else { 0 };
                extras.is_locked = has(locks);
                extras.is_key = has(locks) && !extras.is_locked;
                extras.is_face_down = has(face_down);
                extras.is_rocket = has(rockets);
                extras.fuse = has(fuses).then_some(fuse);
            }
            token if crates && size == 1 => *token = Token::Crate { hits: 1 + rng.below(3) as u8 },
            _ => {}
        }
    }
    let goals = [
        Goal::Ice,
        Goal::Crates,
        Goal::Collect { kind: Kind::at(rng.below(2)), count: 1 + rng.below(4) as u32 },
        Goal::Score(Score(10 * (1 + rng.below(pairs + 2)) as u32)),
    ];
    setup.goals = goals.into_iter().filter(|_| rng.below(6) == 0).collect();
    setup.moves = (rng.below(3) == 0).then(|| (pairs - rng.below(pairs / 2)) as u32);
    let shifts = Vec::from_iter((0..rng.below(4)).map(|_| Shift::ALL[rng.below(Shift::ALL.len())]));
    Setup { shift: Shifts::new(&shifts), ..setup }
}

fn small_setups(seed: u64, count: usize) -> impl Iterator<Item = Setup> {
    let mut rng = Rng::new(Seed(seed));
    (0..count).map(move |_| with_any_pieces(any_setup(&mut rng, 5, 7, Shift::None), 6, &mut rng))
}

fn all_dealt(setup: &Setup) -> Setup {
    let token = |cell| match setup.board[cell] {
        Token::Tile { extras, .. } => Token::Tile { kind: None, extras },
        token => token,
    };
    Setup { board: Grid::from_fn(setup.board.size(), token), ..setup.clone() }
}

#[test]
fn every_move_does_what_the_slow_twin_does_and_can_be_taken_back() {
    let mut rng = Rng::new(Seed(1));
    for setup in small_setups(2, 1500) {
        let mut game = start(&setup);
        let mut twin = SlowGame::new(&setup);
        loop {
            assert_eq!(game.board(), twin.now.board, "{setup:?}");
            assert_eq!((game.status(), game.score()), (twin.status(), twin.score()), "{setup:?}");
            let moves = game.legal_moves();
            assert_eq!(moves, twin.moves(), "{setup:?}");
            let Some(&Move { from, to }) = moves.get(rng.below(moves.len())) else { break };
            let chosen = [Move::new(from, to), Move::new(to, from)][rng.below(2)];
            let pace = [Pace::Steady, Pace::Quick][rng.below(2)];
            let tiles = game.legal(chosen).unwrap();
            let earnings = game.earnings;
            let mut events = Vec::new();
            game.take(tiles, pace, &mut events);
            game.untake(tiles, &events, earnings);
            assert_eq!((game.board(), game.legal_moves()), (twin.now.board.clone(), moves));
            game.act(&Action::Pair(chosen, pace)).unwrap();
            twin = twin.after(chosen, pace);
        }
    }
}

#[test]
fn verdicts_equal_the_slow_twins_from_the_start_and_after_a_move() {
    let mut counts = [0; 3];
    for setup in small_setups(3, 1500) {
        let mut game = start(&setup);
        let mut twin = SlowGame::new(&setup);
        for _ in 0..2 {
            let verdict = game.solve(Budget::QUICK);
            if twin.can_win(Pace::Steady) {
                assert_wins(&game, &verdict);
                assert!(!solver::with_pieces::is_hopeless(&game), "{setup:?}");
                counts[0] += 1;
            } else if twin.can_win(Pace::Quick) {
                assert_eq!(verdict, Verdict::Unknown, "{setup:?}");
                counts[1] += 1;
            } else {
                assert_eq!(verdict, Verdict::Unsolvable, "{setup:?}");
                counts[2] += 1;
            }
            let Some(&last) = twin.moves().last() else { break };
            game.act(&last.into()).unwrap();
            twin = twin.after(last, Pace::Steady);
        }
    }
    assert!(counts[0] > 500 && counts[1] > 10 && counts[2] > 500, "{counts:?}");
}

#[test]
fn a_flaw_is_called_fatal_only_where_no_moves_win() {
    let mut fatal = 0;
    for setup in small_setups(4, 1500) {
        let is_fatal =
            |found: &FoundFlaw| found.is_fatal && !matches!(found.flaw, Flaw::NoneOnBoard(_));
        if setup.flaws().iter().any(is_fatal) {
            assert!(!SlowGame::new(&setup).can_win(Pace::Quick), "{setup:?}");
            fatal += 1;
        }
    }
    assert!(fatal > 200, "{fatal}");
}

/// The typed board is one arrangement of its tiles, so the shuffle must find it or another.
#[test]
fn a_shuffle_comes_with_a_line_wherever_the_board_as_it_lies_has_one() {
    let mut rescued = 0;
    for setup in small_setups(5, 1000) {
        let mut game = start(&setup);
        let Ok(Shuffle { arrangement, verdict }) = game.shuffle() else { continue };
        game.act(&Action::Shuffle(arrangement)).unwrap();
        let twin = SlowGame::new(&setup);
        if twin.can_win(Pace::Steady) || matches!(verdict, Verdict::Solved(_)) {
            assert_wins(&game, &verdict);
            rescued += usize::from(!twin.can_win(Pace::Steady));
        } else if verdict == Verdict::Unsolvable {
            assert!(!twin.can_win(Pace::Quick), "{setup:?}");
        }
        assert!(twin.status() != Status::Playing || game.status() == Status::Playing, "{setup:?}");
    }
    assert!(rescued > 50, "{rescued}");
}

/// A board of 14 x 8 with gaps for crates, and with goals and a limit that it can meet.
fn large_setup(rng: &mut Rng) -> Setup {
    let mut setup = blank(14, 8, 24);
    for column in [3, 6, 9, 12] {
        for row in [3, 6] {
            setup.board[Cell::new(row, column)] = Token::Empty;
        }
    }
    let mut setup = with_any_pieces(setup, 12, rng);
    setup.moves = None;
    setup.goals.retain(|goal| !matches!(goal, Goal::Score(_)));
    setup
}

#[test]
fn every_large_deal_without_a_flaw_comes_with_a_line() {
    let mut rng = Rng::new(Seed(6));
    let setups = (0..150).map(|_| large_setup(&mut rng));
    let sound: Vec<_> = setups.filter(|setup| setup.flaws().is_empty()).collect();
    assert!(sound.len() > 100);
    for (setup, seed) in sound.iter().zip(0..) {
        let Deal { game, verdict } = Link::deal(setup, Seed(seed));
        assert_wins(&game, &verdict);
    }
}

#[test]
fn a_tight_limit_is_met_by_a_deal_that_is_made_for_it() {
    let goals = vec![Goal::Collect { kind: Kind::at(1), count: 4 }];
    let setup = Setup { goals, moves: Some(2), ..blank(14, 8, 36) };
    for seed in (0..20).map(Seed) {
        let Deal { game, verdict } = Link::deal(&setup, seed);
        assert_wins(&game, &verdict);
    }
}

#[test]
fn the_largest_board_is_dealt_with_every_piece() {
    let mut setup = blank(MAX_SIDE, MAX_SIDE, MAX_KINDS);
    let words = ["?i", "?l", "?k", "?d", "?r", "?b999", "x", "xx"];
    let cells = setup.board.size().cells().filter(|cell| cell.row % 5 == 3 && cell.column % 5 == 3);
    for (cell, word) in cells.zip(words.iter().cycle()) {
        setup.board[cell] = word.parse().unwrap();
    }
    let Deal { game, verdict } = Link::deal(&setup, Seed(1));
    assert_wins(&game, &verdict);
}

#[test]
fn a_rewind_from_a_game_that_careless_play_lost_comes_with_a_line() {
    let mut rng = Rng::new(Seed(7));
    let mut lost = 0;
    for seed in (0..30).map(Seed) {
        let setup = Setup { shuffles: Some(0), ..large_setup(&mut rng) };
        let mut history = History::new(Link::deal(&setup, seed));
        let is_proved = matches!(history.verdict(), Some(Verdict::Solved(_)));
        while let Some(action) = history.game().choose(Player::Random, &mut rng) {
            history.play(action).unwrap();
        }
        if is_proved && history.game().status() != Status::Won {
            let rewound = rewound(history, Budget::QUICK.part(10)).unwrap();
            assert_wins(rewound.game(), rewound.verdict().unwrap());
            lost += 1;
        }
    }
    assert!(lost >= 10, "{lost}");
}

#[test]
fn a_game_with_pieces_plays_on_alike_once_serde_has_carried_it() {
    for setup in small_setups(8, 30) {
        carrying::assert_plays_on_alike(start(&all_dealt(&setup)), Seed(1));
    }
}
