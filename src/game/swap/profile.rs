//! All that the shared screens know of Swap Three.

use super::{look, tools, topics, ways};
use crate::game::board::Part;
use crate::game::play::{Playable, Profile};
use crate::game::theme::say;
use crate::rules::swap::{Swap, Token};
use crate::rules::{Budget, Cell};

impl Playable for Swap {
    const PROFILE: Profile = Profile {
        word: "Swap",
        name: || say!("swap-name"),
        other_name: || say!("swap-other-name"),
        tagline: || say!("swap-tagline"),
        emblem: look::emblem,
        tools: tools::tools,
        topics: topics::topics,
        daily: ways::daily,
        free_play: ways::free_play,
        margin: 0.16,
    };
    const HINT_BUDGET: Budget = Budget::Quick;

    fn look(token: Token, cell: Cell) -> Vec<Part> {
        look::parts(token, cell)
    }

    fn halo() -> Part {
        look::halo()
    }
}
