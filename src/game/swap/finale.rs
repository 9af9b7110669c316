//! After a win, each spare move flies to the board and sets off a blast that pays its share of the
//! bonus. It is only a show: the rules have paid the whole bonus, and every gem grows back.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::cascade::{Shown, Stepped};
use super::effects::{colour, upper_middle};
use crate::game::activity::Changes;
use crate::game::animation::AnimationTime;
use crate::game::art::{Art, Drawing};
use crate::game::board::{
    AnimationSpeed, Beam, BoardCommands, EffectCommands, Effects, Layer, Pop, Streak, Tween,
    cell_centre,
};
use crate::game::input::{Modal, Shortcut};
use crate::game::play::{BlocksInput, HudRoot, PlayedBy};
use crate::game::sound::{PlaySound, Sound};
use crate::game::widgets::{full, main_button};
use crate::game::words::{grouped, say};
use crate::rules::swap::{Event, Token};
use crate::rules::{Cell, Game, Grid, Score};

/// On the node that spare moves fly from.
#[derive(Component)]
pub(super) struct MovesCounter {
    pub(super) board: Entity,
}

/// With more spare moves than this, a blast spends several.
const MOST_BLASTS: u32 = 12;
/// Seconds before the first move leaves its counter, between two, in flight, and after the last.
const OPENING: f32 = 0.2;
const BETWEEN: f32 = 0.14;
const FLYING: f32 = 0.28;
const CLOSING: f32 = 0.5;

/// A child of a board, while its finale lasts.
#[derive(Component)]
#[require(Changes::EveryFrame)]
pub(super) struct Finale {
    moves: u32,
    bonus: Score,
    /// How many blasts' moves have left the counter, and how many have gone off.
    launched: u32,
    fired: u32,
    age: f32,
    is_skipped: bool,
    /// The node that takes the press which skips it.
    cover: Option<Entity>,
}

impl Finale {
    pub(super) fn moves_left(&self) -> u32 {
        self.moves - self.share(self.moves, self.launched)
    }

    pub(super) fn unpaid(&self) -> Score {
        let spent = u64::from(self.share(self.moves, self.fired));
        let paid = u64::from(self.bonus.0) * spent / u64::from(self.moves);
        Score(self.bonus.0 - paid as u32)
    }

    fn blasts(&self) -> u32 {
        self.moves.min(MOST_BLASTS)
    }

    fn share(&self, whole: u32, blasts: u32) -> u32 {
        (u64::from(whole) * u64::from(blasts) / u64::from(self.blasts())) as u32
    }

    /// Whether it is `later` seconds past the launch of the `nth` blast, counted from 0.
    fn is_due(&self, nth: u32, later: f32) -> bool {
        nth < self.blasts() && self.age >= OPENING + BETWEEN * nth as f32 + later
    }
}

pub(super) fn begin(
    step: On<Stepped>,
    mut commands: Commands,
    mut effects: EffectCommands,
    boards: Query<(Has<PlayedBy>, &HudRoot)>,
    animation: Res<AnimationTime>,
) {
    let Some(&Event::Bonus { moves, score: bonus }) = step.events.last() else { return };
    let Ok((is_played, &HudRoot(root))) = boards.get(step.board) else { return };
    if animation.is_reduced {
        return;
    }
    let finale = commands.spawn((BlocksInput, ChildOf(step.board))).id();
    let cover = is_played.then(|| spawn_cover(&mut commands, root, finale));
    let state = Finale { moves, bonus, launched: 0, fired: 0, age: 0.0, is_skipped: false, cover };
    commands.entity(finale).insert(state);
    let middle = upper_middle(step.after.size());
    effects.on(step.board).in_streak(Streak(7)).announce(middle, say!("finale"));
}

/// A press anywhere on it skips, as its one button does.
fn spawn_cover(commands: &mut Commands, root: Entity, finale: Entity) -> Entity {
    let corner = Node {
        padding: UiRect::all(px(10)),
        justify_content: JustifyContent::End,
        align_items: AlignItems::End,
        ..full(default())
    };
    commands
        .spawn((Modal, corner, GlobalZIndex(8), ChildOf(root)))
        .with_child(main_button(say!("skip"), Shortcut::Escape, skip::<Activate>(finale)))
        .observe(skip::<Pointer<Press>>(finale))
        .id()
}

