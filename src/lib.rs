//! Link Two (连连看) and Swap Three (对对碰): two tile games in which every board can be won.

// The layers below serve the window too. The build with `game` is the one that finds dead code.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod cli;
#[cfg(feature = "game")]
pub mod game;
mod level;
mod position;
mod rating;
mod rules;
mod save;

pub use cli::run;
pub use level::{Level, LevelError};
pub use position::Position;
pub use rating::{Tally, rate};
pub use rules::{Cell, Illegal, Kind, Loss, Move, Player, Score, Seed, Status, Verdict};
