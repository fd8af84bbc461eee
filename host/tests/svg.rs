//! The pictures, read back from their XML.

use std::collections::{BTreeMap, BTreeSet};

use posname::{Options, Value};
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
    let svg = posname::svg::render(&value(text));
    let mut reader = quick_xml::Reader::from_str(&svg);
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
