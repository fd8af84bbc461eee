//! Many items on printable pages.

use quick_xml::escape::escape;

use super::heading::Heading;
use super::picture::Picture;
use super::style::Style;
use crate::chess::Colour;
use crate::model::tree::comment::prose;
use crate::tree::Node;
use crate::{Tree, Value, go};

/// A row is never cut by the end of a page, so it must fit on one.
const TEXT_CHARS: usize = 600;
const FIGURES_IN_ROW: usize = 3;

/// One HTML file that lays any number of items on printable pages, with their answers at the end.
///
/// ```
/// use posname::{Tree, svg::{Sheet, SheetItem, Style}};
///
/// let problem = Tree::parse("(;AB[cc]AW[dd]C[Black to play.];B[cd])")?;
/// let mut sheet = Sheet::new("Week 1");
/// sheet.push(SheetItem::of_tree(&problem, &Style::default()));
/// assert!(sheet.html().contains("<h2>Answers</h2>"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    title: String,
    items: Vec<SheetItem>,
}

/// One item of a [`Sheet`], already drawn.
#[derive(Clone, Debug)]
pub struct SheetItem {
    question: Figure,
    answer: Option<Figure>,
}

#[derive(Clone, Debug, Default)]
struct Figure {
    title: String,
    svg: String,
    text: String,
    is_wide: bool,
}

impl Sheet {
    /// A sheet with no items.
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), items: Vec::new() }
    }

    /// Adds an item, which gets the next number.
    pub fn push(&mut self, item: SheetItem) {
        self.items.push(item);
    }

    /// The whole file, which needs no other.
    pub fn html(&self) -> String {
        let numbered = || (1..).zip(&self.items);
        let questions: Vec<_> = numbered().map(|(number, it)| (number, &it.question)).collect();
        let answers: Vec<_> =
            numbered().filter_map(|(number, it)| Some((number, it.answer.as_ref()?))).collect();

        let (title, style) = (escape(&self.title), include_str!("sheet.css"));
        let mut html = format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n<main>\n"
        );
        html += &format!("<section>\n<h1>{title}</h1>\n{}</section>\n", rows(&questions));
        if !answers.is_empty() {
            html += &format!("<section>\n<h2>Answers</h2>\n{}</section>\n", rows(&answers));
        }
        html + "</main>\n</html>\n"
    }
}

fn rows(figures: &[(usize, &Figure)]) -> String {
    let mut html = String::new();
    let runs = figures.chunk_by(|(_, one), (_, next)| !one.is_wide && !next.is_wide);
    for row in runs.flat_map(|run| run.chunks(FIGURES_IN_ROW)) {
        html += "<div class=\"row\">\n";
        for (number, Figure { title, svg, text, is_wide }) in row {
            let class = if *is_wide { " class=\"wide\"" } else { "" };
            let (title, text) = (escape(shortened(title)), escape(shortened(text)));
            html +=
                &format!("<figure{class}>\n<figcaption><b>{number}.</b> {title}</figcaption>\n");
            html += &format!("{svg}<p>{text}</p>\n</figure>\n");
        }
        html += "</div>\n";
    }
    html
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(TEXT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

impl SheetItem {
    /// A value alone, under a title that may be empty.
    pub fn new(value: &Value, title: &str, style: &Style) -> Self {
        let question = Figure {
            title: title.into(),
            svg: Picture::new(value).svg(&Style { caption: false, ..*style }),
            text: turn(value).unwrap_or_default(),
            is_wide: matches!(value, Value::Assembly(_) | Value::Pieces(_)),
        };
        Self { question, answer: None }
    }

    /// A problem with its task and its answer, or the end of a game, titled by its tags. A chess
    /// game is a problem if it starts from a set-up position, and is shown after any lead-in.
    pub fn of_tree(tree: &Tree, style: &Style) -> Self {
        let style = Style { caption: false, ..*style };
        let heading = Heading::of(tree.tags());
        let title = heading.title.clone().unwrap_or_default();
        if !tree.is_problem() {
            let svg = Picture::of_tree(tree).svg(&style);
            let question = Figure { title, svg, text: heading.details(), is_wide: false };
            return Self { question, answer: None };
        }
        let svg = Picture::of_node(tree, tree.question()).svg(&style);
        let question = Figure { title, svg, text: task(tree), is_wide: false };
        Self { question, answer: tree.answer().map(|end| answer(tree, end, &style)) }
    }

    /// Gives the item this title, unless its tags gave it one.
    #[must_use]
    pub fn or_titled(mut self, title: &str) -> Self {
        if self.question.title.is_empty() {
            self.question.title = title.into();
        }
        self
    }
}

/// Who plays, unless the first comment says so, and that comment.
fn task(tree: &Tree) -> String {
    let comment = prose(tree.root().comment());
    let mut position = tree.question().value();
    if let Value::Go(position) = &mut position {
        position.turn = position.turn.or(tree.solver().map(Into::into));
    }
    match turn(&position) {
        Some(turn) if !comment.starts_with(&turn[.."White to".len()]) => {
            format!("{turn} {comment}")
        }
        _ => comment,
    }
}

fn turn(value: &Value) -> Option<String> {
    let Value::Go(position) = value else {
        return Some(format!("{} to move.", value.fen()?.position.turn()));
    };
    let turn = position.turn?;
    let player = if turn.colour == go::Colour::Black { "Black" } else { "White" };
    let goal = turn.goal.map(|goal| format!(": {}", goal.as_str())).unwrap_or_default();
    Some(format!("{player} to play{goal}."))
}

fn answer(tree: &Tree, end: Node<'_>, style: &Style) -> Figure {
    let Some(start) = tree.question().value().fen() else {
        let svg = Picture::of_line(tree, end).svg(style);
        return Figure { svg, text: prose(end.comment()), ..Figure::default() };
    };
    let black_begins = start.position.turn() == Colour::Black;
    let mut moves =
        if black_begins { format!("{}… ", start.fullmove_number) } else { String::new() };
    let names = end
        .path()
        .into_iter()
        .skip(tree.question().path().len())
        .take(TEXT_CHARS)
        .filter_map(Node::move_name);
    for (ply, name) in (u64::from(black_begins)..).zip(names) {
        if ply % 2 == 0 {
            moves += &format!("{}. ", u64::from(start.fullmove_number) + ply / 2);
        }
        moves += &format!("{name} ");
    }
    Figure { title: moves.trim_end().into(), text: prose(end.comment()), ..Figure::default() }
}
