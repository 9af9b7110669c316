//! How large a level's file and its numbers may be. The sizes of boards belong to the rules.

use std::ops::RangeInclusive;

pub(super) type Bounds = RangeInclusive<u32>;

/// The newest `format` that this release reads.
pub(super) const FORMAT: u32 = 1;

pub(super) const FILE_BYTES: usize = 1 << 20;
/// What a file of that size can come to as UTF-8, if it is UTF-16.
pub(super) const TEXT_BYTES: usize = FILE_BYTES / 2 * 3;
/// Brackets within brackets. A level needs four.
pub(super) const DEPTH: usize = 16;
/// Values in one file. The largest board, written as lists of numbers, has 3,661.
pub(super) const VALUES: usize = 5_000;
pub(super) const NAME_CHARACTERS: usize = 100;
pub(super) const TEACH_CHARACTERS: usize = 120;
pub(super) const GOALS: usize = 16;

pub(super) const SECONDS: Bounds = 1..=86_400;
pub(super) const MOVES: Bounds = 1..=10_000;
/// Hints and shuffles.
pub(super) const HELPS: Bounds = 0..=10_000;
/// Gems or pearls that a goal asks for.
pub(super) const COUNT: Bounds = 1..=1_000_000;
pub(super) const SCORE: Bounds = 1..=999_999_999;
pub(super) const STAR_SCORE: Bounds = 0..=*SCORE.end();
