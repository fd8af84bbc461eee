//! Runs each `console` block of the README and the manual, and compares what it prints.
//!
//! A page's commands share one folder and one catalogue. A line of `…` stands for any lines.
#![cfg(unix)]

#[path = "common/program.rs"]
mod program;

use std::fs;
use std::path::Path;

use program::{Folder, PROGRAM, finish};

fn fits(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["…", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

#[test]
fn the_examples_print_what_the_manual_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let search_path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let folders = ["docs", "docs/guide"].map(|folder| fs::read_dir(root.join(folder)));
    let pages = folders.into_iter().flatten().flatten().map(|entry| entry.unwrap().path());
    let (mut commands, mut wrong) = (0, Vec::new());
    for page in pages
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([root.join("README.md")])
    {
        let folder = Folder::with(&[]);
        std::os::unix::fs::symlink(root.join("examples"), folder.path().join("examples")).unwrap();
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<_> = example.lines().map(str::trim_end).collect();
            let mut shell = folder.command("sh");
            shell
                .env("PATH", &search_path)
                .env("POSNAME_USER", "joe")
                .args(["-c", &format!("exec 2>&1; {}", lines[0])]);
            let printed = finish(&mut shell, b"").out;
            if !fits(&lines[1..], &printed.lines().map(str::trim_end).collect::<Vec<_>>()) {
                wrong.push(format!("{}: $ {}\n{printed}", page.display(), lines[0]));
            }
            commands += 1;
        }
    }
    assert!(commands > 0 && wrong.is_empty(), "{}", wrong.join("\n"));
}
