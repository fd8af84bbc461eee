//! `posname dupes`. Whole addresses are compared, never hashes alone.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

use indexmap::{IndexMap, IndexSet};

use crate::flags::Global;
use crate::output::line::push_line;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;
use posname::convert::counted;

pub(crate) fn run(inputs: InputArgs, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut seen = Seen::default();
    inputs.source(global).run(
        report,
        |batch: &mut Vec<_>, record, item| {
            let mut addresses = Vec::with_capacity(1);
            item.for_each_address_at(|ply, address| {
                addresses.push((record.source_at(ply).and_then(|it| it.spot), Box::from(address)))
            })?;
            batch.push((record.path().map(String::from), record.number(), addresses));
            Ok(())
        },
        |batch, _| {
            for (path, number, addresses) in batch {
                let path = seen.paths.insert_full(path).0 as u32;
                for (ply, address) in addresses {
                    seen.add(address, Sighting { path, number, ply, earlier: None });
                }
            }
            Ok(())
        },
    )?;

    let (groups, repeated) = seen.print(global.json)?;
    let (total, distinct) = (seen.sightings.len(), seen.latest.len());
    let (repeated, groups) = (counted(repeated, "line"), counted(groups, "group"));
    report.note(format_args!("{total} named, {distinct} distinct; {repeated} in {groups}"));
    Ok(())
}

/// One occurrence of an address. Those of one address form a chain, which costs less than a list
/// for each of a million addresses.
struct Sighting {
    path: u32,
    number: u64,
    ply: Option<posname::Spot>,
    /// How many sightings ago the address was last seen.
    earlier: Option<NonZeroUsize>,
}

#[derive(Default)]
struct Seen {
    /// Each address, in order of first appearance, with its latest sighting.
    latest: IndexMap<Box<str>, usize>,
    sightings: Vec<Sighting>,
    paths: IndexSet<Option<String>>,
}

impl Seen {
    fn add(&mut self, address: Box<str>, sighting: Sighting) {
        let index = self.sightings.len();
        let earlier =
            self.latest.insert(address, index).and_then(|last| NonZeroUsize::new(index - last));
        self.sightings.push(Sighting { earlier, ..sighting });
    }

    /// Prints the groups, and counts them and their lines.
    fn print(&self, json: bool) -> io::Result<(usize, usize)> {
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut groups, mut repeated) = (0, 0);
        let earlier = |&index: &usize| self.sightings[index].earlier.map(|ago| index - ago.get());
        for (address, latest) in self.latest.iter().filter(|(_, latest)| earlier(latest).is_some())
        {
            let mut lines = String::from(if groups > 0 && !json { "\n" } else { "" });
            let chain: Vec<_> = std::iter::successors(Some(*latest), earlier).collect();
            for &Sighting { path, number, ply, .. } in
                chain.iter().rev().map(|&index| &self.sightings[index])
            {
                let origin = self.paths[path as usize]
                    .as_deref()
                    .map(|path| posname::read::Source::new(path, number, ply));
                push_line(&mut lines, address, origin, json);
            }
            out.write_all(lines.as_bytes())?;
            (groups, repeated) = (groups + 1, repeated + chain.len());
        }
        out.flush().map(|()| (groups, repeated))
    }
}
