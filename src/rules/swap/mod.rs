//! Swap Three: swap neighbours into runs of three, which cascade.
#![allow(unused_variables)]

mod token;

pub(crate) use token::{BadToken, Content, Piece, Power, Token};

use super::*;

pub(crate) const MAX_SIDE: u8 = 16;
pub(crate) const MAX_KINDS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Score(Score),
    Collect { kind: Kind, count: u32 },
    Ice,
    Crates,
    Moss,
    Pearls(u32),
    Clear,
}

/// A level's board and rules, within the limits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub(crate) board: Grid<Token>,
    /// How many kinds are dealt and fall in: 2 to [`MAX_KINDS`].
    pub(crate) kinds: u8,
    pub(crate) moves: Option<u32>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) specials: bool,
    pub(crate) refill: bool,
}

/// Something wrong with a level that shows without playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The goal asks for ice, crates, moss or pearls, and the board has none.
    NoneOnBoard(Goal),
    /// The goal asks for more gems or pearls than there can ever be.
    TooFew { goal: Goal, most: u32 },
    /// `Clear`, on a board that refills.
    ClearWithRefill,
    /// A pearl that the goal needs can never reach the lowest cell of a column.
    PearlStranded(Cell),
    /// No gem can ever fall into these cells once they are emptied. This one is only a warning.
    NeverFilled(Vec<Cell>),
}

impl Setup {
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        todo!()
    }
}

/// The reach of a special, or of two swapped together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blast {
    Row,
    Column,
    Cross,
    /// Three rows and three columns.
    WideCross,
    /// All within this many steps.
    Around(u8),
    /// A prism, on every gem of a kind.
    Kind(Kind),
    Everything,
}

/// What a move does, told in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swapped(Move),
    Fired {
        from: Cell,
        blast: Blast,
    },
    /// The piece on this cell is gone: cleared, collected (a pearl) or overgrown by moss.
    Gone(Cell),
    /// The piece on this cell stays, and a prism has made it this.
    Became(Cell, Piece),
    /// A new special, on a cell whose gem has just gone.
    Made(Cell, Piece),
    /// A piece went straight down any distance, or one step diagonally, to an empty cell.
    Fell(Move),
    /// A new piece came straight down its column, from above the board, to this empty cell.
    /// In each column the lowest is told first.
    Entered(Cell, Piece),
    MossSpread(Move),
    /// Points for one clearing step, and about where they were won.
    Scored(Cell, Score),
    /// The plain gems changed places.
    Shuffled,
    /// Unused moves became points.
    Bonus {
        moves: u32,
        score: Score,
    },
}

/// A move that is under way.
#[derive(Clone, Debug)]
pub(crate) struct Cascade;

impl Cascade {
    /// How many clearing steps it has had.
    pub(crate) fn depth(&self) -> u32 {
        todo!()
    }
}

/// What a scan found to clear.
#[derive(Clone, Debug)]
pub(crate) struct Runs;

/// How far a goal is from being met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) goal: Goal,
    /// Points, gems, cells or pearls still needed: 0 once it is met.
    pub(crate) left: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Swap;

/// A whole move is `begin`, then `clear` and `fall` for as long as `scan` finds something, then
/// `finish`. `act` runs just that, and `board`, `score` and `progress` are right between steps.
impl Swap {
    pub(crate) fn begin(
        &mut self,
        swap: Move,
        listener: &mut impl Listener<Event>,
    ) -> Result<Cascade, Illegal> {
        todo!()
    }
    pub(crate) fn scan(&self, cascade: &Cascade) -> Option<Runs> {
        todo!()
    }
    pub(crate) fn clear(
        &mut self,
        cascade: &mut Cascade,
        runs: Runs,
        listener: &mut impl Listener<Event>,
    ) {
        todo!()
    }
    /// Falling, refilling and collecting pearls, until all is at rest.
    pub(crate) fn fall(&mut self, listener: &mut impl Listener<Event>) {
        todo!()
    }
    /// Moss spreads, a dead board is shuffled, a win pays its bonus.
    pub(crate) fn finish(&mut self, cascade: Cascade, listener: &mut impl Listener<Event>) {
        todo!()
    }
    pub(crate) fn moves_left(&self) -> Option<u32> {
        todo!()
    }
    /// One entry for each goal, in the level's order.
    pub(crate) fn progress(&self) -> Vec<Progress> {
        todo!()
    }
}

impl Game for Swap {
    type Setup = Setup;
    type Token = Token;
    type Action = Move;
    fn deal(setup: &Setup, seed: Seed) -> Deal<Self> {
        todo!()
    }
    fn deal_for_bots(setup: &Setup, seed: Seed) -> Self {
        todo!()
    }
    fn board(&self) -> Grid<Token> {
        todo!()
    }
    fn score(&self) -> Score {
        todo!()
    }
    fn status(&self) -> Status {
        todo!()
    }
    fn status_at_time_up(&self) -> Status {
        todo!()
    }
    fn legal_moves(&self) -> Vec<Move> {
        todo!()
    }
    fn act(&mut self, action: &Move) -> Result<(), Illegal> {
        todo!()
    }
    fn move_of(action: &Move) -> Option<Move> {
        todo!()
    }
    fn solve(&self, budget: Budget) -> Verdict {
        todo!()
    }
    fn choose(&self, player: Player, rng: &mut Rng) -> Option<Move> {
        todo!()
    }
    fn unfinished(&self) -> Vec<Cell> {
        todo!()
    }
}
