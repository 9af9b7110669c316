//! Free play: a level of the player's own choosing, set by a preset or with a few steppers.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::records::show_top_ten;
use super::{SelectedMode, run};
use crate::Seed;
use crate::game::flow::{Screen, go};
use crate::game::input::Shortcut;
use crate::game::persistence::{Persistent, SaveStore};
use crate::game::play::{FieldEditor, FreePlay, ModeInfo, Origin, Preset, Round};
use crate::game::theme::binding::{self, says, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, grouped, say};
use crate::level::Draft;
use crate::save::{Best, GameKey, Progress, Settings, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(binding::plugin::<Choice>).add_systems(OnEnter(Screen::FreePlay), spawn);
}

/// The level as it is set, and what the player has on it.
#[derive(Resource)]
struct Choice {
    draft: Draft,
    round: Round,
    best: Option<Best>,
    is_in_progress: bool,
}

impl Choice {
    /// Nothing, unless `draft` is a level.
    fn of(draft: Draft, saves: &SaveStore, progress: &Progress) -> Option<Self> {
        let round = Round::new(Arc::new(draft.level().ok()?), Seed::fresh(), Origin::Free);
        let best = progress.best(round.level.fingerprint());
        Some(Self { is_in_progress: saves.has_game(round.key()?), draft, round, best })
    }

    fn text(&self) -> &str {
        self.round.level.text()
    }
}

fn draft_of(text: &str) -> Option<Draft> {
    Draft::parse(Path::new("Free play.ron"), text.as_bytes()).ok()
}

/// Makes `draft` the choice, for this run and the next.
fn choose(world: &mut World, draft: Draft) {
    let progress = world.resource::<Persistent<Progress>>();
    let Some(choice) = Choice::of(draft, world.resource(), progress) else { return };
    let mode_word = choice.round.level.mode().to_owned();
    let mut settings = world.resource_mut::<Persistent<Settings>>();
    settings.free_play.insert(mode_word, choice.text().to_owned());
    world.insert_resource(choice);
}

/// Which preset the level `text` is, if any, and its name; or else what was changed to make it.
pub(super) fn describe(mode: &ModeInfo, text: &str) -> (Option<usize>, Phrase) {
    let FreePlay { level, presets, editors } = (mode.profile.free_play)();
    let fingerprint = |text: &str| Some(draft_of(text)?.level().ok()?.fingerprint());
    let chosen = fingerprint(text);
    if let Some(index) = presets.iter().position(|preset| fingerprint(&preset.level) == chosen) {
        return (Some(index), presets[index].name.clone());
    }
    let changes = draft_of(&level).zip(draft_of(text)).and_then(|(usual, draft)| {
        let changed = editors.into_iter().filter(|it| (it.read)(&draft) != (it.read)(&usual));
        changed
            .map(|it| say!("choice", what = it.label, value = (it.read)(&draft)))
            .reduce(|first, second| say!("side-by-side", first = first, second = second))
    });
    (None, changes.unwrap_or(say!("free-play")))
}

fn spawn(
    mut commands: Commands,
    (mode, saves): (Res<SelectedMode>, Res<SaveStore>),
    (progress, settings): (Res<Persistent<Progress>>, Res<Persistent<Settings>>),
) {
    let (word, FreePlay { level, presets, editors }) =
        (mode.profile.word, (mode.profile.free_play)());
    let texts = settings.free_play.get(word).into_iter().chain([&level]);
    let mut drafts = texts.filter_map(|text| draft_of(text)).filter(|draft| draft.mode() == word);
    let Some(choice) = drafts.find_map(|draft| Choice::of(draft, &saves, &progress)) else {
        return;
    };
    commands.insert_resource(choice);
    let best = says(|choice: &Choice| {
        choice.best.map_or(say!("no-best"), |best| say!("best", score = grouped(best.score.0)))
    });
    let sheet = Node { width: px(500), padding: UiRect::all(px(32)), ..column(12.0) };
    commands.spawn((centred(full(default())), DespawnOnExit(Screen::FreePlay))).with_children(
        |page| {
            page.spawn(panel(sheet)).with_children(|sheet| {
                sheet.spawn((HEADING.text(say!("free-play")), CENTRED));
                sheet.spawn((BODY.text((mode.profile.name)()), CENTRED));
                preset_tabs(sheet, presets);
                editors.into_iter().for_each(|editor| _ = sheet.spawn(edit(editor)));
                sheet.spawn((FIGURE.sized(18.0).bundle(), best, CENTRED));
                buttons(sheet, mode.0, &saves);
            });
        },
    );
}

fn preset_tabs(sheet: &mut ChildSpawnerCommands, presets: Vec<Preset>) {
    sheet.spawn(evenly(2.0)).with_children(|tabs| {
        for Preset { name, level } in presets {
            let Some(draft) = draft_of(&level) else { continue };
            let preset = draft.level().ok().map(|level| level.fingerprint());
            let is_chosen = move |it: &Choice| Some(it.round.level.fingerprint()) == preset;
            tabs.spawn(tab(name, is_chosen, move |world| choose(world, draft.clone())));
        }
    });
}

fn edit(FieldEditor { label, read, apply, .. }: FieldEditor) -> impl Bundle {
    stepper(label, says(move |it: &Choice| read(&it.draft)), 140.0, move |world, adjust| {
        let mut draft = world.resource::<Choice>().draft.clone();
        apply(&mut draft, adjust);
        choose(world, draft);
    })
}

fn buttons(sheet: &mut ChildSpawnerCommands, mode: ModeInfo, saves: &SaveStore) {
    let round = |world: &World| world.resource::<Choice>().round.clone();
    let label = says(|it: &Choice| if it.is_in_progress { say!("continue") } else { say!("play") });
    sheet.spawn(evenly(10.0)).with_children(|row| {
        row.spawn(main_button(label, Shortcut::Enter, move |it| round(it).begin_or_resume(it)));
        row.spawn((
            button(say!("new-deal"), Shortcut::Key('N'), move |world| round(world).begin(world)),
            shown_if(|it: &Choice| it.is_in_progress),
        ));
    });
    if mode.profile.endless_run.is_some() {
        let is_under_way = saves.has_game(GameKey { mode: mode.profile.word, source: Source::Run });
        let label = if is_under_way { say!("continue-run") } else { say!("endless-run") };
        sheet.spawn(button(label, Shortcut::Key('R'), run::play(mode)));
    }
    let top_ten = move |world: &mut World| {
        let (_, title) = describe(&mode, world.resource::<Choice>().text());
        round(world).key().into_iter().for_each(|key| show_top_ten(world, key, title.clone()));
    };
    sheet.spawn((
        evenly(10.0),
        children![
            button(say!("top-ten"), Shortcut::Key('T'), top_ten),
            button(say!("back"), Shortcut::Escape, go(Screen::Title)),
        ],
    ));
}
