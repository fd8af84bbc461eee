//! Files with slips in them, each beside the clean file that it must read as.

mod common;

use common::{first_error, names, options, public_folder, records, results, warnings};
use posname::Value;

#[track_caller]
fn assert_reads_as(sloppy: &str, clean: &[&str]) {
    let expected: Vec<_> = clean.iter().flat_map(names).collect();
    assert!(!expected.contains(&"error".into()), "{clean:?}");
    assert_eq!(names(sloppy), expected, "{sloppy}");
}

const ENDING: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

#[test]
fn movetext_loses_no_move() {
    for sloppy in [
        "1. e4$1e5 2. Nf3 *",
        "1. e4 $142e5 $10 2.Nf3±",
        "1. e4 1. e5 2. Nf3",
        "1. e4\n1. e5\n2. Nf3",
        "1. P-K4\n1. P-K4\n2. Kt-KB3",
        "1. e4 e5 2. Nf31/2-1/2",
        "1. e4 e5∞ 2. Nf3!⩲ 1-0 (2. f4 (2. d4)) ",
        "1. e4 e5 (1. ...) 2. Nf3 [%clk 0:01:00] *",
        "[Result \"0-0\"]\n1. e4 e5 2. Nf3 0-0",
        "[Event \"A\"]\n[Event \"B\"]\n[White \"C\"]\n[White Team \"D\"]\n[Black-Elo \"1\"]\n[Black \"E\"]\n1. e4 e5 2. Nf3",
        "[Event \"A long\nname\"]\n[Site\n  \"B\"]\n1. e4 e5 2. Nf3",
        "go/no-go, they said, of\nchess; and so\n[Event \"A\"]\n[Site \"B\"]\n1. e4 e5\n2. Nf3",
        "Some notes on\nchess, by a member.\n1. e4 e5\n2. Nf3",
        "Moves\n1. e4 e5\n2. Nf3",
    ] {
        assert_reads_as(sloppy, &["e4 e5 Nf3"]);
    }
    assert_reads_as("1. e4\n1. d4\n1. P-K4\n1. P-Q4", &["e4", "d4", "e4", "d4"]);
    let castled = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0";
    assert_reads_as(&format!("[Result \"0-0\"]\n{castled} 0-0"), &[castled]);
    assert_reads_as(&format!("[Result \"*\"]\n{castled}"), &[castled]);
}

#[test]
fn a_comment_between_tags_keeps_the_game_whole() {
    let sloppy =
        format!("[Event \"A\"]\n{{One.}}\n[FEN \"{ENDING}\"]\n{{Two.}}\n[White \"B\"]\n1. e4 *");
    assert_reads_as(&sloppy, &[&format!("{ENDING} e4")]);
    assert_reads_as("[Site \"A\"]\n{Not played.}\n\n[Site \"B\"]\n1. e4", &["chess", "e4"]);
}

#[test]
fn an_open_bracket_is_an_error() {
    for text in
        ["[Event \"A\"]\n1. e4 [%clk 1:00 e5 [%clk 1:00] 2. Nf3", "1. e4 [Diagram e5\n2. Nf3"]
    {
        assert!(first_error(text).contains("'[' is never closed"), "{text}");
    }
}

#[test]
fn a_fen_with_moves_is_a_game_and_with_operations_a_position() {
    let game = format!("[FEN \"{ENDING}\"]\n1. e4 Kd7");
    for moves in ["e2e4 e8d7", "moves e2e4 e8d7", "1. e4 Kd7 *", "1. e4, Kd7,1500", "P-K4 K-Q2"] {
        assert_reads_as(&format!("{ENDING} {moves}"), &[&game]);
    }
    let epd = ENDING.strip_suffix(" 0 1").unwrap();
    assert_reads_as(&format!("{epd} e4 Kd7"), &[&game]);
    for operations in ["bm e4;", "c3 \"a note\";", "id \"x\"; c0 \"y\";", ";D1 6", "bm e4"] {
        assert_reads_as(&format!("{epd} {operations}"), &[ENDING]);
    }
    assert_reads_as(&format!("position\u{A0}fen {} e4 Kd7", ENDING.replace('-', "–")), &[&game]);
    assert_eq!(names(format!("{ENDING} e9 Kd7")), ["error"]);
    assert_reads_as("position startpos moves e2e4 e7e5", &["e4 e5"]);
}

#[test]
fn another_languages_letters_are_read_on_request() {
    for (letters, text) in
        [("KDTLS", "1. e4 e5 2. Sf3 De7 3. Lc4"), ("RDTFC", "1. e4 e5 2. Cf3 De7 3. Fc4")]
    {
        let options = options(|options| options.piece_letters = letters.parse().ok());
        assert_eq!(results(text, &options), [posname::name("e4 e5 Nf3 Qe7 Bc4")]);
        assert_eq!(results(text[3..].replace("2. ", "").replace("3. ", ""), &options).len(), 1);
    }
    assert!("KDTL".parse::<posname::PieceLetters>().is_err());
}

