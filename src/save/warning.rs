//! What a player is told about their files. Play goes on after each.

use std::path::PathBuf;

/// Something that went wrong with a stored file. Causes are in English, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// The file makes no sense, and is kept as it is.
    Damaged {
        path: PathBuf,
        cause: String,
        /// Where it is now, unless it could not be moved.
        set_aside: Option<PathBuf>,
        /// Whether a good copy stands in for it, so that nothing is lost.
        recovered: bool,
    },
    /// A newer release wrote the file. It is neither read nor written.
    Newer { path: PathBuf },
    /// The file is there but cannot be read, so it is not written either.
    CannotRead { path: PathBuf, cause: String },
    /// The disk is full, read-only or the like.
    CannotSave { path: PathBuf, cause: String },
    /// The game has outgrown the limits. What was saved before stays.
    TooLarge { path: PathBuf },
}

impl Warning {
    /// Whether a player who was told `earlier` would learn nothing from this.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        self == earlier
            || matches!((self, earlier), (Self::CannotSave { .. }, Self::CannotSave { .. }))
    }
}
