//! A headless game, with hands to play it and eyes to see it.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::app::{Plugins, TerminalCtrlCHandlerPlugin};
use bevy::gilrs::GilrsPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::ui_widgets::Button;
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use duilian::game::{
    self, DuilianPlugin, GridPos, Hinted, LinkPlugin, Menu, Screen, SwapPlugin, Tile,
};
use duilian::{Cell, Level, Move, Position, Seed};
use tempfile::TempDir;

pub const FRAME: Duration = Duration::from_millis(40);

pub struct Rig {
    pub app: App,
    pub window: Entity,
    /// The player's own folder. It is dropped after the app, which may still be writing to it.
    pub home: Arc<TempDir>,
}

pub fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column)
}

pub fn write(file: &Path, text: &str) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
}

impl Rig {
    /// Both modes, on the title screen.
    pub fn title() -> Self {
        Self::new(|plugin, _| plugin)
    }

    /// Both modes, on the first deal of a level.
    pub fn playing(level: &str) -> Self {
        Self::playing_seed(level, 1)
    }

    pub fn playing_seed(level: &str, seed: u64) -> Self {
        Self::new(|plugin, _| plugin.playing(Level::parse("test.ron", level).unwrap(), Seed(seed)))
    }

    /// One mode, on the title screen.
    pub fn alone(mode: impl Plugin) -> Self {
        Self::with_modes(mode, Arc::new(TempDir::new().unwrap()), |plugin, _| plugin)
    }

    /// The same player's next run. This one is dropped with no warning, and saves nothing more.
    pub fn restarted(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::with_modes((LinkPlugin, SwapPlugin), home, |plugin, _| plugin)
    }

    /// `set_up` also gets the player's folder.
    pub fn new(set_up: impl FnOnce(DuilianPlugin, &Path) -> DuilianPlugin) -> Self {
        Self::with_modes((LinkPlugin, SwapPlugin), Arc::new(TempDir::new().unwrap()), set_up)
    }

    pub fn with_modes<M>(
        modes: impl Plugins<M>,
        home: Arc<TempDir>,
        set_up: impl FnOnce(DuilianPlugin, &Path) -> DuilianPlugin,
    ) -> Self {
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = DefaultPlugins
            .set(no_gpu)
            .set(WindowPlugin { close_when_requested: false, ..default() })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins((
            engine,
            set_up(DuilianPlugin::default().with_home(home.path()), home.path()),
        ));
        app.add_plugins(modes).insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut rig = Self { app, window, home };
        rig.settle();
        rig
    }

