//! `duilian completions`: a script that lets a shell complete the commands.

use std::process::ExitCode;

use clap::{Args, Command};
use clap_complete::Shell;

use super::output::{Outcome, print};

#[derive(Args)]
#[command(
    after_help = "Example:\n  duilian completions fish > ~/.config/fish/completions/duilian.fish"
)]
pub(super) struct Completions {
    /// The shell that is to read the script
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: Command) -> Outcome {
        // The generator panics if a write fails, so it never gets the real output.
        let mut script = Vec::new();
        let name = program.get_name().to_owned();
        clap_complete::generate(self.shell, &mut program, name, &mut script);
        print(String::from_utf8_lossy(&script).trim_end())?;
        Ok(ExitCode::SUCCESS)
    }
}
