//! Falling, one piece and one cell at a time.

use super::*;

pub(crate) struct Gravity<'a> {
    setup: &'a Setup,
    cells: Vec<Cell>,
    /// For each spout, how many pieces enter its column until it is due.
    waits: Vec<u16>,
    /// For each portal, all that a piece can get to from its far end.
    beyond: Vec<Set>,
}

impl<'a> Gravity<'a> {
    pub(crate) fn of(setup: &'a Setup, game: &Swap) -> Self {
        let waits = game.spouts().into_iter().map(|(_, wait)| wait).collect();
        let cells = by_columns(setup.board.size().cells());
        let mut gravity = Self { setup, cells, waits, beyond: Vec::new() };
        gravity.beyond =
            setup.portals.iter().map(|portal| gravity.downhill_of(portal.to)).collect();
        gravity
    }

    /// Brings `board` to rest, and gives how many pearls left it.
    pub(crate) fn settle(&mut self, board: &mut TokenGrid, rng: &mut Rng) -> u32 {
        let mut pearls = 0;
        loop {
            if let Some(step) = self.cells.iter().find_map(|&cell| self.drop(board, cell)) {
                exchange(board, step);
            } else if let Some(pearl) = self.pearl_at_home(board) {
                board[pearl].content = Content::Empty;
                pearls += 1;
            } else {
                self.refill(board, rng);
                if self.pearl_at_home(board).is_some() || self.pass_portals(board) {
                    continue;
                }
                let slide = self.cells.iter().find_map(|&cell| self.slide(board, cell));
                let Some(step) = slide else { return pearls };
                exchange(board, step);
            }
        }
    }

    /// `from` and the cells below it, as far as a wall or a portal.
    fn shaft(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let board = &self.setup.board;
        let is_open = |&cell: &Cell| !self.is_cut_off(cell) && board[cell].content != Content::Wall;
        [from].into_iter().chain(ray(board, from, Down).take_while(is_open))
    }

    fn is_cut_off(&self, cell: Cell) -> bool {
        self.setup
            .portals
            .iter()
            .any(|portal| portal.to == cell || portal.from.step(Down) == Some(cell))
    }

    fn is_sheltered(&self, board: &TokenGrid, cell: Cell) -> bool {
        self.is_cut_off(cell)
            || ray(board, cell, Direction::Up)
                .any(|above| is_fixed(board[above]) || self.is_cut_off(above))
    }

    fn is_exit(&self, cell: Cell) -> bool {
        let Setup { board, exits, portals, .. } = self.setup;
        let is_lowest = ray(board, cell, Down).all(|below| !board[below].content.is_floor());
        exits.contains(&cell)
            || exits.is_empty() && is_lowest && portals.iter().all(|portal| portal.from != cell)
    }

    fn is_home(&self, board: &TokenGrid, cell: Cell) -> bool {
        piece(board, cell) == Some(Piece::Pearl) && self.is_exit(cell)
    }

    fn pearl_at_home(&self, board: &TokenGrid) -> Option<Cell> {
        self.cells.iter().copied().find(|&cell| self.is_home(board, cell))
    }

    fn can_move(&self, board: &TokenGrid, from: Cell, to: Cell) -> bool {
        is_loose(board, from) && board[to].content == Content::Empty && !self.is_home(board, from)
    }

    fn drop(&self, board: &TokenGrid, from: Cell) -> Option<Move> {
        let to = self.shaft(from).skip(1).find(|&cell| board[cell].content != Content::Gap)?;
        self.can_move(board, from, to).then_some(Move::new(from, to))
    }

    fn pass_portals(&self, board: &mut TokenGrid) -> bool {
        let mut any_went = false;
        for &Portal { from, to } in BTreeSet::from_iter(&self.setup.portals) {
            if self.can_move(board, from, to) {
                exchange(board, Move::new(from, to));
                any_went = true;
            }
        }
        any_went
    }

    fn slide(&self, board: &TokenGrid, to: Cell) -> Option<Move> {
        let may_loop = |from| {
            let mut portals = self.setup.portals.iter().zip(&self.beyond);
            portals.any(|(portal, beyond)| {
                beyond.contains(&from) && self.shaft(to).any(|at| at == portal.from)
            })
        };
        let corners = [to.column - 1, to.column + 1].map(|column| Cell::new(to.row - 1, column));
        let from = corners
            .into_iter()
            .find(|&corner| self.can_move(board, corner, to) && !may_loop(corner))?;
        self.is_sheltered(board, to).then_some(Move::new(from, to))
    }

    fn downhill_of(&self, start: Cell) -> Set {
        let Setup { board, portals, .. } = self.setup;
        let has_moss = board.iter().any(|(_, token)| token.content == Content::Moss);
        let mut reached = Set::new();
        let mut open = vec![start];
        while let Some(cell) = open.pop() {
            if !board[cell].content.is_floor() || !reached.insert(cell) {
                continue;
            }
            let is_slope = |&cell: &Cell| {
                board.get(cell).is_some() && (has_moss || self.is_sheltered(board, cell))
            };
            let corners =
                [cell.column - 1, cell.column + 1].map(|column| Cell::new(cell.row + 1, column));
            open.extend(corners.into_iter().filter(is_slope).chain(self.shaft(cell)));
            open.extend(
                portals.iter().filter(|portal| portal.from == cell).map(|portal| portal.to),
            );
        }
        reached
    }

    fn refill(&mut self, board: &mut TokenGrid, rng: &mut Rng) {
        let Setup { kinds, weights, refill, spouts, .. } = self.setup;
        let copies =
            |kind: Kind| vec![kind; weights.get(kind.index()).map_or(1, |&weight| weight as usize)];
        let bag: Vec<_> = Kind::first(*kinds).flat_map(copies).collect();
        let is_open = |&cell: &Cell| {
            *refill && board[cell].content == Content::Empty && !self.is_sheltered(board, cell)
        };
        let open: Vec<_> = self.cells.iter().copied().filter(is_open).collect();
        let mut waiting: Vec<_> =
            open.iter().map(|&cell| (cell, bag[rng.below(bag.len())])).collect();
        while let Some((mut cell, kind)) = waiting.pop() {
            let mut due = Vec::new();
            for (spout, wait) in spouts.iter().zip(&mut self.waits) {
                *wait -= u16::from(spout.column == cell.column);
                if *wait == 0 {
                    *wait = spout.every;
                    due.push(spout.piece);
                }
            }
            let piece = match due.first().copied().unwrap_or(Spouted::Dealt(Power::Plain)) {
                Spouted::Dealt(power) => Piece::Gem(kind, power),
                Spouted::Typed(piece) => piece,
            };
            let is_passed = |other: &&Cell| other.column == cell.column && other.row <= cell.row;
            let exit = open.iter().filter(is_passed).find(|&&other| self.is_exit(other));
            if piece == Piece::Pearl
                && let Some(&exit) = exit
            {
                waiting.retain(|(other, _)| other.column != exit.column);
                cell = exit;
            }
            board[cell].content = Content::Piece(piece);
        }
    }
}
