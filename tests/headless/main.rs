//! The whole program, tested with no display, GPU or sound device.

mod campaigns;
mod cli;
#[cfg(feature = "game")]
mod game;
mod layers;
mod rooms;
