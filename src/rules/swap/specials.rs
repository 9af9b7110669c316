//! What specials hit: alone, in chains, and swapped together.

use super::board::SwapBoard;
use super::cells::Cells;
use super::obstacle_rules::HoneyTrail;
use super::pieces::Pieces;
use super::{Blast, Event, Piece, Power, Runs};
use crate::rules::meter::charge;
use crate::rules::{Cell, Listener, Move};

/// The blasts of one clearing step.
pub(super) struct Blasts {
    pub(super) hit: Cells,
    /// Specials that have gone off, and so do nothing more when they are hit.
    spent: Cells,
    pub(super) honey: HoneyTrail,
}

/// Whether the two pieces that were just swapped set each other off.
#[inline(always)]
pub(super) fn are_paired(pieces: &Pieces, swap: Move) -> bool {
    let pair = Cells::of_move(swap);
    let specials = pair & pieces.specials();
    !specials.is_empty() && (specials == pair || specials.meets(pieces.prisms()))
}

impl Blasts {
    /// None yet, in a step that clears `runs`.
    #[inline(always)]
    pub(super) fn new(board: &SwapBoard, runs: &Runs) -> Self {
        Self { hit: Cells::NONE, spent: Cells::NONE, honey: HoneyTrail::of_runs(board, runs) }
    }

    /// Sets off two pieces that [`are_paired`]. A joint blast is centred on the lower or right one.
    pub(super) fn pair(
        &mut self,
        board: &mut SwapBoard,
        swap: Move,
        listener: &mut impl Listener<Event>,
    ) {
        use Piece::{Barrel, Gem, Pearl, Prism};
        let Move { from, to } = swap.ordered();
        let blast = match (board.pieces.at(from), board.pieces.at(to)) {
            (Some(Prism), Some(gem @ Gem(..))) => return self.spread(board, from, gem, listener),
            (Some(gem @ Gem(..)), Some(Prism)) => return self.spread(board, to, gem, listener),
            (Some(Prism), Some(Prism)) => Blast::Everything,
            (Some(Gem(_, one)), Some(Gem(_, other))) => {
                match (one == Power::Bomb, other == Power::Bomb) {
                    (true, true) => Blast::Around(4),
                    (true, false) | (false, true) => Blast::WideCross,
                    (false, false) => Blast::Cross,
                }
            }
            (None | Some(Pearl | Barrel { .. }), _) | (_, None | Some(Pearl | Barrel { .. })) => {
                return;
            }
        };
        self.spent |= Cells::only(from);
        self.fire(&board.pieces, to, blast, listener);
    }

    /// A prism hits every gem of `partner`'s kind, and first gives them any power that it has.
    fn spread(
        &mut self,
        board: &mut SwapBoard,
        prism: Cell,
        partner: Piece,
        listener: &mut impl Listener<Event>,
    ) {
        let Piece::Gem(kind, power) = partner else { return };
        self.fire(&board.pieces, prism, Blast::Kind(kind), listener);
        for cell in board.pieces.of_kind(kind) & board.loose() {
            charge(20);
            if power != Power::Plain && board.pieces.at(cell) != Some(partner) {
                board.pieces.put(cell, partner);
                listener.hear(Event::Became(cell, partner));
            }
        }
    }

    /// Sets off the specials in `runs` or already hit, then those that they hit, and so on.
    #[inline]
    pub(super) fn chain(
        &mut self,
        board: &SwapBoard,
        runs: Cells,
        listener: &mut impl Listener<Event>,
    ) {
        let armed = board.armed();
        loop {
            let wave = (armed - self.spent) & (runs | self.hit);
            if wave.is_empty() {
                return;
            }
            self.fire_wave(&board.pieces, wave, listener);
        }
    }

    #[inline(never)]
    fn fire_wave(&mut self, pieces: &Pieces, wave: Cells, listener: &mut impl Listener<Event>) {
        self.honey.start_wave();
        for cell in wave {
            let blast = match pieces.at(cell) {
                Some(Piece::Gem(_, Power::Row)) => Blast::Row,
                Some(Piece::Gem(_, Power::Column)) => Blast::Column,
                Some(Piece::Gem(_, Power::Bomb)) => Blast::Around(2),
                Some(Piece::Prism) => Blast::Kind(pieces.commonest_kind()),
                Some(Piece::Gem(_, Power::Plain) | Piece::Pearl | Piece::Barrel { .. }) | None => {
                    unreachable!("{cell} is armed")
                }
            };
            self.fire(pieces, cell, blast, listener);
        }
    }

    fn fire(
        &mut self,
        pieces: &Pieces,
        from: Cell,
        blast: Blast,
        listener: &mut impl Listener<Event>,
    ) {
        charge(100);
        let centre = Cells::only(from);
        let cross = || Cells::row_of(from) | Cells::column_of(from);
        self.spent |= centre;
        let reach = match blast {
            Blast::Row => Cells::row_of(from),
            Blast::Column => Cells::column_of(from),
            Blast::Cross => cross(),
            Blast::WideCross => cross().grown(),
            Blast::Around(steps) => (0..steps).fold(centre, |cells, _| cells.grown()),
            Blast::Kind(kind) => centre | pieces.of_kind(kind),
            Blast::Everything => Cells::ALL,
        };
        self.hit |= reach;
        self.honey.add_blast(from, reach);
        listener.hear(Event::Fired { from, blast });
    }
}
