//! The board on the workbench: showing the draft, painting on it, and the heat map over it.

use bevy::prelude::*;

use super::bench::Bench;
use super::study::Study;
use super::toolbox::InHand;
use crate::game::board::{Board, Gesture, Layer, Part, Table, spot};
use crate::game::flow::{Frame, Screen};
use crate::game::play::{ModeInfo, Modes};
use crate::game::theme::{Art, Cue, Drawing, Sound, binding, palette};
use crate::rules::{Cell, Grid, Kind, Player};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeatMap>().add_plugins(binding::plugin::<HeatMap>);
    let changed = resource_changed::<Bench>
        .or_eager(resource_changed::<Study>)
        .or_eager(resource_changed::<HeatMap>);
    let systems = (
        paint.in_set(Frame::Rules),
        (show_draft, show_heat)
            .run_if(resource_exists::<Bench>.and_then(changed))
            .in_set(Frame::Judge),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Workbench)));
}

#[derive(Resource, Default)]
pub(super) struct HeatMap {
    pub(super) is_hidden: bool,
}

/// On the board: the words that it shows.
#[derive(Component, Default)]
pub(super) struct Showing {
    typed: Option<Grid<String>>,
    dealt: Option<Grid<String>>,
}

#[derive(Component)]
struct Heat;

fn paint(
    mut gestures: MessageReader<Gesture>,
    mut bench: ResMut<Bench>,
    in_hand: Res<InHand>,
    mut cues: MessageWriter<Cue>,
    mut has_painted: Local<bool>,
) {
    for gesture in gestures.read() {
        let (&Gesture::Stroke { cell, first }, Some(brush)) = (gesture, &in_hand.brush) else {
            continue;
        };
        if !bench.has_board {
            continue;
        }
        *has_painted &= !first;
        let Some(word) =
            bench.draft.words().get(cell).and_then(|old| (brush.over)(&brush.word, old))
        else {
            continue;
        };
        // A whole stroke is one step to undo.
        if *has_painted {
            bench.amend(|draft| draft.paint(cell, &word));
        } else {
            *has_painted = bench.edit(|draft| draft.paint(cell, &word));
        }
        cues.write(Sound::Land.into());
    }
}

fn show_draft(
    mut table: Table,
    board: Single<(&mut Board, &mut Showing)>,
    (bench, study, modes): (Res<Bench>, Res<Study>, Res<Modes>),
) {
    let Some(mode) = modes.named(bench.draft.mode()).filter(|_| bench.has_board) else { return };
    let (mut board, mut showing) = board.into_inner();
    let typed = bench.draft.words();
    // Until the new deal comes, the old one stays, so that the board does not flicker.
    let dealt =
        study.deal.as_ref().map(|deal| filled_in(&typed, &deal.game)).or(showing.dealt.clone());
    if showing.typed.as_ref() == Some(&typed) && showing.dealt == dealt {
        return;
    }
    board.size = typed.size();
    table.lay_out(&Grid::from_fn(typed.size(), |cell| {
        let was = showing.typed.as_ref().and_then(|old| old.get(cell));
        let is_current = study.deal.is_some() || was == Some(&typed[cell]);
        let dealt = dealt.as_ref().and_then(|dealt| dealt.get(cell)).filter(|_| is_current);
        look(mode, &typed[cell], dealt, cell)
    }));
    *showing = Showing { typed: Some(typed), dealt };
}

/// The board before anything on it falls or clears: `kinds` take the places of its `?`.
fn filled_in(typed: &Grid<String>, kinds: &[Kind]) -> Grid<String> {
    let mut kinds = kinds.iter();
    Grid::from_fn(typed.size(), |cell| {
        match typed[cell].strip_prefix('?').and_then(|coats| Some((kinds.next()?, coats))) {
            Some((kind, coats)) => format!("{kind}{coats}"),
            None => typed[cell].clone(),
        }
    })
}

/// A cell as it was typed. A `?` shows what was `dealt` there, with a badge.
pub(super) fn look(mode: &ModeInfo, typed: &str, dealt: Option<&String>, cell: Cell) -> Vec<Part> {
    let is_dealt = typed.starts_with('?');
    let word = dealt.filter(|_| is_dealt).map_or(typed, String::as_str);
    let unknown = || vec![Part::shape(Drawing::Question, Layer::Block, palette::BAD, Vec2::ONE)];
    let mut parts = (mode.look_of_word)(word, cell).unwrap_or_else(unknown);
    match (parts.is_empty(), is_dealt, dealt) {
        (true, ..) => parts.push(Part::new(Art::of(Drawing::Slot), Layer::Ice)),
        (_, true, Some(_)) => parts.push(Part::new(Art::of(Drawing::Dealt), Layer::Effect)),
        (_, true, None) => {
            parts.push(Part::shape(Drawing::Question, Layer::Block, palette::FAINT, Vec2::ONE))
        }
        _ => {}
    }
    parts
}

/// The more often the casual bot's lost games left a cell unfinished, the larger its mark.
fn show_heat(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    (study, map): (Res<Study>, Res<HeatMap>),
    marks: Query<Entity, With<Heat>>,
) {
    for mark in marks {
        commands.entity(mark).despawn();
    }
    let tally = study.rating.as_ref().and_then(|rating| rating.tally(Player::Casual));
    let Some(tally) = tally.filter(|_| !map.is_hidden) else { return };
    let hottest = tally.heat().map(|(_, heat)| heat).fold(0.0, f64::max);
    let mark = Part { size: Vec2::splat(0.5), ..Part::new(Art::of(Drawing::Heat), Layer::Effect) };
    for (cell, heat) in tally.heat() {
        let (art, sprite, transform) = mark.sprite(spot(cell) - 0.24);
        let scale = Vec2::splat((heat / hottest).sqrt() as f32).extend(1.0);
        commands.spawn((Heat, art, sprite, transform.with_scale(scale), ChildOf(*board)));
    }
}
