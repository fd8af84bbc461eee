//! However a search is cut, it finds the same.

use std::collections::HashSet;

use super::ways::Ways;
use super::*;
use crate::burr::{Length, Piece};

fn boxes() -> Vec<PieceBox> {
    let parse = |text| PieceBox::parse(text, Length::default()).unwrap();
    let mut with_musts = parse("1 256x3 551 928x2 960");
    with_musts.add(Piece::from_number(992).unwrap(), 1..=2);
    with_musts.add(Piece::from_number(1024).unwrap(), 1..=1);
    vec![parse("1 256x3 551 928x2 960 992x2 1024"), parse("256 551 928 960 992 ?"), with_musts]
}

#[test]
fn small_parts_find_what_one_does() {
    for (pieces, most_sets) in boxes().into_iter().zip([20, 200, 5]) {
        let mut search = Search::new(pieces);
        let in_parts = |search: &Search| search.in_parts(most_sets, |_, _| Ok::<_, Error>(()));
        let mut whole = search.run().unwrap();
        assert_eq!(in_parts(&search).unwrap(), whole);
        search.limit = Some(3);
        whole.sets.truncate(3);
        assert_eq!(in_parts(&search).unwrap(), whole);
    }
}

#[test]
fn each_set_has_one_number() {
    for pieces in boxes() {
        let (stock, mut sets) = (Stock::new(&pieces), Vec::new());
        for anchor in stock.anchors() {
            let ways = Ways::new(&stock, anchor);
            sets.extend((0..ways.total()).map(|number| ways.set(number).unwrap()));
        }
        assert_eq!(sets.len() as u64, pieces.sets());
        assert_eq!(sets.iter().collect::<HashSet<_>>().len(), sets.len());
    }
}

#[test]
fn no_part_of_a_huge_box_is_large() {
    let pieces = PieceBox::parse("1024x3 ?x3", Length::default()).unwrap();
    let stock = Stock::new(&pieces);
    let ways = Ways::new(&stock, 0);
    let size = |part: &Part| ways.before(part.last.end) - ways.before(part.last.start);
    let sizes: Vec<_> = Part::all(&stock, SETS_IN_A_PART).iter().map(size).collect();
    assert_eq!(sizes.iter().sum::<u64>(), pieces.sets());
    assert!(sizes.iter().all(|&size| size <= SETS_IN_A_PART));
}
