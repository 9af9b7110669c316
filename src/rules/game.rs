//! The one interface behind which both games stand, and the answers that it gives.

use std::fmt::{Debug, Display};

use super::{Cell, Grid, Move, Rng, Score, Seed};

/// A position of one of the games. History, rating, the command line and the window are written
/// once against this.
pub(crate) trait Game: Clone + Send + Sync + 'static {
    /// What an author decides: the board before it is dealt, and the rules that it is played by.
    type Setup: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// What one cell holds. It prints in the level notation.
    type Token: Copy + Debug + Display + PartialEq + Send + Sync + 'static;
    /// One entry of a game's record: a move, or whatever else changes the position.
    type Action: Clone + Debug + PartialEq + From<Move> + Send + Sync + 'static;

    /// Deals for a player: a board that can be won wherever one is found, with the proof.
    fn deal(setup: &Self::Setup, seed: Seed) -> Deal<Self>;

    /// Deals for a bot that measures the level, with no search that only serves the proof.
    fn deal_for_bots(setup: &Self::Setup, seed: Seed) -> Self;

    fn board(&self) -> Grid<Self::Token>;

    fn score(&self) -> Score;

    fn status(&self) -> Status;

    /// How the game would end if its clock ran out now.
    fn status_at_time_up(&self) -> Status;

    /// Each legal move once, with its cells in reading order. None once the game is over.
    fn legal_moves(&self) -> Vec<Move>;

    /// Plays `action` to its end. An illegal one changes nothing.
    fn act(&mut self, action: &Self::Action) -> Result<(), Illegal>;

    /// The move that `action` makes, if it is one.
    fn move_of(action: &Self::Action) -> Option<Move>;

    /// Looks for a winning line from here. The same position always gives the same answer.
    fn solve(&self, budget: Budget) -> Verdict;

    /// The best answer that `budget` allows, given what a smaller search has found.
    fn improve(&self, known: &Verdict, budget: Budget) -> Verdict {
        if *known == Verdict::Unknown { self.solve(budget) } else { known.clone() }
    }

    /// What `player` would do here, seeing no more than a person sees. Bots never shuffle.
    fn choose(&self, player: Player, rng: &mut Rng) -> Option<Self::Action>;

    /// The cells that stand between this position and a win.
    fn unfinished(&self) -> Vec<Cell>;
}

/// An opening position, and what is known about winning it.
#[derive(Clone, Debug)]
pub(crate) struct Deal<G> {
    pub(crate) game: G,
    pub(crate) verdict: Verdict,
}

/// How long a search may go on. Each game turns it into a number of positions, never into time,
/// so that an answer is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    /// A player is waiting: a few tenths of a second at the worst.
    Quick,
    /// Someone asked for an answer: a few seconds at the worst.
    Thorough,
}

/// Whether a position can be won within the move limit. It says nothing of the clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win.
    Solved(Vec<Move>),
    /// It is proved that no moves win.
    Unsolvable,
    /// The search ran out of budget.
    Unknown,
}

impl Verdict {
    /// The first move of the winning line, if there is a line and it has one.
    pub(crate) fn first_move(&self) -> Option<Move> {
        if let Self::Solved(line) = self { line.first().copied() } else { None }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// Link Two has tiles left but no pair. A shuffle or an undo goes on from here.
    Stuck,
    /// The goals are met, or a level with no goals was played to its end.
    Won,
    /// The game ended short of its goals.
    Lost(Loss),
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost(_))
    }
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The move limit was reached.
    OutOfMoves,
    /// The clock ran out.
    OutOfTime,
    /// No move is left on a board that is never shuffled.
    NoMoveLeft,
    /// No move is left, and no shuffle of these gems would give one.
    NoShuffleHelps,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game is won or lost.
    #[error("the game is over")]
    GameOver,
    /// The cell is off the board, or holds no tile.
    #[error("there is no tile at {0}")]
    NoTile(Cell),
    /// Both ends of the move are one cell.
    #[error("a move needs two different cells")]
    SameCell,
    /// Link Two: the tiles are not equal.
    #[error("the tiles are of different kinds")]
    DifferentKinds,
    /// Link Two: the tiles are equal, but out of each other's reach.
    #[error("no path of at most two turns joins the tiles")]
    NoPath,
    /// Link Two: the level's shuffles are used up.
    #[error("no shuffles are left")]
    NoShufflesLeft,
    /// Link Two: a recorded shuffle holds other tiles than the board does.
    #[error("the shuffle does not hold the tiles that are on the board")]
    OtherTiles,
    /// Swap Three: the cells share no side.
    #[error("the cells are not neighbours")]
    NotNeighbours,
    /// Swap Three: the cell holds a locked gem or something else that stays put.
    #[error("what is at {0} cannot move")]
    Fixed(Cell),
    /// Swap Three: the swap would clear nothing.
    #[error("the swap makes no run of three")]
    NoRun,
}

/// A bot, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Takes any legal move.
    Random,
    /// Takes a move that looks good without playing it out, with some slips.
    Casual,
    /// Looks ahead.
    Expert,
}

impl Player {
    pub(crate) const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Expert];
}

/// Hears what a move does, in the order in which it happens.
pub(crate) trait Listener<Event> {
    /// False where nobody listens, so that the compiler drops the work of telling.
    const HEARS: bool = true;

    fn hear(&mut self, event: Event);
}

/// The listener of bots and searches.
pub(crate) struct Nobody;

impl<Event> Listener<Event> for Nobody {
    const HEARS: bool = false;

    fn hear(&mut self, _: Event) {}
}

impl<Event> Listener<Event> for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}
