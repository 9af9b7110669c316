//! What the bots' games say of a level: its difficulty, and the limits and stars that suit it.

use std::collections::BTreeMap;

use super::level_summary::LevelSummary;
use super::limit_search::MOST_MOVES;
use super::{Field, Limit, MoveLimits, PuzzleEffort, Tally, WinRate};
use crate::level::Level;
use crate::rules::{Player, Speed, StarScores};

/// Percentiles of fewer wins than this are mostly chance.
const ENOUGH_WINS: u64 = 20;
/// Almost nobody wins a level with a lower win rate.
const ALMOST_NOBODY: f64 = 0.02;

/// How hard an author wants a level to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Easy,
    Medium,
    Hard,
}

impl Aim {
    pub(super) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// How often such a level is won.
    pub(crate) fn win_rate(self) -> WinRate {
        WinRate::percent(match self {
            Self::Easy => 90,
            Self::Medium => 60,
            Self::Hard => 25,
        })
    }
}

/// The tallies of one level, which sharpen as more are added.
#[derive(Clone, Debug)]
pub(crate) struct Rating {
    summary: LevelSummary,
    tallies: BTreeMap<Player, Tally>,
    puzzle_effort: Option<PuzzleEffort>,
    move_limits: Option<MoveLimits>,
    speed: Speed,
}

impl Rating {
    pub(crate) fn new(level: &Level) -> Self {
        Self {
            summary: LevelSummary::of(level),
            tallies: BTreeMap::new(),
            puzzle_effort: None,
            move_limits: None,
            speed: Speed::TYPICAL,
        }
    }

    /// Notes the speed at which the games are played.
    pub(crate) fn at_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    pub(crate) fn add(&mut self, player: Player, tally: Tally) {
        self.tallies.entry(player).or_default().merge(tally);
    }

    /// Takes the answer of [`PuzzleEffort::of`].
    pub(crate) fn set_puzzle_effort(&mut self, puzzle_effort: Option<PuzzleEffort>) {
        self.puzzle_effort = puzzle_effort;
    }

    /// The tightest move limit that the suggestions depend on: the one for a hard level, or the
    /// level's own. There is none where no `moves` are suggested that `tune` could set.
    pub(crate) fn tightest_limit(&self) -> Option<u32> {
        let for_hard = self.read_off_the_curve(Field::Moves, Aim::Hard)?;
        let fewest = self.summary.moves.map_or(for_hard, |own| own.min(for_hard));
        (fewest <= MOST_MOVES && !self.summary.is_puzzle).then_some(fewest)
    }

    /// Takes the answer of [`MoveLimits::of`].
    pub(crate) fn set_move_limits(&mut self, move_limits: Option<MoveLimits>) {
        self.move_limits = move_limits;
    }

    /// In how many tries the typical player hits on a win, if the level is a puzzle that has one.
    pub(crate) fn tries(&self) -> Option<f64> {
        self.puzzle_effort?.tries().map(f64::round)
    }

    pub(crate) fn limit(&self) -> Limit {
        self.summary.limit
    }

    /// Where the curve ends, in the unit of [`Limit::value`].
    pub(crate) fn horizon(&self) -> u32 {
        let longest = self.tally(Player::Typical).and_then(|tally| tally.most_needed(Field::Moves));
        let longest = longest.filter(|_| self.limit() == Limit::Endless);
        self.limit().raised().value().max(longest.unwrap_or(0))
    }

    /// Whether the level has no goals, so that every game played to its end is a win.
    pub(crate) fn is_played_for_score(&self) -> bool {
        self.summary.is_played_for_score
    }

    /// The field for which limits are suggested, unless the level is always won.
    pub(crate) fn tuned_field(&self) -> Option<Field> {
        self.summary.tuned_field()
    }

    pub(crate) fn tally(&self, player: Player) -> Option<&Tally> {
        self.tallies.get(&player)
    }

    /// The bots that have played, with the typical player last.
    pub(crate) fn tallies(&self) -> impl Iterator<Item = (Player, &Tally)> {
        self.tallies.iter().map(|(&player, tally)| (player, tally))
    }

