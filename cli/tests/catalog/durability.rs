#![cfg(unix)]

use std::fs;
use std::io::Write;

use crate::{Folder, PROGRAM, Run, finish};

/// Distinct games of about `bytes` each.
fn games(count: usize, bytes: usize) -> String {
    let note = "x".repeat(bytes);
    let game = |round: usize| {
        let moves = ["1. e4 e5", "1. d4 d5", "1. c4"][round % 3];
        format!("[Event \"Open\"]\n[Round \"{round}\"]\n[Note \"{note}\"]\n{moves} *\n")
    };
    (0..count).map(game).collect()
}

/// Runs a command whose files cannot grow past so many blocks of 512 bytes. The write that tries
/// kills it on the spot, unless the shell is told to ignore that, when it fails as on a full disk.
fn cramped(folder: &Folder, trap: &str, blocks: u64, command: &str) -> Run {
    let script = format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" catalog {command}");
    finish(folder.command("sh").args(["-c", &script, PROGRAM]), b"")
}

fn marked_folder() -> (Folder, Vec<String>) {
    let folder = Folder::with(&[("open.pgn", games(300, 2000).as_bytes())]);
    folder.lines(&["catalog", "mark", "e4"]);
    let export = folder.export();
    (folder, export)
}

#[test]
fn a_kill_at_any_write_loses_nothing() {
    let (folder, before) = marked_folder();
    for blocks in [1, 9, 20, 60, 150, 250, 400, 800, 1200] {
        assert_eq!(cramped(&folder, "", blocks, "import open.pgn").status, -1, "{blocks} blocks");
        assert_eq!(folder.export(), before, "{blocks} blocks");
    }
    folder.lines(&["catalog", "import", "open.pgn"]);
    assert_eq!(folder.lines(&["name", "Open"]).len(), 300);
}

#[test]
fn a_kill_while_the_file_is_made_leaves_it_usable() {
    for blocks in [0, 1, 8, 12, 40, 100] {
        let folder = Folder::with(&[]);
        assert_eq!(cramped(&folder, "", blocks, "mark e4").status, -1);
        assert_eq!(folder.lines(&["name", "The Immortal"]).len(), 1);
        assert_eq!(folder.lines(&["catalog", "mark", "e4"]), ["joe/1"]);
    }
}

#[test]
fn a_kill_after_the_import_outgrew_its_cache_loses_nothing() {
    let (folder, before) = marked_folder();
    let log = folder.path().join("catalog.db-wal");
    let size = || {
        [&folder.catalog(), &log]
            .map(|file| file.metadata().map_or(0, |it| it.len()))
            .iter()
            .sum::<u64>()
    };
    let (old_size, batch) = (size(), games(8, 500_000));
    let mut child = folder.command(PROGRAM).args(["catalog", "import", "-"]).spawn().unwrap();
    for number in (0..1000).take_while(|_| size() == old_size) {
        let batch = batch.replace("Open", &format!("Open {number}"));
        child.stdin.as_mut().unwrap().write_all(batch.as_bytes()).unwrap();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(size() > old_size);
    assert_eq!((folder.export(), size()), (before, old_size));
}

#[test]
fn a_full_disk_loses_nothing() {
    let (folder, before) = marked_folder();
    for blocks in [1, 20, 250, 800] {
        let run = cramped(&folder, "trap '' XFSZ;", blocks, "import open.pgn");
        assert!(run.status == 1 && run.err.contains("catalog.db: "), "{run:?}");
        assert_eq!(folder.export(), before);
    }
}

#[test]
fn a_full_disk_can_be_read() {
    let (folder, before) = marked_folder();
    let read = |blocks| cramped(&folder, "trap '' XFSZ;", blocks, "export");
    for blocks in [0, 1, 20] {
        assert_eq!(read(blocks).out.lines().collect::<Vec<_>>(), before, "{:?}", read(blocks));
    }
    // A kill just before the log is copied into the file leaves the last write only in the log.
    assert_eq!(cramped(&folder, "", 100, "mark d4").status, -1);
    let export = read(0).out;
    assert_eq!(export.lines().collect::<Vec<_>>(), folder.export());
}

#[test]
fn a_damaged_file_is_not_exported() {
    let (folder, _) = marked_folder();
    let whole = fs::read(folder.catalog()).unwrap();
    // Each page in turn claims to hold no rows. Many are of indexes that an export never reads.
    let is_leaf_with_rows = |&page: &usize| [10, 13].contains(&whole[page]) && whole[page + 4] > 0;
    for page in (4096..whole.len()).step_by(4096).filter(is_leaf_with_rows) {
        let mut bytes = whole.clone();
        bytes[page + 3..page + 5].fill(0);
        fs::write(folder.catalog(), bytes).unwrap();
        let run = folder.run(&["catalog", "export"]);
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains("damaged"), "{run:?}");
    }
}

#[test]
fn eight_processes_get_distinct_gapless_numbers() {
    let folder = Folder::with(&[]);
    let mut marks: Vec<_> = std::thread::scope(|scope| {
        let folder = &folder;
        let mark = move |index| {
            (0..5).map(move |_| {
                (folder.lines(&["catalog", "mark", &format!("chess/{index}")]).remove(0), index)
            })
        };
        let workers: Vec<_> =
            (0..8).map(|index| scope.spawn(move || mark(index).collect::<Vec<_>>())).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    marks.sort_by_key(|(name, _)| (name.len(), name.clone()));
    assert!(
        marks
            .iter()
            .map(|(name, _)| name.clone())
            .eq((1..=40).map(|number| format!("joe/{number}")))
    );
    assert!(
        marks.iter().map(|(_, index)| format!("chess/{index}")).eq(folder.lines(&["name", "joe"]))
    );
}

#[test]
fn a_foreign_or_newer_file_is_left_untouched() {
    let (folder, _) = marked_folder();
    let ours = fs::read(folder.catalog()).unwrap();
    let patched = |changes: &[(usize, u8)]| {
        let mut bytes = ours.clone();
        changes.iter().for_each(|&(offset, byte)| bytes[offset] = byte);
        bytes
    };
    // SQLite's header has the journal mode at 18 and 19, the version at 60, and the owner at 68.
    for (bytes, message) in [
        (b"x".to_vec(), "not a posname catalogue"),
        (games(3, 100).into_bytes(), "not a posname catalogue"),
        (patched(&[(68, 0)]), "not a posname catalogue"),
        (patched(&[(68, 0), (18, 2), (19, 2)]), "not a posname catalogue"),
        (patched(&[(63, 4), (18, 2), (19, 2)]), "needs a newer posname"),
        (ours[..ours.len() / 2].to_vec(), "damaged"),
    ] {
        fs::write(folder.catalog(), &bytes).unwrap();
        for command in [
            &["name", "The Immortal"][..],
            &["catalog", "mark", "e4"],
            &["catalog", "import", "open.pgn"],
        ] {
            folder.fails(command, message);
        }
        folder.assert_names("e4", "chess/8");
        assert!(
            fs::read(folder.catalog()).unwrap() == bytes && folder.file_count() == 2,
            "{message}"
        );
    }
}
