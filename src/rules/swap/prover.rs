//! Searching for a winning line. Unlike a bot, the search sees the gems to come.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Swap;
use super::effort::Effort;
use crate::rules::{Budget, Move, Rng, Seed, Status, Verdict};

/// No line is followed further than this, whatever the move limit.
const MAX_LINE: usize = 1_000;
/// How many positions each search keeps after every move. A wider one follows if it fails.
const BEAM_WIDTHS: [usize; 6] = [4, 16, 64, 256, 1_024, 4_096];

impl Swap {
    pub(super) fn search(&self, budget: Budget) -> Verdict {
        let mut effort = Effort::of(budget);
        if self.goals.is_empty() {
            return Verdict::Solved(self.line_to_the_limit(&mut effort).unwrap_or_default());
        }
        // Most of a puzzle's budget is kept for the exact search.
        let share = effort.part(if self.rules.refill { 1 } else { 5 });
        let verdict = effort.lend(share, |effort| self.find_line(effort));
        self.made_exact(verdict.unwrap_or(Verdict::Unknown), &mut effort)
    }

    /// Any winning line, from ever wider beam searches.
    pub(super) fn find_line(&self, effort: &mut Effort) -> Verdict {
        if self.status == Status::Won {
            return Verdict::Solved(Vec::new());
        }
        let mut verdicts = BEAM_WIDTHS.into_iter().map_while(|width| self.beam(width, effort));
        verdicts.find(|verdict| *verdict != Verdict::Unknown).unwrap_or(Verdict::Unknown)
    }

    /// Follows the `width` most promising positions, move by move. Gives nothing if `effort` runs
    /// out. A search that ends without ever having dropped a position is a proof.
    fn beam(&self, width: usize, effort: &mut Effort) -> Option<Verdict> {
        let mut beam = vec![(self.clone(), Vec::new())];
        let mut dropped_any = false;
        for _ in 0..MAX_LINE {
            let mut options = Vec::new();
            for (game, line) in beam.iter().filter(|(game, _)| !game.is_hopeless()) {
                for swap in game.swaps.iter() {
                    let next = effort.play(game, swap)?;
                    match next.status {
                        Status::Won => return Some(Verdict::Solved([line, &[swap][..]].concat())),
                        Status::Playing => options.push((next.promise(), game, line, swap)),
                        Status::Stuck | Status::Lost(_) => {}
                    }
                }
            }
            if options.is_empty() {
                return Some(if dropped_any { Verdict::Unknown } else { Verdict::Unsolvable });
            }
            options.sort_by_key(|&(promise, ..)| Reverse(promise));
            // Playing the few that are kept again is cheaper than storing them all.
            let mut seen = HashSet::new();
            let mut distinct = options
                .into_iter()
                .map(|(_, game, line, swap)| (game.after(swap), [line, &[swap][..]].concat()))
                .filter(|(game, _)| seen.insert(game.fingerprint()));
            let kept = distinct.by_ref().take(width).collect();
            dropped_any |= distinct.next().is_some();
            beam = kept;
        }
        Some(Verdict::Unknown)
    }

    /// Any line wins a level with no goals. This one is good enough to give hints from. There is
    /// none where the level has no limit either, or where `effort` runs out before it.
    fn line_to_the_limit(&self, effort: &mut Effort) -> Option<Vec<Move>> {
        self.rules.moves?;
        let mut game = self.clone();
        let mut rng = Rng::new(Seed::default());
        let mut line = Vec::new();
        while let Some(swap) = game.best_at_a_glance(&mut rng) {
            game = effort.play(&game, swap)?;
            line.push(swap);
        }
        Some(line)
    }
}
