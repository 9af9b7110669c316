//! The real plugins in a headless app, driven by the events that a window would send.

mod controls;
mod growth;
mod keeping;
mod layout;
mod link;
mod link_help;
mod monkey;
mod resting;
mod rig;
mod screens;
mod swap;
mod swap_help;
mod ways;
mod words;
mod workbench;
