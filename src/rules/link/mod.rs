//! Link Two: join equal tiles by a path of at most two turns.
//!
//! `state` has a game and `turn` the course of a move, which is where to start reading. Beneath them
//! are the `board` and its rules (`path`, `shift`), the `pieces` on it, and the `goals`. On those
//! stand the `solver`, the `deal` and the `bots`. The solver and the dealer each have two halves: a
//! fast one for plain boards, and `with_pieces` for all others. `can_win` asks the solver about a game
//! in play, and `rewind` about its past. In a `lesson`, the two tiles of a pair have different `faces`.

mod board;
mod bots;
mod bounds;
mod can_win;
mod combo;
mod deal;
mod event;
mod faces;
mod fingerprint;
mod flaws;
mod game;
mod goals;
mod kinds;
mod lesson;
mod lines;
mod lookahead;
mod notation;
mod path;
mod pieces;
mod playout;
mod rewind;
mod rocket;
mod scout;
mod setup;
mod shift;
mod solver;
mod state;
#[cfg(test)]
mod tests;
mod tile;
mod timing;
mod token;
mod turn;
mod wants;
mod work;

pub(crate) use can_win::CanWin;
pub(crate) use combo::Pace;
pub(crate) use deal::Shuffle;
pub(crate) use event::Event;
pub(crate) use faces::Label;
pub(crate) use flaws::{Flaw, FoundFlaw};
pub(crate) use goals::{Goal, Progress};
pub(crate) use notation::BadToken;
pub(crate) use path::Path;
pub(crate) use rewind::rewound;
pub(crate) use setup::Setup;
pub(crate) use shift::{Shift, Shifts};
pub(crate) use state::{Action, Link};
pub(crate) use tile::Arrangement;
pub(crate) use token::{Extras, Piece, Token};

/// The longest side of a board. With its ring, a row or column then fits one machine word.
pub(crate) const MAX_SIDE: u8 = 60;
pub(crate) const MAX_KINDS: u8 = 48;
pub(crate) const MAX_ICE: u8 = 2;
pub(crate) const MAX_CRATE_HITS: u8 = 3;
/// A tile has room for three digits.
pub(crate) const MAX_FUSE: u16 = 999;