    /// The median of the moves that a bot's wins had left, where the move limit ends the games.
    pub(crate) fn moves_to_spare(&self, player: Player) -> Option<u32> {
        let Limit::Moves(moves) = self.limit() else { return None };
        Some(moves.saturating_sub(self.tally(player)?.median_win()?))
    }

    /// The most moves that a bot makes in one game.
    pub(crate) fn most_moves(&self) -> u32 {
        let cutoff = self.summary.cutoff();
        cutoff.moves.min(cutoff.patience)
    }

    /// From 1 to 10. It needs the typical player's games, and for a puzzle its [`PuzzleEffort`].
    pub(crate) fn difficulty(&self) -> Option<u8> {
        let typical = self.tally(Player::Typical)?;
        let by_effort =
            if self.summary.is_puzzle { self.puzzle_effort?.difficulty() } else { None };
        // Trying again is no help where the clock ends most games.
        let has_time = self.summary.seconds.is_none() || typical.share(typical.out_of_time()) < 0.5;
        let by_losses = match typical.win_rate() {
            ..ALMOST_NOBODY => 10,
            wins => (9.0 - 8.0 * wins).round() as u8,
        };
        let to_win = by_effort.filter(|_| has_time).unwrap_or(by_losses);
        Some(to_win.max(self.difficulty_of_search(typical).unwrap_or(1)))
    }

    /// A board on which pairs take long to find is hard work, even if it cannot be lost. It is rated
    /// 1 at two seconds a pair, 3 at four and 5 at eight, and never more than 6.
    fn difficulty_of_search(&self, typical: &Tally) -> Option<u8> {
        let Limit::Pairs(pairs @ 1..) = self.limit() else { return None };
        let seconds_a_pair = f64::from(typical.seconds(50)?) / f64::from(pairs);
        Some((2.0 * libm::log2(seconds_a_pair) - 1.0).round().min(6.0) as u8)
    }

    /// The bot that limits are suggested for: the typical player, or where it did not play, the
    /// casual bot.
    pub(crate) fn adviser(&self) -> Option<(Player, &Tally)> {
        let mut players = [Player::Typical, Player::Casual].into_iter();
        players.find_map(|player| Some((player, self.tally(player)?)))
    }

    /// The value of `field` that comes nearest to the wins of `aim`, if that is the tuned field.
    pub(crate) fn suggested(&self, field: Field, aim: Aim) -> Option<u32> {
        let by_curve = self.read_off_the_curve(field, aim);
        match self.move_limits.filter(|_| field == Field::Moves) {
            Some(limits) => limits.for_aim(aim).or(by_curve.filter(|&moves| moves > MOST_MOVES)),
            None => by_curve,
        }
    }

    /// Gives nothing unless the curve gets as high as `aim`. In Link Two, dead ends may leave fewer
    /// wins than that under any clock. It then gives the clock that nearly all wins keep within.
    fn read_off_the_curve(&self, field: Field, aim: Aim) -> Option<u32> {
        let (_, tally) = self.adviser().filter(|_| self.tuned_field() == Some(field))?;
        let wins = aim.win_rate();
        let is_reached = tally.wins_within(field, u32::MAX) >= wins.0;
        let nearest = tally.nearest_limit(field, wins);
        match self.limit() {
            Limit::Pairs(_) => nearest,
            Limit::Moves(_) | Limit::Clock(_) | Limit::Endless => nearest.filter(|_| is_reached),
        }
    }

    /// From the typical player's wins, or where those are too few the casual bot's or the expert's.
    /// There are none if no bot won often enough, or if the wins' scores are too close together.
    pub(crate) fn suggested_stars(&self) -> Option<StarScores> {
        let players = [Player::Typical, Player::Casual, Player::Expert].into_iter();
        let mut tallies = players.filter_map(|player| self.tally(player));
        let tally = tallies.find(|tally| tally.wins() >= ENOUGH_WINS)?;
        tally.stars(self.summary.least_win.unwrap_or_default())
    }
}
