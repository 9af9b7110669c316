//! A move as a person sees it, in numbers of about -1 to 1.
//!
//! Counts are capped near the most that the fitted games had, so that a board unlike theirs still
//! gives numbers that the network knows. After any change here, fit the weights again.

use super::obvious::Appeal;
use super::preview::Preview;
use super::view::View;
use super::workload::Workload;
use crate::rules::meter::charge;
use crate::rules::swap::Swap;
use crate::rules::swap::cells::{Cells, DOWN, LEFT, RIGHT, UP};
use crate::rules::{Cell, Move};

pub(crate) const FEATURES: usize = 63;

/// All that the typical player knows of one move.
pub(crate) type Features = [f32; FEATURES];

/// Legal moves of one position. The three lists go side by side.
pub(crate) struct DescribedMoves {
    pub(crate) moves: Vec<Move>,
    pub(crate) features: Vec<Features>,
    pub(crate) appeals: Vec<Appeal>,
}

/// What lies round some cells.
struct Surroundings {
    /// Those cells, and all that are one step from them.
    near: Cells,
    /// The same, up to two steps.
    around: Cells,
}

impl Surroundings {
    #[inline(never)]
    fn of(cells: Cells) -> Self {
        let near = cells.grown();
        Self { near, around: near.grown() }
    }
}

impl Swap {
    pub(crate) fn described_moves(&self) -> DescribedMoves {
        let workload = Workload::of(self);
        let mut previews = Vec::with_capacity(self.swaps.len() as usize);
        let mut copy = self.clone();
        for swap in self.swaps.iter() {
            previews.extend(Preview::of(self, &mut copy, swap, &workload));
            copy.go_back_to(self);
        }
        charge(1000 * previews.len() as u64);
        let view = View::of(self, &previews);
        let context = view.context(&previews);
        DescribedMoves {
            moves: previews.iter().map(|preview| preview.drag.ordered()).collect(),
            features: previews.iter().map(|preview| view.features(preview, &context)).collect(),
            appeals: previews.iter().map(Appeal::of).collect(),
        }
    }
}

