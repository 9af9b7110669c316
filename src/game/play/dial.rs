//! Dials and brushes: the ways in which a mode lets its levels be changed without typing.

use std::sync::Arc;

use crate::game::theme::widgets::Notch;
use crate::game::theme::{Phrase, say};
use crate::level::Draft;
use crate::rules::Size;

/// One setting of a level, turned up and down a notch at a time.
#[derive(Clone)]
pub(crate) struct Dial {
    pub(crate) label: Phrase,
    pub(crate) read: Arc<dyn Fn(&Draft) -> Phrase + Send + Sync>,
    pub(crate) turn: Arc<dyn Fn(&mut Draft, Notch) + Send + Sync>,
}

/// The numbers that a dial runs through. Below the least, the setting is left out.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub(crate) least: u32,
    pub(crate) most: u32,
    pub(crate) step: u32,
    /// Where it starts when it was left out.
    pub(crate) usual: u32,
}

impl Scale {
    pub(crate) const HELPS: Self = Self { least: 0, most: 99, step: 1, usual: 3 };

    pub(crate) fn turned(self, value: Option<u32>, notch: Notch) -> Option<u32> {
        match (value, notch) {
            (None, Notch::Up) => Some(self.usual),
            (None, Notch::Down) => None,
            (Some(value), Notch::Up) => {
                Some(value.saturating_add(self.step).min(self.most).max(value))
            }
            (Some(value), Notch::Down) => {
                value.checked_sub(self.step).filter(|&less| less >= self.least)
            }
        }
    }
}

impl Dial {
    pub(crate) fn new(
        label: Phrase,
        read: impl Fn(&Draft) -> Phrase + Send + Sync + 'static,
        turn: impl Fn(&mut Draft, Notch) + Send + Sync + 'static,
    ) -> Self {
        Self { label, read: Arc::new(read), turn: Arc::new(turn) }
    }

    /// A field that holds a number. `absent` says what leaving it out means.
    pub(crate) fn number(field: &'static str, label: Phrase, scale: Scale, absent: Phrase) -> Self {
        let read =
            move |draft: &Draft| draft.field(field).map_or_else(|| absent.clone(), Phrase::from);
        Self::new(label, read, move |draft, notch| {
            let value = draft.field(field).and_then(|value| value.replace('_', "").parse().ok());
            draft.set_field(
                field,
                scale.turned(value, notch).map(|value| value.to_string()).as_deref(),
            );
        })
    }

    /// A field that holds one of `words`, of which the first is what leaving it out means.
    pub(crate) fn choice(field: &'static str, label: Phrase, words: Vec<String>) -> Self {
        let usual = words[0].clone();
        let read = move |draft: &Draft| {
            say!("dial-word", word = draft.field(field).unwrap_or(usual.clone()))
        };
        Self::new(label, read, move |draft, notch| {
            let now = words.iter().position(|word| Some(word) == draft.field(field).as_ref());
            let next = notch.round(now.unwrap_or(0), words.len());
            draft.set_field(field, (next > 0).then_some(&words[next]).map(String::as_str));
        })
    }

    /// A field that is true unless it says otherwise.
    pub(crate) fn switch(field: &'static str, label: Phrase) -> Self {
        Self::choice(field, label, vec![true.to_string(), false.to_string()])
    }

    /// The board's columns and rows. It never gets smaller than one `step`.
    pub(crate) fn size(step: u8) -> [Self; 2] {
        let side = |label, of: fn(&mut Size) -> &mut u8| {
            let read = move |draft: &Draft| u32::from(*of(&mut draft.size())).into();
            Self::new(label, read, move |draft, notch| {
                let mut size = draft.size();
                let side = of(&mut size);
                *side = if notch == Notch::Up {
                    side.saturating_add(step)
                } else {
                    side.saturating_sub(step).max(step)
                };
                draft.resize(size);
            })
        };
        [
            side(say!("dial-columns"), |size| &mut size.columns),
            side(say!("dial-rows"), |size| &mut size.rows),
        ]
    }

    pub(crate) fn seconds() -> Self {
        let scale = Scale { least: 15, most: 3600, step: 15, usual: 120 };
        Self::number("seconds", say!("dial-seconds"), scale, say!("no-limit"))
    }

    pub(crate) fn hints() -> Self {
        Self::number("hints", say!("dial-hints"), Scale::HELPS, say!("no-limit"))
    }
}

/// Something to paint a board with.
#[derive(Clone)]
pub(crate) struct Brush {
    /// The token that stands for it in the palette.
    pub(crate) word: String,
    pub(crate) name: Phrase,
    /// The token that it makes of a cell, given its own word and the cell's.
    pub(crate) over: fn(&str, &str) -> Option<String>,
}

impl Brush {
    /// A brush that replaces whatever was there. `name` picks its words from the message `token-name`.
    pub(crate) fn solid(word: impl ToString, name: &str) -> Self {
        Self {
            word: word.to_string(),
            name: say!("token-name", token = name),
            over: |own, _| Some(own.to_owned()),
        }
    }
}

/// All that the workbench offers for a mode.
pub(crate) struct Tools {
    pub(crate) brushes: Vec<Brush>,
    pub(crate) rules: Vec<Dial>,
    pub(crate) goals: Vec<Dial>,
}
