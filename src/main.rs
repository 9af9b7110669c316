//! The `duilian` program.

fn main() -> std::process::ExitCode {
    duilian::run()
}
