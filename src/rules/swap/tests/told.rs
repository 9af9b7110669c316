//! A listener can follow a game from its events alone.

use super::random::for_random_moves;
use super::*;

/// Knows the board, the treasures and the score only from what it is told.
#[derive(Debug, PartialEq)]
struct Follower {
    board: Grid<Token>,
    treasures: Vec<TreasureInSight>,
    score: Score,
}

impl Follower {
    fn of(game: &Swap) -> Self {
        let mut treasures = game.treasures_in_sight();
        treasures.sort_by_key(|treasure| treasure.area.at);
        Self { board: slow::board(game), treasures, score: game.score() }
    }

    fn put(&mut self, cell: Cell, content: Content) {
        assert_eq!(std::mem::replace(&mut self.board[cell].content, content), Content::Empty);
    }

    fn take(&mut self, cell: Cell) -> Content {
        assert!(slow::piece(&self.board, cell).is_some(), "{cell} has no piece");
        std::mem::replace(&mut self.board[cell].content, Content::Empty)
    }

    fn carry(&mut self, Move { from, to }: Move) {
        let piece = self.take(from);
        self.put(to, piece);
    }

    fn hit(&mut self, at: Cell, obstacle: Obstacle, hits: u8) {
        let or_empty = |content| if hits > 0 { content } else { Content::Empty };
        let token = &mut self.board[at];
        match obstacle {
            Obstacle::Ice => token.ice = hits,
            Obstacle::Lock => token.locked = false,
            Obstacle::Barrel => token.content = Content::Piece(Piece::Barrel { hits }),
            Obstacle::Crate | Obstacle::Moss => token.content = or_empty(Content::Crate { hits }),
            Obstacle::Boulder => {
                for cell in Area::boulder(at).cells() {
                    self.board[cell].content = or_empty(Content::Boulder { hits });
                }
            }
            Obstacle::Honey | Obstacle::Treasure => panic!("{obstacle:?} takes no hits"),
        }
    }

    fn hear(&mut self, event: Event, setup: &Setup, game: &Swap) {
        match event {
            Event::Swapped(swap) => slow::exchange(&mut self.board, swap),
            Event::Fell(fall @ Move { from, to }) => {
                let rows = to.row - from.row;
                let columns = from.column.abs_diff(to.column);
                assert!(matches!((rows, columns), (1.., 0) | (1, 1)));
                self.carry(fall);
            }
            Event::Teleported(jump @ Move { from, to }) => {
                assert!(setup.portals.contains(&Portal { from, to }));
                self.carry(jump);
            }
            Event::Entered(cell, piece) | Event::Spouted(cell, piece) => {
                let is_free = |row| slow::piece(&self.board, Cell { row, ..cell }).is_none();
                assert!((1..cell.row).all(is_free));
                self.put(cell, Content::Piece(piece));
            }
            Event::Made(cell, piece) => self.put(cell, Content::Piece(piece)),
            Event::Gone(cell) => assert_ne!(self.take(cell), Content::Piece(Piece::Pearl)),
            Event::Collected(cell) => assert_eq!(self.take(cell), Content::Piece(Piece::Pearl)),
            Event::Became(cell, piece) => {
                self.take(cell);
                self.put(cell, Content::Piece(piece));
            }
            Event::Hit { cell, obstacle, left } => self.hit(cell, obstacle, left),
            Event::Fired { from, .. } => assert!(slow::piece(&self.board, from).is_some()),
            Event::HoneySpread(Move { from, to }) => {
                assert!(self.board[from].honey && !self.board[to].honey);
                self.board[to].honey = true;
            }
            Event::MossSpread(Move { from, to }) => {
                assert_eq!((self.board[from].content, from.distance(to)), (Content::Moss, 1));
                self.put(to, Content::Moss);
            }
            Event::TreasureSighted(area) => {
                self.treasures.push(TreasureInSight { area, is_found: false });
                self.treasures.sort_by_key(|treasure| treasure.area.at);
            }
            Event::TreasureFound(area) => {
                let is_unfound_there =
                    |treasure: &&mut TreasureInSight| treasure.area == area && !treasure.is_found;
                self.treasures.iter_mut().find(is_unfound_there).unwrap().is_found = true;
            }
            Event::Scored(_, score) | Event::Bonus { score, .. } => self.score += score,
            Event::Shuffled => self.board = slow::board(game),
        }
    }
}

#[test]
fn events_tell_every_change_and_listening_changes_nothing() {
    let mut sorts = std::collections::HashSet::new();
    for_random_moves(|setup, start, swap| {
        let mut game = start.clone();
        let mut follower = Follower::of(start);
        let mut events = Vec::new();
        let mut follow = |events: &mut Vec<Event>, game: &Swap| {
            sorts.extend(events.iter().map(std::mem::discriminant));
            for event in events.drain(..) {
                follower.hear(event, setup, game);
            }
            assert_eq!(follower, Follower::of(game));
        };
        let mut cascade = game.begin(Move::new(swap.to, swap.from), &mut events).unwrap();
        follow(&mut events, &game);
        while let Some(runs) = game.scan(&cascade) {
            game.clear(&mut cascade, runs, &mut events);
            follow(&mut events, &game);
            game.fall(&mut events);
            follow(&mut events, &game);
        }
        game.finish(cascade, &mut events);
        follow(&mut events, &game);
        assert_eq!(game, start.after(swap));
    });
    assert_eq!(sorts.len(), 17, "every sort of event but `Bonus` is put to the test");
}
