//! The light and sound of a step: blasts, bursts, broken obstacles and points.

use bevy::prelude::*;

use super::cascade::Stepped;
use super::timing::Firing;
use crate::game::board::effects::{Beam, Effects};
use crate::game::board::{Layer, spot};
use crate::game::play::Notice;
use crate::game::theme::{Cue, Sound, grouped, palette, say};
use crate::rules::swap::{Blast, Content, Event, Token};

pub(super) fn show_step(
    mut steps: MessageReader<Stepped>,
    mut effects: Effects,
    mut cues: MessageWriter<Cue>,
    mut notice: ResMut<Notice>,
) {
    for step in steps.read() {
        let timing = &step.timing;
        for firing in &timing.blasts {
            cues.write(fire(&mut effects, step, firing).into());
        }
        for (cell, &before) in step.before.iter() {
            if let Some((sound, colour)) = breakage(before, step.after[cell]) {
                effects.burst(spot(cell), colour, timing.reaching(cell));
                cues.write(sound.into());
            }
        }
        for &event in &step.events {
            let cue = match event {
                Event::Swapped(_) => Sound::Swap.into(),
                Event::Gone(cell) => {
                    effects.burst(
                        spot(cell),
                        colour(step.before[cell]),
                        timing.reaching(cell) + 0.08,
                    );
                    continue;
                }
                Event::Made(cell, _) => {
                    effects.shock(spot(cell), 1.0, palette::INK, timing.reaching(cell));
                    Sound::Special.into()
                }
                Event::MossSpread(spread) => {
                    effects.shock(spot(spread.to), 0.9, palette::GOOD, 0.0);
                    Sound::Moss.into()
                }
                Event::Scored(cell, points) => {
                    effects.float(
                        spot(cell),
                        say!("points-in-combo", points = grouped(points.0), combo = step.depth),
                        0.05,
                    );
                    Cue::climbing(Sound::Clear, step.depth)
                }
                Event::Shuffled => {
                    notice.0 = Some(say!("dead-board-shuffled"));
                    Sound::Shuffle.into()
                }
                Event::Bonus { moves, score } => {
                    notice.0 = Some(say!("bonus", moves = moves, points = grouped(score.0)));
                    Sound::Star.into()
                }
                _ => continue,
            };
            cues.write(cue);
        }
        if step.pearls_collected() > 0 {
            cues.write(Sound::Pearl.into());
        }
    }
}

fn fire(effects: &mut Effects, step: &Stepped, &Firing { from, blast, delay }: &Firing) -> Sound {
    let (at, size, colour) = (spot(from), step.before.size(), colour(step.before[from]));
    let mut ray = |start, end, width| {
        effects.beam(Beam {
            start,
            end,
            width,
            colour,
            layer: Layer::Effect,
            delay,
            drawing_for: 0.16,
            seconds: 0.45,
        })
    };
    let row = [0.5, f32::from(size.columns) + 0.5].map(|x| at.with_x(x));
    let column = [-0.5, -f32::from(size.rows) - 0.5].map(|y| at.with_y(y));
    let (ends, width) = match blast {
        Blast::Row => (row.to_vec(), 1.1),
        Blast::Column => (column.to_vec(), 1.1),
        Blast::Cross => ([row, column].concat(), 1.1),
        Blast::WideCross => ([row, column].concat(), 3.6),
        Blast::Kind(kind) => {
            for (cell, _) in step.before.iter().filter(|(_, token)| token.gem_kind() == Some(kind))
            {
                ray(at, spot(cell), 0.28);
            }
            return Sound::Prism;
        }
        Blast::Around(steps) => {
            effects.shock(at, f32::from(steps) + 0.6, colour, delay);
            return Sound::Bomb;
        }
        Blast::Everything => {
            effects.shock(at, f32::from(size.rows.max(size.columns)), palette::INK, delay);
            return Sound::Prism;
        }
    };
    ends.into_iter().for_each(|end| ray(at, end, width));
    Sound::Line
}

/// The sound and the colour of the splinters, if an obstacle was damaged.
fn breakage(before: Token, after: Token) -> Option<(Sound, Color)> {
    match before.content {
        Content::Crate { .. } if after.content != before.content => {
            Some((Sound::Crate, palette::WOOD))
        }
        Content::Moss if after.content != before.content => Some((Sound::Moss, palette::GOOD)),
        _ if before.locked && !after.locked => Some((Sound::Lock, palette::MUTED)),
        _ if after.ice < before.ice => Some((Sound::Ice, palette::INK)),
        _ => None,
    }
}

fn colour(token: Token) -> Color {
    token.gem_kind().map_or(palette::INK, |kind| palette::GEMS[kind.index()])
}
