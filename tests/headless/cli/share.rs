//! `duilian share`, and a link given to the program.

use super::*;

const REPLAY: &str = include_str!("../../stored/2/replay-link.ron");

#[test]
fn a_link_is_the_site_and_the_code_and_differs_by_seed() {
    let code = run("share", DEALT, &["--seed", "7"]).out;
    assert!(code.starts_with("duilian1.") && code.ends_with(".end\n"), "{code}");
    let link = run("share", DEALT, &["--seed", "7", "--site", "https://example.org/play/"]).out;
    assert_eq!(link, format!("https://example.org/play/#{code}"));
    assert_ne!(run("share", DEALT, &["--seed", "8"]).out, code);
}

#[test]
fn a_replay_is_shared_under_its_senders_name() {
    let [lin, mei] = ["Lin", "Mei"].map(|name| run("share", REPLAY, &["--name", name]));
    assert!(lin.status == 0 && lin.out != mei.out, "{lin:?}");
}

#[test]
fn a_wrong_call_or_a_broken_level_prints_no_link() {
    run("share", DEALT, &["--site", "example.org"]).assert_says(2, "starts with `https://`");
    run("share", DEALT, &["--name", "Lin"]).assert_says(2, "leave out `--name`");
    run("share", REPLAY, &["--seed", "1"]).assert_says(2, "leave out `--seed`");
    run("share", BROKEN, &[]).assert_says(1, "secnds");
}

#[test]
fn a_link_that_was_cut_short_is_refused_before_any_window_opens() {
    let code = run("share", DEALT, &[]).out;
    Folder::with(&[]).run(&[&code[..40]]).assert_says(1, "cut short");
}
