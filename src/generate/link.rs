//! Sketching a Link Two level.

use super::design::{Brief, Design, Fit, pick};
use super::outline::Outline;
use super::pattern::Pattern;
use super::spot::Spot;
use crate::level::{LevelSpec, LinkSpec, ModeSpec};
use crate::rating::{Aim, Tally, WinRate};
use crate::rules::link::{MAX_KINDS, Shift, Token};
use crate::rules::{Grid, Rng, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    /// Nothing but tiles.
    Plain,
    Walls,
    Shifts,
    /// `outside: false`.
    Borders,
}

/// More dead ends than this in a game make a level tiresome, though `check` allows it.
const DEAD_ENDS: f64 = 0.6;

const OUTLINES: &[Outline] = {
    use Outline::*;
    &[
        Square, Octagon, Cross, Bowl, Dome, Hourglass, Butterfly, Heart, Ring, Arch, Cup, Bridge,
        Castle, Mushroom, Twins, Diamond, Window, Pyramid, Mask,
    ]
};

const WALLS: &[Pattern] = {
    use Pattern::*;
    &[Chevron, Shelf, Rails, Posts, Brackets, Lattice, Studs, Middle]
};

pub(super) const DESIGN: Design<Feature> = Design {
    features: &[Feature::Plain, Feature::Walls, Feature::Shifts, Feature::Borders],
    sides: 4..=24,
    kinds: 2..=MAX_KINDS,
    companions,
    sketch,
    judge,
};

fn companions(feature: Feature) -> &'static [Feature] {
    match feature {
        Feature::Plain => &[],
        Feature::Walls | Feature::Borders => &[Feature::Shifts, Feature::Plain],
        Feature::Shifts => &[Feature::Walls, Feature::Plain],
    }
}

fn sketch(brief: &Brief<Feature>, rng: &mut Rng) -> Option<LevelSpec> {
    let has = |feature| brief.features.contains(&feature);
    let size = brief.size.unwrap_or_else(|| usual_size(brief.aim, rng));
    let outline = pick(OUTLINES, rng);
    let floor = outline.draw(size, (size.rows.min(size.columns) + 1) / 3);
    let mut board =
        Grid::from_fn(size, |cell| if floor[cell] { Token::Dealt } else { Token::Empty });
    if has(Feature::Walls) {
        for cell in pick(WALLS, rng).on(size, |cell| floor[cell])? {
            board[cell] = Token::Wall;
        }
    }
    let tiles = make_even(&mut board)?;
    let for_tiles = tiles / brief.toughness.of([8, 6, 5, 4, 4, 4]);
    let kinds = brief.kinds.map_or(for_tiles.clamp(2, MAX_KINDS.into()), usize::from);
    if kinds > tiles / 2 {
        return None;
    }

    let shift = if has(Feature::Shifts) { pick(&Shift::ALL[1..], rng) } else { Shift::None };
    let help = (brief.aim != Aim::Easy).then_some(3);
    let adjective = pick(adjectives(brief.features[0], shift), rng);
    let name = format!("{adjective} {}", pick(outline.nouns(), rng));
    let link = LinkSpec {
        board,
        kinds: Some(kinds as u8),
        shuffles: help,
        shift,
        outside: !has(Feature::Borders),
    };
    Some(LevelSpec { name: Some(name), hints: help, ..LevelSpec::new(ModeSpec::Link(link)) })
}

/// The clock can make any level as hard as is wanted.
fn judge(tally: &Tally, wins: WinRate) -> Fit {
    let goes_dead = tally.share(tally.shuffles() + tally.stuck()) > DEAD_ENDS;
    if goes_dead || tally.win_rate() < wins.0 { Fit::TooHard } else { Fit::Good }
}

fn usual_size(aim: Aim, rng: &mut Rng) -> Size {
    let (rows, columns) = match aim {
        Aim::Easy => ([6, 7], [10, 12]),
        Aim::Medium => ([7, 8], [12, 14]),
        Aim::Hard => ([8, 9], [14, 16]),
    };
    Size { rows: pick(&rows, rng), columns: pick(&columns, rng) }
}

/// Gives the number of tiles. Only a middle column can make it odd, and its middle tile then goes.
fn make_even(board: &mut Grid<Token>) -> Option<usize> {
    let size = board.size();
    let tiles: Vec<_> = size.cells().filter(|&cell| board[cell] == Token::Dealt).collect();
    if tiles.len() % 2 == 1 {
        let on_spine = tiles.iter().filter(|&&cell| Spot::of(cell, size).spine == 0);
        board[*on_spine.min_by_key(|&&cell| Spot::of(cell, size).waist)?] = Token::Empty;
    }
    Some(tiles.len() / 2 * 2)
}

fn adjectives(feature: Feature, shift: Shift) -> &'static [&'static str] {
    match (feature, shift) {
        (Feature::Walls, _) => &["Stone", "Brick", "Old", "Marble", "Granite"],
        (Feature::Borders, _) => &["Sealed", "Hidden", "Secret", "Inner", "Fenced"],
        (Feature::Plain, _) | (_, Shift::None) => &["Quiet", "Jade", "Paper", "Spring", "Bamboo"],
        (_, Shift::Down) => &["Sinking", "Falling"],
        (_, Shift::Up) => &["Rising", "Floating"],
        (_, Shift::Left | Shift::Right) => &["Windy", "Drifting"],
        (_, Shift::SplitHorizontal | Shift::SplitVertical) => &["Parting", "Split"],
        (_, Shift::MeetHorizontal | Shift::MeetVertical) => &["Closing", "Folding"],
        (_, Shift::ShearHorizontal | Shift::ShearVertical) => &["Twisted", "Turning"],
        (_, Shift::Outward) => &["Bursting", "Blooming"],
        (_, Shift::Inward) => &["Melting", "Waning"],
    }
}
