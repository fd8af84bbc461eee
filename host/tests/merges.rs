//! What a merge promises, judged on its output as that is read back.

mod common;

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;
use std::path::Path;

use common::{options, public_folder, seeded};
use posname::collections::{Candidate, Identity, Keep, Merge, MergeTotals};
use posname::go::{Colours, Move};
use posname::read::{Input, Inputs, Reader, Record};
use posname::tree::{Node, Play, Verdict};
use posname::{Error, Options, Tree, pgn, sgf};
use proptest::prelude::*;

fn records(text: &str) -> Vec<Record> {
    Reader::from_text(text, None).map(Result::unwrap).collect()
}

fn unique(copies: &[Record], options: &Options) -> (Vec<Record>, MergeTotals) {
    let identity = Identity::default();
    let (mut merge, mut out) = (Merge::new(Keep::default(), &identity, options), Vec::new());
    for copy in copies {
        merge.add(Candidate::new(copy, &copy.read(options).unwrap(), &identity).unwrap()).unwrap();
    }
    let totals = merge.finish(
        |_| Ok::<_, Error>(()),
        |bytes| {
            out.extend_from_slice(bytes);
            Ok(())
        },
    );
    (common::records(out).into_iter().map(Result::unwrap).collect(), totals.unwrap())
}

fn written(tree: &Tree) -> String {
    sgf::write_tree(tree).or_else(|_| pgn::write_tree(tree)).unwrap()
}

/// What a tree says. A line is the names of its positions, so it is the same however the tree lies.
#[derive(Default)]
struct Contents {
    lines: BTreeSet<(Vec<String>, Verdict)>,
    words: BTreeSet<(Vec<String>, String)>,
}

impl Contents {
    fn add(&mut self, record: &Record, options: &Options) {
        let tree = record.tree(options).unwrap();
        let mut paths = HashMap::<usize, Vec<String>>::new();
        for node in tree.nodes() {
            let mut path = node.parent().map_or(Vec::new(), |it| paths[&it.number()].clone());
            if node.play().is_some() {
                let mut address = String::new();
                node.value().push_address(options.colours, &mut address).unwrap();
                path.push(address);
            }
            for word in
                [node.comment(), node.comment_before()].iter().flat_map(|it| it.split_whitespace())
            {
                self.words.insert((path.clone(), word.into()));
            }
            if node.children().len() == 0 {
                self.lines.insert((path.clone(), node.verdict()));
            }
            paths.insert(node.number(), path);
        }
    }

    fn of(records: &[Record], options: &Options) -> Self {
        let mut contents = Self::default();
        records.iter().for_each(|record| contents.add(record, options));
        contents
    }

    /// Another copy may go on with a line, and may judge one that was unmarked.
    fn has_line(&self, (line, verdict): &(Vec<String>, Verdict)) -> bool {
        let agrees = |own: &Verdict| own == verdict || *verdict == Verdict::Unmarked;
        self.lines.iter().any(|(own, judged)| own.starts_with(line) && agrees(judged))
    }
}

/// Merges the copies, checks that nothing is lost and no address changes, and gives the output.
fn checked_merge(copies: &[Record], options: &Options) -> (Vec<Record>, MergeTotals) {
    let (output, totals) = unique(copies, options);
    let by_address = |records: &[Record]| {
        let mut groups = HashMap::<_, Vec<_>>::new();
        for record in records {
            let address = record.read(options).unwrap().address().unwrap();
            groups.entry(address).or_default().push(record.clone());
        }
        groups
    };
    let (given, kept) = (by_address(copies), by_address(&output));
    assert_eq!(BTreeSet::from_iter(given.keys()), BTreeSet::from_iter(kept.keys()));
    for (address, copies) in given.iter().filter(|(_, copies)| copies.len() > 1) {
        let (given, merged) =
            (Contents::of(copies, options), Contents::of(&kept[address], options));
        let sources: Vec<_> = copies.iter().map(Record::source).collect();
        for line in &given.lines {
            assert!(merged.has_line(line), "{sources:?} lost {line:?}");
        }
        assert_eq!(given.words.difference(&merged.words).next(), None, "{sources:?}");
    }
    (output, totals)
}

