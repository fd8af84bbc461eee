//! Pictures with options, and sheets.

use posname::Spot;
use posname::collections::{self, Selection};
use posname::svg::{Heading, Picture, Sheet, SheetItem, Style};
use pyo3::prelude::*;

use crate::error::Result;
use crate::handle::Handle;
use crate::notices;
use crate::options::Order;
use crate::tree::Tree;

crate::export!(picture, node_picture, sheet);

/// The fields of `posname._picture.Look`.
#[derive(FromPyObject)]
struct Look {
    size: Option<u32>,
    coordinates: Option<bool>,
    from_black: bool,
    monochrome: bool,
}

impl Look {
    fn style(&self) -> Style {
        let mut style = Style::default();
        style.size = self.size;
        style.coordinates = self.coordinates;
        style.from_black = self.from_black;
        style.monochrome = self.monochrome;
        style
    }

    fn draw(&self, mut picture: Picture, marks: &[String]) -> Result<String> {
        for mark in marks {
            picture.mark(mark)?;
        }
        Ok(picture.svg(&self.style()))
    }
}

#[pyfunction]
fn picture(handle: &Handle, marks: Vec<String>, look: Look) -> Result<String> {
    look.draw(Picture::new(&handle.value), &marks)
}

/// With no `node`, the picture of the whole tree.
#[pyfunction]
fn node_picture(
    tree: &Tree,
    node: Option<usize>,
    numbers: bool,
    marks: Vec<String>,
    look: Look,
) -> Result<String> {
    let picture = match (node, numbers) {
        (None, false) => Picture::of_tree(&tree.tree),
        (None, true) => Picture::numbered(&tree.tree),
        (Some(number), false) => Picture::of_node(&tree.tree, tree.node(number)?),
        (Some(number), true) => Picture::of_line(&tree.tree, tree.node(number)?),
    };
    look.draw(picture, &marks)
}

#[derive(FromPyObject)]
enum Drawn {
    Tree(Py<Tree>),
    Value(Py<Handle>),
}

/// The fields of `posname._sheet.Figure`.
#[derive(FromPyObject)]
struct Figure {
    drawn: Drawn,
    tags: Vec<(String, String)>,
    title_by_place: String,
    spot: Option<(u32, u32)>,
}

impl Figure {
    fn draw(&self, style: &Style) -> SheetItem {
        let spot = self.spot.map(|(ply, line)| Spot::new(ply, line));
        let title = Heading::of(&self.tags).title_at(spot, &self.title_by_place);
        match &self.drawn {
            Drawn::Tree(tree) => SheetItem::of_tree(&tree.get().tree, style).or_titled(&title),
            Drawn::Value(handle) => SheetItem::new(&handle.get().value, &title, style),
        }
    }
}

#[pyfunction]
fn sheet(
    py: Python<'_>,
    figures: Vec<Figure>,
    title: &str,
    order: Order,
    look: Look,
) -> PyResult<String> {
    let (mut sheet, style, order) =
        (Sheet::new(title), look.style(), collections::Order::from(order));
    let (sort_tag, mut selection) = (order.sort_tag(), Selection::new(order));
    figures.iter().for_each(|figure| selection.push(sort_tag.key(&figure.tags), figure));
    notices::unseen_tags(py, sort_tag.unseen())?;
    Ok(py.detach(|| {
        for figure in selection.finish() {
            sheet.push(figure.draw(&style));
        }
        sheet.html()
    }))
}
