//! The choice of the pace for which the pack's levels are rated, tuned and generated.

use bevy::prelude::*;

use super::document::{PackDocument, change};
use crate::game::pace;
use crate::game::theme::binding::{says, shown_if};
use crate::game::theme::say;
use crate::game::theme::widgets::*;
use crate::rules::Speed;

pub(super) fn pace_row() -> impl Bundle {
    let name = says(|document: &PackDocument| pace::name(document.pack.pace()));
    let stepper = stepper(say!("pace"), name, pace::NAME_WIDTH, |world, adjust| {
        change(world, |pack, selected, _| {
            let next = pace::adjusted(pack.pace(), adjust);
            pack.outline.pace = (next != Speed::TYPICAL).then_some(next);
            Ok(selected)
        })
    });
    let caveat = (
        growing(column(0.0)),
        shown_if(|document: &PackDocument| document.pack.pace() != Speed::TYPICAL),
        children![SMALL.sized(12.0).text(say!("pace-caveat"))],
    );
    (Node { flex_shrink: 0.0, ..row(16.0) }, children![stepper, caveat])
}
