//! Which files make pictures for tiles. The game, the workbench, `check` and `export` all ask here.
//!
//! Kind N is the Nth picture in the order of the names. A file is known by its content, since
//! files are often named for another format. A picture that is alone in its folder, and has a name
//! such as `sheet-8x6.png`, is a sprite sheet, and its cells are the pictures.

mod copying;
mod cut_short;
mod decoding;
mod files;
mod glance;
mod judgement;
mod refusal;
mod sheet;
mod shrinking;
#[cfg(test)]
mod tests;
mod tile;

pub(crate) use cut_short::{COPY_AGAIN, CUT_SHORT};
pub(crate) use files::{PictureFile, files_in, is_meant, is_meant_in};
pub(crate) use glance::Glance;
pub(crate) use judgement::{Judgement, judge};
pub(crate) use refusal::{Origin, Refusal, Unfit};
pub(crate) use sheet::{MOST_CELLS, SheetGrid};
pub(crate) use tile::Picture;

use crate::rules::link;

/// The most pixels of a file's picture, across or down.
pub(crate) const MOST_PIXELS: u32 = 6000;
pub(crate) const MOST_MIB: usize = 16;
pub(crate) const MOST_BYTES: usize = MOST_MIB << 20;
/// One for each kind of tile.
pub(crate) const MOST_PICTURES: usize = link::MAX_KINDS as usize;
/// So many of a file's first bytes tell its format.
pub(crate) const SIGNATURE_BYTES: usize = 16;
/// A larger picture is shrunk to this many pixels, which is twice what a tile can show.
const KEPT_PIXELS: u32 = 512;
