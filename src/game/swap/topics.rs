//! Swap Three's page of rules.

use super::look::piece;
use crate::game::play::Topic;
use crate::game::theme::{Art, Drawing, say};
use crate::rules::Kind;
use crate::rules::swap::{Piece, Power};

pub(super) fn topics() -> Vec<Topic> {
    let gem = |index, power| piece(Piece::Gem(Kind::at(index), power)).art;
    let [row, column, bomb] = [gem(0, Power::Row), gem(4, Power::Column), gem(3, Power::Bomb)];
    let drawn = |drawings: &[Drawing]| Vec::from_iter(drawings.iter().copied().map(Art::of));
    vec![
        Topic::new([gem(2, Power::Plain); 3], say!("rule-run")),
        Topic::new([row, column], say!("rule-line")),
        Topic::new([bomb], say!("rule-bomb")),
        Topic::new(drawn(&[Drawing::Prism]), say!("rule-prism")),
        Topic::new([row, bomb], say!("rule-pairing")),
        Topic::new(drawn(&[Drawing::Ice1, Drawing::Ice2]), say!("rule-ice")),
        Topic::new(drawn(&[Drawing::Crate1, Drawing::Crate2, Drawing::Crate3]), say!("rule-crate")),
        Topic::new([gem(5, Power::Plain).under(Drawing::Lock)], say!("rule-lock")),
        Topic::new(drawn(&[Drawing::Moss]), say!("rule-moss")),
        Topic::new(drawn(&[Drawing::Pearl]), say!("rule-pearl")),
        Topic::new(drawn(&[Drawing::Wall, Drawing::Slot]), say!("rule-swap-wall")),
        Topic::new(drawn(&[Drawing::Star; 3]), say!("rule-goals")),
    ]
}
