//! Bad burrs, pieces, codes and AF lines, and searches that run out of room.
#![cfg(feature = "burr")]

mod common;

use posname_core::ErrorKind::{self, Capacity, Illegal, Impossible, Malformed};
use posname_core::burr::{AfLine, ApartCode, Assembly, Length, Piece, PieceSet};
use posname_core::{Error, WORKSPACE};
use proptest::prelude::*;

const L5: &str = "55551133140220226630440060666606";
const L5_LINE: &str =
    "50501135442002201133442622226060 7 5S 5000 30 1 00 611 9 1126 2146 * 112 2F35 *";

#[track_caller]
fn refused<T: std::fmt::Debug>(
    result: Result<T, Error>,
    kind: ErrorKind,
    offset: usize,
    words: &str,
) {
    let error = result.unwrap_err();
    assert_eq!((error.kind(), error.offset()), (kind, offset), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn a_bad_ll_string_names_the_cube_or_the_piece() {
    let parse = |text: &str| Assembly::parse(text);
    refused(parse("15551133140220226630440060666606"), Impossible, 0, "x=1, y=1, z=0");
    refused(parse("55550033140220226630440060666606"), Impossible, 0, "piece 1 falls in two");
    refused(parse("55551133140220227630440060666606"), Malformed, 16, "'7' is no owner");
    refused(parse(&L5[1..]), Malformed, 31, "not 31");
    refused(Assembly::parse(format!("{L5}0")), Malformed, 32, "not 33");
    refused(Assembly::parse(format!("{L5}.7")), Malformed, 33, "6, 8, 10 or 12");
    refused(Assembly::parse(format!("{L5}.8x")), Malformed, 34, "expected the end");
}

#[test]
fn a_bad_set_names_the_number() {
    refused(PieceSet::parse("1-1-1-1-1"), Malformed, 9, "six piece numbers");
    refused(PieceSet::parse("1-1-1-1-1-1-1"), Malformed, 11, "six piece numbers");
    refused(PieceSet::parse("1-0-1-1-1-1"), Malformed, 2, "0 is no piece");
    refused(PieceSet::parse("1-1-70000-1-1-1"), Malformed, 4, "70000 is no piece");
    refused(PieceSet::parse("1-1-1-4096-1-1"), Impossible, 6, "4096 is no piece: it falls in two");
    let length = Length::default();
    refused(Piece::from_cubes(length, |x, _, _| x != 0), Impossible, 0, "lacks a cube");
    refused(Piece::from_cubes(length, |x, _, _| x != 2), Impossible, 0, "falls in two");
}

#[test]
fn pieces_that_do_not_fit_have_no_assemblies() {
    assert_eq!(PieceSet::parse("1, 1, 1, 1, 1, 1").unwrap().assemblies().count(), 0);
}

#[test]
fn a_code_is_read_in_any_spelling_and_written_in_one() {
    let respelled = |text| ApartCode::parse(text).unwrap().to_string();
    assert_eq!(respelled(" 1f135*\t31246 #  2F12345 "), "11246 * 31246 # 216");
    assert_eq!(respelled("171 391"), "171 391");
    assert_eq!(respelled(""), "");
}

#[test]
fn a_bad_code_names_the_move() {
    refused(ApartCode::parse("116 416"), Malformed, 4, "direction");
    refused(ApartCode::parse("186"), Malformed, 1, "distance");
    refused(ApartCode::parse("1164"), Malformed, 3, "rising order");
    refused(ApartCode::parse("11123456"), Malformed, 8, "one to five");
    refused(ApartCode::parse("116 * *"), Malformed, 6, "once");
    refused(ApartCode::parse("116 ".repeat(25)), Capacity, 96, "at most 24 moves");

    let replay = |code| ApartCode::parse(code).unwrap().replay(&Assembly::parse(L5).unwrap());
    refused(replay("3146 1224"), Illegal, 0, "move 2 (1224)");
    assert_eq!(replay("3146 1124"), Ok(false));
}

#[test]
fn a_bad_af_line_names_the_field() {
    let changed = |from, to| AfLine::parse(L5_LINE.replace(from, to));
    refused(changed(" 7 ", " 8 "), Malformed, 33, "contradicts its count of holes");
    refused(changed("5S", "5X"), Malformed, 35, "expected the AF line's level and result");
    refused(changed(" 5000 ", " 4000 "), Malformed, 38, "level type");
    refused(changed(" 30 1 ", " 30 31 "), Malformed, 46, "solutions");
    refused(changed(" 611 ", " 511 "), Malformed, 51, "pieces");
    refused(changed(" 2F35 *", ""), Malformed, 57, "Apart-Code");
}

#[test]
fn a_small_workspace_gives_an_error_or_the_right_answer() {
    let burr = Assembly::parse("05051110003254221110143064006636").unwrap();
    let expected = AfLine::analyse(&burr, &mut WORKSPACE.clone()).unwrap();
    let mut rubbish = [[u32::MAX; 3]; 128];
    refused(burr.level(&mut rubbish[..17]), Capacity, 0, "17 states");
    assert_eq!(AfLine::analyse(&burr, &mut rubbish).as_ref(), Ok(&expected));
    for size in 0..rubbish.len() {
        match AfLine::analyse(&burr, &mut rubbish[..size]) {
            Ok(line) => assert_eq!(line, expected),
            Err(error) => assert_eq!(error.kind(), Capacity),
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn a_changed_af_line_is_refused_or_reads_back(place in 0..L5_LINE.len(), byte in "[0-9A-F *#.]") {
        let mut text = L5_LINE.to_owned();
        text.replace_range(place..=place, &byte);
        match AfLine::parse(&text) {
            Ok(line) => prop_assert_eq!(AfLine::parse(line.to_string()), Ok(line)),
            Err(error) => prop_assert!(error.offset() <= text.len()),
        }
    }
}
