//! The burr vectors, and Cutler's worked example.
#![cfg(feature = "burr")]

mod common;

use posname_core::burr::{AfLine, ApartCode, Assembly, Outcome, Piece, PieceSet, Placement};
use posname_core::{WORKSPACE, address};

#[test]
fn assemblies_have_their_pieces_codes_names_and_af_lines() {
    let mut workspace = WORKSPACE;
    for row in common::vectors("burr_assemblies.tsv") {
        let [text, pieces, code, line] = &row[..] else { panic!("{row:?}") };
        let burr = Assembly::parse(text).unwrap();
        assert_eq!(burr.to_string(), *text);
        assert_eq!(burr.pieces().map(|piece| piece.to_string()).join(" "), *pieces, "{text}");

        let found = burr.apart_code(&mut workspace).unwrap();
        assert_eq!(found.to_string(), *code, "{text}");
        assert_eq!(ApartCode::parse(code).unwrap(), found);

        let analysed = AfLine::analyse(&burr, &mut workspace).unwrap();
        assert_eq!(analysed.to_string(), *line, "{text}");
        assert_eq!(AfLine::parse(line).unwrap(), analysed);
        assert_eq!(found.replay(&burr).unwrap(), analysed.level() > 0, "{text}");

        let mut buffer = [0; posname_core::burr::MAX_ADDRESS_LEN];
        let name = address::canonicalise(format!("burr/{text}"), &mut workspace, &mut buffer);
        assert_eq!(name.unwrap().strip_prefix("burr/"), line.split(' ').next());
    }
}

#[test]
fn known_burrs_have_their_published_counts() {
    let mut workspace = WORKSPACE;
    for row in common::vectors("burr_pieces.tsv") {
        let set = PieceSet::parse(format!("{}.{}", row[1], row[2])).unwrap();
        let analyses: Vec<_> =
            set.assemblies().map(|burr| burr.analyse(&mut workspace).unwrap()).collect();
        let solutions = analyses.iter().filter(|analysis| analysis.outcome == Outcome::Solution);
        let level = solutions.clone().map(|analysis| analysis.level).max().unwrap();
        let found = [analyses.len(), solutions.count(), level as usize].map(|n| n.to_string());
        assert_eq!(found, row[3..], "{}", row[0]);
    }
}

#[test]
fn the_search_finds_exactly_cutlers_four_codes() {
    let mut workspace = WORKSPACE;
    let burr = Assembly::parse("55551133140220226630440060666606").unwrap();
    let ways = burr.shortest_ways(&mut workspace).unwrap();
    let mut codes: Vec<_> = ways.map(|code| code.unwrap().to_string()).collect();
    codes.sort();
    let expected = [
        "3146 1124 316 11246",
        "3146 1124 316 1F13",
        "3146 11245 316 11246",
        "3146 11245 316 1F13",
    ];
    assert_eq!(codes, expected);
}

#[test]
fn pieces_and_orientations_have_their_published_counts() {
    let orientations: Vec<_> = Placement::all().filter(|it| it.bar() == 1).collect();
    assert_eq!(orientations.len(), 2225);
    assert_eq!(orientations.iter().filter(|it| it.piece().is_notchable()).count(), 147);
    assert_eq!(Piece::all().count(), 837);
    assert_eq!(Piece::all().filter(|piece| piece.is_notchable()).count(), 59);
}
