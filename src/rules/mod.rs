//! The games as plain values: no Bevy, no files, no clock.

mod chance;
mod game;
mod geometry;
mod history;
mod kind;
pub(crate) mod link;
mod score;
pub(crate) mod swap;

pub(crate) use chance::Rng;
pub use chance::Seed;
pub(crate) use game::{Budget, Deal, Game, Listener, Nobody};
pub use game::{Illegal, Loss, Player, Status, Verdict};
pub use geometry::{Cell, Move};
pub(crate) use geometry::{Direction, Grid, Size};
pub(crate) use history::{History, Turn};
pub use kind::Kind;
pub use score::Score;
pub(crate) use score::{StarScores, Stars};
