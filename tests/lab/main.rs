//! The lab's commands, run as a program.

mod duel;
mod life;
mod necro;
mod sea;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;

/// Runs the lab with these words, and then these paths.
fn run(words: &str, paths: &[&Path]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lab")).args(words.split(' ')).args(paths).output().unwrap()
}

/// The output of a command that succeeds.
fn printed(words: &str, paths: &[&Path]) -> String {
    let Output { status, stdout, stderr } = run(words, paths);
    assert!(status.success(), "{words}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn report(words: &str, paths: &[&Path]) -> Value {
    serde_json::from_str(&printed(words, paths)).unwrap()
}

/// Checks the output against a form, in which `#` is any one digit and `*` is any whole number.
#[track_caller]
fn assert_prints(words: &str, paths: &[&Path], form: &str) {
    let line = printed(words, paths);
    let is_digit = |sign: char| sign.is_ascii_digit();
    let rest = form.chars().try_fold(line.as_str(), |rest, wanted| match wanted {
        '#' => rest.strip_prefix(is_digit),
        '*' => rest.strip_prefix(is_digit).map(|rest| rest.trim_start_matches(is_digit)),
        _ => rest.strip_prefix(wanted),
    });
    assert_eq!(rest, Some("\n"), "{line} is not of the form {form}");
}

/// Checks that the lab ends with status 1, prints no report, and names the cause.
#[track_caller]
fn assert_refuses(words: &str, paths: &[&Path], cause: &str) {
    let Output { status, stdout, stderr } = run(words, paths);
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), stdout.len()), (Some(1), 0));
    assert!(message.contains(cause), "{message}");
}

/// Writes a scratch file. The tests run side by side, so each needs names of its own.
fn file(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content).unwrap();
    path
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
