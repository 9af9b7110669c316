//! Restoring unfinished games beside those that are there.

use std::io;

use crate::level::ModeId;
use crate::save::{Home, Record, Store, recent_games, set_aside, unfinished_games};

pub(super) struct UnfinishedGames<'a> {
    home: &'a Home,
    store: &'a Store,
    /// The games that the player had before, whether unfinished or lately finished.
    known: Vec<Record>,
}

impl<'a> UnfinishedGames<'a> {
    pub(super) fn of(home: &'a Home, store: &'a Store) -> Self {
        store.flush();
        let recent = ModeId::ALL.into_iter().flat_map(|mode| recent_games(home, mode));
        let finished = recent.filter_map(|file| Record::read(home.storage().as_ref(), &file).ok());
        let known = unfinished_games(home).map(|unfinished| unfinished.game).chain(finished);
        Self { home, store, known: known.collect() }
    }

    /// Makes `game` the one in progress on its board. If that has another, `game` is set aside.
    pub(super) fn add_in_progress(&self, game: Record) -> io::Result<()> {
        let present = self.store.load_game(game.key_in_progress());
        if self.knows(&game) || present.is_some_and(|present| !game.goes_on_from(&present)) {
            return self.add_set_aside(&game);
        }
        self.store.save_game(game);
        Ok(())
    }

    pub(super) fn add_set_aside(&self, game: &Record) -> io::Result<()> {
        if self.knows(game) { Ok(()) } else { set_aside(self.home, game) }
    }

    /// Whether the player has this game already, perhaps with more moves.
    fn knows(&self, game: &Record) -> bool {
        self.known.iter().any(|known| known.key() == game.key() && known.goes_on_from(game))
    }
}
