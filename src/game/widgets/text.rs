//! The few styles of text.

use std::path::Path;

use bevy::prelude::*;
use bevy::text::{FontFeatureTag, FontFeatures};

use crate::game::palette::{self, Paint};
use crate::game::shape::TextSize;
use crate::game::theme::Ink;
use crate::game::words::Phrase;

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    size: TextSize,
    weight: FontWeight,
    colour: Paint,
    figures: bool,
}

pub(crate) const HEADING: TextStyle =
    TextStyle::new(30.0, FontWeight::BOLD, palette::INK).on_phones(22.0);
pub(crate) const NAME: TextStyle =
    TextStyle::new(22.0, FontWeight::SEMIBOLD, palette::INK).on_phones(18.0);
pub(crate) const LABEL: TextStyle =
    TextStyle::new(16.0, FontWeight::SEMIBOLD, palette::INK).on_phones(15.0);
pub(crate) const BODY: TextStyle =
    TextStyle::new(16.0, FontWeight::NORMAL, palette::MUTED).on_phones(14.0);
pub(crate) const SMALL: TextStyle =
    TextStyle::new(14.0, FontWeight::MEDIUM, palette::MUTED).on_phones(13.0);
/// For numbers that change: every digit is as wide as the others.
pub(crate) const FIGURE: TextStyle =
    TextStyle { figures: true, ..TextStyle::new(28.0, FontWeight::BOLD, palette::GOLD) };

/// The components that give a text its style.
#[derive(Bundle)]
pub(crate) struct Styled {
    font: TextFont,
    size: TextSize,
    ink: Ink,
}

impl TextStyle {
    const fn new(size: f32, weight: FontWeight, colour: Paint) -> Self {
        Self { size: TextSize { roomy: size, compact: size }, weight, colour, figures: false }
    }

    pub(crate) const fn sized(self, size: f32) -> Self {
        Self { size: TextSize { roomy: size, compact: size }, ..self }
    }

    /// The same, but of another size in a small window.
    pub(crate) const fn on_phones(self, compact: f32) -> Self {
        Self { size: TextSize { compact, ..self.size }, ..self }
    }

    pub(crate) const fn coloured(self, colour: Paint) -> Self {
        Self { colour, ..self }
    }

    /// The style alone.
    pub(crate) fn bundle(self) -> Styled {
        let mut font =
            TextFont { weight: self.weight, ..TextFont::from_font_size(self.size.roomy) };
        if self.figures {
            font.font_features =
                FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
        }
        Styled { font, size: self.size, ink: Ink(self.colour) }
    }

    pub(crate) fn text(self, phrase: impl Into<Phrase>) -> (Phrase, Styled) {
        (phrase.into(), self.bundle())
    }

    /// A text that a system is to fill in.
    pub(crate) fn blank(self) -> (Phrase, Styled) {
        self.text(Phrase::default())
    }

    /// A file's whole path, in the middle of its parent.
    pub(crate) fn path(self, path: &Path) -> impl Bundle + use<> {
        let node = Node { align_self: AlignSelf::Center, max_width: percent(100), ..default() };
        (self.text(path), WRAPPED, node)
    }
}

pub(crate) const CENTRED: TextLayout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
/// Breaks even a word that is too long for its line, such as a path.
pub(crate) const WRAPPED: TextLayout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
pub(crate) const ONE_LINE: TextLayout = TextLayout::new(Justify::Left, LineBreak::NoWrap);
