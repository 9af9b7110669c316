//! What the game says, from the Fluent files in `assets/words`, and the font that it says it in.

use bevy::prelude::*;
use bevy::text::FontCx;
use bevy::ui::UiSystems;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fontique::Script;

use crate::level::Problem;

pub(super) fn plugin(app: &mut App) {
    let inter = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    // Every text takes the default font, and that id can always be filled.
    let _ = app.world_mut().resource_mut::<Assets<Font>>().insert(AssetId::default(), inter);
    app.init_resource::<Words>();
    app.add_systems(
        PostUpdate,
        translate.before(UiSystems::Prepare).before(bevy::text::detect_text_needs_rerender),
    );
}

/// A message with its arguments: `say!("pairs-left", pairs = 3)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::theme::Phrase::Message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// What a text says, before it is put into a language.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Text)]
pub(crate) enum Phrase {
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// Shown as it is: a level's name is never read as a message.
    Plain(String),
    Number(u64),
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<&Problem> for Phrase {
    fn from(problem: &Problem) -> Self {
        let cause = problem.cause.as_str();
        match &problem.place {
            Some(place) => {
                say!("problem-at", line = place.line, column = place.column, cause = cause)
            }
            None => cause.into(),
        }
    }
}

/// A number with its thousands parted: 12,480.
pub(crate) fn grouped(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[derive(Resource)]
pub(crate) struct Words {
    bundle: FluentBundle<FluentResource>,
    /// Whether the system has a font for Chinese. Inter has none, and would show boxes.
    pub(crate) has_chinese: bool,
}

impl FromWorld for Words {
    fn from_world(world: &mut World) -> Self {
        let source = include_str!("../../../assets/words/en.ftl").to_owned();
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(read, _)| read),
        );
        Self {
            bundle,
            has_chinese: has_glyph(&mut world.resource_mut(), Script::from_bytes(*b"Hani"), '连'),
        }
    }
}

fn has_glyph(fonts: &mut FontCx, script: Script, sample: char) -> bool {
    let fonts = &mut **fonts;
    let mut query = fonts.collection.query(&mut fonts.source_cache);
    let mut found = false;
    query.set_fallbacks(script);
    query.matches_with(|font| {
        found = font.charmap().and_then(|map| map.map(sample)).is_some_and(|glyph| glyph != 0);
        if found { fontique::QueryStatus::Stop } else { fontique::QueryStatus::Continue }
    });
    found
}

impl Words {
    fn spell(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Plain(text) => return text.clone(),
            Phrase::Number(number) => return number.to_string(),
            Phrase::Message(id, arguments) => (*id, arguments),
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                other => values.set(*name, self.spell(other)),
            }
        }
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
            }
            None => id.to_owned(),
        }
    }
}

fn translate(texts: Query<(Ref<Phrase>, &mut Text)>, words: Res<Words>) {
    for (phrase, mut text) in texts {
        if phrase.is_changed() || words.is_changed() {
            text.set_if_neq(Text(words.spell(&phrase)));
        }
    }
}
