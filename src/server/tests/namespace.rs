//! Running a test again, in a network namespace of its own that reaches nothing.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const PART: &str = "DUILIAN_TEST_PART";
const LEFT_BEHIND: &str = "DUILIAN_TEST_OUTER_NAMESPACE";

fn present_namespace() -> PathBuf {
    fs::read_link("/proc/self/ns/net").unwrap()
}

/// With a user namespace too, anyone may make one. Those within it need no other.
fn unshare() -> Command {
    let mut command = Command::new("unshare");
    if env::var_os(PART).is_none() {
        command.args(["--user", "--map-root-user"]);
    }
    let path = env::var("PATH").unwrap_or_default() + ":/usr/sbin:/sbin";
    command.arg("--net").env("PATH", path);
    command
}

pub(super) fn can_be_made() -> bool {
    let trial = unshare().args("ip link add one type veth peer name other".split(' ')).output();
    trial.is_ok_and(|trial| trial.status.success())
}

/// Runs the test of this full name in a new namespace, where it is to play `part`.
pub(super) fn run_again(test: &str, part: &str) -> Command {
    let mut command = unshare();
    command.arg(env::current_exe().unwrap()).args(["--exact", test, "--nocapture"]);
    command.env(PART, part).env(LEFT_BEHIND, present_namespace());
    command
}

/// The part that this process was run again for, once it is sure to be cut off from every network.
pub(super) fn own_part() -> Option<String> {
    let part = env::var(PART).ok()?;
    assert_ne!(present_namespace(), env::var_os(LEFT_BEHIND).unwrap());
    assert!(if_addrs::get_if_addrs().unwrap().is_empty(), "this namespace is not a new one");
    Some(part)
}

/// Runs `ip` once for each line.
pub(super) fn configure(lines: &str) {
    for line in lines.lines() {
        let status = Command::new("ip").args(line.split_whitespace()).status().unwrap();
        assert!(status.success(), "ip {line}");
    }
}
