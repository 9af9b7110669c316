//! Link Two: join equal tiles by a path of at most two turns.
//!
//! `state` has the course of a move, and is the place to start reading. Beneath it are the `board`
//! and its rules (`path`, `shift`), and on those stand the `solver`, the `deal` and the `bots`.

mod board;
mod bots;
mod combo;
mod deal;
mod fingerprint;
mod game;
mod kinds;
mod last_pair;
mod lines;
mod path;
mod playout;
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
mod work;

pub(crate) use combo::Pace;
pub(crate) use deal::Shuffle;
pub(crate) use path::Path;
pub(crate) use setup::Setup;
pub(crate) use shift::Shift;
pub(crate) use state::{Action, Link};
pub(crate) use tile::{Arrangement, Slid};
pub(crate) use token::{BadToken, Token};

/// The longest side of a board. With its ring, a row or column then fits one machine word.
pub(crate) const MAX_SIDE: u8 = 60;
pub(crate) const MAX_KINDS: u8 = 48;
