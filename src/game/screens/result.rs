//! How a game ended, and the ways on from there.

use bevy::prelude::*;

use crate::game::board::motion::Tempo;
use crate::game::flow::{Frame, Menu};
use crate::game::play::{Begin, Pilot, Round, Standing, begin_again, hud};
use crate::game::rest::{Need, Wake};
use crate::game::theme::widgets::*;
use crate::game::theme::{Art, Cue, Drawing, Phrase, Shortcut, Sound, grouped, palette, say};
use crate::rules::{StarScores, Stars};
use crate::{Loss, Seed, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn);
    app.add_systems(Update, land_stars.in_set(Frame::Animate));
}

fn spawn(
    mut commands: Commands,
    round: Res<Round>,
    standing: If<Res<Standing>>,
    mut cues: MessageWriter<Cue>,
) {
    let is_won = standing.status == Status::Won;
    let is_played = round.pilot == Pilot::Player;
    cues.write(if is_won { Sound::Win } else { Sound::Loss }.into());
    dialog(
        &mut commands,
        DespawnOnExit(Menu::Result),
        title(standing.status, round.pilot),
        |sheet| {
            if is_won && is_played {
                let earned = StarScores::earned(round.level.stars, standing.score);
                sheet.spawn(centred(row(8.0))).with_children(|row| stars(row, earned));
            }
            sheet.spawn((FIGURE.sized(40.0).text(grouped(standing.score.0)), CENTRED));
            if let Some(words) = explanation(&standing, round.level.stars).filter(|_| is_played) {
                sheet.spawn((BODY.text(words), CENTRED));
            }

            match round.next().filter(|_| is_won && is_played) {
                Some(next) => {
                    sheet.spawn(main_button(say!("next-level"), Shortcut::Enter, move |world| {
                        world.trigger(Begin(next.clone()))
                    }));
                    sheet.spawn(button(say!("same-deal"), Shortcut::Key('A'), begin_again(|_| {})));
                }
                None => {
                    _ = sheet.spawn(main_button(
                        say!("same-deal"),
                        Shortcut::Enter,
                        begin_again(|_| {}),
                    ))
                }
            }
            sheet.spawn(button(
                say!("new-deal"),
                Shortcut::Key('N'),
                begin_again(|round| round.seed = Seed::fresh()),
            ));
            if !is_won && standing.proved {
                let watch = begin_again(|round| round.pilot = Pilot::WinningLine);
                sheet.spawn(button(say!("watch-line"), Shortcut::Key('W'), watch));
            }
            if !is_won && standing.can_undo {
                sheet.spawn(hud::undo_button());
            }
            sheet.spawn(hud::leave_button(&round, Shortcut::Escape));
        },
    );
}

fn title(status: Status, pilot: Pilot) -> Phrase {
    match status {
        Status::Won if pilot == Pilot::Player => say!("won"),
        Status::Won => say!("won-watched"),
        Status::Lost(Loss::OutOfMoves) => say!("out-of-moves"),
        Status::Lost(Loss::OutOfTime) => say!("out-of-time"),
        _ => say!("no-move-left"),
    }
}

fn explanation(standing: &Standing, stars: Option<StarScores>) -> Option<Phrase> {
    match standing.status {
        Status::Won => {
            let next =
                [stars?.two, stars?.three].into_iter().find(|&needed| needed > standing.score)?;
            Some(say!("next-star", score = grouped(next.0)))
        }
        Status::Lost(Loss::NoShuffleHelps) => Some(say!("no-shuffle-helps")),
        _ => standing.proved.then(|| say!("deal-was-winnable")),
    }
}

/// An earned star on its way to its place. Its age is below zero until it starts.
#[derive(Component)]
struct Landing {
    nth: u32,
    age: f32,
}

fn stars(row: &mut ChildSpawnerCommands, earned: Stars) {
    let star = |colour, node| picture(Art::of(Drawing::Star), colour, node);
    for nth in 1..=3 {
        let mut socket =
            row.spawn(star(palette::BUTTON, Node { width: px(76), height: px(76), ..default() }));
        if nth <= earned as u32 {
            let landing = Landing { nth, age: -0.25 * nth as f32 };
            socket.with_child((star(palette::GOLD, full(default())), landing, Visibility::Hidden));
        }
    }
}

fn land_stars(
    mut commands: Commands,
    stars: Query<(Entity, &mut Landing, &mut UiTransform, &mut Visibility)>,
    tempo: Res<Tempo>,
    mut cues: MessageWriter<Cue>,
    mut wake: ResMut<Wake>,
) {
    for (star, mut landing, mut transform, mut visibility) in stars {
        wake.need(Need::Frame);
        landing.age += tempo.seconds;
        let progress = landing.age / 0.2;
        transform.scale =
            Vec2::splat(2.2 - 1.2 * EaseFunction::QuadraticIn.sample_clamped(progress));
        if progress > 0.0 {
            *visibility = Visibility::Inherited;
        }
        if progress >= 1.0 {
            cues.write(Cue::climbing(Sound::Star, landing.nth));
            commands.entity(star).remove::<Landing>();
        }
    }
}
