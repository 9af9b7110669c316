//! Choosing a race: the board, the opponent, the length of the match and pressure.

use bevy::prelude::*;

use super::catalog::Catalog;
use super::race_boards::{RaceBoard, race_boards};
use crate::Seed;
use crate::game::flow::{Screen, go};
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::persistence::SaveStore;
use crate::game::play::{ModeInfo, Modes, Origin, Round};
use crate::game::race::{BestOf, Bot, Opponent, Race, own_speed};
use crate::game::theme::binding::{self, says, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, Toast, say};
use crate::rules::Speed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choices>().add_plugins(binding::plugin::<Choices>);
    app.add_systems(OnEnter(Screen::Race), (list_boards, spawn).chain());
}

/// As they were last set. The numbers are places in their lists.
#[derive(Resource)]
struct Choices {
    mode: usize,
    /// The board that the player came from, which is listed first.
    brought: Option<Round>,
    boards: Vec<RaceBoard>,
    board: usize,
    rival: Rival,
    best_of: BestOf,
    has_pressure: bool,
}

/// An opponent, before its speed or its game is looked up.
#[derive(Clone, Copy, PartialEq)]
enum Rival {
    Bot(Bot),
    OwnBest,
    Person,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: 0,
            brought: None,
            boards: Vec::new(),
            board: 0,
            rival: Rival::Bot(Bot::Casual),
            best_of: BestOf::One,
            has_pressure: false,
        }
    }
}

/// Leads from a game to a race on its level, or from a replay to a race against it.
pub(super) fn race_button(round: &Round) -> impl Bundle + use<> {
    let (round, is_replay) = (round.clone(), round.origin == Origin::Replays);
    let label = if is_replay { say!("race-this-game") } else { say!("race-this-board") };
    button(label, Shortcut::Key('V'), move |world| {
        if let Some(game) = round.record.as_deref().filter(|_| is_replay) {
            return Race::against_ghost(game.clone()).begin(world);
        }
        choose_board(&round, world);
        go(Screen::Race)(world);
    })
}

/// Starts a race as if it had been chosen here, so that "Another race" offers the same choices.
pub(crate) fn begin_race(round: Round, opponent: Opponent, world: &mut World) {
    choose_board(&round, world);
    world.resource_mut::<Choices>().rival = match opponent {
        Opponent::Bot(bot, _) => Rival::Bot(bot),
        Opponent::Ghost(_) => Rival::OwnBest,
        Opponent::Person => Rival::Person,
    };
    Race::new(round, opponent).begin(world);
}

fn choose_board(round: &Round, world: &mut World) {
    let is_its = |mode: &ModeInfo| mode.profile.word == round.level.mode();
    let mode = world.resource::<Modes>().0.iter().position(is_its).unwrap_or_default();
    let mut choices = world.resource_mut::<Choices>();
    (choices.mode, choices.board, choices.brought) = (mode, 0, Some(round.clone()));
}

fn list_boards(mut choices: ResMut<Choices>, (modes, catalog): (Res<Modes>, Catalog)) {
    let brought = choices.brought.clone().map(RaceBoard::from);
    let listed = modes.0.get(choices.mode).map(|mode| race_boards(mode, &catalog));
    choices.boards = brought.into_iter().chain(listed.into_iter().flatten()).collect();
    choices.board = choices.board.min(choices.boards.len().saturating_sub(1));
}

