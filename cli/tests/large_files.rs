//! Sharing out a large file, and reading it no more often than is needed.

#[path = "common/program.rs"]
mod program;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use posname::read::{Input, Inputs, Reader, Record};
use program::Folder;

#[test]
fn a_file_that_is_framed_in_parts_reads_as_one_that_is_not() {
    let pieces = [
        "[Event \"a\"]\n\n1. e4 e5 1-0\n\n",
        "[Event \"b\"]\n1. d4 {open 0-1\n",
        "[Event \"c\"]\n1. e4 (1. d4 *\n",
        "[Event \"d\"]\n1. e5 *\r\n",
        "[Site \"e\"]\n; 1-0\n",
        "1. c4 * (1. d4)\n",
        "prose *\n",
        "[Event \"f\"]\n1. Nf3\n",
    ];
    let mut seed = 1_u32;
    let mut next = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        pieces[(seed >> 29) as usize]
    };
    // The stretch with no tags has no safe place to cut.
    let mut games: String = (0..30_000).map(|_| next()).collect();
    games += &"1. e4 *\n".repeat(50_000);
    games.extend((0..30_000).map(|_| next()));
    let list = "chess/8\n\n# remark\nnonsense\r\n".repeat(30_000);

    for (name, text) in [("a.pgn", games), ("a.txt", list)] {
        let folder = Folder::with(&[(name, text.as_bytes())]);
        let path = folder.path().join(name);
        let outcome = |record: &Record| {
            (record.number(), record.read(&Default::default()).and_then(|item| item.address()))
        };
        let whole = Reader::open(&path, None).unwrap();
        let expected: Vec<_> = whole.map(|record| outcome(&record.unwrap())).collect();
        for threads in [1, 2, 5] {
            let inputs = Inputs::new([Input::new(&path)]);
            let mut found = Vec::new();
            let add =
                |batch: &mut Vec<_>, record: Result<&_, &_>| batch.push(outcome(record.unwrap()));
            let sink = |batch| {
                found.extend(batch);
                Ok::<_, ()>(ControlFlow::Continue(()))
            };
            inputs.threads(NonZeroUsize::new(threads)).run(add, sink).unwrap();
            assert!(found == expected, "{name} on {threads} threads");
        }
    }
}

#[test]
fn a_list_of_sources_reads_each_file_once() {
    let games = "1. e4 *\n1. d4 *\n".repeat(20_000);
    let mut archive = tar::Builder::new(Vec::new());
    for (path, text) in [("a.pgn", &games[..]), ("b.pgn", "1. c4 * 1. b4 *")] {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        archive.append_data(&mut header, path, text.as_bytes()).unwrap();
    }
    let archive = archive.into_inner().unwrap();
    let folder = Folder::with(&[("a.pgn", games.as_bytes()), ("t.tar", &archive)]);
    let sources = [
        "a.pgn:39999",
        "t.tar/b.pgn:2",
        "a.pgn:40000:1",
        "t.tar/a.pgn:40000",
        "a.pgn:39999",
        "t.tar/b.pgn:1",
    ];
    let singly: String = sources.iter().map(|source| folder.run(&["name", source]).out).collect();
    let run = folder.run(&[&["name"][..], &sources, &["a.pgn:40001"]].concat());
    assert!(run.out == singly && run.err.contains("there is no item 40001"), "{run:?}");

    let read = Arc::new(AtomicU64::new(0));
    let counter = read.clone();
    let inputs = sources.map(|source| Input::new(folder.path().join(source)));
    let mut inputs = Inputs::new(inputs).on_read(move |len| _ = counter.fetch_add(len, Relaxed));
    inputs
        .run(|(), record| assert!(record.is_ok()), |()| Ok::<_, ()>(ControlFlow::Continue(())))
        .unwrap();
    assert!(read.load(Relaxed) <= (games.len() + archive.len()) as u64);
}
