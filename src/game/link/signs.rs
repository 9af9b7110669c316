//! Signs round the board that show its rules before the first move: the slide, and a closed border.

use bevy::prelude::*;

use crate::game::art::Drawing;
use crate::game::board::{CellSprite, Layer, cell_centre};
use crate::game::input::unit_vector;
use crate::game::palette;
use crate::game::play::{Notice, PlayedBy, Round, Session};
use crate::game::words::{Phrase, say};
use crate::level::Mode;
use crate::rules::link::{Link, Setup, Shift};
use crate::rules::{Cell, Direction, Size};

pub(super) fn spawn(
    mut commands: Commands,
    boards: Query<(Entity, &Round, &mut Notice, Has<PlayedBy>), Added<Session<Link>>>,
) {
    for (board, round, mut notice, is_played) in boards {
        let Some(setup) = Link::setup(&round.level) else { continue };
        commands.entity(board).with_children(|board| {
            arrows(board, setup);
            if !setup.outside {
                fence(board, setup.board.size());
            }
        });
        let closed = (!setup.outside).then(|| say!("closed-border"));
        let rules = [slide_words(setup.shift), closed].into_iter().flatten();
        let rules =
            rules.reduce(|first, second| say!("two-sentences", first = first, second = second));
        let shows_lesson = is_played && round.lesson.is_some();
        notice.0 = notice.0.take().or(rules.filter(|_| !shows_lesson));
    }
}

/// Beside each cell on the board's edge, an arrow shows which way it is pulled.
fn arrows(board: &mut ChildSpawnerCommands, setup: &Setup) {
    let size = setup.board.size();
    let arrow = CellSprite::shape(Drawing::Arrow, Layer::Floor, palette::SKY, Vec2::splat(0.26));
    for (cell, side) in size.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side))) {
        if cell.step(side).is_some_and(|next| size.contains(next)) {
            continue;
        }
        let pulls = setup.shift.pulls(size, cell);
        // Of two pulls, each edge shows the one that runs along it.
        let shown =
            pulls.iter().min_by_key(|&&pull| unit_vector(pull).dot(unit_vector(side)) != 0.0);
        if let Some(&pull) = shown {
            let (art, sprite, transform) =
                arrow.sprite(cell_centre(cell) + 0.76 * unit_vector(side));
            board.spawn((
                art,
                sprite,
                transform.with_rotation(Quat::from_rotation_z(unit_vector(pull).to_angle())),
            ));
        }
    }
}

fn fence(board: &mut ChildSpawnerCommands, size: Size) {
    let frame = Rect::from_corners(
        cell_centre(Cell::new(1, 1)),
        cell_centre(Cell::new(size.rows, size.columns)),
    )
    .inflate(0.57);
    for side in Direction::ALL.map(unit_vector) {
        let extent = frame.size() * side.perp().abs() + 0.06;
        let middle = frame.center() + side * frame.half_size();
        board.spawn((
            Sprite::from_color(palette::WOOD, extent),
            Transform::from_translation(middle.extend(0.0)),
        ));
    }
}

fn slide_words(shift: Shift) -> Option<Phrase> {
    Some(match shift {
        Shift::None => return None,
        Shift::Down => say!("shift-down"),
        Shift::Up => say!("shift-up"),
        Shift::Left => say!("shift-left"),
        Shift::Right => say!("shift-right"),
        Shift::SplitHorizontal => say!("shift-split-horizontal"),
        Shift::MeetHorizontal => say!("shift-meet-horizontal"),
        Shift::SplitVertical => say!("shift-split-vertical"),
        Shift::MeetVertical => say!("shift-meet-vertical"),
        Shift::ShearHorizontal => say!("shift-shear-horizontal"),
        Shift::ShearVertical => say!("shift-shear-vertical"),
        Shift::Outward => say!("shift-outward"),
        Shift::Inward => say!("shift-inward"),
    })
}