fn skip<E: EntityEvent>(finale: Entity) -> impl Fn(On<E>, Query<&mut Finale>) {
    move |_, mut finales| {
        if let Ok(mut finale) = finales.get_mut(finale) {
            finale.is_skipped = true;
        }
    }
}

pub(super) fn play(
    mut commands: BoardCommands,
    mut effects: EffectCommands,
    finales: Query<(Entity, &ChildOf, &mut Finale)>,
    boards: Query<(&Shown, &AnimationSpeed)>,
    counters: Query<(Entity, &MovesCounter)>,
    animation: Res<AnimationTime>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (entity, &ChildOf(board), mut finale) in finales {
        let Ok((shown, speed)) = boards.get(board) else { continue };
        finale.age += animation.delta * speed.0;
        if finale.is_skipped || finale.is_due(finale.blasts() - 1, FLYING + CLOSING) {
            for part in finale.cover.into_iter().chain([entity]) {
                commands.entity(part).despawn();
            }
            continue;
        }
        let tokens = shown.board();
        while finale.is_due(finale.launched, 0.0) {
            let at = cell_centre(target(&tokens, finale.launched));
            for (counter, _) in counters.iter().filter(|(_, counter)| counter.board == board) {
                effects.on(board).fetch(Art::of(Drawing::Spark), counter, at, FLYING);
            }
            finale.launched += 1;
        }
        while finale.is_due(finale.fired, FLYING) {
            let nth = finale.fired;
            let before = finale.unpaid();
            finale.fired += 1;
            let mut effects = effects.on(board).in_streak(Streak(1 + nth / 2));
            let at = blast(&mut commands, &mut effects, board, &tokens, nth);
            effects.float(at, format!("+{}", grouped(before.0 - finale.unpaid().0)).into(), 0.0);
            sounds.write_batch([Sound::Line.into(), PlaySound::climbing(Sound::Clear, nth + 1)]);
        }
    }
}

/// Steps of the golden ratio spread the blasts evenly over the board.
fn target(tokens: &Grid<Token>, nth: u32) -> Cell {
    let is_open = |&cell: &Cell| tokens[cell].content.is_floor();
    let cells = Vec::from_iter(tokens.size().cells().filter(is_open));
    let place = (0.3 + 0.618_034 * nth as f32).fract() * cells.len() as f32;
    cells.get(place as usize).copied().unwrap_or(Cell::new(1, 1))
}

/// Shows the `nth` blast, along a row and a column in turn, and gives its middle.
fn blast(
    commands: &mut BoardCommands,
    effects: &mut Effects,
    board: Entity,
    tokens: &Grid<Token>,
    nth: u32,
) -> Vec2 {
    let from = target(tokens, nth);
    let gems = commands.tiles(board);
    let is_hit = |cell: &Cell| {
        if nth.is_multiple_of(2) { cell.row == from.row } else { cell.column == from.column }
    };
    let start = cell_centre(from);
    let line = Vec::from_iter(tokens.size().cells().filter(is_hit));
    effects.shock(start, 1.2, colour(tokens[from]), 0.0);
    for &end in line.first().into_iter().chain(line.last()) {
        effects.beam(Beam {
            start,
            end: cell_centre(end),
            width: 1.1,
            colour: colour(tokens[from]),
            layer: Layer::Effect,
            delay: 0.0,
            drawing_for: 0.12,
            seconds: 0.4,
        });
    }
    for (cell, &gem) in line.into_iter().filter_map(|cell| Some((cell, gems.get(&cell)?))) {
        let delay = 0.02 * from.distance(cell) as f32;
        commands.entity(gem).insert(Tween::new(Pop).after(delay));
        effects.burst(cell_centre(cell), colour(tokens[cell]), delay);
    }
    start
}
