//! A score that counts up from nothing.

use bevy::prelude::*;

use crate::game::activity::Changes;
use crate::game::animation::AnimationTime;
use crate::game::flow::GameSystems;
use crate::game::words::{Phrase, grouped};
use crate::rules::Score;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count.in_set(GameSystems::Animate));
}

/// About as long as three stars take to land.
const SECONDS: f32 = 1.0;

#[derive(Component)]
#[require(Phrase, Changes::EveryFrame)]
pub(super) struct CountUp {
    score: Score,
    age: f32,
}

impl CountUp {
    pub(super) fn to(score: Score) -> Self {
        Self { score, age: 0.0 }
    }
}

fn count(
    mut commands: Commands,
    texts: Query<(Entity, &mut CountUp, &mut Phrase)>,
    animation: Res<AnimationTime>,
) {
    for (text, mut count, mut phrase) in texts {
        count.age += if animation.is_reduced { SECONDS } else { animation.delta };
        let share = EaseFunction::QuadraticOut.sample_clamped(count.age / SECONDS);
        *phrase = grouped((f64::from(count.score.0) * f64::from(share)) as u32).into();
        if count.age >= SECONDS {
            commands.entity(text).remove::<(CountUp, Changes)>();
        }
    }
}
