//! Many items on printable pages.

use quick_xml::escape::escape;

use super::canvas::{resized, size_of};
use super::go::caption;
use super::heading::Heading;
use super::picture::Picture;
use super::style::Style;
use crate::chess::Colour;
use crate::model::tree::comment::prose;
use crate::tree::Node;
use crate::{Tree, Value};

/// A row is never cut by the end of a page, so it must fit on one.
const TEXT_CHARS: usize = 600;
const COLUMNS: u32 = 3;

/// In CSS pixels, as `sheet.css` has them: a column with the gap after it, that gap, and the
/// tallest picture that leaves room on a page for its text.
const COLUMN_PITCH: u32 = 235;
const GAP: u32 = 19;
const TALLEST: u32 = 640;

/// The largest scale of a Go board, in thousandths. Its lines are then 6 mm apart.
const FULL_SCALE: u32 = 800;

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
    fit: Fit,
}

/// How a picture is sized.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Fit {
    #[default]
    Column,
    Page,
    /// At the scale of the sheet's other Go boards, in as many columns as that needs.
    GoBoard,
}

impl Fit {
    fn of(value: &Value, style: &Style) -> Self {
        match value {
            Value::Go(_) if style.size.is_none() => Self::GoBoard,
            Value::Assembly(_) | Value::Pieces(_) => Self::Page,
            _ => Self::Column,
        }
    }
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
        let questions = self.rows(|item| Some(&item.question));
        let answers = self.rows(|item| item.answer.as_ref());

        let (title, style) = (escape(&self.title), include_str!("sheet.css"));
        let mut html = format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n<main>\n"
        );
        html += &format!("<section>\n<h1>{title}</h1>\n{questions}</section>\n");
        if !answers.is_empty() {
            html += &format!("<section>\n<h2>Answers</h2>\n{answers}</section>\n");
        }
        html + "</main>\n</html>\n"
    }

    /// One figure of each item that has it, under the item's number and title.
    fn rows(&self, figure_of: impl Fn(&SheetItem) -> Option<&Figure>) -> String {
        let (scale, mut rows, mut free_columns) = (self.go_scale(), Vec::new(), 0);
        for (number, item) in (1..).zip(&self.items) {
            let Some(figure) = figure_of(item) else { continue };
            let (columns, svg) = figure.sized(scale);
            if columns > free_columns {
                rows.push(String::new());
                free_columns = COLUMNS;
            }
            free_columns -= columns;
            let [title, text] =
                [&item.question.title, &figure.text].map(|it| escape(shortened(it)));
            let class = if figure.fit == Fit::GoBoard { " go" } else { "" };
            *rows.last_mut().expect("a row has been begun") += &format!(
                "<figure class=\"columns-{columns}{class}\">\n\
                 <figcaption><b>{number}.</b> {title}</figcaption>\n{svg}<p>{text}</p>\n</figure>\n"
            );
        }
        rows.into_iter().map(|row| format!("<div class=\"row\">\n{row}</div>\n")).collect()
    }

    /// The one scale of all Go boards, in thousandths: nine in ten fit a column, and all a page.
    fn go_scale(&self) -> u32 {
        let figures = self.items.iter().flat_map(|it| [&it.question].into_iter().chain(&it.answer));
        let boards = figures.filter(|figure| figure.fit == Fit::GoBoard);
        let mut sizes: Vec<_> = boards.map(|figure| size_of(&figure.svg)).collect();
        sizes.sort_unstable();
        let Some([usual_width, _]) = sizes.get(sizes.len().saturating_sub(1) * 9 / 10) else {
            return FULL_SCALE;
        };
        let page_scales = sizes.iter().flat_map(|[width, height]| {
            [(COLUMNS * COLUMN_PITCH - GAP) * 1000 / width, TALLEST * 1000 / height]
        });
        page_scales.fold(FULL_SCALE.min((COLUMN_PITCH - GAP) * 1000 / usual_width), u32::min)
    }
}

impl Figure {
    /// The columns that it takes, and its picture.
    fn sized(&self, go_scale: u32) -> (u32, String) {
        match self.fit {
            Fit::Column => (1, self.svg.clone()),
            Fit::Page => (COLUMNS, self.svg.clone()),
            Fit::GoBoard => {
                let width = (size_of(&self.svg)[0] * go_scale / 1000).max(1);
                ((width + GAP).div_ceil(COLUMN_PITCH), resized(&self.svg, width))
            }
        }
    }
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
            fit: Fit::of(value, style),
        };
        Self { question, answer: None }
    }

    /// A problem with its task and its answer, or the end of a game, titled by its tags. A chess
    /// game is a problem if it starts from a set-up position, and is shown after any lead-in.
    pub fn of_tree(tree: &Tree, style: &Style) -> Self {
        let style = Style { caption: false, ..*style };
        let heading = Heading::of(tree.tags());
        let title = heading.title.clone().unwrap_or_default();
        let fit = Fit::of(&tree.root().value(), &style);
        if !tree.is_problem() {
            let svg = Picture::of_tree(tree).svg(&style);
            let question = Figure { title, svg, text: heading.details(), fit };
            return Self { question, answer: None };
        }
        let svg = Picture::of_node(tree, tree.question()).svg(&style);
        let question = Figure { title, svg, text: task(tree), fit };
        Self {
            question,
            answer: tree.answer().map(|end| Figure { fit, ..answer(tree, end, &style) }),
        }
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
    position.turn.map(|_| format!("{}.", caption(position)[0]))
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
    Figure { text: (moves + &prose(end.comment())).trim_end().into(), ..Figure::default() }
}
