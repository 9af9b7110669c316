//! Which gems near each other are of one kind, and so which swaps make a run.

use super::cells::{Cells, DOWN, RIGHT, STAY, Step, UP};
use super::pieces::Pieces;
use super::runs::Runs;

/// The gems that have one of their own kind at each of six steps. Every pattern that a swap turns
/// into a run is made of two such pairs.
pub(super) struct Likeness {
    right: Cells,
    down: Cells,
    two_right: Cells,
    two_down: Cells,
    down_right: Cells,
    up_right: Cells,
}

impl Likeness {
    #[inline(never)]
    pub(super) fn of(pieces: &Pieces) -> Self {
        Self {
            right: pieces.alike(RIGHT),
            down: pieces.alike(DOWN),
            two_right: pieces.alike(RIGHT * 2),
            two_down: pieces.alike(DOWN * 2),
            down_right: pieces.alike(DOWN + RIGHT),
            up_right: pieces.alike(UP + RIGHT),
        }
    }

    #[inline(always)]
    pub(super) fn runs(&self) -> Runs {
        Runs::of_pairs(self.right, self.down)
    }

    /// The cells whose swap with their neighbour that `way` puts one of the two in a run.
    #[inline(always)]
    pub(super) fn makes_run(&self, way: Step, aside: Step) -> Cells {
        self.joins_run(STAY, way, aside) | self.joins_run(way, STAY, aside)
    }

    /// The cells from which the gem at the step `gem` would be in a run if it moved to `target`.
    #[inline(always)]
    fn joins_run(&self, gem: Step, target: Step, aside: Step) -> Cells {
        self.ends_run(gem, target, target - gem)
            | self.ends_run(gem, target, aside)
            | self.ends_run(gem, target, -aside)
            | self.between(gem, target + aside) & self.between(gem, target - aside)
    }

    /// The same, for a run that starts on `target` and goes `onward`.
    #[inline(always)]
    fn ends_run(&self, gem: Step, target: Step, onward: Step) -> Cells {
        let next = target + onward;
        self.between(gem, next) & self.between(next, next + onward)
    }

    /// The cells from which these two steps lead to gems of one kind.
    #[inline(always)]
    fn between(&self, one: Step, other: Step) -> Cells {
        let first = one.min(other);
        let alike = match one.max(other) - first {
            RIGHT => self.right,
            DOWN => self.down,
            step if step == RIGHT * 2 => self.two_right,
            step if step == DOWN * 2 => self.two_down,
            step if step == DOWN + RIGHT => self.down_right,
            step if step == UP + RIGHT => self.up_right,
            step => unreachable!("no swap depends on gems that are {step:?} apart"),
        };
        alike.shifted(-first)
    }
}
