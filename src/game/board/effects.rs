//! Sparks and beams: short-lived things that only tell what happened.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cell_sprite::{CellSprite, Layer, fraction};
use super::effect_motion::{Effect, Pose};
use super::floaters::{self, Caption, Flight, Headline};
use super::motion::{Tween, animate};
use super::streak::Streak;
use crate::game::animation::AnimationTime;
use crate::game::art::{Art, Drawing};
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::game::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate::<Effect>.in_set(GameSystems::Animate));
}

#[derive(SystemParam)]
pub(crate) struct EffectCommands<'w, 's> {
    commands: Commands<'w, 's>,
    animation: Res<'w, AnimationTime>,
}

impl<'w> EffectCommands<'w, '_> {
    pub(crate) fn on(&mut self, board: Entity) -> Effects<'w, '_> {
        let is_reduced = self.animation.is_reduced;
        Effects { commands: self.commands.reborrow(), board, is_reduced, streak: Streak::FIRST }
    }
}

/// Starts effects on one board. Places are in the board's units, and delays in seconds.
pub(crate) struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    board: Entity,
    is_reduced: bool,
    streak: Streak,
}

impl Effects<'_, '_> {
    /// Makes the effects as large as suits this place in a combo or a cascade.
    pub(crate) fn in_streak(self, streak: Streak) -> Self {
        Self { streak, ..self }
    }

    /// The sprite's right side is turned towards `facing`.
    fn start(&mut self, part: CellSprite, facing: Vec2, effect: Effect, delay: f32) {
        let (art, sprite, transform) = part.sprite(effect.from.at);
        let transform = transform.with_rotation(Quat::from_rotation_z(facing.to_angle()));
        self.commands.spawn((
            art,
            sprite,
            transform,
            Tween::new(effect).after(delay),
            ChildOf(self.board),
        ));
    }

    /// Shows `part` where it is for a moment.
    pub(crate) fn flash(&mut self, part: CellSprite, at: Vec2, seconds: f32) {
        self.start(part, Vec2::X, Effect::still(at, seconds), 0.0);
    }

    /// `part` drifts from one place to another, and fades.
    pub(crate) fn drift(&mut self, part: CellSprite, way: [Vec2; 2], seconds: f32, delay: f32) {
        let [from, to] = way.map(|at| Pose { at, scale: Vec2::ONE });
        let from = if self.is_reduced { to } else { from };
        self.start(part, Vec2::X, Effect { from, to, seconds, attack: 0.5, alpha: 1.0 }, delay);
    }

    /// `part`, which points right, flies nose first from one place to another.
    pub(crate) fn shoot(&mut self, part: CellSprite, way: [Vec2; 2], seconds: f32) {
        if !self.is_reduced {
            let [from, to] = way.map(|at| Pose { at, scale: Vec2::ONE });
            let effect = Effect { from, to, seconds: 1.15 * seconds, attack: 0.87, alpha: 1.0 };
            self.start(part, to.at - from.at, effect, 0.0);
        }
    }

    /// Sparks fly apart.
    pub(crate) fn burst(&mut self, at: Vec2, colour: Color, delay: f32) {
        self.scatter(Drawing::Spark, at, colour, delay);
    }

    /// Copies of a white shape fly apart.
    pub(crate) fn scatter(&mut self, shape: Drawing, at: Vec2, colour: Color, delay: f32) {
        if self.is_reduced {
            return;
        }
        let sparks = self.streak.between(5.0, 10.0) as u8;
        let size = self.streak.between(1.0, 1.8);
        for spark in 0..sparks {
            let chance = fraction((at.as_ivec2(), spark));
            let way = Vec2::from_angle((f32::from(spark) + chance) * TAU / f32::from(sparks));
            let from = Pose { at: at + 0.15 * way, scale: Vec2::ONE };
            let to = Pose { at: at + (0.55 + 0.4 * chance) * size * way, scale: Vec2::splat(0.35) };
            let part = CellSprite::shape(shape, Layer::Effect, colour, Vec2::splat(0.45 * size));
            self.start(
                part,
                way,
                Effect { from, to, seconds: 0.45, attack: 1.0, alpha: 1.0 },
                delay,
            );
        }
    }

    /// A ring of light spreads to `radius`.
    pub(crate) fn shock(&mut self, at: Vec2, radius: f32, colour: Color, delay: f32) {
        let from = Pose { at, scale: Vec2::splat(0.1) };
        let to = Pose { at, scale: Vec2::ONE };
        for (drawing, alpha) in [(Drawing::Glow, 0.5), (Drawing::Shock, 1.0)] {
            let part = CellSprite::shape(drawing, Layer::Effect, colour, Vec2::splat(2.0 * radius));
            self.start(
                part,
                Vec2::X,
                Effect { from, to, seconds: 0.42, attack: 0.7, alpha },
                delay,
            );
        }
    }

