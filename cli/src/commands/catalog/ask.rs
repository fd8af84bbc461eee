//! `names`, `find` and `list`.

use clap::Args;
use posname::catalog::{Catalog, Deepest, Name, Pattern, Stored, printable_json};
use posname::read::{Input, Record};
use posname::{Error, ErrorKind, Spot};
use serde_json::json;

use super::Subject;
use crate::flags::Global;
use crate::output::report::{Failure, Report};
use posname::write::cell;

#[derive(Args)]
pub(crate) struct Names {
    /// Put names in this language first, such as de or de-AT
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Print each game's last named position, as PATH:N:PLY, NAME and that name's tags
    #[arg(long, conflicts_with_all = ["final_position", "every_position"])]
    deepest: bool,
    #[command(flatten)]
    subject: Subject,
}

impl Names {
    pub(super) fn run(
        self,
        catalog: &Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        if self.deepest {
            let named = catalog.named_positions(self.lang.as_deref())?;
            return self.subject.source(global).run(
                report,
                |lines: &mut String, record, item| {
                    *lines += &deepest_line(record, named.deepest(&item)?, global.json);
                    Ok(())
                },
                |lines, report| Ok(report.print(lines)?),
            );
        }
        let mut answers = Answers::new(global);
        self.subject.for_each(global, report, |address, value, report| {
            let names = catalog.names(&value, self.lang.as_deref())?;
            let lines = names.iter().map(|name| (cell(&name.text), name_json(name)));
            answers.print(address, lines, "has no name", report)
        })
    }
}

#[derive(Args)]
pub(crate) struct Find {
    /// Print no more than the first N
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    subject: Subject,
}

impl Find {
    pub(super) fn run(
        self,
        catalog: &Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        let mut answers = Answers::new(global);
        let mut find = |asked: &str, pattern: &Pattern, report: &mut Report| {
            let found = catalog.find(pattern, self.limit)?;
            let lines = found.iter().map(|stored| (stored_line(stored), stored_json(stored)));
            answers.print(asked, lines, "is in nothing that the catalogue holds", report)
        };
        if let Input::Text(text) = Input::new(&self.subject.input)
            && let Some(pattern) = Pattern::placement(&text)
        {
            if global.known_only && catalog.find(&pattern, Some(1))?.is_empty() {
                return Err(Error::new(
                    ErrorKind::UnknownName,
                    "the catalogue does not hold this position",
                )
                .into());
            }
            return find(text.trim(), &pattern, report);
        }
        let options = self.subject.flags.options();
        self.subject.source(global).run(
            report,
            |batch: &mut Vec<_>, record, item| {
                let mut walk = item.stops();
                while let Some(stop) = walk.next() {
                    let pattern = match stop.spot_in_item() {
                        None => Pattern::of_item(record, &item, &options)?,
                        Some(_) => Pattern::new(stop.value)?,
                    };
                    batch.push((stop.address()?, pattern));
                }
                Ok(())
            },
            |batch, report| {
                batch.iter().try_for_each(|(address, pattern)| find(address, pattern, report))
            },
        )
    }
}

#[derive(Args)]
pub(crate) struct List {
    /// A group or a player
    owner: Option<String>,
    /// List the imported items instead, as find does
    #[arg(long, conflicts_with = "owner")]
    items: bool,
}

impl List {
    pub(super) fn run(
        self,
        catalog: &Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        if self.items {
            return catalog.for_each_item(|stored| {
                let line = if global.json {
                    printable_json(stored_json(&stored).to_string())
                } else {
                    stored_line(&stored)
                };
                Ok(report.print(line + "\n")?)
            });
        }
        catalog.list(self.owner.as_deref())?.iter().try_for_each(|name| {
            let Name { text, kind, address, language, .. } = name;
            let cells =
                [Some(text.as_str()), Some(kind.as_str()), address.as_deref(), language.as_deref()];
            let line =
                if global.json { printable_json(name_json(name).to_string()) } else { row(&cells) };
            Ok(report.print(line + "\n")?)
        })
    }
}

/// Prints the answer about each item of an input, with a blank line between two.
struct Answers {
    json: bool,
    has_printed: bool,
}

impl Answers {
    fn new(global: &Global) -> Self {
        Self { json: global.json, has_printed: false }
    }

    fn print(
        &mut self,
        asked: &str,
        lines: impl ExactSizeIterator<Item = (String, serde_json::Value)>,
        if_none: &str,
        report: &Report,
    ) -> Result<(), Failure> {
        if lines.len() == 0 {
            report.note(format_args!("{asked} {if_none}"));
            return Ok(());
        }
        let mut text = String::from(if self.has_printed && !self.json { "\n" } else { "" });
        for (line, mut object) in lines {
            object["asked"] = asked.into();
            text += &if self.json { printable_json(object.to_string()) } else { line };
            text.push('\n');
        }
        self.has_printed = true;
        Ok(report.print(text)?)
    }
}

fn row(cells: &[Option<&str>]) -> String {
    cells.iter().map(|text| cell(text.unwrap_or(""))).collect::<Vec<_>>().join("\t")
}

fn name_json(name: &Name) -> serde_json::Value {
    json!({ "name": name.text, "kind": name.kind.as_str(), "language": name.language, "address": name.address })
}

fn deepest_line(record: &Record, deepest: Option<Deepest>, json: bool) -> String {
    let ply = deepest.as_ref().map(|deepest| deepest.ply);
    let spot = ply.filter(|_| record.ply().is_none()).map(|ply| Spot::new(ply, 0));
    let source = record.source_at(spot).map(|source| source.to_string());
    let (name, tags) = deepest.map(|deepest| (deepest.name, deepest.tags)).unzip();
    let tags = tags.unwrap_or_default();
    if json {
        let object =
            json!({ "source": source, "ply": ply, "name": name, "tags": tags_json(&tags) });
        return printable_json(object.to_string()) + "\n";
    }
    let source = source.or(ply.map(|ply| ply.to_string()));
    let mut line = row(&[source.as_deref(), name.as_deref()]);
    for (key, text) in tags {
        line.extend(["\t", &cell(&format!("{key}={text}"))]);
    }
    line + "\n"
}

fn stored_line(stored: &Stored) -> String {
    let tag = |name| stored.tags.iter().find(|(key, _)| key == name).map(|(_, text)| text);
    let players = tag("White").zip(tag("Black")).or_else(|| tag("PB").zip(tag("PW")));
    let players = players.map(|(first, second)| format!("{first} - {second}"));
    let ply = stored.ply.map(|ply| Spot::new(ply, stored.line).to_string());
    row(&[
        Some(&stored.address),
        stored.name.as_deref(),
        ply.as_deref(),
        stored.source.as_deref(),
        players.as_deref(),
    ])
}

fn tags_json(tags: &[(String, String)]) -> serde_json::Value {
    // In reverse, so that the first of a repeated tag is the one kept.
    tags.iter().rev().map(|(key, text)| (key.as_str(), text.as_str())).collect()
}

fn stored_json(stored: &Stored) -> serde_json::Value {
    let Stored { address, name, ply, line, source, .. } = stored;
    let tags = tags_json(&stored.tags);
    json!({ "address": address, "name": name, "ply": ply, "line": line, "source": source, "tags": tags })
}
