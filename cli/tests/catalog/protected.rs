//! Reading a catalogue that cannot be written.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;

use posname::catalog::Catalog;

use crate::{Folder, PROGRAM, Run, finish};

const NOBODY: u32 = 65534;

/// A folder whose commands run as a user whom permissions bind, which root is not.
struct Home {
    folder: Folder,
    programs: Folder,
    is_root: bool,
}

impl Home {
    fn with_a_mark() -> Self {
        let (folder, programs) = (Folder::with(&[]), Folder::with(&[]));
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            chown(folder.path(), Some(NOBODY), None).unwrap();
            set_mode(programs.path(), 0o755);
            let copy = programs.path().join("posname");
            fs::hard_link(PROGRAM, &copy).or_else(|_| fs::copy(PROGRAM, copy).map(drop)).unwrap();
        }
        let home = Self { folder, programs, is_root };
        assert_eq!(home.run(&["catalog", "mark", "e4"]).out, "joe/1\n");
        home
    }

    fn run(&self, args: &[&str]) -> Run {
        let copy = self.programs.path().join("posname");
        let mut command =
            self.folder.command(if self.is_root { copy.to_str().unwrap() } else { PROGRAM });
        if self.is_root {
            command.uid(NOBODY);
        }
        finish(command.env("POSNAME_USER", "joe").args(args), b"")
    }

    /// A catalogue that stays open, so that its last mark is only in the log.
    fn writer(&self) -> Catalog {
        let mut writer = Catalog::open(self.folder.catalog()).unwrap();
        writer.set_player(Some("joe"));
        writer.mark(&posname::Value::parse("chess/6").unwrap()).unwrap();
        writer
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_protected_file_gets_nothing_beside_it() {
    let home = Home::with_a_mark();
    set_mode(&home.folder.catalog(), 0o444);
    assert_eq!(home.run(&["name", "joe/1"]).out, "chess/8\n");
    assert_eq!(home.run(&["catalog", "export"]).status, 0);
    assert!(home.run(&["catalog", "mark", "d4"]).err.contains("write-protected"));
    assert_eq!(home.folder.file_count(), 1);
    set_mode(&home.folder.catalog(), 0o644);
    assert_eq!(home.run(&["catalog", "mark", "d4"]).out, "joe/2\n");
}

#[test]
fn a_reader_of_a_protected_file_sees_what_is_in_the_log() {
    let home = Home::with_a_mark();
    let writer = home.writer();
    set_mode(&home.folder.catalog(), 0o444);
    assert_eq!(home.run(&["name", "joe/2"]).out, "chess/6\n");

    let copy = home.folder.path().join("copy.db");
    fs::copy(home.folder.catalog(), &copy).unwrap();
    fs::copy(home.folder.path().join("catalog.db-wal"), copy.with_extension("db-wal")).unwrap();
    drop(writer);
    assert_eq!(home.run(&["name", "joe/2", "--catalog", "copy.db"]).out, "chess/6\n");
    assert_eq!(home.folder.file_count(), 3);
}

#[test]
fn a_protected_log_that_was_left_behind_locks_nobody_out() {
    let home = Home::with_a_mark();
    for (name, len) in [("catalog.db-wal", 0), ("catalog.db-shm", 32768)] {
        let path = home.folder.path().join(name);
        fs::write(&path, vec![0; len]).unwrap();
        chown(&path, home.is_root.then_some(NOBODY), None).unwrap();
        set_mode(&path, 0o444);
    }
    assert_eq!(home.run(&["catalog", "mark", "d4"]).out, "joe/2\n");
}
