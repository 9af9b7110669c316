//! How fast animations run.

use bevy::prelude::*;

use crate::game::flow::GameSystems;
use crate::game::saves::Persistent;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnimationTime>();
    app.add_systems(Update, advance.after(GameSystems::CheckEnd).before(GameSystems::Animate));
}

#[derive(Resource, Default)]
pub(crate) struct AnimationTime {
    /// The seconds by which animations advance in this frame.
    pub(crate) delta: f32,
    /// Whether the player wants no motion that is only ornament.
    pub(crate) is_reduced: bool,
}

fn advance(
    mut animation: ResMut<AnimationTime>,
    time: Res<Time<Real>>,
    settings: Res<Persistent<Settings>>,
) {
    // The first frame after a rest would otherwise take a whole animation in one step.
    let seconds = time.delta_secs().min(1.0 / 15.0) * settings.animation_speed as f32 / 100.0;
    *animation = AnimationTime { delta: seconds, is_reduced: settings.reduced_motion };
}
