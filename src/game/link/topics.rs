//! Link Two's page of rules.

use super::look::tile;
use crate::game::play::Topic;
use crate::game::theme::{Art, Drawing, say};
use crate::rules::Kind;

pub(super) fn topics() -> Vec<Topic> {
    let [panda, fox, frog] = [0, 1, 2].map(|index| tile(Kind::at(index)));
    let [slot, wall, arrow, star, spark] =
        [Drawing::Slot, Drawing::Wall, Drawing::Arrow, Drawing::Star, Drawing::Spark].map(Art::of);
    vec![
        Topic::new([fox, slot, fox], say!("rule-pair")),
        Topic::new([fox, panda, fox], say!("rule-outside")),
        Topic::new([wall], say!("rule-link-wall")),
        Topic::new([frog, arrow], say!("rule-shift")),
        Topic::new([spark, spark], say!("rule-combo")),
        Topic::new([Art::of(Drawing::Tile).under(Drawing::Hint)], say!("rule-link-hint")),
        Topic::new([panda, frog], say!("rule-stuck")),
        Topic::new([star, star, star], say!("rule-stars")),
        Topic::new([Art::of(Drawing::Cursor)], say!("rule-keys")),
    ]
}