fn check_alone(tree: &Tree, options: &Options) {
    let verdicts = |tree: &Tree| Vec::from_iter(tree.lines().iter().map(|line| line.verdict));
    let text = written(tree);
    let read_back = Tree::parse_with(&text, options).unwrap();
    assert_eq!(verdicts(&read_back), verdicts(tree), "{text}");
    let mut doubled = tree.clone();
    assert!(doubled.merge(tree).unwrap().is_nothing(), "{text}");
    assert_eq!(written(&doubled), text);
}

fn check_in_any_order(copies: &[String], order: &[usize]) {
    let options = Options::default();
    let (output, totals) = checked_merge(&records(&copies.join("\n")), &options);
    for record in &output {
        check_alone(&record.tree(&options).unwrap(), &options);
    }
    let shuffled: Vec<_> = order.iter().filter_map(|&it| copies.get(it).cloned()).collect();
    let (other, other_totals) = checked_merge(&records(&shuffled.join("\n")), &options);
    if copies.len() == 2 || totals.contradictions + other_totals.contradictions == 0 {
        assert_eq!(Contents::of(&output, &options).lines, Contents::of(&other, &options).lines);
    }
}

/// Few moves, so that copies share many. Each has one of a few notes, or none.
type Line = Vec<(usize, usize)>;

fn copies() -> impl Strategy<Value = Vec<Vec<Line>>> {
    let line = prop::collection::vec((0..2_usize, 0..24_usize), 1..4);
    prop::collection::vec(prop::collection::vec(line, 0..4), 2..5)
}

fn problem(lines: &[Line], is_mirrored: bool) -> String {
    const NOTES: [&str; 10] = [
        "C[Correct]",
        "C[Wrong]",
        "WV[]",
        "TE[1]",
        "BM[1]",
        "GB[1]",
        "N[正解]",
        "C[sound]",
        "C[not sound]",
        "C[Compare the Correct answer.]",
    ];
    let point = |row: usize, column: usize| {
        let column = if is_mirrored { 18 - column } else { column };
        String::from_iter([column, row].map(|line| char::from(b'a' + line as u8)))
    };
    let mut text = format!("(;AB[{}][{}]AW[{}]", point(3, 0), point(3, 1), point(3, 3));
    for line in lines {
        text.push('(');
        for (ply, &(choice, note)) in line.iter().enumerate() {
            let (colour, note) = (["B", "W"][ply % 2], NOTES.get(note).unwrap_or(&""));
            text += &format!(";{colour}[{}]{note}", point(ply, 2 * choice + ply % 2));
        }
        text.push(')');
    }
    text + ")"
}

/// Copies of one game, whose variations may repeat its moves and go on past its end.
fn game(lines: &[Line]) -> String {
    const MOVES: [[&str; 2]; 3] = [["e4", "d4"], ["e5", "c5"], ["Nf3", "Nc3"]];
    const NOTES: [&str; 7] =
        ["{sound}", "{not sound}", "$1", "$2", "{[%clk 0:01:00] late}", "{Wrong}", "$14"];
    let mut text = String::from("1. e4");
    for line in lines {
        text += " (1.";
        for (&(choice, note), moves) in line.iter().zip(MOVES) {
            text += &format!(" {} {}", moves[choice], NOTES.get(note).unwrap_or(&""));
        }
        text.push(')');
    }
    text + " 1... e5 1-0"
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn copies_of_a_problem_merge_with_nothing_lost_in_any_order(
        copies in copies(),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
    ) {
        let texts = copies.iter().enumerate().map(|(at, lines)| problem(lines, at % 2 == 1));
        check_in_any_order(&texts.collect::<Vec<_>>(), &order);
    }

    #[test]
    fn copies_of_a_game_merge_with_nothing_lost_in_any_order(
        copies in copies(),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
    ) {
        check_in_any_order(&copies.iter().map(|lines| game(lines)).collect::<Vec<_>>(), &order);
    }
}

