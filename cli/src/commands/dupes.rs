//! `posname dupes`.

use std::io::Write;

use posname::collections::{Duplicates, Sightings};
use posname::write::Output;
use posname::write::counted;

use crate::flags::{Global, SameTags, ShownTags};
use crate::output::line::{More, push_line};
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    same: SameTags,
    #[command(flatten)]
    shown: ShownTags,
    #[command(flatten)]
    inputs: InputArgs,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let (identity, mut duplicates) = (args.same.identity(), Duplicates::default());
    let shown = args.shown.cells(global.json);
    let mut source = args.inputs.source(global).with_imports();
    source.items.options.moves_only = true;
    source.run(
        report,
        |batch: &mut Vec<_>, record, item| {
            Sightings::new(record, &item, &identity, &shown.of_item(record, Some(&item)))
                .map(|it| batch.push(it))
        },
        |batch, _| {
            batch.into_iter().for_each(|sightings| duplicates.add(sightings));
            Ok(())
        },
    )?;

    let mut out = Output::stdout();
    let (mut groups, mut repeated) = (0, 0);
    for group in duplicates.groups() {
        let mut lines = String::from(if groups > 0 && !global.json { "\n" } else { "" });
        for &(source, tags) in &group.copies {
            push_line(&mut lines, group.address, source, More { key: None, tags }, global.json);
        }
        out.write_all(lines.as_bytes())?;
        (groups, repeated) = (groups + 1, repeated + group.copies.len());
    }
    out.keep()?;

    report.unseen_tags(identity.unseen_tags().chain(shown.unseen()));
    let (total, distinct) = (duplicates.total(), duplicates.distinct());
    let (repeated, groups) = (counted(repeated, "line"), counted(groups, "group"));
    report.note(format_args!("{total} named, {distinct} distinct; {repeated} in {groups}"));
    Ok(())
}
