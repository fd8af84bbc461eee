//! The pictures, sheets and folders of `posname show`.

#[path = "common/program.rs"]
mod program;

use std::fs;

use program::Folder;

const PROBLEMS: &[u8] =
    b"(;GN[<i>One</i>]AB[bb]AW[ba]LB[cc:a]C[<b>Live</b>];B[ab];W[cb])(;AB[dd]AW[de])";

fn folder() -> Folder {
    Folder::with(&[("book.sgf", PROBLEMS), ("book.pgn", b"1. e4 e5 *")])
}

#[test]
fn a_picture_has_its_file_s_labels_and_on_request_its_moves() {
    let svg = |flags: &[&str]| {
        folder().run(&[&["show", "book.sgf:1", "--as", "svg"], flags].concat()).out
    };
    assert!(svg(&[]).contains(">a</text>") && !svg(&[]).contains(">2</text>"));
    assert!(svg(&["--numbers"]).contains(">2</text>"));
    assert!(svg(&["--coordinates", "--mark", "D16=x"]).contains(">16</text>"));
}

#[test]
fn a_sheet_numbers_its_items_and_ends_with_the_answers() {
    let puzzle = r#"[FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 7"] 7... Kh8 8. Ra8# *"#;
    let run = folder()
        .run(&["show", "book.sgf", puzzle, "book.pgn", "--as", "sheet", "--title", "A & B"]);
    let (questions, answers) = run.out.split_once("<h2>Answers</h2>").unwrap();
    for words in [
        "<h1>A &amp; B</h1>",
        "<b>1.</b> &lt;i&gt;One&lt;/i&gt;",
        "Black to play. &lt;b&gt;Live",
        "<b>2.</b> book 2",
        "Black to move.",
        "<b>4.</b> book 1",
    ] {
        assert!(questions.contains(words), "{words}: {run:?}");
    }
    assert!(answers.contains(">2</text>") && answers.contains("<p>7… Kh8 8. Ra8#"), "{answers}");
    assert_eq!(answers.matches("<figure").count(), 2);
}

#[test]
fn a_folder_gets_a_file_for_each_item() {
    let folder = folder();
    let run = folder.run(&["show", "book.sgf", "book.pgn", "-o", "out"]);
    assert_eq!(run.out, "out/book-1.svg\nout/book-2.svg\nout/book-1~2.svg\n");
    let written = fs::read_to_string(folder.path().join("out/book-2.svg")).unwrap();
    assert_eq!(written, folder.run(&["show", "book.sgf:2", "--as", "svg"]).out);
}

#[test]
fn a_flag_with_no_effect_is_a_wrong_call() {
    for flags in [&["--size", "100"][..], &["--title", "T"], &["--as", "sheet", "-o", "out"]] {
        assert_eq!(folder().run(&[&["show", "chess"], flags].concat()).status, 2, "{flags:?}");
    }
}

#[test]
fn a_tree_that_is_written_as_it_was_read_loses_no_field() {
    let run = folder().run(&["show", "(;RU[Japanese];B[aa])", "--variations", "--as", "sgf"]);
    assert!(run.out.contains("RU[Japanese]") && run.err.is_empty(), "{run:?}");
}
