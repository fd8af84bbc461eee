use crate::{CLUB, CLUB_1997, Folder};

#[test]
fn games_are_grouped_by_event_and_year_once() {
    let folder = Folder::with(&[("club.pgn", CLUB.as_bytes()), ("copy.pgn", CLUB.as_bytes())]);
    assert!(folder.as_joe(&["catalog", "import", "club.pgn"]).err.starts_with("4 added, 0 there"));
    assert_eq!(
        folder.lines(&["name", CLUB_1997]),
        folder.column(0, &["name", "club.pgn:1", "club.pgn:2", "club.pgn:4"])
    );
    folder.assert_names("Marshall Club Blitz Competition, 1998/1/e5", "c4 e5");
    let before = folder.export();
    assert!(
        folder
            .as_joe(&["catalog", "import", "club.pgn", "copy.pgn"])
            .err
            .starts_with("0 added, 8 there")
    );
    assert_eq!(folder.export(), before);
}

#[test]
fn a_bad_game_or_event_costs_only_itself() {
    let pgn = "[Event \"last\"]\n1. e4 *\n[Event \"Open\"]\n1. e5 *\n[Event \"Open\"]\n1. d4 *\n[Event \"?\"]\n1. c4 *";
    let folder = Folder::with(&[("a.pgn", pgn.as_bytes())]);
    let run = folder.as_joe(&["catalog", "import", "a.pgn"]);
    assert!(
        run.status == 1 && run.err.contains("a.pgn:4:4: ") && run.err.contains("join no group"),
        "{run:?}"
    );
    assert_eq!(folder.column(1, &["catalog", "list", "--items"]), ["", "Open/1", ""]);
}

#[test]
fn find_sees_through_transpositions() {
    let folder = Folder::with(&[("club.pgn", CLUB.as_bytes())]);
    folder.lines(&["catalog", "import", "club.pgn"]);
    let find = ["catalog", "find", "e4 Nc6 Nf3 e5"];
    assert_eq!(
        folder.column(1, &find),
        ["The Evergreen".into(), format!("{CLUB_1997}/1"), format!("{CLUB_1997}/2")]
    );
    assert_eq!(
        folder.lines(&find)[1],
        format!("chess/8/13/26/1\t{CLUB_1997}/1\t4\tclub.pgn:1\tAnn - Bob")
    );
    assert_eq!(folder.lines(&["catalog", "find", "chess", "--limit", "3"]).len(), 3);
}

#[test]
fn a_bare_placement_matches_any_turn_and_rights() {
    let folder = Folder::with(&[]);
    folder.lines(&["catalog", "mark", "d4 e5 dxe5 d6 Qxd6 h6 Qe6+"]);
    let placement = folder.lines(&["show", "last", "--as", "placement"]).remove(0);
    let fen = folder.lines(&["show", "last", "--as", "fen"]).remove(0);
    for text in [
        &placement,
        &format!("chess/{placement}"),
        &format!("{placement}cdCD-b"),
        fen.split(' ').next().unwrap(),
    ] {
        assert_eq!(folder.column(2, &["catalog", "find", text]), ["7"], "{text}");
    }
    assert!(folder.lines(&["catalog", "find", &format!("{placement}cd-b")]).is_empty());
}

#[test]
fn go_is_found_turned_and_in_either_colour() {
    let game = "(;SZ[9]PB[Kuro]PW[Shiro];B[ba];W[aa];B[ab];W[];AW[ee]AE[ba];B[gg];W[cc])";
    let folder =
        Folder::with(&[("p.sgf", b"(;AB[ba][bb]AW[ab];B[ac])"), ("g.sgf", game.as_bytes())]);
    folder.lines(&["catalog", "import", "p.sgf", "g.sgf", "--group", "Mine"]);
    assert_eq!(
        folder.column(1, &["catalog", "find", "(;AW[rs][rr]AB[sr]PL[W])", "--to-move"]),
        ["Mine/1"]
    );
    for ply in ["1", "2", "3", "4", "5", "6"] {
        assert_eq!(folder.column(2, &["catalog", "find", &format!("g.sgf:1:{ply}")]), [ply]);
    }
    folder.lines(&["catalog", "remove", "Mine"]);
    folder.lines(&["catalog", "import", "g.sgf", "--max-ply", "3"]);
    assert_eq!(folder.lines(&["catalog", "find", "g.sgf:1:3"]).len(), 1);
    assert!(folder.lines(&["catalog", "find", "g.sgf:1:4"]).is_empty());
}

#[test]
fn an_item_goes_with_the_last_thing_that_holds_it() {
    let folder = Folder::with(&[]);
    let holders = |game| folder.column(1, &["catalog", "find", game]);
    folder.lines(&["catalog", "import", "a4", "b4", "c4", "h4", "--group", "One"]);
    folder.lines(&["catalog", "import", "One/2", "--group", "Two"]);
    folder.lines(&["catalog", "import", "c4"]);
    folder.lines(&["catalog", "mark", "h4"]);
    folder.lines(&["catalog", "remove", "One"]);
    assert_eq!(["a4", "b4", "c4", "h4"].map(holders), [&[][..], &["Two/1"], &[""], &["joe/1"]]);
    folder.lines(&["catalog", "remove", "c4"]);
    assert!(holders("c4").is_empty());
    folder.fails(&["catalog", "remove", "c4"], "no imported item");
    folder.fails(&["catalog", "remove", "last/e5"], "moves after it");
}

#[test]
fn groups_are_merged_member_by_member() {
    let folder = Folder::with(&[]);
    folder.lines(&["catalog", "import", "a4", "b4", "--group", "One"]);
    folder.lines(&["catalog", "import", "b4", "c4", "--group", "Two"]);
    assert_eq!(folder.lines(&["unique", "One", "Two"]), ["chess/0", "chess/2", "chess/4"]);
}
