//! What the workbench can change in a Link Two level.

use crate::game::editor::{
    Brush, Control, ToolPage, Tools, level_help, level_seconds, level_stars, level_switch,
};
use crate::game::fields::{Field, NumberField, NumberRange};
use crate::game::words::say;
use crate::level::{Draft, field};
use crate::rules::Kind;
use crate::rules::link::{MAX_KINDS, MAX_SIDE, Shift, Token};

pub(super) fn tools() -> Tools {
    let kinds = kinds_field(
        |draft: &Draft| draft.get(field::KINDS),
        |draft, kinds| draft.set(field::KINDS, kinds),
    );
    let shift = shift_field(
        |draft: &Draft| draft.get(field::SHIFT).unwrap_or(Shift::None),
        |draft, shift| draft.set(field::SHIFT, Some(shift).filter(|&shift| shift != Shift::None)),
    );
    let mut controls = vec![
        Control::Field(kinds),
        Control::Field(shift),
        Control::Switch(level_switch(field::OUTSIDE, say!("field-outside"))),
        Control::Field(level_seconds()),
        Control::Field(level_help(field::HINTS, say!("field-hints"))),
        Control::Field(level_help(field::SHUFFLES, say!("field-shuffles"))),
    ];
    controls.extend(level_stars().map(Control::Field));
    Tools {
        brushes: brushes().collect(),
        brush_for,
        max_side: MAX_SIDE,
        pages: vec![ToolPage { title: say!("tab-rules"), controls }],
    }
}

fn brushes() -> impl Iterator<Item = Brush> {
    let fixed = [(Token::Dealt, "dealt"), (Token::Empty, "empty"), (Token::Wall, "wall")];
    let tiles = Kind::first(MAX_KINDS).map(|kind| (Token::Tile(kind), "typed"));
    fixed.into_iter().chain(tiles).map(|(token, name)| Brush::solid(token, name))
}

fn brush_for(word: &str) -> Option<Brush> {
    let word = word.parse::<Token>().ok()?.to_string();
    brushes().find(|brush| brush.word == word)
}

pub(super) fn kinds_field<C>(get: fn(&C) -> Option<u32>, set: fn(&mut C, Option<u32>)) -> Field<C> {
    let range = NumberRange::new(1..=MAX_KINDS.into(), 12);
    NumberField::new(range, get, set).field(say!("field-kinds"), say!("automatic"))
}

pub(super) fn shift_field<C>(get: fn(&C) -> Shift, set: fn(&mut C, Shift)) -> Field<C> {
    Field::new(
        say!("field-shift"),
        move |level| say!("field-word", word = format!("{:?}", get(level))),
        move |level, adjust| set(level, adjust.among(&Shift::ALL, &get(level))),
    )
}
