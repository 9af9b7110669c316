//! The deals on which the games of a trial are played: those that players get.
//!
//! The dealer passes over deals for which it finds no winning line, and proving a deal can cost a
//! hundred times as much as playing it. So a trial first surveys the dealer, on its first seeds.
//! Where each of those keeps its first deal, the rest are played without the proof. Otherwise every
//! deal is the dealer's own, and a costly one serves several games.

use std::sync::OnceLock;
use std::time::Duration;

use super::modes::{FirstDeals, Rated};
use crate::rules::{Cancel, Seed, WorkMeter};

/// The survey tries this many seeds. It stops early once it has cost [`SURVEY_WORK`], but never
/// before it has tried [`LEAST_SURVEYED`].
const MOST_SURVEYED: u32 = 64;
const LEAST_SURVEYED: u32 = 3;
const SURVEY_WORK: Duration = Duration::from_millis(300);
/// The dealing that one game may cost. A deal that costs more is shared, up to a point.
const WORK_A_GAME: Duration = Duration::from_millis(4);
const MOST_GAMES_A_DEAL: u32 = 25;
/// So many of the dealer's deals are kept, for the next bot to play.
const KEPT: usize = 1024;

/// The deals of one level and one seed. Threads share them.
pub(super) struct Deals<G: Rated> {
    setup: G::Setup,
    seed: Seed,
    first_deals: FirstDeals<G>,
    plan: OnceLock<Plan<G>>,
    kept: Vec<OnceLock<DealersAnswer<G>>>,
}

enum Plan<G> {
    /// The dealer keeps each seed's first deal.
    FirstDeals,
    /// The dealer is asked, and each of its deals serves so many games.
    Dealer { games_a_deal: u32 },
    /// These deals take turns.
    Given(Vec<G>),
}

/// What the dealer makes of one seed.
#[derive(Clone)]
struct DealersAnswer<G> {
    /// There is none where it keeps the seed's first deal.
    replacement: Option<Box<G>>,
    work: Duration,
}

/// The opening position of one game.
pub(super) struct Opening<G> {
    pub(super) game: G,
    /// Whether a game with a lower number has the same deal.
    pub(super) is_repeat: bool,
}

impl<G: Rated> Deals<G> {
    pub(super) fn new(setup: &G::Setup, seed: Seed) -> Self {
        let kept = std::iter::repeat_with(OnceLock::new).take(KEPT).collect();
        let first_deals = G::first_deals(setup);
        Self { setup: setup.clone(), seed, first_deals, plan: OnceLock::new(), kept }
    }

    /// `games`, again and again. With none, it is the same as [`Self::new`].
    pub(super) fn given(setup: &G::Setup, seed: Seed, games: Vec<G>) -> Self {
        let mut deals = Self::new(setup, seed);
        if !games.is_empty() {
            deals.plan = Plan::Given(games).into();
        }
        deals
    }

    /// The same deals with the survey done, so that no game is charged for it.
    pub(super) fn surveyed(self, cancel: &Cancel) -> Self {
        self.plan.get_or_init(|| self.survey(cancel));
        self
    }

    /// Whether the survey finds that the dealer passes over no deal.
    pub(super) fn keeps_first_deals(&self, cancel: &Cancel) -> bool {
        matches!(self.plan.get_or_init(|| self.survey(cancel)), Plan::FirstDeals)
    }

    /// The opening of the game with this `number`. Once `cancel` is set, this and all later ones
    /// may be others than players get.
    pub(super) fn opening(&self, number: u32, cancel: &Cancel) -> Opening<G> {
        // The first game is the same whatever the survey finds, so a first figure need not wait for it.
        if number == 0 && self.plan.get().is_none() {
            return Opening { game: self.dealers_deal(0, cancel), is_repeat: false };
        }
        match self.plan.get_or_init(|| self.survey(cancel)) {
            Plan::FirstDeals => Opening { game: self.first_deal(number), is_repeat: false },
            Plan::Dealer { games_a_deal } => Opening {
                game: self.dealers_deal(number / games_a_deal, cancel),
                is_repeat: !number.is_multiple_of(*games_a_deal),
            },
            Plan::Given(games) => Opening {
                game: games[number as usize % games.len()].clone(),
                is_repeat: number as usize >= games.len(),
            },
        }
    }

    fn survey(&self, cancel: &Cancel) -> Plan<G> {
        let mut surveyed = 0;
        let mut work = Duration::ZERO;
        let mut replaces_any = false;
        while surveyed < LEAST_SURVEYED || surveyed < MOST_SURVEYED && work < SURVEY_WORK {
            let answer = self.answer(surveyed, cancel);
            replaces_any |= answer.replacement.is_some();
            work += answer.work;
            surveyed += 1;
        }
        if !replaces_any {
            return Plan::FirstDeals;
        }
        let games = (work / surveyed).div_duration_f64(WORK_A_GAME).ceil() as u32;
        Plan::Dealer { games_a_deal: games.clamp(1, MOST_GAMES_A_DEAL) }
    }

    fn dealers_deal(&self, number: u32, cancel: &Cancel) -> G {
        let replacement = self.answer(number, cancel).replacement;
        replacement.map_or_else(|| self.first_deal(number), |game| *game)
    }

    fn answer(&self, number: u32, cancel: &Cancel) -> DealersAnswer<G> {
        let ask = || {
            let meter = WorkMeter::start();
            let replacement = G::dealt_instead(&self.setup, self.seed_of(number), cancel);
            DealersAnswer { replacement: replacement.map(Box::new), work: meter.elapsed() }
        };
        match self.kept.get(number as usize) {
            Some(kept) => kept.get_or_init(ask).clone(),
            None => ask(),
        }
    }

    fn first_deal(&self, number: u32) -> G {
        (self.first_deals)(self.seed_of(number))
    }

    fn seed_of(&self, number: u32) -> Seed {
        self.seed.branch(number.into()).branch(0)
    }
}
