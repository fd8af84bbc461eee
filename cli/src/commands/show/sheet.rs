//! `show --as sheet`.

use posname::svg::{Heading, Sheet, SheetItem, Style};
use posname::{Error, Item, Plies};

use crate::output::report::{Failure, Report};
use crate::source::Reading;

/// The sheet of all the items, each as `lay` turns it, unless there are none.
pub(super) fn run(
    mut source: Reading,
    title: &str,
    style: &Style,
    report: &mut Report,
    lay: impl Fn(Item) -> Result<Item, Error> + Sync,
) -> Result<Option<String>, Failure> {
    let is_whole =
        source.items.options.plies == Plies::Whole && source.items.options.max_ply.is_none();
    source.items.options.variations |= is_whole;
    let (mut sheet, mut is_empty) = (Sheet::new(title), true);
    source.run(
        report,
        |batch: &mut Vec<SheetItem>, record, item| {
            let item = lay(item)?;
            let source = |spot| {
                let source = record.source_at(spot).map(|it| it.to_string()).unwrap_or_default();
                source.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
            };
            if let Some(tree) = item.tree().filter(|_| is_whole) {
                batch.push(SheetItem::of_tree(tree, style).or_titled(&source(None)));
                return Ok(());
            }
            let title = Heading::of(&record.tags()).title;
            let mut walk = item.stops();
            while let Some(stop) = walk.next() {
                let title = title.clone().unwrap_or_else(|| source(stop.spot_in_item()));
                batch.push(SheetItem::new(stop.value, &title, style));
            }
            Ok(())
        },
        |batch, _| {
            is_empty &= batch.is_empty();
            batch.into_iter().for_each(|item| sheet.push(item));
            Ok(())
        },
    )?;
    Ok((!is_empty).then(|| sheet.html()))
}
