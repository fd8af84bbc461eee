//! The catalogue and `check`, through the command line.

mod backup;
mod check;
mod comparing;
mod durability;
mod groups;
mod import;
mod names;
#[path = "../common/program.rs"]
mod program;
mod protected;
mod safe_text;
mod tables;
mod variations;

use std::path::PathBuf;

use program::{Folder, PROGRAM, Run, finish, public_data};

const CLUB: &str = r#"[Event "Marshall Club Blitz Competition"]
[Date "1997.03.01"]
[White "Ann"]
[Black "Bob"]
1. e4 e5 2. Nf3 Nc6 *

[Event "Marshall Club Blitz Competition"]
[Date "1997.??.??"]
1. Nf3 Nc6 2. e4 e5 3. Bb5 *

[Event "Marshall Club Blitz Competition"]
[Date "1998.01.01"]
1. c4 *

[Event "marshall club  blitz competition"]
[Date "1997.03.02"]
1. d4 d5 *
"#;
const CLUB_1997: &str = "Marshall Club Blitz Competition, 1997";

impl Folder {
    fn as_joe(&self, args: &[&str]) -> Run {
        finish(self.command(PROGRAM).env("POSNAME_USER", "joe").args(args), b"")
    }

    /// The lines that a command prints, which must succeed.
    #[track_caller]
    fn lines(&self, args: &[&str]) -> Vec<String> {
        let run = self.as_joe(args);
        assert_eq!(run.status, 0, "{args:?}: {}", run.err);
        run.out.lines().map(String::from).collect()
    }

    /// One column of what a command prints.
    #[track_caller]
    fn column(&self, index: usize, args: &[&str]) -> Vec<String> {
        self.lines(args).iter().map(|line| line.split('\t').nth(index).unwrap().into()).collect()
    }

    #[track_caller]
    fn fails(&self, args: &[&str], message: &str) {
        let run = self.as_joe(args);
        assert!(run.status == 1 && run.err.contains(message), "{args:?}: {run:?}");
    }

    #[track_caller]
    fn assert_names(&self, name: &str, input: &str) {
        assert_eq!(self.lines(&["name", name]), self.lines(&["name", input]), "{name}");
    }

    #[track_caller]
    fn export(&self) -> Vec<String> {
        self.lines(&["catalog", "export"])
    }

    fn catalog(&self) -> PathBuf {
        self.path().join("catalog.db")
    }

    fn file_count(&self) -> usize {
        self.path().read_dir().unwrap().count()
    }
}
