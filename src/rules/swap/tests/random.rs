//! Random levels and games, for the property tests.

use super::*;

const ODD_TOKENS: &str = ". . # x xx xxxi m p pi ?l ?iil ?i ?ii ?i ?i 1- 2| 3+ 1+l * *l 1 8 \
                          b bbi bh _ _i _h ?h ?lh ?ih xh ?- ?+l";
const SPOUTED: [&str; 7] = ["?-", "?+", "*", "p", "b", "bb", "8"];

/// Any size, from plain to crowded with everything that a level can have. Its goals count all that
/// can be counted, and are never met.
pub(super) fn random_level(rng: &mut Rng) -> Setup {
    let board = random_board(rng);
    let size = board.size();
    let mut goals = vec![collect(1, 100_000), collect(3, 100_000), Goal::Pearls(100_000)];
    goals.extend(Obstacle::ALL.map(|obstacle| Goal::Count(obstacle, 100_000)));
    let specials = rng.below(5) > 0;
    let refill = rng.below(4) > 0;
    let kinds = 3 + rng.below(6) as u8;
    let mut setup = Setup { kinds, goals, specials, refill, ..Setup::new(board) };
    if rng.below(3) == 0 {
        setup.weights =
            (0..kinds).map(|kind| rng.below(4) as u32 + u32::from(kind < 3) * 2).collect();
    }
    for _ in 0..rng.below(3) * rng.below(12) {
        let mut more = setup.clone();
        let cell = random_cell(size, rng);
        let to = random_cell(size, rng);
        let mut side = || 1 + rng.below(2) as u8;
        let size = Size { rows: side(), columns: side() };
        match rng.below(4) {
            0 => more.exits.push(cell),
            1 => more.portals.push(Portal { from: cell, to }),
            2 => more.treasures.push(Treasure { at: (rng.below(2) == 0).then_some(cell), size }),
            _ => {
                let piece = SPOUTED[rng.below(SPOUTED.len())];
                more.spouts.push(spout(cell.column, piece, 1 + rng.below(4) as u16));
            }
        }
        if more.mistakes().is_empty() && more.spouts.len() <= MAX_SPOUTS {
            setup = more;
        }
    }
    setup
}

fn random_board(rng: &mut Rng) -> Grid<Token> {
    let odd: Vec<_> = ODD_TOKENS.split_whitespace().collect();
    let longest = [6, 9, 9, MAX_SIDE.into()][rng.below(4)];
    let mut side = || longest as u8 - rng.below(longest).min(rng.below(longest)) as u8;
    let size = Size { rows: side(), columns: side() };
    let crowding = rng.below(6);
    let mut board: Grid<Token> = Grid::from_fn(size, |_| {
        if rng.below(10) < crowding { odd[rng.below(odd.len())] } else { "?" }.parse().unwrap()
    });
    for _ in 0..rng.below(crowding + 1) {
        let square = Area::boulder(random_cell(size, rng));
        let is_free = |token: &Token| !matches!(token.content, Content::Boulder { .. });
        if square.cells().all(|cell| board.get(cell).is_some_and(is_free)) {
            let token = ["o", "ooi", "oooh", "oooo"][rng.below(4)].parse().unwrap();
            for cell in square.cells() {
                board[cell] = token;
            }
        }
    }
    board
}

fn random_cell(Size { rows, columns }: Size, rng: &mut Rng) -> Cell {
    Cell::new(1 + rng.below(rows.into()) as u8, 1 + rng.below(columns.into()) as u8)
}

/// Calls `check` before each move of many random games.
pub(super) fn for_random_moves(mut check: impl FnMut(&Setup, &Swap, Move)) {
    let mut rng = Rng::new(Seed(2));
    for seed in 0..300 {
        let setup = random_level(&mut rng);
        let mut game = Swap::deal_unproved(&setup, Seed(seed));
        for _ in 0..8 {
            let Some(swap) = game.choose(Player::Random, &mut rng) else { break };
            check(&setup, &game, swap);
            game.act(&swap).unwrap();
        }
    }
}

#[test]
fn random_levels_have_every_obstacle() {
    let mut missing = Obstacle::ALL.to_vec();
    for_random_moves(|_, game, _| missing.retain(|&obstacle| game.board.count_of(obstacle) == 0));
    assert_eq!(missing, []);
}