fn right_lines(record: &Record) -> BTreeSet<String> {
    let name = |node: Node<'_>| match node.play()? {
        Play::Go(colour, Move::Stone(at)) => {
            let [column, row] = [at.column, at.row].map(|line| char::from(b'a' + line as u8));
            Some(format!("{}[{column}{row}]", &format!("{colour:?}")[..1]))
        }
        _ => node.move_name(),
    };
    let tree = record.tree(&Options::default()).unwrap();
    let right = tree.lines().into_iter().filter(|line| line.verdict == Verdict::Right);
    right
        .map(|line| Vec::from_iter(line.end.path().into_iter().filter_map(name)).join(" "))
        .collect()
}

fn read_all(path: &Path) -> Vec<Record> {
    let mut all = Vec::new();
    let Ok(()) = Inputs::new([Input::new(path)]).run(
        |batch: &mut Vec<_>, record| {
            batch.extend(record.ok().filter(|it| it.read(&Options::default()).is_ok()).cloned())
        },
        |batch| {
            all.extend(batch);
            Ok::<_, std::convert::Infallible>(ControlFlow::Continue(()))
        },
    );
    all
}

#[test]
fn the_answers_are_those_of_the_vectors() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/vectors/answers");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, job, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut items = read_all(&folder.join(file));
        if job == "unique" {
            items = checked_merge(&items, &Options::default()).0;
        }
        let lines = |item: &str| item.split('|').map(|line| line.trim().to_owned()).collect();
        let expected: Vec<BTreeSet<_>> = expected.split(';').map(lines).collect();
        assert_eq!(items.iter().map(right_lines).collect::<Vec<_>>(), expected, "{file}");
    }
}

#[test]
fn a_move_keeps_one_clock_one_evaluation_and_one_mark() {
    let copies = "1. e4! {[%clk 0:01:00]} += * 1. e4? {[%clk 0:02:00] [%eval 0.2] Fine.} -+ *";
    let tree = unique(&records(copies), &Options::default()).0[0].tree(&Options::default());
    assert!(
        written(&tree.unwrap()).ends_with("1. e4 $1 $14 {[%clk 0:01:00]} {[%eval 0.2] Fine.} *\n")
    );
}

#[test]
fn short_games_are_repeats_unless_their_players_or_results_disagree() {
    let long = "Nf3 Nf6 Ng1 Ng8 ".repeat(10);
    for (first, second, moves, expected) in [
        (("Birch,B", "1-0"), ("Bo Birch", "*"), "e4", 1),
        (("Birch,B", "1-0"), ("?", "1-0"), "e4", 1),
        (("Birch,A", "1-0"), ("Bo Birch", "1-0"), "e4", 2),
        (("Birch", "1-0"), ("Birch", "0-1"), "e4", 2),
        (("Ash", "1-0"), ("Birch", "0-1"), &long, 1),
    ] {
        let game = |(white, result)| format!("[White \"{white}\"]\n1. {moves} {result}\n\n");
        let (_, totals) = unique(&records(&(game(first) + &game(second))), &Options::default());
        assert_eq!(totals.written, expected, "{first:?} {second:?}");
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_books_and_games_merge_with_nothing_lost() {
    let read =
        |paths: &[&str]| paths.iter().flat_map(|it| read_all(&public_folder().join(it))).collect();
    let books: Vec<_> = read(&[
        "go/tasuki",
        "go/gokyo-shumyo",
        "go/xuanxuan-qijing",
        "go/archives/guanzipu.zip",
        "near",
    ]);
    let games: Vec<_> = read(&["chess/exports", "chess/repertoire"]);
    let any_colour = options(|options| options.colours = Colours::Any);
    for (mut copies, options) in [(books, any_colour), (games, Options::default())] {
        copies.retain(|copy| ["sgf", "pgn"].contains(&copy.format().as_str()));
        let (output, totals) = checked_merge(&copies, &options);
        copies.reverse();
        assert_eq!(checked_merge(&copies, &options).1.written, totals.written);
        assert!(totals.repeats > 0);
        for record in &output {
            check_alone(&record.tree(&options).unwrap(), &options);
        }
    }
}
