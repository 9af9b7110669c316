//! Watching: a bot, the deal's winning line or a replay makes the moves.

use bevy::prelude::*;

use super::intent::Intents;
use super::standing::is_settled;
use super::{Holds, InPlay, Intent, Notice, Playable, Round, Session, Standing, ask};
use crate::game::board::BoardArea;
use crate::game::flow::{Frame, Screen};
use crate::game::input::{Shortcut, Steers};
use crate::game::jobs::Job;
use crate::game::rest::{Need, Wake};
use crate::game::theme::binding::{self, enabled_if, says};
use crate::game::theme::widgets::{button, main_button};
use crate::game::theme::{Tempo, say};
use crate::rules::Rng;
use crate::{Move, Player, Status, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transport>().add_plugins(binding::plugin::<Transport>);
    app.add_systems(OnExit(Screen::Playing), |mut transport: ResMut<Transport>| {
        *transport = default()
    });
    app.add_systems(Update, hasten.in_set(Frame::Intend)).add_observer(put_cursor_away);
}

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        choose_move::<M>.run_if(is_settled).in_set(Frame::Judge).in_set(InPlay::of::<M>()),
    );
}

/// Who moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pilot {
    Player,
    WinningLine,
    Bot(Player),
    Replay,
}

/// The controls of a game that is watched.
#[derive(Resource, Default)]
struct Transport {
    is_stopped: bool,
    /// Single moves that were asked for and are still to come.
    steps: u32,
    /// An index into [`SPEEDS`].
    gear: usize,
}

const SPEEDS: [u32; 3] = [1, 2, 4];
/// Seconds between a board coming to rest and the next move, for the eye to follow.
const BREATH: f32 = 0.35;

pub(super) fn controls(buttons: &mut ChildSpawnerCommands) {
    let set =
        |change: fn(&mut Transport)| move |world: &mut World| change(&mut world.resource_mut());
    let label = says(
        |transport: &Transport| if transport.is_stopped { say!("play") } else { say!("stop") },
    );
    let speed = says(|transport: &Transport| say!("speed", times = SPEEDS[transport.gear]));
    let back = move |world: &mut World| {
        set(|transport| transport.is_stopped = true)(world);
        ask(Intent::Undo)(world);
    };
    buttons.spawn(main_button(
        label,
        Shortcut::Key('S'),
        set(|transport| transport.is_stopped ^= true),
    ));
    buttons.spawn(button(
        speed,
        Shortcut::Key('F'),
        set(|transport| transport.gear = (transport.gear + 1) % SPEEDS.len()),
    ));
    buttons.spawn((
        button(say!("back"), Shortcut::Key('Z'), back),
        enabled_if(|standing: &Standing| standing.has_past),
    ));
    buttons.spawn(button(
        say!("step"),
        Shortcut::Key('Y'),
        set(|transport| (transport.is_stopped, transport.steps) = (true, transport.steps + 1)),
    ));
}

/// Nobody picks tiles in a game that is watched.
fn put_cursor_away(
    area: On<Add, BoardArea>,
    mut commands: Commands,
    round: If<Res<Round>>,
    screen: Res<State<Screen>>,
) {
    if *screen == Screen::Playing && round.pilot != Pilot::Player {
        commands.entity(area.entity).remove::<Steers>();
    }
}

fn hasten(transport: Res<Transport>, mut tempo: ResMut<Tempo>) {
    tempo.hasten(SPEEDS[transport.gear] as f32);
}

fn choose_move<M: Playable>(
    mut commands: Commands,
    (session, round, tempo): (Res<Session<M>>, Res<Round>, Res<Tempo>),
    (mut transport, mut intents, mut notice): (ResMut<Transport>, ResMut<Intents>, ResMut<Notice>),
    mut wake: ResMut<Wake>,
    mut waited: Local<f32>,
) {
    let game = session.game().clone();
    let has_next = match round.pilot {
        Pilot::Player => return,
        Pilot::Replay => session.next_action().is_some(),
        _ => game.status() == Status::Playing,
    };
    let (made, all) = (session.turn().0, session.actions().len());
    if round.pilot == Pilot::Replay {
        notice.set_if_neq(Notice(Some(say!("replay-place", made = made, all = all))));
    }
    if !has_next {
        transport.steps = 0;
    }
    if !has_next || transport.is_stopped && transport.steps == 0 {
        return;
    }
    wake.need(Need::Frame);
    *waited += tempo.seconds;
    if *waited < BREATH && transport.steps == 0 {
        return;
    }
    (*waited, transport.steps) = (0.0, transport.steps.saturating_sub(1));
    let (on_line, bot) = match round.pilot {
        Pilot::Replay => {
            return intents.0.push_back(
                session.next_action().and_then(M::move_of).map_or(Intent::Redo, Intent::Play),
            );
        }
        Pilot::Bot(bot) => (None, bot),
        _ => (session.verdict().and_then(Verdict::first_move), Player::Expert),
    };
    let mut rng = Rng::new(round.seed.branch(session.turn().0 as u64));
    let work = move || on_line.or_else(|| M::move_of(&game.choose(bot, &mut rng)?));
    commands.spawn((Job::new(work, make_move), Holds, DespawnOnExit(Screen::Playing)));
}

fn make_move(In(chosen): In<Option<Move>>, mut intents: ResMut<Intents>) {
    intents.0.extend(chosen.map(Intent::Play));
}
