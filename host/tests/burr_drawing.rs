//! Pieces drawn in text.

mod common;

use common::{first_error, names};
use posname::Value;
use posname::burr::{Length, Piece, PieceBox, PieceSet, known};
use posname::read::{Format, Reader};

fn box_of(text: &str) -> PieceBox {
    let record = Reader::from_text(text, None).next().unwrap().unwrap();
    record.piece_box(&Default::default()).unwrap()
}

fn numbers(text: &str) -> Vec<u16> {
    box_of(text).pieces().map(|(piece, _)| piece.number()).collect()
}

fn l5_notchable() -> String {
    Value::Pieces(PieceSet::parse("256-551-928-960-992-992").unwrap()).to_string()
}

#[test]
fn every_piece_reads_back_from_its_own_picture() {
    for (piece, length) in Piece::all().zip(Length::ALL.into_iter().cycle()) {
        let picture = piece.picture(length).to_string();
        let read = box_of(&picture);
        assert_eq!((numbers(&picture), read.length()), (vec![piece.number()], length));
        assert!(read.warnings().is_empty());
    }
}

#[test]
fn pictures_of_sets_read_back_under_a_title() {
    let pictures: String = known().map(|(_, set)| format!("{}\n", Value::Pieces(set))).collect();
    let expected: Vec<_> = known().map(|(_, set)| format!("burr/{set}")).collect();
    assert_eq!(names(format!("My burrs\r\n\r\n{}", pictures.replace('\n', "\r\n"))), expected);
}

#[test]
fn a_title_may_take_the_place_of_the_heading() {
    let titled = l5_notchable().replace("piece  top     bottom", "Teufelsknoten № 5");
    assert_eq!(names(titled), ["burr/256-551-928-960-992-992"]);
}

#[test]
fn the_top_may_stand_over_the_bottom_and_the_piece_may_lie_any_way() {
    assert_eq!(
        numbers("##.###\n#..###\n\n######\n##.###\n"),
        numbers("##.### ######\n#..### ##.###")
    );
    assert_eq!(numbers("######\n######\n#____#\n#____#\n"), [256]);
}

#[test]
fn a_shape_overrules_its_label_with_a_warning() {
    let item =
        posname::parse(&l5_notchable().replace("  256  ", "  512  "), &Default::default()).unwrap();
    assert_eq!(item.address().unwrap(), "burr/256-551-928-960-992-992");
    assert!(item.warnings()[0].to_string().contains("marked 512 is read as it is drawn, as 256"));
}

#[test]
fn a_bad_drawing_is_refused_with_the_reason() {
    for (old, new, reason) in [
        ("  256  #....#", "  256  #...#", "6, 8, 10 or 12"),
        ("  256  #....#", "  256  #......#", "all of one length"),
        ("  256  #....#  ######\n", "", "four rows"),
        ("  256  #....#  ######", "  256  #....#  #.####", "no other piece could fill"),
        ("  256  #....#  ######\n       #....#  ######\n", "", "this drawing has 5"),
    ] {
        let error = first_error(l5_notchable().replace(old, new));
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_list_may_still_begin_with_a_rule() {
    let list = "########\n########\n256 551 928 960 992 992\n";
    assert_eq!(Reader::from_text(list, None).format(), Format::List);
    assert_eq!(numbers("1 60 64 124 128 188 192"), [1, 60, 64, 124, 128, 188, 192]);
}
