//! What each piece is called.

use crate::game::words::{Phrase, say};
use crate::rules::swap::{Obstacle, Piece, Power, Spouted};

pub(super) fn spouted_name(spouted: Spouted) -> Phrase {
    match spouted {
        Spouted::Dealt(power) => with_power(say!("gem-any"), power),
        Spouted::Typed(piece) => piece_name(piece),
    }
}

pub(super) fn piece_name(piece: Piece) -> Phrase {
    match piece {
        Piece::Gem(kind, power) => {
            with_power(say!("gem-name", kind = u32::from(kind.number())), power)
        }
        Piece::Prism => say!("piece-prism"),
        Piece::Pearl => say!("piece-pearl"),
        Piece::Barrel { hits } => obstacle_name(Obstacle::Barrel, hits),
    }
}

pub(super) fn obstacle_name(obstacle: Obstacle, hits: u8) -> Phrase {
    say!("obstacle-name", obstacle = format!("{obstacle:?}"), hits = u32::from(hits))
}

fn with_power(gem: Phrase, power: Power) -> Phrase {
    say!("gem-with-power", gem = gem, power = format!("{power:?}"))
}
