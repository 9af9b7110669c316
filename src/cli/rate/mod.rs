//! `duilian rate`: how hard levels are, measured by bots.

mod chart;
mod json;
mod names;
mod table;

use std::path::Path;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;

use super::levels::{DEFAULT_SEED, ManyLevels};
use super::output::{Failure, Outcome, print};
use crate::level::{Level, counted, printable_path};
use crate::rating::{Detail, Rating, Trial};
use crate::rules::{Player, Seed};
use names::name;

#[derive(Args)]
#[command(after_help = "Examples:
  duilian rate my.ron
  duilian rate levels --player casual --plays 5000 --json")]
pub(super) struct Rate {
    #[command(flatten)]
    levels: ManyLevels,
    /// How many games each bot plays of each level
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    plays: u32,
    /// Let only this bot play [default: all three]
    #[arg(long, value_parser = player_parser())]
    player: Option<Player>,
    /// How many threads play; the figures are the same for any number [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
    /// The number that decides all deals and all that the bots do
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

impl Rate {
    pub(super) fn run(self) -> Outcome {
        let pool =
            ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        let pool = pool.map_err(|error| {
            Failure::WrongCall(format!("cannot start the threads ({error}); try fewer `--threads`"))
        })?;
        let files = self.levels.files();
        let with_chart = files.len() == 1 && !self.json;
        let mut status = ExitCode::SUCCESS;
        for file in files {
            let file = file.map_err(|folder| Failure::Input(folder.cause));
            match file.and_then(|path| Ok((Level::open(&path)?, path))) {
                Ok((level, path)) => {
                    let rating = pool.install(|| self.measure(&level, with_chart));
                    match print(self.describe(&path, &level, &rating, with_chart)) {
                        // A closed pipe must not hide an earlier level's failure.
                        Err(_) if status == ExitCode::FAILURE => break,
                        printed => printed?,
                    }
                }
                Err(failure) => status = failure.report(),
            }
        }
        Ok(status)
    }

    fn measure(&self, level: &Level, with_chart: bool) -> Rating {
        let players = self.player.as_ref().map_or(&Player::ALL[..], std::slice::from_ref);
        let progress = progress_bar(level, u64::from(self.plays) * players.len() as u64);
        let trial = Trial::new(level, Seed(self.seed));
        let mut rating = Rating::new(level);
        for &player in players {
            // Games are played on past the limit only where a chart or `moves` is drawn from that.
            let has_curve = with_chart || player == Player::Casual;
            let detail = if has_curve { Detail::Full } else { Detail::Outcome };
            let finished = |games| progress.inc(games);
            rating.add(player, trial.play_in_parallel(player, self.plays, detail, finished));
        }
        progress.finish_and_clear();
        rating
    }

    fn describe(&self, path: &Path, level: &Level, rating: &Rating, with_chart: bool) -> String {
        if self.json {
            return json::object(path, level, Seed(self.seed), rating).to_string();
        }
        let (seed, plays) = (self.seed, counted(self.plays as usize, "play"));
        let heading = format!("{} ({}), seed {seed}, {plays}", level.name(), printable_path(path));
        let mut parts = vec![heading, table::figures(rating), table::advice(rating)];
        parts.extend(with_chart.then(|| chart::draw(rating)).flatten());
        parts.join("\n\n") + "\n"
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(level: &Level, games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left")
        .expect("the template is well formed");
    ProgressBar::new(games).with_style(style).with_message(level.name().to_owned())
}

fn player_parser() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(Player::ALL.map(name)).try_map(|word| {
        Player::ALL.into_iter().find(|&player| name(player) == word).ok_or("no such bot")
    })
}
