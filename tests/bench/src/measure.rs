//! Counting instructions with callgrind, and timing.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::row::Work;

/// Callgrind counts only what runs inside this function.
#[inline(never)]
pub fn counted_region(work: &Work) {
    black_box(work());
}

/// Runs one side of a row in a new process under callgrind. The profile is left beside the
/// program as `ROW.SIDE.callgrind`, for `callgrind_annotate`.
pub fn instructions(row: &str, side: &str) -> u64 {
    let program = std::env::current_exe().expect("the program's own path");
    let profile = program.with_file_name(format!("{row}.{side}.callgrind"));
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=*counted_region*"])
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(program)
        .args(["--count", row, side])
        .output()
        .expect("valgrind should be installed");
    let log = String::from_utf8_lossy(&output.stderr);
    let count = log.lines().find_map(|line| line.split_once("Collected : ")?.1.parse().ok());
    count.filter(|_| output.status.success()).unwrap_or_else(|| panic!("callgrind failed:\n{log}"))
}

/// The best processor time of each work. On a busy machine, the clock would count against the
/// longer one, which is more often interrupted.
pub fn best_times(works: &[&Work]) -> Vec<Duration> {
    let (mut best, began, mut rounds) = (vec![Duration::MAX; works.len()], Instant::now(), 0);
    while rounds < 20 || began.elapsed() < Duration::from_secs(1) {
        for (work, best) in works.iter().zip(&mut best) {
            let start = ThreadTime::now();
            black_box(work());
            *best = start.elapsed().min(*best);
        }
        rounds += 1;
    }
    best
}
