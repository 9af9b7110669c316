//! What the workbench can change in a Link Two level.

use crate::game::play::{Brush, Dial, Scale, Tools};
use crate::game::theme::say;
use crate::rules::Kind;
use crate::rules::link::{MAX_KINDS, Shift, Token};

pub(super) fn tools() -> Tools {
    let fixed = [(Token::Dealt, "dealt"), (Token::Empty, "empty"), (Token::Wall, "wall")];
    let tokens =
        fixed.into_iter().chain(Kind::first(MAX_KINDS).map(|kind| (Token::Tile(kind), "typed")));
    let shuffles = Dial::number("shuffles", say!("dial-shuffles"), Scale::HELPS, say!("no-limit"));
    let rules = [
        kinds(),
        shift(),
        Dial::switch("outside", say!("dial-outside")),
        Dial::seconds(),
        Dial::hints(),
        shuffles,
    ];
    Tools {
        brushes: tokens.map(|(token, name)| Brush::solid(token, name)).collect(),
        rules: Dial::size(1).into_iter().chain(rules).collect(),
        goals: Vec::new(),
    }
}

pub(super) fn kinds() -> Dial {
    let scale = Scale { least: 1, most: MAX_KINDS.into(), step: 1, usual: 12 };
    Dial::number("kinds", say!("dial-kinds"), scale, say!("automatic"))
}

pub(super) fn shift() -> Dial {
    Dial::choice("shift", say!("dial-shift"), Shift::ALL.map(|shift| format!("{shift:?}")).into())
}
