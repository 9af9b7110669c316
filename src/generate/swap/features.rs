//! What a Swap Three level can be built round, what goes with each, and what it is then called.

/// In the order in which they are laid: what lies beneath comes first, and spouts come after what
/// they may drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::generate) enum Feature {
    /// Nothing but gems.
    Plain,
    Walls,
    Portals,
    Treasures,
    Ice,
    Boulders,
    Crates,
    Moss,
    Locks,
    Barrels,
    Honey,
    Pearls,
    Spouts,
    Specials,
}

use Feature::*;

impl Feature {
    pub(super) const ALL: [Self; 14] = [
        Plain, Walls, Portals, Treasures, Ice, Boulders, Crates, Moss, Locks, Barrels, Honey,
        Pearls, Spouts, Specials,
    ];

    pub(super) fn companions(self) -> &'static [Self] {
        match self {
            Plain => &[],
            Walls => &[Ice, Moss, Honey],
            Portals => &[Pearls, Barrels, Ice],
            Treasures => &[Crates, Locks, Boulders, Specials],
            Ice => &[Crates, Locks, Barrels, Specials],
            Boulders => &[Ice, Pearls, Spouts, Specials],
            Crates => &[Ice, Pearls, Locks, Specials],
            Moss => &[Ice, Walls, Spouts, Specials],
            Locks => &[Ice, Honey, Pearls, Specials],
            Barrels => &[Ice, Portals, Spouts],
            Honey => &[Crates, Locks, Specials],
            Pearls => &[Crates, Locks, Spouts],
            Spouts => &[Barrels, Pearls, Boulders],
            Specials => &[Crates, Ice, Locks],
        }
    }

    pub(super) fn adjectives(self) -> &'static [&'static str] {
        match self {
            Plain => &["Bright", "Jewelled", "Shining", "Rainbow"],
            Walls => &["Walled", "Ancient", "Marble", "Brick"],
            Portals => &["Magic", "Mirror", "Winding", "Secret"],
            Treasures => &["Buried", "Pirate's", "Lost", "Miser's"],
            Ice => &["Frozen", "Frosty", "Winter", "Icy"],
            Boulders => &["Rocky", "Granite", "Giant's", "Stony"],
            Crates => &["Wooden", "Timber", "Crowded", "Trader's"],
            Moss => &["Mossy", "Wild", "Green", "Tangled"],
            Locks => &["Locked", "Chained", "Iron", "Guarded"],
            Barrels => &["Cooper's", "Rolling", "Oaken", "Brewer's"],
            Honey => &["Honeyed", "Golden", "Sweet", "Sticky"],
            Pearls => &["Pearl", "Sunken", "Diver's", "Coral"],
            Spouts => &["Rainy", "Pouring", "Leaky", "Stormy"],
            Specials => &["Blazing", "Festive", "Fiery", "Thunder"],
        }
    }
}
