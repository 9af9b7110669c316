//! Whether the deals that players will get can be won.

use super::report::Report;
use super::work;
use crate::level::{Level, Part};
use crate::rating::Trial;
use crate::rating::deals::Deals;
use crate::rating::modes::Rated;
use crate::rules::{Budget, Cancel, Deal, Score, Seed, Verdict, WorkDeadline};

/// How many deals are tried. Their seeds count from 1, so that an author can look at each.
const SEEDS: u64 = 8;
/// So many are tried even where dealing is slow.
const FEWEST_SEEDS: u64 = 2;

/// What it means that a deal has no winning line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lost {
    ForGood,
    UntilShuffled,
}

/// A few deals of one level.
pub(super) struct Sample<G>(Vec<Deal<G>>);

impl<G: Rated> Sample<G> {
    /// The deals for which the dealer finds no line share a longer search.
    pub(super) fn of(setup: &G::Setup, report: &Report) -> Self {
        let seeds = if G::is_typed(setup) { 1 } else { SEEDS };
        let deadline = WorkDeadline::after(work::DEALING);
        let seeds = (1..=seeds).take_while(|&seed| seed <= FEWEST_SEEDS || !deadline.has_passed());
        let mut deals: Vec<_> =
            seeds.map(|seed| G::deal_until(setup, Seed(seed), report.cancel)).collect();
        let unproved = deals.iter().filter(|deal| deal.verdict == Verdict::Unknown).count() as u32;
        for (seed, deal) in (1..).zip(&mut deals) {
            if deal.verdict == Verdict::Unknown {
                (report.searching)(Seed(seed));
                let budget = Budget::THOROUGH.part(work::PART_OF_A_SOLVE * unproved);
                deal.verdict = deal.game.improve(&deal.verdict, budget.until(report.cancel));
            }
        }
        Self(deals)
    }

    /// Games of `level`: on fresh deals where dealing is quick, and otherwise on these again.
    pub(super) fn trial(&self, setup: &G::Setup, level: &Level, cancel: &Cancel) -> Trial {
        let is_dealt_quickly = self.0.len() as u64 == SEEDS && self.is_all_won();
        let deals = if is_dealt_quickly {
            Deals::new(setup, Seed(1)).surveyed(cancel)
        } else {
            Deals::given(setup, Seed(1), self.games().cloned().collect())
        };
        Trial::on(deals, level, Seed(1))
    }

    /// The deals that are proved to have no winning line.
    pub(super) fn lost(&self) -> impl Iterator<Item = &G> {
        self.0.iter().filter(|deal| deal.verdict == Verdict::Unsolvable).map(|deal| &deal.game)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &G> {
        self.0.iter().map(|deal| &deal.game)
    }

    pub(super) fn is_all_won(&self) -> bool {
        self.0.iter().all(|deal| matches!(deal.verdict, Verdict::Solved(_)))
    }

    /// The most that any of the winning lines scores.
    pub(super) fn best_score(&self) -> Option<Score> {
        let score = |deal: &Deal<G>| {
            let Verdict::Solved(line) = &deal.verdict else { return None };
            let mut game = deal.game.clone();
            line.iter().try_for_each(|&next| game.act(&next.into())).ok()?;
            Some(game.score())
        };
        self.0.iter().filter_map(score).max()
    }

    /// Reports the deals that have no winning line, at `part` and with `fix` as the advice.
    pub(super) fn report_unwon(&self, report: &mut Report, part: Part, fix: &str, lost_is: Lost) {
        let tried = self.0.len();
        let lost = self.seeds_of(&Verdict::Unsolvable);
        let unproved = self.seeds_of(&Verdict::Unknown);
        let deals = |seeds: &[String]| match (tried, seeds) {
            (1, _) => "this board".to_owned(),
            (_, [seed]) => format!("1 of the {tried} deals tried (seed {seed})"),
            _ => format!("{} of the {tried} deals tried (seeds {})", seeds.len(), seeds.join(", ")),
        };
        if lost_is == Lost::UntilShuffled {
            report.warning(part, format!("{} can be won only with a shuffle", deals(&lost)), fix);
        } else if lost.len() == tried {
            let cause = match tried {
                1 => "the level cannot be won: no moves win this board".to_owned(),
                _ => format!("none of the {tried} deals tried can be won"),
            };
            report.error(part, cause, fix);
        } else if !lost.is_empty() {
            report.warning(part, format!("{} cannot be won", deals(&lost)), fix);
        }
        if !unproved.is_empty() {
            let cause = format!("no winning line was found for {}", deals(&unproved));
            report.warning(part, cause, fix);
        }
    }

    /// Reports that every deal is over before it starts.
    pub(super) fn report_no_move(&self, report: &mut Report, fix: &str) {
        let cause = match self.0.len() {
            1 => "the board has no first move".to_owned(),
            tried => format!("there is no first move on any of the {tried} deals tried"),
        };
        report.error(Part::Field("board"), cause, fix);
    }

    /// Reports the first deal on which the level's `first_move` is illegal or throws the win away.
    pub(super) fn report_first_move(&self, report: &mut Report) {
        let Some(first) = report.level.first_move else { return };
        let deadline = WorkDeadline::after(work::GAMES);
        let fault = |deal: &Deal<G>| {
            let mut game = deal.game.clone();
            if let Err(illegal) = game.act(&first.into()) {
                return Some(format!("is illegal ({illegal})"));
            }
            let Verdict::Solved(line) = &deal.verdict else { return None };
            let is_on_the_line = line.first().is_some_and(|step| step.ordered() == first.ordered());
            let loses = !is_on_the_line
                && !deadline.has_passed()
                && game.solve(Budget::QUICK) == Verdict::Unsolvable;
            loses.then(|| "leaves no way to win".to_owned())
        };
        let mut deals = (1..=SEEDS).zip(&self.0);
        if let Some((seed, fault)) = deals.find_map(|(seed, deal)| Some((seed, fault(deal)?))) {
            report.error(
                Part::Field("first_move"),
                format!("on the deal of seed {seed}, `first_move` {fault}"),
                "type the tiles that it needs, or take the first move that `duilian solve` prints",
            );
        }
    }

    fn seeds_of(&self, verdict: &Verdict) -> Vec<String> {
        let deals = (1..=SEEDS).zip(&self.0);
        deals
            .filter(|(_, deal)| deal.verdict == *verdict)
            .map(|(seed, _)| seed.to_string())
            .collect()
    }
}
