//! `alias`, `mark`, `nick` and `remove`.

use clap::Args;
use posname::catalog::Catalog;
use posname::write::counted;
use posname::{Error, Options, Tree, Value};

use super::{Subject, if_taken, with_hint};
use crate::flags::Global;
use crate::output::report::{Failure, Report};

const REPLACE: &str = "--replace takes a name from another address";

#[derive(Args)]
pub(crate) struct Alias {
    /// The name, as it is to be shown
    name: String,
    /// The language of this spelling, such as de or de-AT
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Take the name from whatever has it now
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    subject: Subject,
}

impl Alias {
    pub(super) fn run(
        self,
        catalog: &mut Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        give(&self.subject, catalog, global, report, |catalog, value, _| {
            catalog
                .alias(&self.name, value, self.lang.as_deref(), if_taken(self.replace))
                .map_err(|error| with_hint(error, REPLACE))
        })
    }
}

#[derive(Args)]
pub(crate) struct Nick {
    /// The nickname, as it is to be shown
    name: String,
    /// Take the nickname from whatever has it now
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    subject: Subject,
}

impl Nick {
    pub(super) fn run(
        self,
        catalog: &mut Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        give(&self.subject, catalog, global, report, |catalog, value, tree| {
            catalog
                .nick_with(&self.name, value, tree, if_taken(self.replace))
                .map_err(|error| with_hint(error, REPLACE))
        })
    }
}

/// Names the subject, and prints the name.
pub(super) fn give(
    subject: &Subject,
    catalog: &mut Catalog,
    global: &Global,
    report: &mut Report,
    name: impl FnOnce(&mut Catalog, &Value, Option<&Tree>) -> Result<String, Error>,
) -> Result<(), Failure> {
    let Some((value, record)) = subject.one(global, report)? else { return Ok(()) };
    let tree = catalog.tree_of_record(&record, &subject.flags.options())?;
    let mut line = name(catalog, &value, tree.as_ref())?;
    if global.json {
        line = serde_json::json!({ "name": line, "address": value.address()? }).to_string();
    }
    Ok(report.print(line + "\n")?)
}

#[derive(Args)]
pub(crate) struct Remove {
    /// A name, or an address whose imported items are to go
    #[arg(value_name = "NAME")]
    text: String,
}

impl Remove {
    pub(super) fn run(
        self,
        catalog: &mut Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        let (names, items) = match posname::parse(&self.text, &Options::default()) {
            Ok(item) => (0, catalog.remove_items(item.value())?),
            Err(_) => catalog.remove(&self.text).map(|removed| (removed.names, removed.items))?,
        };
        if global.json {
            let object = serde_json::json!({ "names": names, "items": items });
            return Ok(report.print(format!("{object}\n"))?);
        }
        let counts = [(names, "name"), (items, "item")].into_iter().filter(|it| it.0 > 0);
        let counts: Vec<_> = counts.map(|(count, noun)| counted(count, noun)).collect();
        report.note(format_args!("removed {}", counts.join(" and ")));
        Ok(())
    }
}
