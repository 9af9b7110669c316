//! A headless game, with input to play it and queries to inspect it.

mod input;
mod inspect;
mod race;

use std::path::Path;
use std::sync::{Arc, Barrier, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::app::{Plugins, TerminalCtrlCHandlerPlugin};
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::Checkable;
use bevy::ui_widgets::Button;
use bevy::winit::WinitPlugin;
use duilian::game::{self, CurrentPosition, DuilianPlugin, LinkPlugin, MainBoard, SwapPlugin};
use duilian::{Cell, Level, Position, Seed};
use tempfile::TempDir;

/// Buttons, checkboxes and radio buttons.
pub type IsPressable = Or<(With<Button>, With<Checkable>)>;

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

/// A cell that started empty looks like any other that is.
pub fn as_seen(board: &[impl AsRef<str>]) -> Vec<String> {
    board.iter().map(|row| row.as_ref().replace('_', ".")).collect()
}

/// The main board's position by the rules, once it is dealt.
pub fn position_in(world: &World) -> Option<Position> {
    let mut boards = world.try_query_filtered::<&CurrentPosition, With<MainBoard>>()?;
    Some(Position::clone(boards.single(world).ok()?))
}

pub fn write(file: &Path, text: &str) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
}

/// With no GPU Bevy leaves out `SyncWorldPlugin`, but `SyncComponentPlugin` writes to its list when
/// a camera is despawned. Nothing empties that list, so the observers that add each sprite must go.
fn app_that_can_despawn_cameras() -> App {
    let mut app = App::new();
    let world = app.add_plugins(SyncWorldPlugin).world_mut();
    for observer in Vec::from_iter(world.query_filtered::<Entity, With<Observer>>().iter(world)) {
        world.despawn(observer);
    }
    app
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
        let mut app = app_that_can_despawn_cameras();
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

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// Runs `during` while every background thread is busy, so that no job can answer.
    pub fn with_jobs_held_up(&mut self, during: impl FnOnce(&mut Self)) {
        // All tests share the threads, and two that each held some would wait for each other.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let pool = AsyncComputeTaskPool::get();
        let all_busy = Arc::new(Barrier::new(pool.thread_num() + 1));
        let hold = |_| {
            let all_busy = all_busy.clone();
            let (release, released) = std::sync::mpsc::channel::<()>();
            pool.spawn(async move { (all_busy.wait(), released.recv()) }).detach();
            release
        };
        let _releases = Vec::from_iter((0..pool.thread_num()).map(hold));
        all_busy.wait();
        during(self);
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
            if game::waits_for_work(self.app.world()) {
                self.wait_for_work();
            } else {
                self.app.update();
                std::thread::yield_now();
            }
        }
    }

    /// Leaves the cores to the background work for a moment, and runs a frame to take its answers.
    /// No game time passes, so that a busy machine does not run down a clock.
    fn wait_for_work(&mut self) {
        std::thread::sleep(Duration::from_millis(4));
        let usual = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.pass(0.0);
        self.app.insert_resource(usual);
    }

    /// Runs until the game would rest, in as few frames as its animations allow.
    pub fn settle_in_long_frames(&mut self) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(2 * FRAME));
        self.until("rest", |rig| game::is_at_rest(rig.app.world()));
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Runs until the game would rest.
    pub fn settle(&mut self) {
        self.frames(2);
        self.until("rest", |rig| game::is_at_rest(rig.app.world()));
    }
}
