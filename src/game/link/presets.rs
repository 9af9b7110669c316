//! Link Two's free play and endless run.

use super::tools::{kinds_field, shift_field};
use crate::game::fields::Field;
use crate::game::rounds::{EndlessRun, FreePlay, Preset};
use crate::level::{LevelSpec, LinkSpec, ModeSpec};
use crate::rules::Size;
use crate::rules::link::{MAX_SIDE, Shift};
use crate::save::Run;

/// Free play starts from the first.
const SIZES: [Size; 5] = [
    Size { columns: 14, rows: 8 },
    Size { columns: 18, rows: 8 },
    Size { columns: 24, rows: 12 },
    Size { columns: 26, rows: 14 },
    Size { columns: 30, rows: 16 },
];

pub(super) const ENDLESS_RUN: EndlessRun = EndlessRun { hints: 6, shuffles: 6, level: stage };

fn level_of(link: LinkSpec) -> LevelSpec {
    LevelSpec::new(ModeSpec::Link(link))
}

/// The shifts take turns.
fn nth_shift(nth: u32) -> Shift {
    Shift::ALL[nth as usize % Shift::ALL.len()]
}

/// The clock starts at five minutes, and is down to half by the ninth stage.
fn stage(run: &Run) -> LevelSpec {
    let link = LinkSpec {
        kinds: Some(24),
        shift: nth_shift(run.stage),
        shuffles: Some(run.shuffles),
        ..LinkSpec::dealt(Size { columns: 12, rows: 8 })
    };
    let seconds = 2400_u32.div_ceil(run.stage.saturating_add(8));
    LevelSpec { seconds: Some(seconds), hints: Some(run.hints), ..level_of(link) }
}

pub(super) fn free_play() -> FreePlay {
    let preset = |size: Size| Preset {
        name: format!("{} × {}", size.columns, size.rows).into(),
        level: level_of(LinkSpec::dealt(size)),
    };
    let resize = |level: &mut LevelSpec, size| {
        change(level, |link| link.board = LinkSpec::dealt(size).board)
    };
    // The size goes in steps of two, which keeps the number of tiles even.
    let size = Field::size(
        2,
        MAX_SIDE,
        |level| link_of(level).map_or(SIZES[0], |link| link.board.size()),
        resize,
    );
    let others = [
        kinds_field(
            |level| link_of(level)?.kinds.map(u32::from),
            |level, kinds| change(level, |link| link.kinds = kinds.map(|kinds| kinds as u8)),
        ),
        shift_field(
            |level| link_of(level).map_or(Shift::None, |link| link.shift),
            |level, shift| change(level, |link| link.shift = shift),
        ),
        Field::seconds(|level: &LevelSpec| level.seconds, |level, seconds| level.seconds = seconds),
    ];
    FreePlay {
        usual: preset(SIZES[0]).level,
        presets: SIZES.map(preset).into(),
        fields: size.into_iter().chain(others).collect(),
    }
}

fn link_of(level: &LevelSpec) -> Option<&LinkSpec> {
    if let ModeSpec::Link(link) = &level.mode { Some(link) } else { None }
}

fn change(level: &mut LevelSpec, change: impl FnOnce(&mut LinkSpec)) {
    if let ModeSpec::Link(link) = &mut level.mode {
        change(link);
    }
}
