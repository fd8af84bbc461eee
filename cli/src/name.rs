//! `posname name`.

use std::fmt::{self, Write};

use posname::read::Record;

use crate::args::Global;
use crate::flags::Inputs;
use crate::report::{Failure, Report};

pub(crate) fn run(inputs: Inputs, global: &Global, report: &mut Report) -> Result<(), Failure> {
    inputs.source(global).run(
        report,
        |lines: &mut String, record, item| {
            item.for_each_address(|ply, address| {
                push_line(lines, address, Origin::of(record, ply), global.json)
            })
        },
        |lines, report| Ok(report.print(lines)?),
    )
}

/// Where an address came from: `PATH:N` or `PATH:N:PLY`.
#[derive(Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub(crate) path: &'a str,
    pub(crate) number: u64,
    pub(crate) ply: Option<u32>,
}

impl<'a> Origin<'a> {
    /// Text given directly has none.
    pub(crate) fn of(record: &'a Record, ply: Option<u32>) -> Option<Self> {
        record.path().map(|path| Self { path, number: record.number(), ply: ply.or(record.ply()) })
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path, self.number)?;
        self.ply.map_or(Ok(()), |ply| write!(f, ":{ply}"))
    }
}

pub(crate) fn push_line(lines: &mut String, address: &str, origin: Option<Origin<'_>>, json: bool) {
    let written = match origin {
        _ if json => {
            let source = origin.map(|origin| origin.to_string());
            writeln!(lines, "{}", serde_json::json!({ "address": address, "source": source }))
        }
        Some(origin) => writeln!(lines, "{address}\t{origin}"),
        None => writeln!(lines, "{address}"),
    };
    written.expect("a String takes any text");
}
