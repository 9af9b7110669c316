//! How fast animations run.

use bevy::prelude::*;

use crate::game::flow::Frame;
use crate::game::kept::Kept;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tempo>();
    app.add_systems(Update, keep_tempo.after(Frame::Judge).before(Frame::Animate));
}

#[derive(Resource, Default)]
pub(crate) struct Tempo {
    /// How far animations get in this frame.
    pub(crate) seconds: f32,
    /// Whether the player wants no motion that is only ornament.
    pub(crate) is_reduced: bool,
    haste: f32,
}

impl Tempo {
    /// Makes this frame's animations run `times` as fast.
    pub(crate) fn hasten(&mut self, times: f32) {
        self.haste = self.haste.max(times);
    }
}

fn keep_tempo(mut tempo: ResMut<Tempo>, time: Res<Time<Real>>, settings: Res<Kept<Settings>>) {
    // The first frame after a rest would otherwise take a whole animation in one step.
    let seconds = time.delta_secs().min(1.0 / 15.0) * settings.animation_speed as f32 / 100.0;
    *tempo = Tempo {
        seconds: seconds * tempo.haste.max(1.0),
        is_reduced: settings.reduced_motion,
        haste: 0.0,
    };
}
