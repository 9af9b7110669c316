//! Link Two's page of rules.

use crate::game::art::{Art, Drawing};
use crate::game::modes::RuleEntry;
use crate::game::words::say;
use crate::rules::Kind;

pub(super) fn rules_page() -> Vec<RuleEntry> {
    let [panda, fox, frog] = [0, 1, 2].map(|index| Art::tile(Kind::at(index)));
    let [slot, wall, arrow, star, spark] =
        [Drawing::Slot, Drawing::Wall, Drawing::Arrow, Drawing::Star, Drawing::Spark].map(Art::of);
    vec![
        RuleEntry::new([fox, slot, fox], say!("rule-pair")),
        RuleEntry::new([fox, panda, fox], say!("rule-outside")),
        RuleEntry::new([wall], say!("rule-link-wall")),
        RuleEntry::new([frog, arrow], say!("rule-shift")),
        RuleEntry::new([spark, spark], say!("rule-combo")),
        RuleEntry::new([Art::of(Drawing::Tile).under(Drawing::Hint)], say!("rule-link-hint")),
        RuleEntry::new([panda, frog], say!("rule-stuck")),
        RuleEntry::new([star, star, star], say!("rule-stars")),
        RuleEntry::new([Art::of(Drawing::Cursor)], say!("rule-keys")),
        RuleEntry::new([frog, fox, panda, frog], say!("rule-zoom")),
    ]
}
