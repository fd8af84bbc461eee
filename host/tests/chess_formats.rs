//! PGN and whole games in descriptive notation.

mod common;

use common::{first_error, names, options, records, results, warnings};
use posname::{ChessGame, ErrorKind, pgn};

fn same(text: &str, plain: &str) {
    assert_eq!(names(text), [posname::name(plain).unwrap()], "{text}");
}

#[test]
fn movetext_as_people_type_it() {
    for text in [
        "1.e4 e5 2.Nf3",
        "1 e4 e5 2 Nf3",
        "1. e4! ± 1… e5 $14 2. ♘f3 +- ½-½",
        "1. e4, e5 ; a remark\n% an escape\n2. Nf3 (2. f4 (2. d4 1-0)) [%clk 0:01:00] *",
        "My best game\nClub night, 1997\n\n1. e4 e5 [Diagram] 2. Nf3 1-0 Black resigned",
        "[Event “Curly”]\n1.\u{A0}e4\u{A0}e5 2. Nf3",
        "1. P - K 4  P - K 4\n2. Kt - K B 3  Resigns.",
        "1. P-K4 P-K4 2. Kt - K B 3.",
    ] {
        same(text, "chess/e4/e5/Nf3");
    }
}

#[test]
fn brackets_that_belong_to_a_move_are_no_variation() {
    same("[FEN \"4k3/P7/8/8/8/8/8/4K3 w - - 0 1\"]\n1. a8(N) Kd7", "chess/4k3P51K3/a8N/Kd7");
    same("1. P-Q4 P-Q4 2. Kt-KB3 Kt-KB3 3. Kt (B 3) - Q 2", "chess/d4/d5/Nf3/Nf6/Nfd2");
    same("1. e4 c5 2. e5 d5 3. exd6 e.p. e6", "chess/e4/c5/e5/d5/exd6/e6");
}

#[test]
fn the_rest_of_a_game_settles_an_ambiguous_move() {
    same("1. P-B4 P-K4 2. PxP", "chess/f4/e5/fxe5");
    same("1. P-B4 P-Q4 2. PxP", "chess/c4/d5/cxd5");

    let error = posname::name("1. P-B4 P-K4").unwrap_err();
    assert_eq!((error.kind(), error.column()), (ErrorKind::Ambiguous, Some(4)));
    assert!(error.message().ends_with("c4 or f4"), "{error}");
}

#[test]
fn ambiguous_algebraic_is_never_settled() {
    let error = first_error("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Nc3");
    assert!(
        error.starts_with("file:1:24: ply 5") && error.contains("b1") && error.contains("f3"),
        "{error}"
    );
}

#[test]
fn two_moves_are_never_joined_into_one() {
    assert_eq!(names("1. Nf3 d5 2. Nf3 e5"), ["error"]);
}

#[test]
fn a_word_in_another_alphabet_is_not_skipped_as_a_mark() {
    assert_eq!(names("1. e4 О-О e5"), ["error"]);
}

#[test]
fn a_wrong_move_is_blamed_whole() {
    let error = posname::name("1. P - K 4  P - K 4  2. K - B 5").unwrap_err();
    assert_eq!((error.kind(), error.column()), (ErrorKind::Illegal, Some(25)));
}

#[test]
fn moves_past_the_last_ply_wanted_do_not_matter() {
    let options = options(|options| options.max_ply = Some(2));
    assert_eq!(results("1. e4 e5 2. -- Nc6", &options), [Ok("chess/8/13".into())]);
}

#[test]
fn tags_stay_text_when_written() {
    let hostile = "a \"] \\ [FEN \"8/8\"]\n1. d4";
    let game = ChessGame::parse("chess/4k51R3K3-b/0/1").unwrap();
    let written =
        pgn::write(&game, &[("White".into(), hostile.into()), ("A\"]".into(), "b".into())]);
    assert_eq!(names(&written), [game.address()]);
    let tags = records(&written).remove(0).unwrap().tags();
    assert!(tags.contains(&("White".into(), hostile.replace('\n', " "))), "{tags:?}");
}

