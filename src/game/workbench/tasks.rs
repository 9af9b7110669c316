//! Edits that take a while to work out: generating a level, and tuning one.

use bevy::prelude::*;

use super::document::{LevelDocument, Question};
use crate::Seed;
use crate::game::flow::{GameSystems, Screen};
use crate::game::jobs::Job;
use crate::game::theme::{Phrase, say};
use crate::generate::starter;
use crate::level::Draft;
use crate::rating::{Field, Trouble, Tuner, Tuning, Untunable, WinRate, parts_of, tune_until};
use crate::rules::Cancel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Workbench), call_off);
    app.add_systems(
        Update,
        call_off_if_outdated
            .in_set(GameSystems::UpdateEntities)
            .run_if(in_state(Screen::Workbench)),
    );
}

/// On a job: the draft that it is to change. Any other change calls it off.
#[derive(Component)]
struct Task(Draft);

/// What a task comes to.
type Outcome = Box<dyn FnOnce(&mut LevelDocument) + Send>;

/// Runs `work` in place of any other task, and shows `message` meanwhile.
fn start(
    world: &mut World,
    message: Phrase,
    work: impl FnOnce(&Cancel) -> Outcome + Send + 'static,
) {
    _ = world.run_system_cached(call_off);
    let mut document = world.resource_mut::<LevelDocument>();
    document.message = Some(message);
    let draft = document.draft.clone();
    world.spawn((Task(draft.clone()), Job::new(move |cancel| (draft, work(cancel)), finish)));
}

fn finish(In((draft, outcome)): In<(Draft, Outcome)>, mut document: ResMut<LevelDocument>) {
    // An edit of this very frame has not yet called the task off.
    if draft == document.draft {
        outcome(&mut document);
    }
}

fn call_off(
    mut commands: Commands,
    task: Single<Entity, With<Task>>,
    mut document: ResMut<LevelDocument>,
) {
    commands.entity(*task).despawn();
    document.message = None;
}

fn call_off_if_outdated(
    mut commands: Commands,
    task: Single<(Entity, &Task)>,
    document: Res<LevelDocument>,
) {
    if task.1.0 != document.draft {
        commands.entity(task.0).despawn();
    }
}

/// A command that puts a generated level in the place of the draft.
pub(super) fn generate(mode: &'static str) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let pace = world.resource::<LevelDocument>().pace;
        start(world, say!("bench-generating"), move |cancel| {
            let text = starter(mode, pace, Seed::fresh(), cancel);
            Box::new(move |document| take_generated(document, text))
        });
    }
}

fn take_generated(document: &mut LevelDocument, text: Option<String>) {
    match text {
        Some(text) => document.start(&text),
        None => {
            document.message = Some(say!("not-generated"));
            if !document.has_board {
                document.question = Some(Question::WhichMode);
            }
        }
    }
}

/// Sets the limit and the stars, so that the typical player wins as often as is `wanted`.
pub(super) fn tune(world: &mut World, wanted: WinRate) {
    let Ok(level) = world.resource::<LevelDocument>().level.clone() else { return };
    let tuner = Tuner { speed: world.resource::<LevelDocument>().pace, ..Tuner::QUICK };
    start(world, say!("bench-tuning"), move |cancel| {
        let tuning = tune_until(&level, Some(wanted), tuner, cancel);
        Box::new(move |document| take_tuning(document, tuning))
    });
}

fn take_tuning(document: &mut LevelDocument, tuning: Result<Tuning, Untunable>) {
    tuning.iter().for_each(|tuning| document.edit(|draft| tuning.apply(draft)));
    document.message = Some(match tuning {
        Ok(Tuning { limit, is_open_lesson, tally, .. }) => {
            let percent = parts_of(100, tally.win_rate());
            match limit {
                Some((Field::Moves, moves)) => {
                    say!("tuned-moves", moves = moves, percent = percent)
                }
                Some((Field::Seconds, seconds)) => {
                    say!("tuned-seconds", seconds = seconds, percent = percent)
                }
                None if is_open_lesson => say!("tuned-lesson"),
                None => say!("tuned-stars"),
            }
        }
        Err(Untunable::Puzzle) => say!("untuned-puzzle"),
        Err(Untunable::OutOfReach { most, trouble, .. }) => {
            let percent = parts_of(100, most.0);
            match trouble {
                Trouble::Goal(goal) => say!("untuned-goal", goal = goal, percent = percent),
                Trouble::OtherLimit(_) => say!("untuned-two-limits"),
                Trouble::DeadEnds => say!("untuned-too-hard", percent = percent),
            }
        }
    });
}
