//! Hostile sizes, under caps on memory and processor time that only quadratic work would reach.
#![cfg(target_os = "linux")]

#[path = "common/program.rs"]
mod program;

use program::{Folder, PROGRAM, Run, finish};

const MILLION: usize = 1_000_000;

fn capped(input: impl AsRef<[u8]>) -> Run {
    let script = "ulimit -d 400000 && ulimit -t 100 && exec \"$0\" name --threads 1 -";
    finish(Folder::with(&[]).command("sh").args(["-c", script, PROGRAM]), input.as_ref())
}

fn assert_refused(input: impl AsRef<[u8]>, limit: &str, still_named: &str) {
    let run = capped(input);
    assert!(
        run.status == 1 && run.err.contains(&format!("limit of {limit}")),
        "{}: {}",
        run.status,
        run.err
    );
    assert_eq!(run.out, still_named);
}

#[test]
fn a_million_nested_brackets() {
    let close = ")".repeat(MILLION);
    assert_refused(format!("{}{close}(;AB[aa])", "(;".repeat(MILLION)), "100000", "go/111I\t-:2\n");
    assert_refused(
        format!("1. e4 {}{close} * 1. d4", "(".repeat(MILLION)),
        "100000",
        "chess/6\t-:2\n",
    );
}

#[test]
fn a_100_mb_comment() {
    let comment = "x".repeat(100 * MILLION);
    let games = format!("[Event \"A\"]\n1. e4 {{{comment}}} *\n[Event \"B\"]\n1. d4 *");
    assert_refused(&games, "64 MiB", "chess/6\t-:2\n");
    assert_refused(zstd::encode_all(games.as_bytes(), 1).unwrap(), "64 MiB", "chess/6\t-:2\n");
    assert_refused(format!("(;C[{comment}])"), "64 MiB", "");
}

#[test]
fn a_file_with_no_line_end() {
    assert_refused(format!("chess{}", "/0".repeat(10 * MILLION)), "1 MiB", "");
    assert_refused(format!("[Event \"{}\"]\n1. e4", "x".repeat(2 * MILLION)), "1 MiB", "");
    assert_eq!(capped("[Event \"?\"] 1. e4 * ".repeat(50_000)).out.lines().count(), 50_000);
}

#[test]
fn small_input_that_expands() {
    assert_refused(format!("(;SZ[36]AB{})", "[aa:JJ]".repeat(1000)), "1000000", "");
    let xml = format!("<puzzle>{}</puzzle>", " ".repeat(20 * MILLION));
    assert_refused(zstd::encode_all(xml.as_bytes(), 1).unwrap(), "16 MiB", "");
}

#[test]
fn time_is_linear_below_the_limits() {
    let depth = 90_000;
    for (input, items) in [
        (format!("{}(;AB[aa]){}", "(;".repeat(depth), "(;AB[bb]))".repeat(depth)), depth + 1),
        (format!("(;AB[aa]C[{}])", "]) [(".repeat(MILLION / 2)), 1),
        (format!("(;AB[aa]C[{}x])", "\\".repeat(4 * MILLION)), 1),
        (format!("1. e4 {{{}}} *", "[Event \"".repeat(MILLION / 2)), 1),
        (format!("1. P-K4 {}", "N - KB3 N-KB3 N-KN1 N-KN1 ".repeat(10_000)), 1),
    ] {
        let run = capped(input);
        assert_eq!((run.status, run.out.lines().count()), (0, items), "{}", run.err);
    }
}
