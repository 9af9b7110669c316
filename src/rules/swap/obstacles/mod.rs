//! The obstacles: which there are, and where they lie (`sets`, `boulders`, `treasures`). A board
//! holds these, and `obstacle_rules` has what they do on it.
//!
//! Goals, proofs, bots, checks and the level reader ask an [`Obstacle`] for its names, cells and
//! hits, so a new one needs no change there.

use serde::{Deserialize, Serialize};

pub(super) mod boulders;
mod layers;
mod sets;
mod treasures;

pub(crate) use boulders::boulders_on;
pub(super) use sets::Obstacles;
pub(super) use treasures::BuriedTreasure;
pub(crate) use treasures::{Area, Treasure, TreasureInSight};

/// Declares [`Obstacle`] from a table, so that `ALL` can miss none.
macro_rules! obstacles {
    ($($(#[$doc:meta])* $Name:ident: $goal:literal, $plural:literal, $token:literal, $hits:literal;)*) => {
        /// Something on the board that play does away with, and that a goal can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub(crate) enum Obstacle {
            $($(#[$doc])* $Name,)*
        }

        impl Obstacle {
            pub(crate) const ALL: [Self; [$($hits),*].len()] = [$(Self::$Name),*];

            pub(crate) const fn names(self) -> Names {
                match self {
                    $(Self::$Name => Names { goal: $goal, plural: $plural, token: $token },)*
                }
            }

            /// How many hits the strongest one takes. It is 0 for those that no run or blast breaks.
            pub(crate) const fn most_hits(self) -> u8 {
                match self {
                    $(Self::$Name => $hits,)*
                }
            }
        }
    };
}

// Each with its `Names`, in their order, and its most hits.
obstacles! {
    Ice: "Ice", "ice", "?i", 2;
    Crate: "Crates", "crates", "x", 3;
    Lock: "Locks", "locks", "?l", 1;
    Moss: "Moss", "moss", "m", 1;
    Barrel: "Barrels", "barrels", "b", 2;
    Boulder: "Boulders", "boulders", "o", 4;
    /// What is left of this one is the cells that honey has yet to cover.
    Honey: "Honey", "honey", "?h", 0;
    /// What is left of this one is the treasures that are not yet found.
    Treasure: "Treasures", "treasures", "treasures: [(rows: 2, columns: 2)]", 0;
}

/// How level files and messages speak of an obstacle.
pub(crate) struct Names {
    /// Its goal, as in `Crates`.
    pub(crate) goal: &'static str,
    /// Several of it, as in "crates".
    pub(crate) plural: &'static str,
    /// What a level writes to have one.
    pub(crate) token: &'static str,
}

/// A number for each obstacle, in the order of [`Obstacle::ALL`].
pub(super) type ObstacleCounts = [u32; Obstacle::ALL.len()];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ObstacleSet(u16);

impl ObstacleSet {
    pub(super) fn of(is_member: impl Fn(Obstacle) -> bool) -> Self {
        Self(
            Obstacle::ALL
                .into_iter()
                .map(|obstacle| u16::from(is_member(obstacle)) << obstacle as u16)
                .sum(),
        )
    }

    #[inline(always)]
    pub(super) fn contains(self, obstacle: Obstacle) -> bool {
        self.0 >> obstacle as u16 & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Obstacle> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let obstacle = Obstacle::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*obstacle)
        })
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}
