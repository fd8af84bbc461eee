//! The items that match: a line for each, or a file of them.

use std::io::Write;

use posname::Item;
use posname::collections::{Candidate, Found, Identity, Keep, Merge, Repertoire, Search};
use posname::read::Record;
use posname::write::{counted, printable};
use serde_json::json;

use super::args::Args;
use crate::flags::Global;
use crate::output::file;
use crate::output::report::{Failure, Report};

pub(super) const NOT_FOUND: &str = "posname: no item holds the pattern";

pub(super) enum Finder {
    Pattern(Search),
    Leaves(Repertoire),
}

impl Finder {
    fn find(&self, item: &Item) -> Option<Found> {
        match self {
            Self::Pattern(search) => search.find(item),
            Self::Leaves(repertoire) => repertoire.left_by(item),
        }
    }

    fn not_found(&self) -> &'static str {
        match self {
            Self::Pattern(_) => NOT_FOUND,
            Self::Leaves(_) => "posname: no game leaves the repertoire",
        }
    }

    fn line(&self, record: &Record, found: &Found, tags: &str, json: bool) -> String {
        let source = found.source(record);
        let prepared = matches!(self, Self::Leaves(_)).then_some(&found.variations);
        if !json {
            let source = source.unwrap_or_else(|| found.spot.to_string());
            let next = found.next.as_deref().unwrap_or("");
            let prepared = prepared.map(|it| format!("\t{}", it.join(" "))).unwrap_or_default();
            return format!("{}\t{next}{prepared}{tags}\n", printable(&source));
        }
        let mut object = json!({ "source": source, "ply": found.spot.ply, "next": found.next });
        if let Some(prepared) = prepared {
            object["prepared"] = json!(prepared);
        }
        if let Ok(tags) = serde_json::from_str(tags) {
            object["tags"] = tags;
        }
        format!("{object}\n")
    }
}

pub(super) fn print(
    finder: &Finder,
    args: &Args,
    global: &Global,
    report: &mut Report,
) -> Result<(), Failure> {
    let (shown, mut is_found) = (args.shown.cells(global.json), false);
    args.inputs.source(global).run(
        report,
        |lines: &mut String, record, item| {
            if let Some(found) = finder.find(&item) {
                *lines += &finder.line(record, &found, &shown.of(record), global.json);
            }
            Ok(())
        },
        |lines, report| {
            is_found |= !lines.is_empty();
            Ok(report.print(lines)?)
        },
    )?;
    if is_found {
        report.unseen_tags(shown.unseen());
    } else {
        report.note(finder.not_found());
    }
    Ok(())
}

pub(super) fn write(
    finder: &Finder,
    args: &Args,
    global: &Global,
    report: &mut Report,
) -> Result<(), Failure> {
    if global.json {
        return Err(Failure::WrongCall(
            "-o writes the items as they were, so it takes no --json".into(),
        ));
    }
    let (mut source, identity) = (args.inputs.source(global), Identity::with_tags(["none"]));
    let mut out = args.open_output(&mut source)?;
    let mut all = Merge::new(Keep::First, &identity, &source.items.options);
    source.run(
        report,
        |batch: &mut Vec<_>, record, item| {
            if finder.find(&item).is_some() {
                batch.push(Candidate::new(record, &item, &identity)?);
            }
            Ok(())
        },
        |batch, _| {
            let added = batch.into_iter().try_for_each(|item| all.add_apart(item));
            file::check_merge(added, &all, &out)
        },
    )?;
    let totals = all.finish(|_| Ok(()), |bytes| out.write_all(bytes).map_err(Failure::from))?;
    if totals.written == 0 {
        report.error(format_args!("{}, so no file is written", finder.not_found()));
    } else if file::finish(out, false, report)? {
        report.note(format_args!("{} written", counted(totals.written, "item")));
    }
    Ok(())
}
