//! What all commands share: help, wrong calls, broken levels and pipes.

use std::io;

use super::{BROKEN, Folder, PAIRS, run};

#[test]
fn help_has_examples_and_version_has_the_number() {
    let folder = Folder::with(&[]);
    assert!(folder.run(&["--help"]).out.contains("duilian rate my.ron"));
    assert_eq!(
        folder.run(&["--version"]).out.trim(),
        concat!("duilian ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn completions_know_the_options_and_which_arguments_are_paths() {
    let folder = Folder::with(&[]);
    let script = |shell| folder.run(&["completions", shell]).out;
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(script(shell).contains("deny-warnings"), "{shell}");
    }
    assert!(script("zsh").contains("A level file:_files"));
    folder.run(&["completions", "dos"]).assert_says(2, "bash");
}

#[test]
fn the_program_and_each_command_have_a_man_page_among_the_games() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run(&["man-pages", "."]).status, 0);
    let page = |name| std::fs::read_to_string(folder.0.path().join(name)).unwrap();
    assert!(
        page("duilian.6").contains(r"duilian\-check(6)") && !page("duilian.6").contains("pages")
    );
    assert!(page("duilian-check.6").contains(r"deny\-warnings"));
    folder.run(&["man-pages", "nowhere"]).assert_says(1, "cannot write");
}

#[test]
fn a_wrong_call_exits_with_2_and_names_what_is_wrong() {
    for (command, option, value) in [
        ("show", "--seed", "many"),
        ("solve", "--moves", "1,1-1,3"),
        ("rate", "--plays", "0"),
        ("rate", "--plays", "99999999999"),
        ("rate", "--threads", "0"),
        ("rate", "--threads", "50000"),
        ("rate", "--player", "cheat"),
    ] {
        run(command, PAIRS, &[option, value]).assert_says(2, option);
    }
    Folder::with(&[]).run(&["check"]).assert_says(2, "PATH");
    Folder::with(&[]).run(&["chek"]).assert_says(2, "check");
}

#[test]
fn a_broken_level_is_reported_with_its_place_and_without_colour() {
    let window = cfg!(feature = "game").then_some("play");
    for command in ["show", "solve", "check", "rate"].into_iter().chain(window) {
        let run = run(command, BROKEN, &[]);
        run.assert_says(1, "a.ron:3:5");
        assert!(!run.err.contains('\x1b'));
    }
}

#[test]
fn a_missing_file_is_named() {
    for command in ["show", "solve", "check", "rate"] {
        Folder::with(&[]).run(&[command, "nowhere.ron"]).assert_says(1, "nowhere.ron");
    }
}

#[test]
fn a_closed_pipe_is_no_panic_and_hides_no_failure() {
    let folder = Folder::with(&[("a.ron", PAIRS), ("broken.ron", BROKEN)]);
    for (arguments, status) in [
        (["show", "a.ron"], 0),
        (["solve", "a.ron"], 0),
        (["rate", "a.ron"], 0),
        (["check", "a.ron"], 0),
        (["completions", "bash"], 0),
        (["rate", "--help"], 0),
        (["rate", "--wrong"], 2),
        (["check", "broken.ron"], 1),
        (["rate", "broken.ron"], 1),
    ] {
        let (_, pipe) = io::pipe().unwrap();
        let mut command = folder.command(&arguments);
        let ended = command.stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{arguments:?}");
    }
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_with_no_window_says_how_to_get_one() {
    let folder = Folder::with(&[("a.ron", PAIRS)]);
    for arguments in
        [&[][..], &["a.ron"], &["play", "a.ron"], &["edit", "a.ron"], &["race", "a.ron"]]
    {
        folder.run(arguments).assert_says(2, "--no-default-features");
    }
}

/// Elsewhere the shell does this.
#[cfg(windows)]
#[test]
fn a_wildcard_names_the_files_that_match_it() {
    let folder = Folder::with(&[("a.ron", PAIRS), ("b.ron", PAIRS), ("c.txt", BROKEN)]);
    assert_eq!(folder.run(&["check", "*.ron"]).out, "Checked 2 levels: 0 errors, 0 warnings\n");
}

#[test]
fn serve_says_what_is_wrong_with_the_folder_of_the_web_game_and_what_belongs_there() {
    let folder = Folder::with(&[("site.zip", ""), ("other/a.ron", PAIRS)]);
    for (web, cause) in
        [("nope", "no such folder"), ("site.zip", "not a folder"), ("other", "no `index.html`")]
    {
        let run = folder.run(&["serve", "--listen", "127.0.0.1:0", "--web", web]);
        for words in [web, cause, "`scripts/package web`"] {
            run.assert_says(1, words);
        }
    }
}
