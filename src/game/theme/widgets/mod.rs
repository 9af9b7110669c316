//! The parts that screens are made of, as plain functions.

mod buttons;
mod layout;
mod scroll;
mod stepper;
mod text;

pub(super) use buttons::plugin;
pub(crate) use buttons::*;
pub(crate) use layout::*;
pub(crate) use scroll::*;
pub(crate) use stepper::*;
pub(crate) use text::*;
