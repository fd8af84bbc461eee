//! `show --as sheet`.

use std::ops::ControlFlow;

use posname::collections::{Selection, SortKey};
use posname::read::Record;
use posname::svg::{Heading, Sheet, SheetItem};
use posname::{Error, Item, Plies, Tree, Value};

use super::Args;
use crate::output::report::{Failure, Report};
use crate::source::Reading;

/// It is drawn only if it is chosen.
enum Figure {
    Tree(Box<Tree>),
    Position(Box<Value>),
}

/// The sheet of the chosen items, each as `lay` turns it, unless there are none.
pub(super) fn run(
    mut source: Reading,
    args: &Args,
    report: &mut Report,
    lay: impl Fn(Item) -> Result<Item, Error> + Sync,
) -> Result<Option<String>, Failure> {
    let options = &mut source.items.options;
    let is_whole = options.plies == Plies::Whole && options.max_ply.is_none();
    options.variations |= is_whole;
    let order = args.order.order();
    let (sort_tag, mut selection) = (order.sort_tag(), Selection::new(order));
    source.watch(report, |items, report| {
        items.run(
            |batch: &mut Vec<(SortKey, _)>, record, item| {
                let key = sort_tag.key(&record.tags_and_file());
                let figures = figures(record, &lay(item)?, is_whole);
                batch.extend(figures.into_iter().map(|figure| (key.clone(), figure)));
                Ok(())
            },
            |batch| {
                if selection.is_complete() {
                    return Ok(ControlFlow::Break(()));
                }
                report.notices(&batch.notices);
                batch.result.into_iter().for_each(|(key, figure)| selection.push(key, figure));
                Ok(ControlFlow::Continue(()))
            },
        )
    })?;
    let figures = selection.finish();
    if figures.is_empty() {
        return Ok(None);
    }
    report.unseen_tags(sort_tag.unseen());

    let mut sheet = Sheet::new(args.title.as_deref().unwrap_or("Diagrams"));
    let style = args.picture.style();
    for (figure, title) in figures {
        sheet.push(match figure {
            Figure::Tree(tree) => SheetItem::of_tree(&tree, &style).or_titled(&title),
            Figure::Position(value) => SheetItem::new(&value, &title, &style),
        });
    }
    Ok(Some(sheet.html()))
}

/// What is drawn of an item, each with its title.
fn figures(record: &Record, item: &Item, is_whole: bool) -> Vec<(Figure, String)> {
    let place = record.title_by_place();
    if let Some(tree) = item.tree().filter(|_| is_whole) {
        return vec![(Figure::Tree(tree.clone().into()), place)];
    }
    let heading = Heading::of(&record.tags());
    let (mut figures, mut walk) = (Vec::new(), item.stops());
    while let Some(stop) = walk.next() {
        let title = heading.title_at(stop.spot_in_item(), &place);
        figures.push((Figure::Position(stop.value.clone().into()), title));
    }
    figures
}