fn spawn(mut commands: Commands, modes: Res<Modes>) {
    let names = Vec::from_iter(modes.0.iter().map(|mode| (mode.profile.name)()));
    let count = names.len();
    let mode = says(move |it: &Choices| names.get(it.mode).cloned().unwrap_or_default());
    let mode = stepper(say!("field-game"), mode, WIDTH, move |world, adjust| {
        let mut it = world.resource_mut::<Choices>();
        (it.mode, it.board, it.brought) = (adjust.round(it.mode, count.max(1)), 0, None);
        _ = world.run_system_cached(list_boards);
    });
    let board = setting(
        say!("race-board"),
        |it| it.boards.get(it.board).map(|board| board.name.clone()).unwrap_or_default(),
        |it, adjust| it.board = adjust.round(it.board, it.boards.len().max(1)),
    );
    let rival = setting(
        say!("race-opponent"),
        |it| it.rival.name(),
        |it, adjust| it.rival = next(&Rival::all(), it.rival, adjust),
    );
    let best_of = setting(
        say!("race-match"),
        |it| it.best_of.name(),
        |it, adjust| it.best_of = next(&BestOf::ALL, it.best_of, adjust),
    );
    let pressure = setting(
        say!("race-pressure"),
        |it| say!("field-word", word = it.has_pressure.to_string()),
        |it, _| it.has_pressure ^= true,
    );
    // A ghost has one game, and nothing can disturb it.
    let unless_ghost = || shown_if(|it: &Choices| it.rival != Rival::OwnBest);
    let about = Node { min_height: px(60), ..default() };
    let sheet = Node { width: px(560), padding: UiRect::all(px(32)), ..column(14.0) };
    commands.spawn((centred(full(default())), DespawnOnExit(Screen::Race))).with_child((
        panel(sheet),
        children![
            (HEADING.text(say!("race")), CENTRED),
            (BODY.text(say!("race-motto")), CENTRED),
            mode,
            board,
            rival,
            (
                Node { height: px(74), flex_shrink: 0.0, ..column(14.0) },
                children![(best_of, unless_ghost()), (pressure, unless_ghost())]
            ),
            (SMALL.bundle(), says(Choices::about), CENTRED, about),
            main_button(say!("race-start"), Shortcut::Enter, start),
            (
                evenly(8.0),
                children![open_button(), button(say!("back"), Shortcut::Escape, go(Screen::Title))]
            ),
        ],
    ));
}

const WIDTH: f32 = 270.0;

fn setting(
    label: Phrase,
    read: fn(&Choices) -> Phrase,
    change: fn(&mut Choices, Adjust),
) -> impl Bundle {
    stepper(label, says(read), WIDTH, move |world, adjust| {
        change(&mut world.resource_mut(), adjust)
    })
}

fn next<T: Copy + PartialEq>(all: &[T], now: T, adjust: Adjust) -> T {
    all[adjust.round(all.iter().position(|&it| it == now).unwrap_or_default(), all.len())]
}

impl Rival {
    fn all() -> Vec<Self> {
        Bot::ALL.map(Self::Bot).into_iter().chain([Self::OwnBest, Self::Person]).collect()
    }

    fn name(self) -> Phrase {
        match self {
            Self::Bot(bot) => bot.name(),
            Self::OwnBest => say!("race-own-best"),
            Self::Person => say!("race-person"),
        }
    }
}

impl Choices {
    fn about(&self) -> Phrase {
        let rival = match self.rival {
            Rival::Bot(Bot::MyPace) => say!("race-about-my-pace"),
            Rival::Bot(_) => say!("race-about-bot"),
            Rival::OwnBest => return say!("race-about-ghost"),
            Rival::Person => say!("race-about-person"),
        };
        if self.has_pressure {
            say!("two-sentences", first = rival, second = say!("race-about-pressure"))
        } else {
            rival
        }
    }
}

fn start(world: &mut World) {
    let (choices, saves) = (world.resource::<Choices>(), world.resource::<SaveStore>());
    let Some(RaceBoard { round, .. }) = choices.boards.get(choices.board) else { return };
    let round = if round.can_redeal() { round.redealt(Seed::fresh()) } else { round.clone() };
    let against =
        |it| Race::new(round.clone(), it).with_rules(choices.best_of, choices.has_pressure);
    match choices.rival {
        Rival::Bot(Bot::MyPace) => {
            let (race, home) = (against(Opponent::bot(Bot::MyPace)), saves.home.clone());
            let work = move |_: &_| (race, own_speed(&home, round.level.mode()));
            world.spawn((Job::new(work, begin_at_speed), DespawnOnExit(Screen::Race)));
        }
        Rival::Bot(bot) => against(Opponent::bot(bot)).begin(world),
        Rival::Person => against(Opponent::Person).begin(world),
        Rival::OwnBest => match round.key().and_then(|key| saves.load_best_game(key)) {
            Some(best) => Race::against_ghost(best).begin(world),
            None => world.trigger(Toast(say!("race-no-best"))),
        },
    }
}

fn begin_at_speed(In((mut race, speed)): In<(Race, Option<Speed>)>, world: &mut World) {
    race.opponent = Opponent::Bot(Bot::MyPace, speed);
    race.begin(world);
}
