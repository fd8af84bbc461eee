//! The pictures, read back from their XML.

use std::collections::{BTreeMap, BTreeSet};

use posname::svg::{Picture, Style};
use posname::{Options, Tree, Value};
use quick_xml::events::Event;

const L5_NOTCHABLE: &str = "burr/55551133140220226630440060666606";

#[derive(Debug)]
struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
    text: String,
}

impl Element {
    fn has(&self, attribute: &str, value: &str) -> bool {
        self.attributes.get(attribute).is_some_and(|found| found == value)
    }

    fn number(&self, attribute: &str) -> i32 {
        self.attributes[attribute].parse().unwrap()
    }
}

fn value(text: &str) -> Value {
    posname::parse(text, &Options::default()).unwrap().into_value()
}

fn picture(text: &str) -> Vec<Element> {
    elements(&posname::svg::render(&value(text)))
}

fn elements(svg: &str) -> Vec<Element> {
    let mut reader = quick_xml::Reader::from_str(svg);
    let mut elements = Vec::<Element>::new();
    loop {
        match reader.read_event().expect("the picture is well-formed XML") {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.attributes().map(Result::unwrap);
                let attributes = attributes.map(|it| (it.key.as_ref().into(), it.value.into()));
                let (name, attributes) = (tag.name().as_ref().into(), attributes.collect());
                elements.push(Element { name, attributes, text: String::new() });
            }
            Event::Text(text) => elements.last_mut().unwrap().text += text.trim(),
            Event::Eof => return elements,
            _ => {}
        }
    }
}

fn lettering(text: &str) -> Vec<String> {
    picture(text).into_iter().filter(|it| it.name == "text").map(|it| it.text).collect()
}

#[test]
fn pictures_can_share_a_page_and_need_nothing_from_outside() {
    for text in
        ["go/461GA-YZMMI.b.x11.kill", "chess/e4", L5_NOTCHABLE, "burr/1-256-824-928-975-1024"]
    {
        for Element { name, attributes, .. } in picture(text) {
            assert!(["svg", "title", "g", "rect", "circle", "path", "text"].contains(&&*name));
            for (attribute, value) in attributes {
                assert!(!["id", "class", "style", "href"].contains(&&*attribute), "{attribute}");
                assert!(!value.contains("url("), "{value}");
            }
        }
    }
}

#[test]
fn every_go_vector_shows_its_stones_in_place_and_on_the_paper() {
    let vectors = include_str!("../../tests/vectors/go_canonical.tsv");
    for line in vectors.lines().filter(|line| !line.starts_with('#')) {
        let address = format!("go/{}", line.split('\t').nth(2).unwrap());
        let Value::Go(position) = value(&address) else { panic!("{address}") };
        let stones = position.grid.stones();
        let stones = stones.map(|(at, of)| (at.row, at.column, of == posname::go::Colour::White));

        let elements = picture(&address);
        let (width, height) = (elements[0].number("width"), elements[0].number("height"));
        let drawn = elements
            .iter()
            .filter(|it| it.name == "circle" && it.attributes.contains_key("stroke"));
        let drawn: BTreeSet<_> =
            drawn.map(|it| (it.number("cy"), it.number("cx"), it.has("fill", "#fff"))).collect();

        assert_eq!(drawn.len(), position.grid.stones().count(), "{address}");
        let mut origins = BTreeSet::new();
        for ((row, column, is_white), (y, x, looks_white)) in stones.zip(drawn) {
            assert_eq!(is_white, looks_white, "{address}");
            assert!((14..width - 14).contains(&x) && (14..height - 14).contains(&y), "{address}");
            origins.insert((y - 28 * row, x - 28 * column));
        }
        assert!(origins.len() <= 1, "{address}");
    }
}

#[test]
fn only_the_edges_of_a_go_board_are_heavy() {
    let heavy_lines = |code: &str| {
        let paths = picture(code).into_iter().filter(|it| it.has("stroke-width", "2.8"));
        paths.map(|it| it.attributes["d"].clone()).collect::<String>()
    };
    assert_eq!(heavy_lines("go/110I"), "");
    assert_eq!(heavy_lines("go/112I"), "M10 24H94");
    assert_eq!(heavy_lines("go/111I"), "M24 24H66M24 24V66");
    assert_eq!(heavy_lines("go/336---"), "M40 40H96M40 96H96M40 40V96M96 40V96");
}

#[test]
fn a_problem_is_cropped_alike_on_a_full_board_and_in_its_code() {
    let size = |text| ["width", "height"].map(|side| picture(text)[0].number(side));
    assert_eq!(size("(;SZ[19]AB[qq]AW[pp])"), size("go/441---C-R"));
}

#[test]
fn go_fields_are_the_caption() {
    let caption = lettering("go/461GA-YZMMI.w.x11.live.aga");
    assert_eq!(caption, ["White to play: live", "A ko forbids the square", "Rules: aga"]);
}

#[test]
fn a_chess_game_marks_its_last_move_and_a_position_nothing() {
    let marked = |text| {
        let marks = picture(text).into_iter().filter(|it| it.has("width", "43"));
        let square = |it: Element| (it.number("x") / 45, 8 - it.number("y") / 45);
        marks
            .map(square)
            .map(|(file, rank)| format!("{}{rank}", char::from(b'a' + file as u8)))
            .collect::<Vec<_>>()
    };
    assert_eq!(marked("chess/e4/e5/Nf3"), ["g1", "f3"]);
    assert!(marked("chess").is_empty() && marked("chess/4k51R3K3D").is_empty());
}

