//! Swap Three's free play.

use super::tools::KINDS_RANGE;
use crate::game::fields::{Field, NumberField};
use crate::game::rounds::FreePlay;
use crate::game::words::{Phrase, say};
use crate::level::{LevelSpec, ModeSpec, SwapSpec};
use crate::rules::Size;

/// What ends a free game.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Never,
    Seconds(u32),
    Moves(u32),
}

const ENDINGS: [Ending; 7] = [
    Ending::Never,
    Ending::Seconds(60),
    Ending::Seconds(120),
    Ending::Seconds(300),
    Ending::Moves(15),
    Ending::Moves(30),
    Ending::Moves(60),
];

impl Ending {
    fn of(level: &LevelSpec) -> Self {
        let moves = swap_of(level).and_then(|swap| swap.moves);
        level.seconds.map(Self::Seconds).or(moves.map(Self::Moves)).unwrap_or(Self::Never)
    }

    fn apply(self, level: &mut LevelSpec) {
        level.seconds = if let Self::Seconds(seconds) = self { Some(seconds) } else { None };
        if let ModeSpec::Swap(swap) = &mut level.mode {
            swap.moves = if let Self::Moves(moves) = self { Some(moves) } else { None };
        }
    }

    fn name(self) -> Phrase {
        match self {
            Self::Never => say!("endless"),
            Self::Seconds(seconds) => say!("free-limit", field = "seconds", value = seconds),
            Self::Moves(moves) => say!("free-limit", field = "moves", value = moves),
        }
    }
}

pub(super) fn free_play() -> FreePlay {
    let ending = Field::new(
        say!("field-game"),
        |level| Ending::of(level).name(),
        |level, adjust| adjust.among(&ENDINGS, &Ending::of(level)).apply(level),
    );
    let set_kinds = |level: &mut LevelSpec, kinds: Option<u32>| {
        if let ModeSpec::Swap(swap) = &mut level.mode {
            swap.kinds = kinds.map(|kinds| kinds as u8);
        }
    };
    let kinds =
        NumberField::new(KINDS_RANGE, |level| swap_of(level)?.kinds.map(u32::from), set_kinds);
    FreePlay {
        usual: LevelSpec::new(ModeSpec::Swap(SwapSpec::dealt(Size { columns: 8, rows: 8 }))),
        presets: Vec::new(),
        fields: vec![ending, kinds.field(say!("field-kinds"), say!("automatic"))],
    }
}

fn swap_of(level: &LevelSpec) -> Option<&SwapSpec> {
    if let ModeSpec::Swap(swap) = &level.mode { Some(swap) } else { None }
}
