//! Bad positions and addresses: where the fault is, and what is said of it.
#![cfg(feature = "chess")]

use posname_core::chess::{Fen, Game, Placement, Position};
use posname_core::{ErrorKind, address::canonicalise};

#[test]
fn a_bad_address_says_where_and_why() {
    for (address, offset, message) in [
        ("chess/rnbqkbnrpp1ppppp10p10P11PPPP1PPPRNBQKBNR", 46, "has 65 squares"),
        ("chess/4k51R3K3DD", 15, "'D' is repeated"),
        ("chess/4k51R3K3-w", 14, "follow a placement"),
        ("chess/4k51X3K3", 10, "'X' is no piece"),
        ("chess/4k051R3K3", 8, "does not begin with 0"),
        ("chess/4k51R3K3C", 14, "his rook on h1"),
        ("chess/4k51R3K3Ds", 15, "en passant square a6"),
        ("chess/4k59", 6, "White has 0 kings"),
        ("chess/P3k55K3", 6, "pawn cannot stand on a8"),
        ("chess/e4/", 9, "ply 2: the move is missing"),
        ("chess/e4/e4", 9, "ply 2: e4 is illegal for Black"),
        ("chess/e4/--", 9, "ply 2: a null move"),
        ("chess/e4/08", 9, "ply 2: a move index has no leading zero"),
        ("chess/65544", 6, "ply 1: no move has this index: the legal moves are 0 to 19"),
        ("chess/99999999999999999999", 6, "ply 1: no move has this index"),
        ("chess/f3/e5/g4/Qh4/0", 19, "ply 5: the game is over"),
        ("chess/e4/\x1b[2J", 9, "'?[2J' is not the name of a move"),
        ("chess/4k3P51K3/a8", 15, "could be a7a8q, a7a8r, a7a8b or a7a8n"),
    ] {
        let error = canonicalise(address, &mut [], &mut [0; 128]).unwrap_err();
        assert_eq!(error.offset(), offset, "{address}");
        assert!(error.to_string().contains(message), "{address}: {error}");
    }
}

#[test]
fn a_bad_fen_says_where_and_why() {
    for (fen, offset, message) in [
        ("4k3/8/8/8/8/8/4K3 w - -", 17, "8 ranks"),
        ("4k3/8/8/8/8/8/8/4K3/8 w - -", 19, "8 ranks"),
        ("4k3/7/8/8/8/8/8/4K3 w - -", 5, "rank 7"),
        ("4k4/8/8/8/8/8/8/4K3 w - -", 3, "rank 8"),
        ("4k3/8/8/8/8/8/8/4K3P w - -", 19, "rank 1"),
        ("4k3/8/8/3x4/8/8/8/4K3 w - -", 9, "'x' is no piece"),
        ("4k3/8/8/8/8/8/8/4K3", 19, "side to move"),
        ("4k3/8/8/8/8/8/8/4K3 w KK -", 22, "castling rights"),
        ("4k3/8/8/8/8/8/8/4K3 w K -", 22, "his rook on h1"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", 24, "en passant square"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 4294967296", 28, "counter"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", 30, "may end a FEN"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1e2", 30, "may end a FEN"),
    ] {
        let error = Fen::parse(fen).unwrap_err();
        assert_eq!(error.offset(), offset, "{fen}");
        assert!(error.to_string().contains(message), "{fen}: {error}");
    }
}

#[test]
fn a_fen_may_be_untidy() {
    let clean = Fen::parse("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1").unwrap();
    for ending in ["w Q -", " w\tQ  - 0 0\r\n", "w Q - bm Ra8+; id \"1\";", "w Q -;D1 16"] {
        assert_eq!(
            Fen::parse_lenient(format!(" 4k3/8/8/8/8/8/8/R3K3 {ending}")),
            Ok((clean, false))
        );
    }
    for ending in ["w KQkq -", "w Q e6", "w Q e3"] {
        let text = format!("4k3/8/8/8/8/8/8/R3K3 {ending}");
        assert_eq!(Fen::parse(&text).unwrap_err().kind(), ErrorKind::Impossible);
        assert_eq!(Fen::parse_lenient(&text), Ok((clean, true)));
    }
}

#[test]
fn a_game_keeps_the_counters() {
    let mut game = Game::default();
    for name in ["e4", "Nf6", "Nc3", "Nxe4", "Nf3", "Nc6"] {
        game.play_name(name).unwrap();
    }
    assert!(game.fen().to_string().ends_with(" w KQkq - 2 4"));
}

#[test]
fn a_side_may_pass_unless_in_check() {
    let mut game = Game::new(Fen::parse("4k3/8/8/8/3Pp3/8/8/R3K3 b Q d3 0 7").unwrap());
    game.pass().unwrap();
    assert_eq!(game.fen().to_string(), "4k3/8/8/8/3Pp3/8/8/R3K3 w Q - 1 8");
    game.play_name("Ra8").unwrap();
    assert_eq!(game.pass().unwrap_err().to_string(), "ply 3: a side that is in check cannot pass");
}

#[test]
fn an_engines_faulty_board_is_refused() {
    let error = Placement::from_bitboards([1, 1, 0, 0, 0, 0], [1, 0]).unwrap_err();
    assert!(error.to_string().contains("a1"));
    assert!(Placement::from_bitboards([1, 0, 0, 0, 0, 0], [0, 0]).is_err());

    let mut mailbox = [b'.'; 64];
    mailbox[9] = b'?';
    let error = Placement::from_mailbox(&mailbox, b".PNBRQKpnbrqk").unwrap_err();
    assert!(error.offset() == 9 && error.to_string().contains("b2"));
}

#[test]
fn a_short_buffer_says_what_is_needed() {
    let fen = Fen::default();
    for size in 0..38 {
        assert_eq!(Position::START.write(&mut [0; 38][..size]).unwrap_err().needed(), Some(38));
        assert_eq!(fen.write(&mut [0; 38][..size]).unwrap_err().needed(), Some(56));
    }
    assert_eq!(Position::START.write(&mut [0; 38]).map(str::len), Ok(38));
}
