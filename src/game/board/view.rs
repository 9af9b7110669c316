//! Which part of a board is in sight, and how large.

use bevy::prelude::*;

use super::entity::Board;
use super::orientation::Orientation;
use crate::game::shape::WindowShape;
use crate::level::TALLEST_TILE;

/// A smaller cell is hard to read, and hard to hit with a finger.
const EASY_CELL: f32 = 48.0;
/// A phone has little room for the buttons that zoom, and offers them only for a smaller cell than this.
const EASY_CELL_ON_PHONES: f32 = 30.0;
/// The cells that are kept in sight round what is revealed.
const CONTEXT: f32 = 1.6;

/// On a board: its zoom and pan. Pixels here are the screen's own, from the window's top left.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// The board's rectangle of the window, in pixels.
    room: Rect,
    /// The board with its margin, in heights of a cell, and turned as it is seen.
    extent: Rect,
    /// The pixels in one unit of the interface.
    unit: f32,
    /// A cell's side in pixels, as the player has zoomed it. With none, the whole board is shown.
    zoom: Option<f32>,
    /// The point of `extent` that lies in the middle of `room`.
    centre: Vec2,
    orientation: Orientation,
    /// By what share of its height a cell is wider than it is tall.
    widening: f32,
    /// The shape of the window, which decides how small a cell may be before zoom is offered.
    shape: WindowShape,
}

/// Turns a step on the board, where y runs up, into one in the window, and back.
const FLIP: Vec2 = vec2(1.0, -1.0);

impl View {
    /// This view with its zoom and pan kept, fitted to show `board` in `room`.
    pub(super) fn fitted(
        self,
        board: &Board,
        orientation: Orientation,
        room: Rect,
        unit: f32,
        shape: WindowShape,
    ) -> Self {
        let extent = orientation.rect_to_seen(board.extent);
        let mut fitted = Self { room, extent, unit, orientation, widening: 0.0, shape, ..self };
        let height = fitted.whole_cell();
        let width = (room.width() / extent.width()).min(height * board.widest_cell()).floor();
        fitted.widening = (width / height - 1.0).max(0.0);
        fitted.extent = fitted.rect_to_seen(board.extent);
        if (fitted.orientation, fitted.widening) != (self.orientation, self.widening) {
            fitted.centre = fitted.to_seen(self.to_board(self.centre));
        }
        fitted.keep_in_bounds();
        fitted
    }

    /// A cell's width and height, both divided by its height.
    pub(super) fn stretch(&self) -> Vec2 {
        vec2(1.0 + self.widening, 1.0)
    }

    fn to_seen(self, point: Vec2) -> Vec2 {
        self.orientation.to_seen(point) * self.stretch()
    }

    fn to_board(self, seen: Vec2) -> Vec2 {
        self.orientation.to_board(seen / self.stretch())
    }

    fn rect_to_seen(&self, part: Rect) -> Rect {
        Rect::from_corners(self.to_seen(part.min), self.to_seen(part.max))
    }

    pub(super) fn room(&self) -> Rect {
        self.room
    }

    /// A cell's height. It is a whole number of pixels, so that its art is not blurred.
    pub(super) fn cell_pixels(&self) -> f32 {
        self.zoom.map_or(self.whole_cell(), f32::round)
    }

    fn largest_cell(&self) -> f32 {
        (TALLEST_TILE * self.unit).floor().max(1.0)
    }

    /// The largest cell at which all of `part` is in sight.
    fn cell_to_show(&self, part: Rect) -> f32 {
        // A wide cell is made to fit exactly, which rounding must not undo.
        let fitting = (self.room.size() / part.size()).min_element() + 1e-3;
        fitting.min(self.largest_cell()).floor().max(1.0)
    }

    fn whole_cell(&self) -> f32 {
        self.cell_to_show(self.extent)
    }

    /// Whether some of the board is out of sight.
    pub(super) fn is_zoomed(&self) -> bool {
        self.cell_pixels() > self.whole_cell()
    }