#[test]
fn chessmen_are_paths_and_only_the_coordinates_are_lettering() {
    let men = picture("chess/4k51R3K3D").into_iter().filter(|it| it.name == "g");
    let men: BTreeSet<_> =
        men.map(|it| (it.attributes["transform"].clone(), it.has("fill", "#fff"))).collect();
    let man = |x, y, is_white| (format!("translate({x} {y}) scale(0.45)"), is_white);
    assert_eq!(men, [man(202, 22, false), man(22, 337, true), man(202, 337, true)].into());
    assert_eq!(lettering("chess").concat(), "a8b7c6d5e4f3g2h1");
}

#[test]
fn a_burr_is_labelled_as_it_was_given() {
    let numbers =
        |text| lettering(text).into_iter().filter(|it| it.contains("no.")).collect::<Vec<_>>();
    let given = (1..).zip([960, 928, 992, 992, 256, 551]);
    let given: Vec<_> =
        given.map(|(piece, number)| format!("piece {piece}: no. {number}")).collect();
    assert_eq!(numbers(L5_NOTCHABLE), given);
    assert_eq!(lettering(L5_NOTCHABLE)[..6].concat(), "135246");

    let sorted = [256, 551, 928, 960, 992, 992].map(|number| format!("no. {number}"));
    assert_eq!(numbers("burr/256-551-928-960-992-992.12"), sorted);
}

fn drawn(picture: &Picture, change: impl FnOnce(&mut Style)) -> Vec<Element> {
    let mut style = Style::default();
    change(&mut style);
    elements(&picture.svg(&style))
}

fn words(elements: Vec<Element>) -> Vec<String> {
    elements.into_iter().filter(|it| it.name == "text").map(|it| it.text).collect()
}

#[test]
fn any_picture_takes_a_size_and_keeps_its_shape() {
    for text in ["chess", "go/461GA-YZMMI.b", L5_NOTCHABLE] {
        let (usual, small) =
            (picture(text), drawn(&Picture::new(&value(text)), |it| it.size = Some(100)));
        let height = 100 * usual[0].number("height") / usual[0].number("width");
        assert_eq!(small[0].number("width"), 100);
        assert!((height..=height + 1).contains(&small[0].number("height")));
        assert_eq!(small[0].attributes["viewBox"], usual[0].attributes["viewBox"]);
    }
}

#[test]
fn chess_is_seen_from_black_with_check_squares_and_arrows_marked() {
    let mut picture = Picture::new(&value("1. e4 f5 2. Qh5+"));
    picture.mark("a1").unwrap();
    picture.mark("h1h3").unwrap();
    assert!(["e9", "e2e", "", "é4"].iter().all(|text| picture.mark(text).is_err()));

    let seen = drawn(&picture, |it| (it.from_black, it.coordinates) = (true, Some(false)));
    let centre = |radius| {
        let circle = seen.iter().find(|it| it.has("r", radius)).unwrap();
        (circle.number("cx") / 45, circle.number("cy") / 45)
    };
    assert_eq!((centre("22"), centre("20")), ((3, 7), (7, 0)), "the king on e8, and a1");
    assert!(seen.iter().any(|it| it.has("transform", "translate(44 44) rotate(90.0)")));
    assert!(words(seen).is_empty());
}

#[test]
fn a_go_line_is_numbered_and_a_move_on_a_used_point_is_a_footnote() {
    let tree = Tree::parse("(;AB[ba][bb]AW[ca][cb][ac];W[aa];B[ab];W[];B[aa])").unwrap();
    let lettering = words(drawn(&Picture::numbered(&tree), |it| it.caption = false));
    assert_eq!(lettering, ["1", "2", "3 passes, 4 at 1"]);
}

#[test]
fn sgf_marks_are_drawn_and_labels_stay_text() {
    let tree = Tree::parse("(;AB[cc][dc]AW[dd]TR[cc:dc]LB[cd:<b>][zz:off]SQ[dd])").unwrap();
    let svg = Picture::of_tree(&tree).svg(&Style::default());
    assert!(svg.contains(">&lt;b&gt;</text>") && !svg.contains("off"), "{svg}");
    assert_eq!(svg.matches("l7 12h-14z").count(), 2);
    assert_eq!(elements(&svg).iter().filter(|it| it.has("width", "12")).count(), 1);
}

#[test]
fn a_problem_has_the_coordinates_of_its_board_and_no_colour_in_print() {
    let mut picture = Picture::new(&value("(;SZ[19]AB[rr]AW[qr])"));
    picture.mark("t1=x").unwrap();
    assert!(picture.mark("U1").is_err());
    let seen = drawn(&picture, |it| (it.coordinates, it.monochrome) = (Some(true), true));
    let fills: BTreeSet<_> = seen.iter().filter_map(|it| it.attributes.get("fill")).collect();
    assert!(fills.iter().all(|it| ["#fff", "#1d1a17", "none"].contains(&it.as_str())), "{fills:?}");
    assert_eq!(words(seen).concat(), "QRST321x");

    let stripped = drawn(&Picture::new(&value("go/111I")), |it| it.coordinates = Some(true));
    assert_eq!(words(stripped), ["A", "B", "19", "18"]);
}
