//! Starting a race, and playing on either of its boards.

use std::path::Path;

use bevy::prelude::*;
use duilian::game::{Cursor, Menu};
use duilian::{Cell, Move};

use super::Rig;

impl Rig {
    /// On the choice of a race, with `level` and `opponent` chosen.
    pub fn choosing_race(level: &str, opponent: &str) -> Self {
        let mut rig = Self::playing(level);
        rig.keys("Escape v");
        rig.choose_opponent(opponent);
        rig
    }

    pub fn choose_opponent(&mut self, opponent: &str) {
        for _ in 0..8 {
            if self.says(opponent) {
                return;
            }
            self.turn("Opponent", "+");
        }
        panic!("{opponent} is not on offer");
    }

    /// Waits out the countdown, and gives the left board and the right.
    pub fn count_down(&mut self) -> [Entity; 2] {
        assert_eq!(self.menu(), Menu::Countdown, "{:?}", self.texts());
        self.pass(3.0);
        self.frames(2);
        assert_eq!(self.menu(), Menu::None);
        let mut boards = self.boards();
        boards.sort_by_key(|&board| {
            !self.app.world().entity(board).contains::<duilian::game::MainBoard>()
        });
        boards.try_into().unwrap()
    }

    /// Starts the race of two that is chosen, with a mouse on the left and a finger on the right.
    pub fn race_by_mouse_and_touch(&mut self) -> [Entity; 2] {
        self.press("Start");
        let labels = self.labels();
        let cards = labels.iter().filter(|(text, _)| text == "Press to join");
        let mut cards = Vec::from_iter(cards.map(|(_, place)| place.center()));
        cards.sort_by(|one, other| one.x.total_cmp(&other.x));
        self.press_at(cards[0]);
        self.touch(0, bevy::input::touch::TouchPhase::Started, cards[1]);
        self.frames(2);
        self.touch(0, bevy::input::touch::TouchPhase::Ended, cards[1]);
        self.settle();
        self.count_down()
    }

    pub fn boards(&mut self) -> Vec<Entity> {
        let mut cursors = self.app.world_mut().query_filtered::<&ChildOf, With<Cursor>>();
        cursors.iter(self.app.world()).map(ChildOf::parent).collect()
    }

    /// The children of `board` that have a `C`.
    pub fn on_board<C: Component + Copy>(&self, board: Entity) -> Vec<C> {
        let world = self.app.world();
        let children = world.get::<Children>(board).unwrap();
        children.iter().filter_map(|child| world.get::<C>(child).copied()).collect()
    }

    pub fn click_on(&mut self, board: Entity, Move { from, to }: Move) {
        for cell in [from, to] {
            self.click_at(self.place_on(board, cell), MouseButton::Left);
        }
    }

    pub fn touch_on(&mut self, board: Entity, Move { from, to }: Move) {
        for cell in [from, to] {
            self.tap_finger(self.place_on(board, cell));
        }
    }

    pub fn place_on(&self, board: Entity, cell: Cell) -> Vec2 {
        let world = self.app.world();
        let on_board = vec3(cell.column.into(), -f32::from(cell.row), 0.0);
        let at = world.get::<GlobalTransform>(board).unwrap().transform_point(on_board);
        world.get::<Window>(self.window).unwrap().size() / 2.0 + vec2(at.x, -at.y)
    }

    pub fn drop_file(&mut self, file: &Path) {
        self.start_drop(file);
        self.settle();
    }

    /// Drops a file, and does not wait until it is read.
    pub fn start_drop(&mut self, file: &Path) {
        let dropped = FileDragAndDrop::DroppedFile { window: self.window, path_buf: file.into() };
        self.app.world_mut().write_message(dropped);
    }
}