    /// Whether the player has zoomed, or the cells are so small that they may want to.
    pub(super) fn offers_zoom(&self) -> bool {
        let easy = if self.shape == WindowShape::Wide { EASY_CELL } else { EASY_CELL_ON_PHONES };
        self.is_zoomed() || self.whole_cell() < (easy * self.unit).floor()
    }

    /// Whether the cells, as they are now shown, are too small for their details to be made out.
    pub(crate) fn has_small_cells(&self) -> bool {
        self.cell_pixels() < (EASY_CELL_ON_PHONES * self.unit).floor()
    }

    /// The middle of cell 0,0, placed so that cells start on whole pixels.
    pub(super) fn origin(&self) -> Vec2 {
        let cell = self.cell_pixels();
        let half = self.stretch() * cell / 2.0;
        (self.room.center() - self.centre * FLIP * cell + half).round() - half
    }

    pub(super) fn point_at(&self, pixel: Vec2) -> Vec2 {
        self.to_board((pixel - self.origin()) * FLIP / self.cell_pixels())
    }

    fn in_sight(&self) -> Rect {
        Rect::from_center_size(self.centre, self.room.size() / self.cell_pixels())
    }

    /// The part in sight, where the whole board runs from 0 at the top left to 1.
    pub(super) fn share_in_sight(&self) -> Rect {
        let seen = self.in_sight().intersect(self.extent);
        let top_left = vec2(self.extent.min.x, self.extent.max.y);
        let share = |point: Vec2| (point - top_left) * FLIP / self.extent.size();
        Rect::from_corners(share(seen.min), share(seen.max))
    }

    /// `point`, or else the middle of the nearest cell that is wholly in sight.
    pub(super) fn nearest_in_sight(&self, point: Vec2) -> Vec2 {
        let Rect { min, max } = self.in_sight();
        let middles = Rect::from_corners(min / self.stretch(), max / self.stretch()).inflate(-0.5);
        if self.is_zoomed() {
            let seen = self.orientation.to_seen(point);
            self.orientation.to_board(seen.max(middles.min.ceil()).min(middles.max.floor()))
        } else {
            point
        }
    }

    /// Makes the cells `factor` times as large. The point `fixed`, or else the middle, stays put.
    pub(super) fn zoom_by(&mut self, factor: f32, fixed: Option<Vec2>) {
        let before = self.cell_pixels();
        let fixed = fixed.map_or(self.centre, |point| self.to_seen(point));
        self.zoom = Some((self.zoom.unwrap_or(before) * factor).max(1.0).min(self.largest_cell()));
        self.centre = fixed + (self.centre - fixed) * before / self.cell_pixels();
        self.keep_in_bounds();
    }

    /// Goes from the whole board to a size that is easy to play at, or from any zoom back.
    pub(super) fn toggle_zoom(&mut self, fixed: Option<Vec2>) {
        let closer = (EASY_CELL * self.unit / self.cell_pixels()).max(1.5);
        self.zoom_by(if self.is_zoomed() { 0.0 } else { closer }, fixed);
    }

    /// Moves the board as a hand would that went so many `pixels`.
    pub(super) fn drag_by(&mut self, pixels: Vec2) {
        self.centre -= pixels * FLIP / self.cell_pixels();
        self.keep_in_bounds();
    }

    /// Pans just far enough to show `part`, and zooms out if it does not fit.
    pub(super) fn reveal(&mut self, part: Rect) {
        let part = self.rect_to_seen(part).inflate(CONTEXT).intersect(self.extent);
        self.zoom = self.zoom.map(|zoom| zoom.min(self.cell_to_show(part)));
        let reach = self.in_sight().half_size();
        self.centre = self.centre.max(part.max - reach).min(part.min + reach);
        self.keep_in_bounds();
    }

    /// Leaves no empty room beside a board that is cut off, and centres one that is not.
    fn keep_in_bounds(&mut self) {
        let zoom = self.zoom.map(|zoom| zoom.min(self.largest_cell()));
        self.zoom = zoom.filter(|&zoom| zoom > self.whole_cell());
        let slack = (self.extent.half_size() - self.in_sight().half_size()).max(Vec2::ZERO);
        self.centre =
            self.centre.max(self.extent.center() - slack).min(self.extent.center() + slack);
    }
}
