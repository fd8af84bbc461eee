//! `posname burr similar`.

use std::ffi::OsString;

use posname::burr::{Design, Likeness, known};
use posname::read::Record;
use posname::{AddressAsGiven, Error, Item, WORKSPACE};
use serde_json::json;

use super::{Burr, Burrs};
use crate::flags::Global;
use crate::output::report::{Failure, Report};
use posname::write::counted;
use posname::write::printable;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    burrs: Burrs,
    /// Compare with these burrs [default: the best-known ones]
    #[arg(long = "in", value_name = "INPUT", num_args = 1.., value_hint = clap::ValueHint::AnyPath)]
    among: Vec<OsString>,
}

struct Compared {
    address: String,
    /// A built-in burr's name, or an item's `PATH:N`.
    source: Option<String>,
    design: Design,
}

/// One of the other burrs, and the ways that it shares with one of ours.
struct Match {
    /// Which of ours.
    query: usize,
    address: String,
    source: Option<String>,
    likenesses: Vec<Likeness>,
}

pub(super) fn run(args: &Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut queries = Vec::new();
    args.burrs.source(global)?.run(
        report,
        |batch: &mut Vec<_>, record, item| Compared::read(record, &item).map(|it| batch.push(it)),
        |batch, _| {
            queries.extend(batch);
            Ok(())
        },
    )?;
    if queries.is_empty() {
        return Ok(());
    }

    let (mut compared, mut matches) = (0, Vec::new());
    if args.among.is_empty() {
        for (name, pieces) in known() {
            let (address, source) = (pieces.address_as_given(), Some(name.into()));
            let entry = Compared { address, source, design: Design::of_pieces(&pieces)? };
            compared += 1;
            matches.extend(entry.matches(&queries));
        }
    } else {
        args.burrs.source_of(&args.among, global)?.run(
            report,
            |(count, found): &mut (usize, Vec<_>), record, item| {
                found.extend(Compared::read(record, &item)?.matches(&queries));
                *count += 1;
                Ok(())
            },
            |(count, found), _| {
                compared += count;
                matches.extend(found);
                Ok(())
            },
        )?;
    }

    let mut by_query: Vec<Vec<Match>> = queries.iter().map(|_| Vec::new()).collect();
    matches.into_iter().for_each(|found| by_query[found.query].push(found));
    for (query, matches) in queries.iter().zip(&by_query) {
        report.print(match global.json {
            true => as_json(query, matches, compared)?,
            false => as_text(query, matches),
        })?;
        let verdict = match matches.len() {
            _ if query.design.codes().len() == 0 => "but it does not come apart".into(),
            0 => "and none comes apart the same way".into(),
            1 => "and 1 comes apart the same way".into(),
            count => format!("and {count} come apart the same way"),
        };
        let burrs = counted(compared, "burr");
        report.note(format_args!("{}: compared with {burrs}, {verdict}", query.address));
    }
    Ok(())
}

impl Compared {
    fn read(record: &Record, item: &Item) -> Result<Self, Error> {
        let design = match Burr::of(item)? {
            Burr::Assembled(assembly) => Design::of_assembly(&assembly)?,
            Burr::Loose(pieces) => Design::of_pieces(&pieces)?,
        };
        Ok(Self { address: item.address()?, source: record.source(), design })
    }

    fn matches(&self, queries: &[Self]) -> impl Iterator<Item = Match> {
        let compared = queries.iter().map(|query| query.design.compare(&self.design)).enumerate();
        compared.filter(|(_, shared)| !shared.is_empty()).map(|(query, likenesses)| Match {
            query,
            address: self.address.clone(),
            source: self.source.clone(),
            likenesses,
        })
    }
}

fn as_text(query: &Compared, matches: &[Match]) -> String {
    let mut text = String::new();
    for Match { address, source, likenesses, .. } in matches {
        let source = printable(source.as_deref().unwrap_or("-"));
        for Likeness { level, code, .. } in likenesses {
            let code = if code.is_empty() { "-".into() } else { code.to_string() };
            text += &format!("{address}\t{source}\t{level}\t{code}\t{}\n", query.address);
        }
    }
    text
}

fn as_json(query: &Compared, matches: &[Match], compared: usize) -> Result<String, Error> {
    let (mut entries, mut workspace) = (Vec::new(), WORKSPACE);
    for found in matches {
        for likeness in &found.likenesses {
            entries.push(json!({
                "address": found.address,
                "source": found.source,
                "assembly": likeness.theirs.address_as_given(),
                "level": likeness.level,
                "code": likeness.code.to_string(),
                "dotted_level": likeness.theirs.dotted_level(&mut workspace)?.to_string(),
            }));
        }
    }
    let object = json!({
        "address": query.address,
        "source": query.source,
        "compared": compared,
        "matches": entries,
    });
    Ok(format!("{object}\n"))
}
