//! Link Two: join equal tiles by a path of at most two turns.
#![allow(unused_variables)]

use std::fmt;
use std::str::FromStr;

use super::*;

pub(crate) const MAX_SIDE: u8 = 60;
pub(crate) const MAX_KINDS: u8 = 48;

/// What a cell of a level or a board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Empty,
    Wall,
    Tile(Kind),
    /// `?`: a tile that the seed decides.
    Dealt,
}

/// Why a word is no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadToken {
    Unknown,
    /// A number above [`MAX_KINDS`].
    NoSuchKind,
}

impl FromStr for Token {
    type Err = BadToken;
    fn from_str(word: &str) -> Result<Self, BadToken> {
        match word {
            "." => Ok(Self::Empty),
            "#" => Ok(Self::Wall),
            "?" => Ok(Self::Dealt),
            _ if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(BadToken::Unknown)
            }
            _ => match word.parse() {
                Ok(number @ ..=MAX_KINDS) => {
                    Ok(Kind::numbered(number).map_or(Self::Empty, Self::Tile))
                }
                _ => Err(BadToken::NoSuchKind),
            },
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("."),
            Self::Wall => f.write_str("#"),
            Self::Tile(kind) => kind.fmt(f),
            Self::Dealt => f.write_str("?"),
        }
    }
}

/// How tiles slide after each pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub(crate) enum Shift {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    SplitHorizontal,
    MeetHorizontal,
    SplitVertical,
    MeetVertical,
    ShearHorizontal,
    ShearVertical,
    Outward,
    Inward,
}

impl Shift {
    pub(crate) const ALL: [Self; 13] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitHorizontal,
        Self::MeetHorizontal,
        Self::SplitVertical,
        Self::MeetVertical,
        Self::ShearHorizontal,
        Self::ShearVertical,
        Self::Outward,
        Self::Inward,
    ];

    /// The ways in which a tile at `cell` is pulled, in the order in which it slides.
    pub(crate) fn pulls(self, size: Size, cell: Cell) -> Vec<Direction> {
        todo!()
    }
}

/// A level's board and rules. The reader has checked its limits, that the number of tiles is even,
/// and that there are enough `?` cells to complete every odd typed kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub(crate) board: Grid<Token>,
    /// How many kinds are dealt. By default enough for four of each, where pictures allow.
    pub(crate) kinds: Option<u8>,
    pub(crate) shift: Shift,
    pub(crate) outside: bool,
    pub(crate) shuffles: Option<u32>,
}

/// Whether a pair came soon enough after the last to carry on a combo. Whoever holds the clock says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Steady,
    Quick,
}

/// The kinds of all tiles left, in reading order of their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement(pub(crate) Vec<Kind>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pair(Move, Pace),
    Shuffle(Arrangement),
}

impl From<Move> for Action {
    fn from(pair: Move) -> Self {
        Self::Pair(pair, Pace::Steady)
    }
}

/// A tile slid straight along a row or column, to a cell that is empty when this is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slid(pub(crate) Move);

/// A new arrangement, and whether it can be won: `Unsolvable` means that no arrangement can.
#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    pub(crate) arrangement: Arrangement,
    pub(crate) verdict: Verdict,
}

/// The way from one tile to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path;

impl Path {
    /// Both ends and the turns between them: two to four cells.
    pub(crate) fn corners(&self) -> &[Cell] {
        todo!()
    }
    /// Every cell, both ends included.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        todo!()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Link;

impl Link {
    /// The path with the fewest turns, then the fewest steps, or why the pair cannot go.
    pub(crate) fn path(&self, pair: Move) -> Result<Path, Illegal> {
        todo!()
    }
    pub(crate) fn play(
        &mut self,
        pair: Move,
        pace: Pace,
        listener: &mut impl Listener<Slid>,
    ) -> Result<(), Illegal> {
        todo!()
    }
    /// Works out a shuffle, the same each time for one position of one game. `act` applies it.
    pub(crate) fn shuffle(&self) -> Result<Shuffle, Illegal> {
        todo!()
    }
    pub(crate) fn shuffles_left(&self) -> Option<u32> {
        todo!()
    }
    pub(crate) fn pairs_left(&self) -> usize {
        todo!()
    }
    /// How many pairs the present combo holds: 0 before any pair, 1 after a steady one.
    pub(crate) fn combo(&self) -> u32 {
        todo!()
    }
    /// The time that quick pairs have given back so far.
    pub(crate) fn time_earned(&self) -> std::time::Duration {
        todo!()
    }
}

impl Setup {
    /// Tiles that no deal can ever free, as when walls seal one in.
    pub(crate) fn sealed_in(&self) -> Vec<Cell> {
        todo!()
    }
    /// The most that a game can score, with every pair quick.
    pub(crate) fn best_score(&self) -> Score {
        todo!()
    }
}

impl Game for Link {
    type Setup = Setup;
    type Token = Token;
    type Action = Action;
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
    fn act(&mut self, action: &Action) -> Result<(), Illegal> {
        todo!()
    }
    fn move_of(action: &Action) -> Option<Move> {
        todo!()
    }
    fn solve(&self, budget: Budget) -> Verdict {
        todo!()
    }
    fn choose(&self, player: Player, rng: &mut Rng) -> Option<Action> {
        todo!()
    }
    fn unfinished(&self) -> Vec<Cell> {
        todo!()
    }
}
