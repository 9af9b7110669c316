//! A game of either mode, for callers that need not know which.

use crate::level::{Level, Setup};
use crate::rules::link::{self, Link};
use crate::rules::swap::Swap;
use crate::rules::{Budget, Cell, Game, Illegal, Move, Score, Seed, Status, Verdict};

/// A dealt level, with the moves made so far. It has no clock.
///
/// ```
/// use duilian::{Level, Seed, Status, Verdict};
///
/// let level = Level::parse("tiny.ron", r#"Link(board: ["? ? ? ?", "? ? ? ?"])"#)?;
/// let mut position = level.deal(Seed(7));
/// let Verdict::Solved(line) = position.solve() else { panic!("every deal can be won") };
/// for pair in line {
///     position.play(pair)?;
/// }
/// assert_eq!(position.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    game: AnyGame,
    /// What the dealer found out, until the position changes.
    verdict: Verdict,
}

#[derive(Clone, Debug)]
enum AnyGame {
    Link(Box<Link>),
    Swap(Box<Swap>),
}

/// Evaluates one expression on the game, whichever it is.
macro_rules! on_either {
    ($any:expr, $game:ident => $expression:expr) => {
        match $any {
            AnyGame::Link($game) => $expression,
            AnyGame::Swap($game) => $expression,
        }
    };
}

impl Level {
    /// Deals the level as the window would. A seed gives the same deal on every platform.
    pub fn deal(&self, seed: Seed) -> Position {
        match &self.setup {
            // No search is needed to deal this, and `solve` would only repeat one that gave up.
            Setup::Link(setup) if setup.is_typed() => Link::deal_for_bots(setup, seed).into(),
            Setup::Link(setup) => Position::dealt::<Link>(setup, seed),
            Setup::Swap(setup) => Position::dealt::<Swap>(setup, seed),
        }
    }
}

impl Position {
    fn dealt<G: Game + Into<Self>>(setup: &G::Setup, seed: Seed) -> Self {
        let deal = G::deal(setup, seed);
        Self { verdict: deal.verdict, ..deal.game.into() }
    }

    /// The rows in the level notation, with `.` for an emptied cell.
    pub fn board(&self) -> Vec<String> {
        on_either!(&self.game, game => game.board().notation())
    }

    /// The points won so far.
    pub fn score(&self) -> Score {
        on_either!(&self.game, game => game.score())
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        on_either!(&self.game, game => game.status())
    }

    /// Each legal move once, with its cells in reading order. None once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        on_either!(&self.game, game => game.legal_moves())
    }

    /// Plays a move to its end. An illegal one changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        match &mut self.game {
            AnyGame::Link(game) => game.act(&chosen.into())?,
            AnyGame::Swap(game) => game.act(&chosen)?,
        }
        self.verdict = Verdict::Unknown;
        Ok(())
    }

    /// Looks for a winning line from here, for a few seconds at the worst. The search is bounded
    /// by positions tried, so the answer is the same on every machine.
    pub fn solve(&self) -> Verdict {
        on_either!(&self.game, game => game.improve(&self.verdict, Budget::Thorough))
    }

    /// Every cell of the path that joins a legal pair. Only Link Two has paths.
    pub(crate) fn path(&self, pair: Move) -> Option<Vec<Cell>> {
        let AnyGame::Link(game) = &self.game else { return None };
        Some(game.path(pair).ok()?.cells())
    }

    /// The game, if it is one of Swap Three.
    pub(crate) fn as_swap(&self) -> Option<&Swap> {
        if let AnyGame::Swap(game) = &self.game { Some(game) } else { None }
    }

    /// Spends one of the player's shuffles. A player of Swap Three has none.
    pub(crate) fn shuffle(&mut self) -> Result<(), Illegal> {
        let AnyGame::Link(game) = &mut self.game else { return Err(Illegal::NoShufflesLeft) };
        let shuffle = game.shuffle()?;
        game.act(&link::Action::Shuffle(shuffle.arrangement))?;
        self.verdict = shuffle.verdict;
        Ok(())
    }
}

impl From<Link> for Position {
    fn from(game: Link) -> Self {
        Self { game: AnyGame::Link(Box::new(game)), verdict: Verdict::Unknown }
    }
}

impl From<Swap> for Position {
    fn from(game: Swap) -> Self {
        Self { game: AnyGame::Swap(Box::new(game)), verdict: Verdict::Unknown }
    }
}
