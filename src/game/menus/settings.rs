//! The settings. Each takes effect at once, and is kept between runs.

use std::iter;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::ui_widgets::{Slider, ValueChange, observe};

use super::tiles::tile_set_line;
use crate::game::flow::{GameSystems, Menu};
use crate::game::input::Shortcut;
use crate::game::language::Languages;
use crate::game::navigation::{Go, go};
use crate::game::saves::Persistent;
use crate::game::widgets::{
    Adjust, Adjusted, CENTRED, SMALL, Widgets, checkbox, main_button, row, slider, stepper,
    stepper_around, stepper_label, stepper_value, wide_dialog,
};
use crate::game::words::{Phrase, say};
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn);
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi).run_if(in_state(Menu::Settings)));
}

/// Where the settings keep a value.
type SettingOf<T> = fn(&mut Settings) -> &mut T;

/// On a widget: the setting that it shows.
#[derive(Component, Clone, Copy)]
enum Shows {
    Volume(SettingOf<u32>),
    Percentage(SettingOf<u32>),
    Switch(SettingOf<bool>),
    Language,
}

const VALUE_WIDTH: f32 = 120.0;

fn spawn(mut commands: Commands) {
    wide_dialog(&mut commands, DespawnOnExit(Menu::Settings), say!("settings"), 480.0, |sheet| {
        sheet.spawn(volume(say!("setting-effects"), |settings| &mut settings.effects_volume));
        sheet.spawn(volume(say!("setting-music"), |settings| &mut settings.music_volume));
        sheet.spawn((
            stepper(say!("setting-language"), Shows::Language, VALUE_WIDTH),
            observe(change_language),
        ));
        sheet.spawn(tile_set_line());
        sheet.spawn(switch(say!("setting-full-screen"), |settings| &mut settings.full_screen));
        sheet.spawn(percentage(
            say!("setting-size"),
            |settings| &mut settings.interface_size,
            Settings::INTERFACE_SIZES,
            10,
        ));
        sheet.spawn(percentage(
            say!("setting-speed"),
            |settings| &mut settings.animation_speed,
            Settings::ANIMATION_SPEEDS,
            25,
        ));
        sheet
            .spawn(switch(say!("setting-reduced-motion"), |settings| &mut settings.reduced_motion));
        sheet.spawn(switch(say!("setting-relaxed"), |settings| &mut settings.relaxed));
        sheet.spawn((SMALL.text(say!("setting-relaxed-note")), CENTRED));
        sheet.spawn(main_button(say!("back"), Shortcut::Escape, go(Go::BackFromMenu)));
    });
}

fn volume(label: Phrase, setting: SettingOf<u32>) -> impl Bundle {
    let drag = move |change: On<ValueChange<f32>>, mut settings: ResMut<Persistent<Settings>>| {
        settings
            .reborrow()
            .map_unchanged(|settings| setting(settings))
            .set_if_neq(change.value.round() as u32);
    };
    let value = (
        Node { width: px(VALUE_WIDTH), padding: UiRect::horizontal(px(4)), ..row(0.0) },
        children![
            (slider(Settings::VOLUMES), Shows::Volume(setting), observe(drag)),
            stepper_value(Shows::Volume(setting), 24.0)
        ],
    );
    (
        stepper_around(stepper_label(label), value),
        observe(step_within(setting, Settings::VOLUMES, 1)),
    )
}

fn percentage(
    label: Phrase,
    setting: SettingOf<u32>,
    range: RangeInclusive<u32>,
    step: u32,
) -> impl Bundle {
    (
        stepper(label, Shows::Percentage(setting), VALUE_WIDTH),
        observe(step_within(setting, range, step)),
    )
}

fn step_within(
    setting: SettingOf<u32>,
    range: RangeInclusive<u32>,
    step: u32,
) -> impl Fn(On<Adjusted>, ResMut<Persistent<Settings>>) {
    move |adjusted, mut settings| {
        let value = setting(&mut settings);
        let stepped = match adjusted.way {
            Adjust::Up => value.saturating_add(step),
            Adjust::Down => value.saturating_sub(step),
        };
        *value = stepped.clamp(*range.start(), *range.end());
    }
}

fn switch(label: Phrase, setting: SettingOf<bool>) -> impl Bundle {
    let change = move |change: On<ValueChange<bool>>,
                       mut settings: ResMut<Persistent<Settings>>| {
        *setting(&mut settings) = change.value;
    };
    (checkbox(label), Shows::Switch(setting), observe(change))
}

fn change_language(
    adjusted: On<Adjusted>,
    mut settings: ResMut<Persistent<Settings>>,
    languages: Res<Languages>,
) {
    let tags = languages.all.iter().map(|language| Some(language.tag.clone()));
    let choices = Vec::from_iter(iter::once(None).chain(tags));
    settings.language = adjusted.way.among(&choices, &settings.language);
}

fn show(
    shown: Query<(Entity, &Shows, Has<Slider>)>,
    settings: Res<Persistent<Settings>>,
    languages: Res<Languages>,
    mut widgets: Widgets,
) {
    let settings = &mut Settings::clone(&settings);
    for (widget, shows, is_slider) in shown {
        match shows {
            Shows::Volume(setting) if is_slider => {
                widgets.set_slider(widget, *setting(settings) as f32)
            }
            Shows::Volume(setting) => widgets.set_text(widget, *setting(settings)),
            Shows::Percentage(setting) => {
                widgets.set_text(widget, say!("percent", percent = *setting(settings)))
            }
            Shows::Switch(setting) => widgets.set_checked(widget, *setting(settings)),
            Shows::Language => {
                let chosen = languages
                    .all
                    .iter()
                    .find(|language| settings.language.as_ref() == Some(&language.tag));
                let name = chosen.map(|language| language.name.as_str().into());
                widgets.set_text(widget, name.unwrap_or(say!("language-of-system")));
            }
        }
    }
}
