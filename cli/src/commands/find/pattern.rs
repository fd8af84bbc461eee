//! Reading what is looked for. Each gives `None` if a fault has been reported.

use posname::collections::{Repertoire, Search};
use posname::read::Input;
use posname::{Error, ErrorKind, Options};

use super::args::Args;
use crate::flags::{FileFlags, Global};
use crate::output::report::{Failure, Report};
use crate::source::Reading;

pub(super) fn search(
    args: &Args,
    of_inputs: &Options,
    global: &Global,
    report: &mut Report,
) -> Result<Option<Search>, Failure> {
    let options = Search::pattern_options(of_inputs);
    let search = match Input::new(&args.pattern) {
        Input::Text(text) if let Some(search) = Search::of_men(&text, options.colours) => {
            Some(search)
        }
        _ => only_item(reading(args, options, global), report)?,
    };
    let refused = |why| match args.partial {
        true => Failure::wrong_call(why),
        false => Failure::WrongCall(format!("{why}: add --partial")),
    };
    search.map(|search| search.partial(args.partial).map_err(refused)).transpose()
}

fn reading(args: &Args, options: Options, global: &Global) -> Reading {
    Reading::new(std::slice::from_ref(&args.pattern), &FileFlags::default(), options, global)
}

fn only_item(pattern: Reading, report: &mut Report) -> Result<Option<Search>, Failure> {
    let (options, mut only) = (pattern.items.options.clone(), None);
    pattern.run(
        report,
        |batch: &mut Vec<_>, record, item| {
            Search::of_item(record, &item, &options).map(|search| batch.push(search))
        },
        |batch, _| {
            for search in batch {
                if only.replace(search).is_some() {
                    let several = "the pattern has several items: choose one with PATH:N";
                    return Err(Error::new(ErrorKind::Ambiguous, several).into());
                }
            }
            Ok(())
        },
    )?;
    if only.is_none() && !report.has_failed() {
        report.error("posname: the pattern has no item");
    }
    Ok(only.filter(|_| !report.has_failed()))
}

/// A repertoire with a bad line is still of use, and its errors have been heard.
pub(super) fn repertoire(
    args: &Args,
    of_inputs: &Options,
    global: &Global,
    report: &mut Report,
) -> Result<Option<Repertoire>, Failure> {
    let mut repertoire = Repertoire::default();
    reading(args, Repertoire::options(of_inputs), global).run(
        report,
        |batch: &mut Repertoire, _, item| batch.add(&item),
        |batch, _| {
            repertoire.merge(batch);
            Ok(())
        },
    )?;
    Ok((!repertoire.is_empty()).then_some(repertoire))
}