#[test]
fn every_short_tag_value_reads_back() {
    let game = ChessGame::parse("chess/8").unwrap();
    let symbols = ['"', '\\', ']', '[', ' ', 'a'];
    for number in 0..6_usize.pow(5) {
        let value = (0..5).map(|place| symbols[number / 6_usize.pow(place) % 6]).collect();
        let tag = ("Remark".to_owned(), value);
        let written = pgn::write(&game, std::slice::from_ref(&tag));
        assert_eq!(names(&written), ["chess/8"], "{written}");
        assert_eq!(records(&written).remove(0).unwrap().tags().last(), Some(&tag));
    }
}

#[test]
fn results_judgements_and_punctuation_of_other_tools() {
    for text in [
        &b"1. e4 e5 2. Nf3+/= 1 - 0"[..],
        b"1. e4= e5 2. Nf3+- 0:1\nLondon, 1851.",
        b"1. P\x96K4 1\x85 e5 2. Nf3 \xBD-\xBD",
        b"1. P-K4, P-K4; 2. Kt-KB3; a remark",
        b"1 P-K4 P-K4\n2 Kt-KB3",
    ] {
        assert_eq!(names(text), ["chess/8/13/26"], "{}", text.escape_ascii());
    }
}

#[test]
fn move_numbers_that_do_not_fit_get_a_warning() {
    assert_eq!(warnings("1. d4 d5  3. Nf3 Nf6\n2. c4 e6"), 1);
    assert_eq!(warnings("1. e4 {open e5 2. Nf3 {good} Nc6 3. Bc4 Nf6 4. d3"), 1);
    assert_eq!(warnings("1. e4 {a} 1... e5 (1... c5 2. Nf3 d6 3. d4) 2. Nf3"), 0);
    assert_eq!(warnings("1. e4 2. Nf6 2. Nc3"), 1);
    assert_eq!(warnings("2. Nf3"), 1);
    assert_eq!(warnings("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - -\"] 7... Kd7 8. e4"), 0);
    assert_eq!(warnings("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -\"] 7... e4 8. Kd7"), 1);
}

#[test]
fn a_move_may_have_any_number_of_marks() {
    same(&format!("1. P - K 4 e5{}", "!".repeat(100)), "e4 e5");
}

#[test]
fn a_null_move_is_no_punctuation() {
    assert!(first_error("1. e4 e5 2. d4 -- 3. d5 *").contains("a null move has no index"));
    assert_eq!(names("1. e4 e5 2. d4 <> 3. d5 *"), ["error"]);
    same("1. e4 - e5 2. d4 (2. -- d5)", "e4 e5 d4");
}

#[test]
fn tags_stay_with_their_moves() {
    let tags = "[Event \"a\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -\"]\n";
    let clean = format!("{tags}\n1. e4 *\n");
    let mailed: String = clean.lines().flat_map(|line| ["> ", line, "\n"]).collect();
    assert_eq!(names(&mailed), names(&clean));
    assert_eq!(*records(mailed).remove(0).unwrap().standalone(), *clean.trim_end().as_bytes());
    assert_eq!(names(format!("{tags}White to play and win\n1. e4 *")), ["error"]);
}

#[test]
fn after_tags_a_semicolon_always_begins_a_comment() {
    same("[Event \"a\"]\n1. e4 e5; 2. f4 is the gambit\n2. Nf3 *", "e4 e5 Nf3");
}

#[test]
fn text_copied_from_pages() {
    same("1.\ne4\ne5\n2.\nNf3\n", "e4 e5 Nf3");
    same("1. e4\u{2009}f5 2. Qh5† g6N 3. Qxg6+N", "e4 f5 Qh5 g6 Qxg6");
    for label in ["FEN: ", "fen ", "position fen "] {
        same(&format!("{label}6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"), "6k6ppp40R5K1");
    }
    same("[FEN \"8/P6k/8/8/8/8/8/K7 w - -\"] 1. a8N *", "chess/8P6k40K7/a8=N");
}

#[test]
fn a_damaged_game_does_not_pass_for_a_whole_one() {
    assert_eq!(
        names("[Event \"a\"]\n1. e4 {\n\u{FEFF}[Event \"b\"]\n1. d4 {x} d5"),
        ["error", "chess/6/11"]
    );
    assert_eq!(names("[Event \"a\"]\n[Bla"), ["error"]);
}

#[test]
fn a_game_keeps_the_comment_that_opens_it() {
    let text = "{Before}\n1. e4 e5 1-0";
    assert_eq!(records(text).remove(0).unwrap().bytes(), text.as_bytes());
}
