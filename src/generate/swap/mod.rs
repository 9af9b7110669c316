//! Sketching a Swap Three level.

mod features;
mod flows;
mod obstacles;
mod sketch;

use std::ops::RangeInclusive;

use super::design::{Brief, Design, Fit, one_in, pick};
use super::outline::Outline;
use crate::level::LevelSpec;
use crate::rating::{Aim, Limit, Tally, WinRate};
use crate::rules::swap::{MAX_KINDS, MAX_SIDE};
use crate::rules::{Rng, Size};
use features::Feature;
use sketch::Sketch;

/// With a lower limit one cascade decides a game, and with a higher one it drags.
const MOVES: RangeInclusive<u32> = 14..=38;
/// A level that fewer games finish within the most moves is a matter of luck at any limit.
const FINISHED: f64 = 0.7;

const OUTLINES: &[Outline] = {
    use Outline::*;
    &[
        Square, Octagon, Cross, Bowl, Dome, Hourglass, Butterfly, Heart, Ring, Arch, Cup, Bridge,
        Castle, Mushroom,
    ]
};

const KINDS: RangeInclusive<u8> = 3..=MAX_KINDS;

pub(super) const DESIGN: Design<Feature> = Design {
    features: &Feature::ALL,
    sides: 5..=MAX_SIDE,
    kinds: KINDS,
    companions: Feature::companions,
    sketch,
    judge,
};

fn sketch(brief: &Brief<Feature>, rng: &mut Rng) -> Option<LevelSpec> {
    let size = brief.size.unwrap_or_else(|| usual_size(brief.aim, rng));
    let may_part = brief.features.contains(&Feature::Portals) && size.columns >= 9;
    let outline = if may_part && one_in(2, rng) { Outline::Twins } else { pick(OUTLINES, rng) };
    let adjective = pick(brief.features[0].adjectives(), rng);
    let name = format!("{adjective} {}", pick(outline.nouns(), rng));

    let mut sketch = Sketch::new(brief, outline, size, rng);
    let mut features = brief.features.clone();
    features.sort();
    for feature in features {
        sketch.add(feature)?;
    }
    sketch.add_gem_goals();
    (!sketch.has_stray_cell()).then(|| sketch.spec(name))
}

fn judge(tally: &Tally, wins: WinRate) -> Fit {
    if tally.win_rate() < wins.0.max(FINISHED) {
        Fit::TooHard
    } else if tally.curve(Limit::Moves(*MOVES.end()), *MOVES.start()) > wins.0.min(FINISHED) {
        Fit::TooEasy
    } else {
        Fit::Good
    }
}

impl Sketch<'_> {
    /// Lays a feature, with its goal. It fails where chance chose a pattern that has no room.
    fn add(&mut self, feature: Feature) -> Option<()> {
        match feature {
            Feature::Plain => Some(()),
            Feature::Walls => self.add_walls(),
            Feature::Portals => self.add_portals(),
            Feature::Treasures => self.add_treasures(),
            Feature::Ice => self.add_ice(),
            Feature::Boulders => self.add_boulders(),
            Feature::Crates => self.add_crates(),
            Feature::Moss => self.add_moss(),
            Feature::Locks => self.add_locks(),
            Feature::Barrels => self.add_barrels(),
            Feature::Honey => self.add_honey(),
            Feature::Pearls => self.add_pearls(),
            Feature::Spouts => self.add_spouts(),
            Feature::Specials => self.add_specials(),
        }
    }
}

fn usual_size(aim: Aim, rng: &mut Rng) -> Size {
    let (rows, columns) = match aim {
        Aim::Easy => ([7, 7, 8], [7, 8, 9]),
        Aim::Medium | Aim::Hard => ([8, 9, 9], [8, 9, 9]),
    };
    Size { rows: pick(&rows, rng), columns: pick(&columns, rng) }
}
