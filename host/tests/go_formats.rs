//! SGF and diagrams, read and written.

mod common;

use common::{first_error, names, options, records, results, vectors, warnings};
use posname::go::{Goal, Position};
use posname::{GoKind, Plies, RulesFrom, diagram, sgf};

#[test]
fn names_survive_sgf_and_diagrams() {
    for row in vectors("go_canonical.tsv") {
        for code in [row[2].clone(), format!("{}.w", row[3])] {
            let (position, expected) = (Position::parse(&code).unwrap(), [format!("go/{code}")]);
            assert_eq!(names(sgf::write(&position)), expected);
            assert_eq!(names(diagram::write(&position)), expected);
        }
    }
}

#[test]
fn a_ko_and_the_rules_survive_sgf() {
    let options =
        options(|options| (options.to_move, options.rules) = (true, Some(RulesFrom::File)));
    for code in ["556-C-ARJRO-.w.x42", "556-C-ARJRO-.w.x42.tromp-taylor", "441---C-R.ing"] {
        let written = sgf::write(&Position::parse(code).unwrap());
        assert_eq!(results(written, &options), [Ok(format!("go/{code}"))]);
    }
}

#[test]
fn text_swallows_no_property() {
    for comment in [
        &b"see [1] (and [2]) too"[..],
        b"(see [1]) and more",
        b"Black [2k] beat White [3k] today",
        b"\x95\\",
        b"\x95\\\\",
        b"\xa6\\]",
        b"\xa6]",
        "[九段\\]) yes".as_bytes(),
    ] {
        let tree = [b"(;SZ[9]C[", comment, b"]AB[cc]AW[dd])"].concat();
        assert_eq!(names(tree), ["go/441---C-R"], "{}", comment.escape_ascii());
    }
}

#[test]
fn one_bad_problem_spares_the_rest_of_its_book() {
    assert_eq!(
        names("(;SZ[9](;AB[aa])(;AB[zz])(;AB[ab])(;AB[a"),
        ["go/111I", "error", "go/121C", "error"]
    );
}

#[test]
fn a_problem_cut_from_a_book_keeps_its_size_and_text() {
    let book = b"(;CA[Shift_JIS]SZ[9](;AB[aa]C[\x95\\];B[bb])(;AB[ii]))";
    let first = records(book).remove(0).unwrap();
    assert_eq!(first.text(), "(;CA[UTF-8]SZ[9]AB[aa]C[表];B[bb])");
    assert_eq!(first.tags(), [("C".into(), "表".into())]);

    let utf16: Vec<u8> =
        "\u{FEFF}(;CA[UTF-16]C[表]AB[aa])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        *records(utf16).remove(0).unwrap().standalone(),
        *"(;CA[UTF-8]C[表]AB[aa])".as_bytes()
    );
}

#[test]
fn options_choose_what_is_named() {
    let tree = "(;SZ[5]AB[aa];W[ba];B[ee];W[ab])";
    let name = |options| results(tree, &options).remove(0).unwrap();
    assert_eq!(name(options(|_| ())), "go/111I");
    assert_eq!(name(options(|options| options.goal = Some(Goal::Kill))), "go/111I.w.kill");
    assert_eq!(
        name(options(|options| options.go_kind = Some(GoKind::Game))),
        posname::name("(;SZ[5];W[ba];B[ee];W[ab])").unwrap()
    );

    let every = options(|options| {
        (options.plies, options.max_ply, options.to_move) = (Plies::Every, Some(2), true)
    });
    let mut seen = Vec::new();
    let game = posname::parse("(;SZ[2];B[aa];W[];B[bb])", &every).unwrap();
    let mut walk = game.stops();
    while let Some(stop) = walk.next() {
        seen.push(format!("{} {}", stop.spot, stop.address().unwrap()));
    }
    assert_eq!(seen, ["0 go/226--.b", "1 go/226-I.w", "2 go/226-I.b"]);
}

#[test]
fn engines_boards_are_whole_board_positions() {
    let expected = names("(;SZ[3];B[aa];W[cb])")[0].replace(".b", "");
    for board in [
        "=\n   A B C\n 3 X . . 3\n 2 . + O 2     WHITE (O) has captured 0 stones\n 1 . . . 1\n   A B C\n",
        "= MoveNum: 2\n   A B C\n 3 X1. .\n 2 . . O2\n 1 . . .\n",
        "   a b c\n 3 X . .  3\n 2 . .(O) 2\n 1 . . .  1\n   a b c\n",
        "      A B C\n    +-------+\n  3 | X . . |\n  2 | . . O)|\n  1 | . . . |\n    +-------+\n",
    ] {
        assert_eq!(names(board), [&*expected], "{board}");
    }
    assert!(first_error("  A B C\n3 X . .\n2 . . O\n").contains("stops before row 1"));
}

#[test]
fn a_text_holds_several_diagrams() {
    let text = "Two shapes.\n$$B One\n$$ X O\n$$W Two\n$$ X .\nand\n[go]$$ ko, a title\n$$ O . 1\n$$ [1|link][/go]\n";
    assert_eq!(names(text), ["go/120O.b", "go/110I.w", "go/110R"]);
}

#[test]
fn a_bare_corner_says_what_it_assumed() {
    assert_eq!(warnings(". X\nO .\n"), 1);
    assert_eq!(warnings(&". X . . . . . . .\n".repeat(9)), 0);
}

#[test]
fn no_move_is_lost_to_stray_text() {
    assert!(
        first_error("(;SZ[9];B[aa]C[hi] x;W[bb];B[cc])").contains("expected a property, found 'x'")
    );
    assert!(first_error("(;SZ[9];B[aa]);W[bb];B[cc])").contains("more moves follow"));
    let clean = names("(;SZ[9];B[aa];W[bb])");
    assert_eq!(names(r"(;SZ[9]RE[B+R]\r\n;B[aa]\r\n;W[bb])"), clean);
    assert_eq!(names(r"(;SZ[9];B[aa]C[[黑\] B[dd\] ok];W[bb])"), clean);
}

#[test]
fn titles_and_rows_are_told_apart() {
    for (text, expected) in [
        ("$$ X a b 1\n$$ O . . .\n", &["go/120O"][..]),
        ("$$W ...\n$$ X . . .\n", &["go/110I.w"]),
        ("$$W B1, W2, ...\n$$ X .\n$$ two\n$$ . O\n", &["go/110I.w", "go/110R"]),
        (
            "1. b3 is it\nLook: [go]$$W one\n$$ X .[/go] so\n[go]$$ Next\n$$ . O[/go]\n$$ . X",
            &["go/110I.w", "go/110R", "go/110I"],
        ),
    ] {
        assert_eq!(names(text), expected, "{text}");
    }
}

#[test]
fn stones_that_may_be_lost_get_a_warning() {
    for text in [
        r"(;SZ[19];B[pd]C[hmm :\];W[dp];B[pp])",
        r"(;AB[ca]C[see C:\go\]AW[ba][bb])",
        "(;SZ[19]Ab[aa]Aw[bb])",
        "(;sz[9];b[cc];w[gg])",
        "(;B[cc];w[gg])",
        "$$ . o x\n$$ o o x\n",
    ] {
        assert_eq!(warnings(text), 1, "{text}");
    }
    assert_eq!(warnings(r"(;AddBlack[ca]C[after B[aa\];W[bb\]];B[aa])"), 0);
    assert_eq!(warnings("$$ . o x\n$$ O O X\n"), 0);
}