impl View<'_> {
    fn features(&self, preview: &Preview, context: &[f32]) -> Features {
        let &Preview { run, runs, .. } = preview;
        let of_runs = &Surroundings::of(runs);
        let of_run = if run == runs { of_runs } else { &Surroundings::of(run) };
        let groups: [&[f32]; 6] = [
            &shape(preview),
            &self.place(preview, of_run),
            &self.goals(preview, of_runs),
            &self.effects(preview, of_runs),
            &self.last_move(preview),
            context,
        ];
        let mut features = [0.0; FEATURES];
        let mut rest = &mut features[..];
        for group in groups {
            let (slots, after) = rest.split_at_mut(group.len());
            slots.copy_from_slice(group);
            rest = after;
        }
        debug_assert!(rest.is_empty(), "`FEATURES` is {} too high", rest.len());
        features
    }

    /// The position as a whole, which is the same for all its moves.
    fn context(&self, previews: &[Preview]) -> [f32; 6] {
        let &Self { game, goals, .. } = self;
        let on_goals = previews.iter().filter(|preview| preview.runs.meets(preview.goals)).count();
        [
            goals.len() as f32 / game.board.shape.floor.len() as f32,
            capped(previews.len() as u32, 30),
            capped(on_goals as u32, 12),
            flag(previews.iter().any(|preview| preview.run_len > 3)),
            flag(game.last_move.is_some()),
            capped_len(self.near_last_move.grown() & goals, 12),
        ]
    }

    /// Where the run is, and what lies round it.
    fn place(&self, preview: &Preview, &Surroundings { near, around }: &Surroundings) -> [f32; 10] {
        let &Preview { drag, run, runs, alike, .. } = preview;
        let size = self.game.board.shape.size;
        let from_centre = |at: u8, of: u8| (2.0 * f32::from(at) - 1.0) / f32::from(of) - 1.0;
        let down = from_centre(drag.to.row, size.rows);
        let right = from_centre(drag.to.column, size.columns);
        [
            down,
            down * down,
            right,
            right * right,
            flag(run.meets(Cells::row_of(Cell::new(size.rows, 1)))),
            flag(drag.to.column == 1 || drag.to.column == size.columns),
            capped_len(near & (alike - run), 3),
            capped_len(around & (alike - run), 6),
            capped_len(runs & self.contested, 4),
            capped_len(near & self.swaps, 10),
        ]
    }

    /// What the runs do for the goals.
    fn goals(&self, preview: &Preview, &Surroundings { near, around }: &Surroundings) -> [f32; 14] {
        let &Preview { drag, runs, goals, .. } = preview;
        let hit = runs & goals;
        // Many moves hit no goal cell, and to count cells is slow.
        let [hits, beside_cleared, last_of_square, alone_in_column] = if hit.is_empty() {
            [0.0; _]
        } else {
            [
                capped_len(hit, 6),
                capped_len(hit & self.near_cleared, 3),
                capped_len(hit & self.last_of_square, 3),
                capped_len(hit - goals.shifted(UP) - goals.shifted(DOWN), 3),
            ]
        };
        [
            flag(!hit.is_empty()),
            2.0 * hits,
            flag(hit == runs),
            flag(goals.contains(drag.from)),
            flag(goals.contains(drag.to)),
            capped_len(near & (goals - runs), 8),
            capped_len(around & (goals - near), 12),
            flag(around.meets(goals) || around.grown().meets(goals)),
            capped_len(runs.and_below() & (goals - runs), 12),
            capped_len(runs.swept(UP, Cells::ALL) & (goals - runs), 12),
            beside_cleared,
            last_of_square,
            alone_in_column,
            capped_len(near & self.cleared, 10),
        ]
    }

    /// What follows the runs: blasts, a cascade and new moves.
    fn effects(&self, preview: &Preview, &Surroundings { near, .. }: &Surroundings) -> [f32; 9] {
        let specials = self.game.board.pieces.specials();
        let new_swaps = preview.next_swaps - self.swaps;
        [
            flag(preview.fires_special),
            capped(preview.blasted_goals, 8),
            flag(near.meets(specials - preview.runs)),
            flag(preview.cascade > 0),
            flag(preview.cascade > 3),
            capped(preview.cascade_goals, 4),
            capped_len(new_swaps, 8),
            capped_len(new_swaps & preview.goals, 6),
            capped_len((self.swaps - preview.next_swaps) & preview.goals, 8),
        ]
    }

    /// How the move lies to the one before, where the player's eyes still are.
    fn last_move(&self, &Preview { drag, run, .. }: &Preview) -> [f32; 11] {
        let Some(last) = self.game.last_move else { return [0.0; _] };
        let offset = |of: fn(Cell) -> u8| {
            let middle = |swap: Move| f32::from(of(swap.from) + of(swap.to)) / 2.0;
            (middle(drag) - middle(last)).clamp(-8.0, 8.0)
        };
        let down = offset(|cell| cell.row);
        let right = offset(|cell| cell.column);
        let distance = (down * down + right * right).sqrt();
        let pattern = (run - Cells::only(drag.to)) | Cells::only(drag.from);
        [
            down / 4.0,
            right / 4.0,
            down.abs() / 4.0,
            right.abs() / 4.0,
            distance / 4.0,
            2.0 / (1.0 + distance),
            flag(last.from.column == last.to.column),
            flag(pattern.meets(self.fallen)),
            flag(pattern.meets(self.near_fallen)),
            capped_len(pattern & self.near_fallen, 3),
            flag(pattern.meets(self.near_last_move)),
        ]
    }
}

/// The way that the gem moves, and the run that it makes.
fn shape(&Preview { drag, run, run_len, runs, is_paired, .. }: &Preview) -> [f32; 13] {
    let Move { from, to } = drag;
    let across = run.len_in_row(to.row);
    let down = run.len_in_column(to.column);
    let goes_on = |way| Cells::only(to).shifted(way).meets(run);
    [
        flag(to.row < from.row),
        flag(to.row > from.row),
        flag(to.column < from.column),
        flag(down > across),
        flag((down > across) == (from.column == to.column)),
        flag(goes_on(LEFT) & goes_on(RIGHT) | goes_on(UP) & goes_on(DOWN)),
        flag(goes_on(LEFT)),
        flag(goes_on(UP)),
        flag(run_len > 3 || is_paired),
        // The fitted games had no swap of two specials. It is taken to attract as five in a line do.
        flag(across.max(down) > 4 || is_paired),
        flag(across.min(down) > 2),
        flag(runs != run),
        capped(if runs == run { run_len } else { runs.len() }, 8),
    ]
}

fn flag(is_so: bool) -> f32 {
    // `f32::from` compiles to a jump, which the processor often guesses wrong.
    [0.0, 1.0][usize::from(is_so)]
}

/// `count` as a share of `most`, and 1 beyond it.
fn capped(count: u32, most: u32) -> f32 {
    count.min(most) as f32 / most as f32
}

/// The size of `cells` as a share of `most`, and 1 beyond it.
#[inline(always)]
fn capped_len(cells: Cells, most: u32) -> f32 {
    capped(cells.len(), most)
}
