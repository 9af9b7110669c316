//! `duilian rate`: how hard levels are, measured by bots.

mod chart;
mod json;
mod names;
mod overview;
mod table;

use std::path::Path;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use rayon::ThreadPoolBuilder;

use super::levels::{DEFAULT_SEED, FoundLevels, ManyLevels};
use super::like::{Fit, Like, TimedGames};
use super::output::{Failure, Outcome, print};
use super::pace::Pace;
use super::progress::progress_bar;
use crate::level::{Level, counted, printable_path};
use crate::pack::{Entry, Pack};
use crate::rating::{Detail, MoveLimits, PuzzleEffort, Rating, Trial, Tuner};
use crate::rules::{Cancel, Player, Seed, Speed};
use names::name;

#[derive(Args)]
#[command(after_help = "Examples:
  duilian rate my.ron
  duilian rate my.ron --pace 0.5
  duilian rate levels --player typical
  duilian rate my.ron --like my-replays --json")]
pub(super) struct Rate {
    #[command(flatten)]
    levels: ManyLevels,
    /// How many games each bot plays of each level
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    plays: u32,
    /// Let only this bot play [default: all four]
    #[arg(long, value_parser = player_parser())]
    player: Option<Player>,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    like: Like,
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
        let games = self.like.read()?;
        let mut head = self.is_overview().then(|| overview::head(self.players()) + "\n");
        let mut status = ExitCode::SUCCESS;
        let mut has_lesson = false;
        let FoundLevels { files, packs } = self.levels.find();
        for file in files {
            let file = file.map_err(|folder| Failure::Input(folder.cause));
            let described = file.and_then(|Entry { file: path, level }| {
                let level = level?;
                has_lesson |= level.is_lesson();
                pool.install(|| self.report(&path, &level, &games, &packs))
            });
            match described.map(|text| print(head.take().unwrap_or_default() + &text)) {
                // A closed pipe must not hide an earlier level's failure.
                Ok(Err(_)) if status == ExitCode::FAILURE => break,
                Ok(printed) => printed?,
                Err(failure) => status = failure.report(),
            }
        }
        if self.is_overview() && has_lesson && status == ExitCode::SUCCESS {
            print(format!("\n{}", table::WORDS_UNKNOWN))?;
        }
        Ok(status)
    }

    /// Whether each level gets one line of a table, and not a full report.
    fn is_overview(&self) -> bool {
        !self.json && !self.levels.is_one_file()
    }

    /// Rates one level, and gives the text to print.
    fn report(
        &self,
        path: &Path,
        level: &Level,
        games: &TimedGames,
        packs: &[Pack],
    ) -> Result<String, Failure> {
        let fit = games.fit(path, level)?;
        let speed = match fit {
            Some(fit) => fit.speed,
            None => self.pace.at_or_usual(path, packs),
        };
        let rating = self.measure(level, speed);
        Ok(if self.json {
            json::object(path, level, Seed(self.seed), &rating, fit).to_string()
        } else if self.is_overview() {
            overview::line(path, &rating)
        } else {
            self.describe(path, level, &rating, fit)
        })
    }

    fn players(&self) -> &[Player] {
        self.player.as_ref().map_or(&Player::ALL[..], std::slice::from_ref)
    }

    fn measure(&self, level: &Level, speed: Speed) -> Rating {
        let players = self.players();
        let seed = Seed(self.seed);
        let progress = progress_bar(u64::from(self.plays) * players.len() as u64, "games");
        progress.set_message(level.name().to_owned());
        let trial = Trial::new(level, seed).at_speed(speed);
        let mut rating = Rating::new(level).at_speed(speed);
        for &player in players {
            // Games are played on past the limit only where a chart or a limit is drawn from that.
            let advises = player == Player::Typical || players == [Player::Casual];
            let has_curve = advises || (!self.json && self.levels.is_one_file());
            let detail = if has_curve { Detail::Full } else { Detail::Outcome };
            let finished = |games| progress.inc(games);
            rating.add(player, trial.play_in_parallel(player, self.plays, detail, finished));
        }
        if players.contains(&Player::Typical) {
            rating.set_puzzle_effort(PuzzleEffort::of(level, seed, &Cancel::default()));
            let tuner = Tuner { speed, seed, plays: self.plays };
            let limits_of = |moves| MoveLimits::of(level, moves, tuner, &Cancel::default());
            rating.set_move_limits(rating.tightest_limit().and_then(limits_of));
        }
        rating
    }

    fn describe(&self, path: &Path, level: &Level, rating: &Rating, fit: Option<Fit>) -> String {
        let seed = self.seed;
        let plays = counted(self.plays as usize, "play");
        let heading = format!("{} ({}), seed {seed}, {plays}", level.name(), printable_path(path));
        let mut parts = vec![heading, table::figures(rating), table::advice(level, rating, fit)];
        parts.extend(chart::draw(rating));
        parts.join("\n\n") + "\n"
    }
}

fn player_parser() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(Player::ALL.map(name)).try_map(|word| {
        Player::ALL.into_iter().find(|&player| name(player) == word).ok_or("no such bot")
    })
}
