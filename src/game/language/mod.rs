//! Which language the game speaks, and the Fluent files that it has for each.

mod fonts;
mod glyphs;

use bevy::prelude::*;
use bevy::text::FontCx;
use fluent_bundle::FluentResource;
use include_dir::{Dir, File, include_dir};

use crate::game::flow::GameSystems;
use crate::game::saves::Persistent;
use crate::game::words::{LanguageMessages, Toast, Translations, best_for, say};
use crate::save::Settings;
use fonts::can_show;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, glyphs::plugin)).init_resource::<Languages>();
    // A link that the game starts on may need words at once, such as the player's name in a room.
    app.add_systems(PreStartup, choose);
    app.add_systems(
        Update,
        choose.in_set(GameSystems::Receive).run_if(resource_changed::<Persistent<Settings>>),
    );
}

/// One file a language, named by its tag.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/words");
const ENGLISH: &str = "en";

#[derive(Resource)]
pub(crate) struct Languages {
    pub(crate) all: Vec<Language>,
    /// The system's language, for a player who has chosen none.
    pub(crate) system: Option<String>,
    pub(crate) has_chinese_font: bool,
    /// The tag that the translations were last chosen for.
    wanted: Option<String>,
}

pub(crate) struct Language {
    pub(crate) tag: String,
    /// In its own words where there is a font for them, and else its tag.
    pub(crate) name: String,
    file: &'static File<'static>,
    has_font: bool,
}

impl FromWorld for Languages {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<FontCx>();
        let language = |file: &'static File| {
            let tag = file.path().file_stem()?.to_str()?.to_owned();
            let words = Translations(vec![bundle(&tag, file)]);
            let name = words.spell(&say!("language-name"));
            let script = words.spell(&say!("language-script"));
            let has_font = can_show(&mut fonts, &script, &name);
            Some(Language { name: if has_font { name } else { tag.clone() }, tag, file, has_font })
        };
        let all = FILES.files().filter_map(language).collect();
        Self {
            all,
            system: None,
            wanted: None,
            has_chinese_font: can_show(&mut fonts, "Hani", "对连"),
        }
    }
}

impl Languages {
    fn find(&self, tag: &str) -> Option<&Language> {
        best_for(tag, &self.all, |language| &language.tag)
    }
}

fn bundle(tag: &str, file: &File) -> LanguageMessages {
    let mut bundle = LanguageMessages::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // The marks that set arguments apart would show as boxes in some fonts.
    bundle.set_use_isolating(false);
    let source = file.contents_utf8().unwrap_or_default().to_owned();
    bundle
        .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
    bundle
}

fn choose(
    mut commands: Commands,
    settings: Res<Persistent<Settings>>,
    mut languages: ResMut<Languages>,
) {
    let wanted = settings.language.as_deref().or(languages.system.as_deref()).unwrap_or(ENGLISH);
    let wanted = wanted.to_owned();
    if languages.wanted.as_ref() == Some(&wanted) {
        return;
    }
    languages.wanted = Some(wanted.clone());
    let language = languages.find(&wanted);
    if let Some(language) = language.filter(|language| !language.has_font) {
        commands.trigger(Toast(say!("language-needs-font", language = language.tag.as_str())));
    }
    let chain =
        language.filter(|language| language.has_font).into_iter().chain(languages.find(ENGLISH));
    commands.insert_resource(Translations(
        chain.map(|language| bundle(&language.tag, language.file)).collect(),
    ));
}
