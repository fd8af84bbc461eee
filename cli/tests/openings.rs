//! Opening trees, books and repertoires, and chess patterns that are no whole position.

#[path = "common/program.rs"]
mod program;

use program::{Folder, public_data};

const GAMES: &[u8] = b"1. d4 d5 2. Nf3 Nf6 1-0
1. d4 d5 2. Nf3 c5 0-1
1. Nf3 d5 2. d4 Nf6 1/2-1/2
1. e4 d5 2. exd5 *
";

#[test]
fn a_tree_counts_by_position_and_goes_on_once_from_each() {
    let folder = Folder::with(&[("a.pgn", GAMES)]);
    let table =
        folder.run(&["find", "--next", "--depth", "4", "--min-games", "2", "chess", "a.pgn"]);
    let lines =
        "d4\t2\t1\t0\t1\nd4 d5\t2\t1\t0\t1\nd4 d5 Nf3\t2\t1\t0\t1\nd4 d5 Nf3 Nf6\t2\t1\t1\t0\n";
    assert_eq!(table.out, lines);

    folder.run(&["find", "--next", "chess", "a.pgn", "-o", "tree.pgn"]);
    let tree = std::fs::read_to_string(folder.path().join("tree.pgn")).unwrap();
    assert_eq!((tree.matches("Nf6").count(), tree.matches("transposes").count()), (1, 1), "{tree}");
    let run = folder.run(&["find", "--leaves", "tree.pgn", "a.pgn"]);
    assert!(run.out.is_empty() && run.err.contains("no game leaves"), "{run:?}");
}

#[test]
fn a_game_leaves_a_repertoire_after_its_last_position_there() {
    let folder =
        Folder::with(&[("a.pgn", GAMES), ("mine.pgn", b"1. d4 d5 2. Nf3 Nf6 (2... e6) *")]);
    let run = folder.run(&["find", "--leaves", "mine.pgn", "a.pgn"]);
    assert_eq!(run.out, "a.pgn:2:3\tc5\tNf6 e6\na.pgn:4:0\te4\td4\n");
    let run = folder.run(&["find", "--leaves", "mine.pgn", "a.pgn", "-o", "mine.pgn"]);
    assert!(run.status == 2 && run.err.contains("one of the inputs"), "{run:?}");
}

#[test]
fn a_go_tree_follows_one_corner_past_moves_elsewhere() {
    let games = b"(;RE[B+R];B[dd];W[pp];B[pd];W[fc];B[cf])(;RE[W+R];B[pp];W[dd];B[dp];W[qn];B[nq])";
    let folder = Folder::with(&[("a.sgf", games)]);
    let corner = format!("771{}", "-".repeat(17));
    let run = folder.run(&["find", "--next", "--depth", "4", &corner, "a.sgf"]);
    let last = "B D16, elsewhere, W F17, B C14\t2\t1\t0\t1";
    assert_eq!((run.out.lines().count(), run.out.lines().last()), (4, Some(last)), "{run:?}");
    let sgf = folder.run(&["find", "--next", "--as", "sgf", "--depth", "3", &corner, "a.sgf"]).out;
    let tree = posname::Tree::parse(&sgf).unwrap();
    let moves: Vec<_> = tree.root().main_line().filter_map(|node| node.move_name()).collect();
    assert_eq!(moves, ["B D16", "W pass", "W F17"], "{sgf}");
}

#[test]
fn calls_that_can_give_nothing_say_why() {
    let folder = Folder::with(&[("a.pgn", GAMES)]);
    for (arguments, why) in [
        (&["8/8/8/3N4/8/8/8/8"][..], "add --partial"),
        (&["--partial", "441---C-R"], "is for chess"),
        (&["--next", "--depth", "2", "KRvK"], "one position"),
        (&["--next", "--as", "sgf", "chess"], "--as pgn"),
        (&["--next", "--as", "polyglot", "-o", "book.pgn", "chess"], ".bin"),
        (&["KQvK", "-o", "none.pgn"], "no file is written"),
    ] {
        let run = folder.run(&[&["find"], arguments, &["a.pgn"]].concat());
        assert!(run.status != 0 && run.err.contains(why), "{run:?}");
    }
}

#[test]
#[ignore = "it reads public files"]
fn public_trees_begin_with_the_table_of_next_moves() {
    let folder = Folder::with(&[]);
    for (pattern, input, flag) in [
        ("771------F-I--------", "go/archives/tengen.tgz", "--any-colour"),
        ("1. e4", "chess/exports/lichess/lichess_2017_first2000.pgn", "--next"),
        ("chess", "chess/repertoire", "--variations"),
    ] {
        let rows = |depth| {
            let arguments = ["find", flag, "--depth", depth, pattern, &public_data(input)];
            let next = (flag != "--next").then_some("--next");
            let out = folder.run(&arguments.into_iter().chain(next).collect::<Vec<_>>()).out;
            let gap = if input.starts_with("go") { ',' } else { ' ' };
            let mut rows: Vec<_> =
                out.lines().filter(|it| !it.contains(gap)).map(String::from).collect();
            rows.sort();
            rows
        };
        assert!(
            !rows("1").is_empty() && rows("1") == rows("3"),
            "{input}: {:?} {:?}",
            rows("1"),
            rows("3")
        );
    }
}