#[test]
fn sgf_follows_the_last_word_on_who_plays_and_what_is_a_game() {
    assert_reads_as("(;SZ[9];B[cc];W[dd]PL[W])", &["(;SZ[9];B[cc];W[dd];PL[W])"]);
    assert!(names("(;SZ[9];B[cc];PL[B];W[dd])")[0].ends_with(".b"));
    assert_reads_as("(;RE[W+R]AB[qd]AW[aa];W[dd])", &["(;B[qd];W[aa];B[];W[dd])"]);
    assert_reads_as("(;SZ[13]HA[3];W[aa])", &["(;SZ[13]HA[3]AB[dj][jd][jj];W[aa])"]);
    assert_eq!(warnings("(;HA[3];W[aa])"), 1);
    assert_eq!(warnings("(;HA[2];B[dd];B[pp];W[aa])"), 0);
    assert_eq!(warnings("(;AB[aa][bb];AE[aa][bb]AB[cc]AW[dd])"), 1);
}

#[test]
fn server_games_have_players_dates_and_results() {
    let gib = "\\HS\n\\[GAMEBLACKNAME=ash (3K)\\]\n\\[GAMEDATE=2016- 3-26-17-29\\]\n\
        \\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:65\\]\n\\HE\n\\GS\nINI 0 1 3 &4\nSTO 0 2 2 15 15\nSKI 0 3\n\\GE";
    let ngf = "A game\n19\nbirch 1K*\nash 3K*\nsite\n3\n0\n0\n20160326 [10:00]\n5\nWhite wins by 3.5!\n2\nPMABWQQQQ\nPMACBAAAA";
    let ugf = "[Header]\nSize=19\nHdcp=3,0.5\nPlayerB=ash,3K\nDate=2016/03/26,10:00\nWinner=W,3.5\n\
        [Data]\nDD,B1,0,0\nPP,B1,0,0\nDP,B1,0,0\nPD,W1,1,0\nYA,B1,2,0\n[ReviewNode]\nAA,W1,3,0";
    for text in [gib, ngf, ugf] {
        assert_reads_as(text, &["(;HA[3]AB[dp][pd][dd];W[pp];B[])"]);
        let tags = records(text).remove(0).unwrap().tags();
        let shown = ["PB", "DT", "RE"].map(|name| posname::collections::tag(&tags, name));
        assert_eq!(shown, [Some("ash"), Some("2016-03-26"), Some("W+3.5")], "{text}");
    }
    assert!(first_error(gib.replace("\\GE", "")).contains("cut short"));
    assert!(first_error(ngf.replace("QQQQ", "ZZZZ")).starts_with("file:13:1: this point is off"));
    assert!(first_error(ugf.replace("Size", "Crypt=1,X\nSize")).contains("encrypted"));
}

/// A move as books print it: `Q Kt - K B 3`, `P x Q R P`.
fn respaced(descriptive: &str) -> String {
    let (name, ending) =
        descriptive.split_at(descriptive.find(['c', 'm', 'e']).unwrap_or(descriptive.len()));
    if name.starts_with('O') {
        return format!("{name} {ending}");
    }
    let signs: Vec<_> =
        name.chars().map(|sign| if sign == 'N' { "Kt".into() } else { sign.to_string() }).collect();
    format!("{} {ending}", signs.join(" ").replace("( ", "(").replace(" )", ")"))
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_games_spaced_as_books_print_them_read_back() {
    let file =
        std::fs::read(public_folder().join("chess/exports/lichess/lichess_2017_first2000.pgn"));
    let mut refused = Vec::new();
    for record in records(file.unwrap()) {
        let item = record.unwrap().read(&Default::default()).unwrap();
        let Value::ChessGame(game) = item.value() else { panic!("{item:?}") };
        let mut text = String::from("[Event \"A\"]\n");
        for (ply, name) in
            posname::write::Notation::Descriptive.names(&game.clone()).iter().enumerate()
        {
            text += &if ply % 2 == 0 {
                format!("{}. {} ", ply / 2 + 1, respaced(name))
            } else {
                respaced(name) + " "
            };
        }
        match posname::name(&text) {
            Ok(address) => assert_eq!(address, game.address(), "{text}"),
            Err(error) => refused.push(format!(
                "{error}: {}",
                &text[error.offset()..text.len().min(error.offset() + 50)]
            )),
        }
    }
    assert!(refused.is_empty(), "{}: {refused:#?}", refused.len());
}
