//! What a player would see, read from the entities.

use bevy::prelude::*;
use duilian::game::{GridPos, Hinted, Menu, Screen, Tile};
use duilian::{Cell, Move, Position};

use super::{IsPressable, Rig, as_seen, position_in};

/// In the order in which a token has them.
const ENDINGS: [char; 3] = ['i', 'l', 'h'];

impl Rig {
    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn menu(&self) -> Menu {
        *self.app.world().resource::<State<Menu>>().get()
    }

    pub fn position(&self) -> Position {
        position_in(self.app.world()).expect("a level is in play")
    }

    pub fn count<F: bevy::ecs::query::QueryFilter>(&mut self) -> usize {
        self.app.world_mut().query_filtered::<(), F>().iter(self.app.world()).count()
    }

    pub fn marked<M: Component>(&mut self) -> Vec<Cell> {
        let mut marked = self.app.world_mut().query_filtered::<&GridPos, With<M>>();
        let mut cells: Vec<_> = marked.iter(self.app.world()).map(|place| place.0).collect();
        cells.sort();
        cells
    }

    pub fn hint(&mut self) -> Move {
        let [from, to] = self.marked::<Hinted>()[..] else { panic!("no hint: {:?}", self.texts()) };
        Move::new(from, to)
    }

    /// Where a cell's middle is in the window: on the main board, or else on any.
    pub fn place(&mut self, cell: Cell) -> Vec2 {
        let world = self.app.world_mut();
        let mut tiles = world.query_filtered::<&ChildOf, With<GridPos>>();
        let is_other =
            |&board: &Entity| !world.entity(board).contains::<duilian::game::MainBoard>();
        let board = tiles.iter(world).map(ChildOf::parent).min_by_key(is_other).expect("a board");
        self.place_on(board, cell)
    }

    /// The board as the entities have it, in the level notation.
    pub fn shown(&mut self, rows: usize, columns: usize) -> Vec<String> {
        self.shown_on(None, rows, columns)
    }

    /// The same for one of several boards.
    pub fn shown_on(&mut self, board: Option<Entity>, rows: usize, columns: usize) -> Vec<String> {
        let mut names = vec![vec![Vec::new(); columns]; rows];
        let mut parts = self.app.world_mut().query::<(&GridPos, &Name, &ChildOf)>();
        let parts = parts.iter(self.app.world());
        let parts = parts.filter(|(_, _, parent)| board.is_none_or(|own| parent.0 == own));
        for (GridPos(cell), name, _) in parts {
            let side = if name.starts_with('o') { 2 } else { 1 };
            for row in names.iter_mut().skip(usize::from(cell.row) - 1).take(side) {
                let cells = row.iter_mut().skip(usize::from(cell.column) - 1).take(side);
                for names in cells {
                    names.push(name.to_string());
                }
            }
        }
        let word = |names: &Vec<String>| {
            let (mut coats, content): (Vec<_>, Vec<_>) =
                names.iter().cloned().partition(|name| name.starts_with(ENDINGS));
            coats.sort_by_key(|name| ENDINGS.iter().position(|&ending| name.starts_with(ending)));
            (if content.is_empty() { ".".to_owned() } else { content.join("&") }) + &coats.concat()
        };
        names.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect()
    }

    pub fn assert_shows(&mut self, board: &[impl AsRef<str>]) {
        let board = as_seen(board);
        assert_eq!(self.shown(board.len(), board[0].split(' ').count()), board);
    }

    /// The entities hold what the rules do, and every tile is seen whole on its own cell.
    pub fn assert_agrees(&mut self) {
        // A finale goes on from the position that was won.
        let is_won = self.position().status() == duilian::Status::Won;
        let shown = duilian::game::SwapPlugin::shown(self.app.world()).filter(|_| is_won);
        self.assert_shows(&shown.unwrap_or(self.position()).board());
        let mut tiles =
            self.app.world_mut().query_filtered::<(&GridPos, &Transform, &Sprite), With<Tile>>();
        for (GridPos(cell), transform, sprite) in tiles.iter(self.app.world()) {
            assert_eq!(transform.translation.xy(), vec2(cell.column.into(), -f32::from(cell.row)));
            assert!(
                transform.scale.abs_diff_eq(Vec3::ONE, 0.001) && sprite.color.alpha() == 1.0,
                "{cell} is not whole"
            );
        }
    }

    /// Every text that takes up room, with where it is.
    pub fn labels(&mut self) -> Vec<(String, Rect)> {
        let mut texts = self.app.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let seen = texts
            .iter(self.app.world())
            .filter(|(text, node, _)| !node.is_empty() && !text.is_empty());
        seen.map(|(text, node, transform)| {
            (text.0.clone(), Rect::from_center_size(transform.translation, node.size()))
        })
        .collect()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.labels().into_iter().map(|(text, _)| text).collect()
    }

    pub fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn assert_says(&mut self, words: &str) {
        assert!(self.says(words), "{words:?} is not among {:?}", self.texts());
    }

    /// Without a font for it, the game stays in English, and a test of Chinese would test nothing.
    #[track_caller]
    pub fn assert_says_in_chinese(&mut self, words: &str) {
        assert!(
            self.says(words),
            "no {words}: is a Chinese font installed? scripts/test installs one"
        );
    }

    pub fn button(&mut self, label: &str) -> Option<Vec2> {
        let button = self.button_entity(label)?;
        Some(self.app.world().get::<UiGlobalTransform>(button)?.translation)
    }

    /// Whether the button with this label can be pressed.
    pub fn offers(&mut self, label: &str) -> bool {
        self.button_entity(label).is_some_and(|button| {
            !self.app.world().entity(button).contains::<bevy::ui::InteractionDisabled>()
        })
    }

    /// A cell's side on the main board, in pixels.
    pub fn cell_size(&mut self) -> f32 {
        let world = self.app.world_mut();
        world
            .query_filtered::<&Transform, With<duilian::game::MainBoard>>()
            .single(world)
            .unwrap()
            .scale
            .x
    }

    pub(super) fn button_entity(&mut self, label: &str) -> Option<Entity> {
        fn shows(world: &World, entity: Entity, label: &str) -> bool {
            let mut children = world.get::<Children>(entity).into_iter().flatten();
            world.get::<Text>(entity).is_some_and(|text| text.0 == label)
                || world.get::<Name>(entity).is_some_and(|name| name.as_str() == label)
                || children.any(|&child| shows(world, child, label))
        }
        let world = self.app.world_mut();
        let mut buttons = world.query_filtered::<(Entity, &ComputedNode), IsPressable>();
        let found = buttons
            .iter(world)
            .filter(|&(entity, node)| !node.is_empty() && shows(world, entity, label));
        let depth = |entity| {
            world.resource::<bevy::ui::UiStack>().uinodes.iter().position(|&node| node == entity)
        };
        found.max_by_key(|&(entity, ..)| depth(entity)).map(|(entity, _)| entity)
    }
}
