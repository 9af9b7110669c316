//! `duilian import`: prints a level whose board was drawn elsewhere.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::levels::OneMode;
use super::output::{Outcome, print};
use crate::level::{Entries, content_of, import};

#[derive(Args)]
#[command(after_help = "Examples:
  duilian import link board.csv > board.ron
  duilian import swap shape.txt --mask > shape.ron
  duilian import link survey.csv --mask --empty NA > survey.ron")]
pub(super) struct Import {
    #[command(flatten)]
    mode: OneMode,
    /// A table as CSV, as TSV or parted by spaces, a map from Tiled as CSV, or an array
    file: PathBuf,
    /// Take the file as a shape: every cell that is not empty is dealt
    #[arg(long)]
    mask: bool,
    /// What stands for an empty cell, besides a blank [default: 0, or -1 in a map from Tiled]
    #[arg(long, value_name = "WORD,...", value_delimiter = ',', allow_hyphen_values = true)]
    empty: Vec<String>,
}

impl Import {
    pub(super) fn run(self) -> Outcome {
        let entries = if self.mask { Entries::Mask } else { Entries::Tokens };
        let content = content_of(&self.file)?;
        let level = import(self.mode.id, &self.file, &content, entries, &self.empty)?;
        print(level.text().trim_end()).map(|()| ExitCode::SUCCESS)
    }
}
