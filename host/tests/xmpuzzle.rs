//! BurrTools files.

mod common;

use common::{first_error, input, names, vectors};
use posname::burr::PieceSet;
use posname::xmpuzzle;

const PIECE_551: &str = r#"x="6" y="2" z="2" name="551" type="0">###_##########__####_###"#;

fn l5_notchable() -> String {
    std::fs::read_to_string(input("l5-notchable.xmpuzzle")).unwrap()
}

#[test]
fn what_we_write_is_the_file_that_burrtools_loads() {
    assert_eq!(
        xmpuzzle::write(&[PieceSet::parse("256-551-928-960-992-992").unwrap()]),
        l5_notchable()
    );
}

#[test]
fn every_known_burr_reads_back_from_one_file() {
    let parse = |row: &Vec<String>| {
        PieceSet::parse(format!("{}.{}", row[1].replace(' ', "-"), row[2])).unwrap()
    };
    let sets: Vec<_> = vectors("burr_pieces.tsv").iter().map(parse).collect();
    assert_eq!(
        names(xmpuzzle::write(&sets)),
        sets.iter().map(|set| format!("burr/{set}")).collect::<Vec<_>>()
    );
}

#[test]
fn a_handed_piece_may_lie_along_any_axis_in_a_larger_box() {
    let cells = PIECE_551.split_once('>').unwrap().1.as_bytes();
    for shift in 0..3 {
        let mut size = [7, 3, 2];
        size.rotate_right(shift);
        let cell = |index: usize| {
            let mut at = [index % size[0], index / size[0] % size[1], index / size[0] / size[1]];
            at.rotate_left(shift);
            let is_filled =
                at[0] > 0 && at[1] < 2 && cells[at[0] - 1 + 6 * at[1] + 12 * at[2]] == b'#';
            if is_filled { "#1" } else { "_" }
        };
        let [x, y, z] = size;
        let turned = format!(
            r#"x="{x}" y="{y}" z="{z}" type="0">{}"#,
            (0..42).map(cell).collect::<String>()
        );
        assert_eq!(
            names(l5_notchable().replace(PIECE_551, &turned)),
            ["burr/256-551-928-960-992-992"]
        );
    }
}

#[test]
fn other_puzzles_are_refused_with_the_reason() {
    for (old, new, reason) in [
        (r#"count="2""#, r#"count="3""#, "the problem has 7 pieces"),
        (r#"<result id="5"/>"#, r#"<result id="0"/>"#, "shape 0 is 6×2×2"),
        (r#"<result id="5"/>"#, r#"<result id="9"/>"#, "shape 9 does not exist"),
        ("###_##########__####_###", "_##_##########__####_###", "shape 1 is no piece"),
        (">_____________####", ">#____________####", "has a cube at 0, 0, 0"),
        (r#"gridType type="0""#, r#"gridType type="1""#, "not made of cubes"),
        ("</puzzle>", "", "cut short"),
    ] {
        let error = first_error(l5_notchable().replace(old, new));
        assert!(error.contains(reason), "{error}");
    }
}

fn warnings(xml: &str) -> Vec<String> {
    let item = posname::parse(xml, &Default::default()).unwrap();
    item.warnings().iter().map(|warning| warning.message().into()).collect()
}

#[test]
fn a_result_that_limits_the_holes_gets_a_warning() {
    assert!(warnings(&l5_notchable()).is_empty());
    for (xml, expected) in [
        (l5_notchable().replace('+', "#"), "no room for holes, and these pieces leave 7"),
        (l5_notchable().replacen('+', "#", 30), "room for 2 of the 7 holes"),
        (l5_notchable().replacen('+', "#", 1), "fixes 1 of the 32"),
        (l5_notchable().replace("<problem ", "<problem maxHoles=\"0\" "), "no room for holes"),
    ] {
        assert!(warnings(&xml)[0].contains(expected), "{expected}");
    }
    let solid = xmpuzzle::write(&[PieceSet::parse("1-256-256-256-928-928").unwrap()]);
    assert!(warnings(&solid.replace('+', "#")).is_empty());
}

#[test]
fn a_problem_with_min_and_max_is_a_box() {
    let xml = l5_notchable().replace(r#"count="2""#, r#"min="1" max="4""#);
    assert_eq!(names(&xml), ["burr/256-551-928-960-992-992"]);
    let choice = xml.replacen(r#"count="1""#, r#"min="0" max="1""#, 1);
    assert!(first_error(choice).contains("has no fixed count"));
    let record = posname::read::Reader::from_text(&xml, None).next().unwrap().unwrap();
    let pieces = record.piece_box(&Default::default()).unwrap();
    let counts: Vec<_> = pieces.pieces().map(|(_, counts)| counts).collect();
    assert_eq!((counts, pieces.sets()), (vec![1..=1, 1..=1, 1..=1, 1..=1, 1..=4], 1));
}

#[test]
fn the_result_may_lie_in_any_way() {
    for long in [6, 8] {
        let set = PieceSet::parse(format!("256-551-928-960-992-992.{long}")).unwrap();
        let xml = xmpuzzle::write(&[set]);
        let start = r#"name="burr" type="0">"#;
        let cells = &xml.split_once(start).unwrap().1[..long * long * long];
        for axes in [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let cell = |index: usize| {
                let at = [index % long, index / long % long, index / long / long];
                let [x, y, z] = axes.map(|axis| at[axis]);
                char::from(cells.as_bytes()[x + long * (y + long * z)])
            };
            let turned = xml.replace(cells, &(0..cells.len()).map(cell).collect::<String>());
            let item = posname::parse(&turned, &Default::default()).unwrap();
            assert_eq!(item.address().unwrap(), format!("burr/{set}"));
            assert!(item.warnings().is_empty());
        }
    }
}
