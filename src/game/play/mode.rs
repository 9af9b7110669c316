//! What a mode tells the shared screens about itself.

use std::str::FromStr;
use std::time::Duration;

use bevy::prelude::*;

use super::{Briefing, EndlessRun, FieldEditor, Round, Session, Tools, main_board};
use crate::game::board::CellSprite;
use crate::game::theme::{Art, Phrase};
use crate::level::Draft;
use crate::rules::{Cancel, Cell, Deal, Grid, Kind};
use crate::save::{Day, Recorded};
use crate::{Level, Position, Seed};

/// A game that can be played in the window.
pub(crate) trait Playable: Recorded<Token: FromStr> {
    const PROFILE: ModeProfile;

    /// The sprites of a cell that holds `token`.
    fn sprites(token: Self::Token, cell: Cell) -> Vec<CellSprite>;

    /// Adds what no single token tells of this position: signs, and what spans several cells.
    fn add_signs(&self, _sprites: &mut Grid<Vec<CellSprite>>) {}

    /// The same for a level under edit.
    fn add_signs_of_draft(_draft: &Draft, _sprites: &mut Grid<Vec<CellSprite>>) {}

    /// The outline round a marked tile.
    fn halo() -> CellSprite;

    /// How much of the way from `deal` to the goal is gone, from 0 to 1, if there is a goal.
    fn share_done(&self, deal: &Self) -> Option<f32>;

    /// What the card before a level says.
    fn briefing(&self) -> Briefing;

    /// How many things are hidden from the player, which neither a hint nor an undo may give away.
    fn secrets(&self) -> usize {
        0
    }

    /// What good play has added to the time limit.
    fn time_earned(&self) -> Duration {
        Duration::ZERO
    }

    /// The shuffles that a cleared stage of the endless run hands on to the next.
    fn shuffles_to_carry(&self) -> u32 {
        0
    }
}

/// How a mode presents itself.
#[derive(Clone, Copy)]
pub(crate) struct ModeProfile {
    /// The word that its level files begin with. In lower case, it names their folder.
    pub(crate) word: &'static str,
    pub(crate) name: fn() -> Phrase,
    /// Its name in a second language, shown where there is a font for Chinese.
    pub(crate) other_name: fn() -> Phrase,
    pub(crate) tagline: fn() -> Phrase,
    /// Draws its emblem on the title screen.
    pub(crate) emblem: fn(&mut ChildSpawnerCommands),
    /// Room round its board, in cells.
    pub(crate) margin: f32,
    pub(crate) tools: fn() -> Tools,
    pub(crate) rules_pages: fn() -> Vec<RulesPage>,
    /// The text of a day's level. It must stay the same for everyone, and so in every release.
    pub(crate) daily: fn(Day) -> String,
    pub(crate) free_play: fn() -> FreePlay,
    pub(crate) endless_run: Option<EndlessRun>,
    pub(crate) race: RaceProfile,
}

/// A mode's part in a race.
#[derive(Clone, Copy)]
pub(crate) struct RaceProfile {
    /// Changes a level so that a race on it has an end, and leaves no board stuck.
    pub(crate) adapt: fn(&mut Draft),
    /// Fills one line with how the game on a board stands.
    pub(crate) figures: fn(&mut ChildSpawnerCommands, Entity, &Round),
}

/// A tab of the rules. It has room for twelve entries.
pub(crate) struct RulesPage {
    pub(crate) title: Phrase,
    pub(crate) entries: Vec<RuleEntry>,
}

/// One entry of a mode's page of rules.
pub(crate) struct RuleEntry {
    pub(crate) picture: Vec<Art>,
    pub(crate) text: Phrase,
}

impl RuleEntry {
    pub(crate) fn new(picture: impl Into<Vec<Art>>, text: Phrase) -> Self {
        Self { picture: picture.into(), text }
    }
}

/// The text of the level that free play starts from, and what the player may change in it.
pub(crate) struct FreePlay {
    pub(crate) level: String,
    pub(crate) presets: Vec<Preset>,
    pub(crate) editors: Vec<FieldEditor>,
}

/// A choice of free play that one press makes.
pub(crate) struct Preset {
    pub(crate) name: Phrase,
    pub(crate) level: String,
}

/// A level's `board` of equal rows.
pub(crate) fn dealt_rows(count: usize, row: String) -> String {
    format!("{:?}", vec![row.trim_end(); count])
}

/// The modes whose plugins were added, in that order.
#[derive(Resource, Default)]
pub(crate) struct Modes(pub(crate) Vec<ModeInfo>);

impl Modes {
    /// The mode whose level files begin with `word`.
    pub(crate) fn named(&self, word: &str) -> Option<&ModeInfo> {
        self.0.iter().find(|mode| mode.profile.word == word)
    }
}

/// A mode with its type erased, for screens that list them all.
#[derive(Clone, Copy)]
pub(crate) struct ModeInfo {
    pub(crate) profile: ModeProfile,
    /// A quick deal of the level, if it is of this mode.
    pub(crate) preview: fn(&Level) -> Option<Grid<Vec<CellSprite>>>,
    /// The deal that a player would get, as the kinds of its `?` cells in reading order.
    pub(crate) deal: fn(&Level, Seed, &Cancel) -> Option<Deal<Vec<Kind>>>,
    pub(crate) sprites_of_word: fn(&str, Cell) -> Option<Vec<CellSprite>>,
    pub(crate) add_signs_of_draft: fn(&Draft, &mut Grid<Vec<CellSprite>>),
    position: fn(EntityRef) -> Option<Position>,
}

impl ModeInfo {
    pub(crate) fn of<M: Playable>() -> Self {
        Self {
            profile: M::PROFILE,
            preview: |level| Some(sprites(&M::deal_unproved(M::setup(level)?, Seed(1)))),
            deal: |level, seed, cancel| {
                let setup = M::setup(level)?;
                let Deal { game, verdict } = M::deal_until(setup, seed, cancel);
                Some(Deal { game: game.dealt(setup, seed).into_kinds(), verdict })
            },
            sprites_of_word: |word, cell| Some(M::sprites(word.parse().ok()?, cell)),
            add_signs_of_draft: M::add_signs_of_draft,
            position: |board| Some(Position::of(M::clone(board.get::<Session<M>>()?.game()))),
        }
    }
}

/// The position of the level in play, by the rules. The entities may still be catching up with it.
/// Of several boards, it is the first's.
pub fn position(world: &World) -> Option<Position> {
    let board = main_board(world)?;
    world.get_resource::<Modes>()?.0.iter().find_map(|mode| (mode.position)(board))
}

/// The sprites of a whole position.
pub(crate) fn sprites<M: Playable>(game: &M) -> Grid<Vec<CellSprite>> {
    let board = game.board();
    let mut sprites = Grid::from_fn(board.size(), |cell| M::sprites(board[cell], cell));
    game.add_signs(&mut sprites);
    sprites
}
