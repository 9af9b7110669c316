//! All that the shared screens know of Link Two.

use std::time::Duration;

use super::{look, tools, topics, ways};
use crate::game::board::Part;
use crate::game::play::{Playable, Profile};
use crate::game::theme::say;
use crate::rules::link::{Link, Token};
use crate::rules::{Budget, Cell};

impl Playable for Link {
    const PROFILE: Profile = Profile {
        word: "Link",
        name: || say!("link-name"),
        other_name: || say!("link-other-name"),
        tagline: || say!("link-tagline"),
        emblem: look::emblem,
        tools: tools::tools,
        topics: topics::topics,
        daily: ways::daily,
        free_play: ways::free_play,
        margin: 0.56,
    };
    const HINT_BUDGET: Budget = Budget::Thorough;

    fn look(token: Token, _: Cell) -> Vec<Part> {
        look::parts(token)
    }

    fn halo() -> Part {
        look::halo()
    }

    fn time_earned(&self) -> Duration {
        Link::time_earned(self)
    }
}
