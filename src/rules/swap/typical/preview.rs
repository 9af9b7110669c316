//! What a swap does, as far as that shows on the board: no new gem falls in.

use super::workload::Workload;
use crate::rules::swap::Swap;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::likeness::Likeness;
use crate::rules::swap::specials::are_paired;
use crate::rules::swap::swaps::Swaps;
use crate::rules::{Move, Nobody};

pub(super) struct Preview {
    /// The swap, in the direction of the gem that makes the longer run.
    pub(super) drag: Move,
    /// The runs that this gem joins. For specials that are swapped together, their two cells.
    pub(super) run: Cells,
    /// How many cells that is.
    pub(super) run_len: u32,
    /// `run`, with any run that the other gem joins.
    pub(super) runs: Cells,
    /// All gems of the run's kind, after the swap.
    pub(super) alike: Cells,
    /// The goal cells after the swap, which differ where a goal asks for the swapped pieces.
    pub(super) goals: Cells,
    /// Whether the two pieces set each other off, with no need of a run.
    pub(super) is_paired: bool,
    /// Whether both of those are specials.
    pub(super) joins_specials: bool,
    pub(super) fires_special: bool,
    /// How many goal cells the specials clear besides the runs.
    pub(super) blasted_goals: u32,
    /// How many gems are in the runs that form when those above have fallen.
    pub(super) cascade: u32,
    /// How many of them are on goal cells by then.
    pub(super) cascade_goals: u32,
    /// The cells of the swaps that are legal by then.
    pub(super) next_swaps: Cells,
    /// The share of each unmet goal that is done by then, summed over those goals.
    pub(super) gain: f64,
}

impl Preview {
    /// It plays the swap on `game`, which is a copy of `before`.
    pub(super) fn of(
        before: &Swap,
        game: &mut Swap,
        swap: Move,
        workload: &Workload,
    ) -> Option<Self> {
        game.rules.refill = false;
        let mut cascade = game.begin_legal(swap, &mut Nobody);
        let swapped = game.board.pieces;
        let found = game.scan(&cascade)?;
        let goals = before.goal_cells(&game.board);
        game.clear(&mut cascade, found, &mut Nobody);
        let cleared = swapped.all() - game.board.pieces.all();
        game.fall(&mut Nobody);

        let is_paired = are_paired(&swapped, swap);
        let pair = if is_paired { Cells::of_move(swap) } else { Cells::NONE };
        let runs = found.cells() | pair;
        let run_len_at = |cell| (runs & swapped.like(cell)).len();
        let is_reversed = if runs.contains(swap.from) && runs.contains(swap.to) {
            run_len_at(swap.from) > run_len_at(swap.to)
        } else {
            runs.contains(swap.from)
        };
        let drag = if is_reversed { Move::new(swap.to, swap.from) } else { swap };
        let alike = swapped.like(drag.to);
        let run = runs & alike | pair;
        let blast = cleared - runs;
        let likeness = Likeness::of(&game.board.pieces);
        let next_runs = likeness.runs();
        let mut cascade = 0;
        let mut cascade_goals = 0;
        if !next_runs.is_empty() {
            cascade = next_runs.cells().len();
            cascade_goals = (next_runs.cells() & before.goal_cells(&game.board)).len();
        }
        Some(Self {
            drag,
            run,
            run_len: run.len(),
            runs,
            alike,
            goals,
            is_paired,
            joins_specials: (Cells::of_move(swap) - swapped.specials()).is_empty(),
            fires_special: runs.meets(swapped.specials()),
            blasted_goals: if blast.is_empty() { 0 } else { (blast & goals).len() },
            cascade,
            cascade_goals,
            next_swaps: Swaps::given(&likeness, &game.board).cells(),
            gain: workload.gain(game),
        })
    }
}