    // Time

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// One frame that comes `seconds` after the last, as it does after a rest.
    pub fn pass(&mut self, seconds: f32) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.app.update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "waited in vain for {what}: {:?}",
                self.texts()
            );
            self.app.update();
            std::thread::yield_now();
        }
    }

    /// Runs until the game would rest.
    pub fn settle(&mut self) {
        self.frames(2);
        self.until("rest", |rig| game::is_at_rest(rig.app.world()));
    }

    // Hands. Those that take no frame can be combined into input faster than any animation.

    pub fn point(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: None };
        self.app.world_mut().write_message(WindowEvent::CursorMoved(moved));
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput { button, state, window: self.window };
        self.app.world_mut().write_message(WindowEvent::MouseButtonInput(input));
    }

    pub fn click_at(&mut self, place: Vec2, button: MouseButton) {
        self.point(place);
        self.mouse(button, ButtonState::Pressed);
        self.mouse(button, ButtonState::Released);
    }

    pub fn click(&mut self, cell: Cell) {
        let place = self.place(cell);
        self.click_at(place, MouseButton::Left);
    }

    pub fn drag(&mut self, Move { from, to }: Move) {
        let (from, to) = (self.place(from), self.place(to));
        self.point(from);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        (1..=20).for_each(|step| self.point(from.lerp(to, step as f32 / 20.0)));
        self.mouse(MouseButton::Left, ButtonState::Released);
    }

    pub fn stroke(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        };
        self.app.world_mut().write_message(input);
    }

    /// A letter, or a key's name such as `Escape`.
    pub fn tap(&mut self, key: &str) {
        let logical = match key {
            "Enter" => Key::Enter,
            "Escape" => Key::Escape,
            "Backspace" => Key::Backspace,
            "Tab" => Key::Tab,
            "Space" => Key::Space,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            letter => Key::Character(letter.into()),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.stroke(KeyCode::Unidentified(NativeKeyCode::Unidentified), logical.clone(), state);
        }
    }

    /// Taps a key and waits for rest.
    pub fn key(&mut self, key: &str) {
        self.tap(key);
        self.settle();
    }

    /// Makes a move by two clicks, waits for rest, and checks the entities against the rules.
    pub fn play(&mut self, chosen: Move) {
        self.click(chosen.from);
        self.click(chosen.to);
        self.settle();
        self.assert_agrees();
    }

    /// Clicks the topmost button that shows `label` or has it as its name, and waits for rest.
    pub fn press(&mut self, label: &str) {
        let place = self
            .button(label)
            .unwrap_or_else(|| panic!("no button {label:?} among {:?}", self.texts()));
        self.press_at(place);
    }

    pub fn press_at(&mut self, place: Vec2) {
        self.point(place);
        self.frames(1);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        self.frames(1);
        self.mouse(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.settle();
    }

    pub fn set_size(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window, width, height });
    }

    /// Asks for a hint and makes its move, until the game is over.
    pub fn follow_hints(&mut self) {
        while self.menu() == Menu::None {
            self.key("h");
            let hint = self.hint();
            self.play(hint);
        }
    }

    // Eyes

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn menu(&self) -> Menu {
        *self.app.world().resource::<State<Menu>>().get()
    }

    pub fn position(&self) -> Position {
        game::position(self.app.world()).expect("a level is in play")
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

    /// Where a cell's middle is in the window.
    pub fn place(&mut self, cell: Cell) -> Vec2 {
        let world = self.app.world_mut();
        let board = world
            .query_filtered::<&ChildOf, With<GridPos>>()
            .iter(world)
            .next()
            .expect("a board")
            .parent();
        let at = world.get::<GlobalTransform>(board).unwrap().transform_point(vec3(
            cell.column.into(),
            -f32::from(cell.row),
            0.0,
        ));
        world.get::<Window>(self.window).unwrap().size() / 2.0 + vec2(at.x, -at.y)
    }

    /// The board as the entities have it, in the level notation.
    pub fn shown(&mut self, rows: usize, columns: usize) -> Vec<String> {
        let mut names = vec![vec![Vec::new(); columns]; rows];
        for (GridPos(cell), name) in
            self.app.world_mut().query::<(&GridPos, &Name)>().iter(self.app.world())
        {
            names[usize::from(cell.row) - 1][usize::from(cell.column) - 1].push(name.to_string());
        }
        let word = |names: &Vec<String>| {
            let (mut coats, content): (Vec<_>, Vec<_>) =
                names.iter().cloned().partition(|name| name.starts_with(['i', 'l']));
            coats.sort();
            (if content.is_empty() { ".".to_owned() } else { content.join("&") }) + &coats.concat()
        };
        names.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect()
    }

    pub fn assert_shows(&mut self, board: &[impl AsRef<str>]) {
        let board: Vec<_> = board.iter().map(AsRef::as_ref).collect();
        assert_eq!(self.shown(board.len(), board[0].split(' ').count()), board);
    }

    /// The entities hold what the rules do, and every tile is seen whole on its own cell.
    pub fn assert_agrees(&mut self) {
        self.assert_shows(&self.position().board());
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
        seen.map(|(text, node, at)| {
            (text.0.clone(), Rect::from_center_size(at.translation, node.size()))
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

    pub fn button(&mut self, label: &str) -> Option<Vec2> {
        let world = self.app.world_mut();
        let mut buttons =
            world.query_filtered::<(Entity, &ComputedNode, &UiGlobalTransform), With<Button>>();
        let shows = |entity: Entity| {
            let children = world.get::<Children>(entity).into_iter().flatten();
            let mut texts = children.filter_map(|&child| world.get::<Text>(child));
            texts.any(|text| text.0 == label)
                || world.get::<Name>(entity).is_some_and(|name| name.as_str() == label)
        };
        let found =
            buttons.iter(world).filter(|&(entity, node, _)| !node.is_empty() && shows(entity));
        let depth = |entity| {
            world.resource::<bevy::ui::UiStack>().uinodes.iter().position(|&node| node == entity)
        };
        found.max_by_key(|&(entity, ..)| depth(entity)).map(|(.., at)| at.translation)
    }

    /// Clicks the `+` or `−` of the setting called `label`.
    pub fn turn(&mut self, label: &str, sign: &str) {
        let labels = self.labels();
        let (_, line) =
            labels.iter().find(|(text, _)| text == label).unwrap_or_else(|| panic!("no {label}"));
        let beside = labels.iter().filter(|(text, at)| {
            text == sign
                && at.center().x > line.min.x
                && (at.center().y - line.center().y).abs() < 8.0
        });
        let nearest = beside.map(|(_, at)| at.center()).min_by(|a, b| a.x.total_cmp(&b.x));
        self.press_at(nearest.unwrap());
    }
}
