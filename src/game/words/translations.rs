//! Putting phrases into the chosen language.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use fluent_bundle::{FluentArgs, FluentResource};

use super::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    let translate =
        translate.before(UiSystems::Prepare).before(bevy::text::detect_text_needs_rerender);
    app.init_resource::<Translations>().add_systems(PostUpdate, translate);
}

/// The choice in the language with the tag `wanted`, or else in another form of that language.
pub(crate) fn best_for<'a, T>(
    wanted: &str,
    choices: &'a [T],
    tag_of: impl Fn(&T) -> &str,
) -> Option<&'a T> {
    let base = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
    let exact = choices.iter().find(|choice| tag_of(choice).eq_ignore_ascii_case(wanted));
    exact.or_else(|| choices.iter().find(|choice| base(tag_of(choice)) == base(wanted)))
}

pub(crate) type LanguageMessages = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// The messages of the chosen language, and then those of English for any that it lacks.
#[derive(Resource, Default)]
pub(crate) struct Translations(pub(crate) Vec<LanguageMessages>);

impl Translations {
    /// The tag of the chosen language.
    pub(crate) fn language(&self) -> String {
        let chosen = self.0.first().and_then(|bundle| bundle.locales.first());
        chosen.map(ToString::to_string).unwrap_or_default()
    }

    pub(crate) fn spell(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Plain(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Given { id, text } => self.message(id, &[]).unwrap_or_else(|| text.clone()),
            Phrase::Translated { text, others } => {
                let own = best_for(&self.language(), others, |(tag, _)| tag);
                own.map_or(text, |(_, words)| words).clone()
            }
            Phrase::Message(id, arguments) => {
                self.message(id, arguments).unwrap_or_else(|| id.to_string())
            }
        }
    }

    fn message(&self, id: &str, arguments: &[(&'static str, Phrase)]) -> Option<String> {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                Phrase::Message(..)
                | Phrase::Plain(_)
                | Phrase::Given { .. }
                | Phrase::Translated { .. } => values.set(*name, self.spell(argument)),
            }
        }
        self.0.iter().find_map(|bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
        })
    }
}

fn translate(texts: Query<(Ref<Phrase>, &mut Text)>, words: Res<Translations>) {
    for (phrase, mut text) in texts {
        if phrase.is_changed() || words.is_changed() {
            text.set_if_neq(Text(words.spell(&phrase)));
        }
    }
}
