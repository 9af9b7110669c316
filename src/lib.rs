//! Link Two (连连看) and Swap Three (对对碰): two tile games in which every board can be won.
//!
//! This is the library behind the `duilian` program. It reads levels, plays and solves them, and
//! lets bots measure how hard they are. None of that needs Bevy.
//!
//! | To | Use |
//! |---|---|
//! | read a level, or learn what is wrong with its text | [`Level::open`], [`Level::parse`] |
//! | deal it, and play it move by move | [`Level::deal`], [`Position`] |
//! | find a winning line | [`Position::solve`] |
//! | measure how hard it is | [`rate`] |
//! | put the games in a Bevy app | the plugins of the module `game` |
//! | keep a player's files off the disk | [`MemoryStorage`] |
//! | be the whole program | [`run`] |
//!
//! # Rating a level
//!
//! ```
//! use duilian::{Level, Player, Seed};
//!
//! let level = Level::parse(
//!     "orchard.ron",
//!     r#"Swap(
//!         board: [
//!             "? ? ? ? ? ?",
//!             "? ? ? ? ? ?",
//!             "? ? ? ? ? ?",
//!             "? ? ? ? ? ?",
//!             "? ? ? ? ? ?",
//!         ],
//!         kinds: 5,
//!         moves: 12,
//!         goals: [Collect(kind: 1, count: 20)],
//!     )"#,
//! )?;
//! let win_rate = |player| duilian::rate(&level, player, 200, Seed(1)).win_rate();
//! assert!(win_rate(Player::Random) < win_rate(Player::Casual));
//! # Ok::<(), duilian::LevelError>(())
//! ```
//!
//! # Features
//!
//! `game`, which is on by default, brings the window, and Bevy with it. With
//! `default-features = false` the rest builds with no graphics or sound libraries.
//!
//! # What to rely on
//!
//! - "Can be won" means that a line of moves wins within the level's move limit. It says nothing
//!   of the clock.
//! - Searches are bounded by work, never by time. So a level and a [`Seed`] give the same deal,
//!   answer and figures on every machine.
//! - Later releases give the same deal too, since shared links rely on it. They may find another
//!   winning line, and give other figures.
//! - A bad level or move is an error, never a panic. The wording of errors may change.

// The layers below serve both the window and the command line. The build that has both is the one
// that finds dead code.
#![cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]

// The game's own tests share the headless rig, which names the crate as its users do.
#[cfg(all(test, feature = "game"))]
extern crate self as duilian;

mod backup;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
#[cfg(feature = "game")]
pub mod game;
mod generate;
mod jobs;
mod lesson;
mod level;
mod pack;
mod picture;
mod platform;
mod position;
mod rating;
mod referee;
mod room;
mod rules;
mod save;
#[cfg_attr(target_family = "wasm", path = "server/absent.rs")]
mod server;
mod share;
mod storage;
#[cfg(all(feature = "game", target_family = "wasm"))]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use level::{Level, LevelError};
pub use position::Position;
pub use rating::{Tally, rate};
pub use rules::{Cell, Illegal, Loss, Move, Player, Score, Seed, Status, Verdict};
pub use storage::MemoryStorage;
#[cfg(all(feature = "game", target_family = "wasm"))]
pub use web::run;