    /// A glowing line draws itself.
    pub(crate) fn beam(&mut self, beam: Beam) {
        let Beam { start, end, width, colour, layer, delay, drawing_for, seconds } = beam;
        let way = (end - start).normalize_or(Vec2::X);
        for (drawing, tint, width, alpha) in [
            (Drawing::Beam, colour, width, 0.8),
            (Drawing::Beam, palette::INK.dark, 0.3 * width, 1.0),
        ] {
            let from = Pose { at: start, scale: Vec2::Y };
            let to = Pose { at: start.midpoint(end), scale: Vec2::ONE };
            let part = CellSprite::shape(drawing, layer, tint, vec2(start.distance(end), width));
            self.start(
                part,
                way,
                Effect { from, to, seconds, attack: drawing_for / seconds, alpha },
                delay,
            );
        }
    }

    /// Rounds off the end of a beam, or the corner where two meet, until `until` seconds from now.
    pub(crate) fn joint(&mut self, at: Vec2, width: f32, colour: Color, delay: f32, until: f32) {
        for (drawing, tint, size) in [
            (Drawing::Glow, colour, 1.25 * width),
            (Drawing::Spark, palette::INK.dark, 0.8 * width),
        ] {
            let part = CellSprite::shape(drawing, Layer::Ice, tint, Vec2::splat(size));
            self.start(part, Vec2::X, Effect::still(at, until - delay), delay);
        }
    }

    /// Words rise from a place and fade.
    pub(crate) fn float(&mut self, at: Vec2, phrase: Phrase, delay: f32) {
        let size = self.streak.between(22.0, 34.0);
        let caption = Caption {
            phrase,
            colour: self.streak.colour(),
            size,
            seconds: 0.7,
            flight: Flight::Up,
        };
        self.commands.spawn(floaters::words(self.board, at, caption, delay));
    }

    /// Shows large words, which replace any that the board shows already.
    pub(crate) fn announce(&mut self, at: Vec2, phrase: Phrase) {
        let size = self.streak.between(26.0, 50.0);
        let colour = self.streak.colour();
        self.headline(at, Caption { phrase, colour, size, seconds: 0.9, flight: Flight::Up });
    }

    /// Announces the streak, if it has just earned a word of praise.
    pub(crate) fn praise(&mut self, at: Vec2) {
        if let Some(phrase) = self.streak.praise() {
            self.announce(at, phrase);
        }
    }

    /// A few words on why a move was refused.
    pub(crate) fn complain(&mut self, at: Vec2, phrase: Phrase) {
        let colour = palette::BAD.dark;
        self.headline(at, Caption { phrase, colour, size: 18.0, seconds: 0.9, flight: Flight::Up });
    }

    /// A few words about what is at a place. They leave it in sight.
    pub(crate) fn label(&mut self, at: Vec2, phrase: Phrase) {
        let colour = palette::LIGHT_WORDS;
        let caption = Caption { phrase, colour, size: 15.0, seconds: 1.2, flight: Flight::Above };
        self.commands.spawn(floaters::words(self.board, at, caption, 0.0));
    }

    fn headline(&mut self, at: Vec2, caption: Caption) {
        self.commands.spawn((floaters::words(self.board, at, caption, 0.0), Headline));
    }

    /// A piece flies from a place to a node of the interface.
    pub(crate) fn send(&mut self, art: Art, at: Vec2, to: Entity, delay: f32) {
        if !self.is_reduced {
            self.commands.spawn(floaters::piece(self.board, art, at, Flight::To(to), 0.7, delay));
        }
    }

    /// A piece flies from a node of the interface to a place.
    pub(crate) fn fetch(&mut self, art: Art, from: Entity, at: Vec2, seconds: f32) {
        self.commands.spawn(floaters::piece(self.board, art, at, Flight::From(from), seconds, 0.0));
    }
}

pub(crate) struct Beam {
    pub(crate) start: Vec2,
    pub(crate) end: Vec2,
    pub(crate) width: f32,
    pub(crate) colour: Color,
    pub(crate) layer: Layer,
    pub(crate) delay: f32,
    /// How long it takes to reach its end, and how long it is seen in all.
    pub(crate) drawing_for: f32,
    pub(crate) seconds: f32,
}
