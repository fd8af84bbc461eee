//! `posname find`.

mod args;
mod matches;
mod next;
mod pattern;

use posname::Plies;

use crate::flags::Global;
use crate::output::report::{Failure, Report};
pub(crate) use args::Args;
use matches::Finder;

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let options = args.inputs.flags.options();
    if options.plies == Plies::Final {
        let message = "find searches every position of a game, so it does not take --final";
        return Err(Failure::WrongCall(message.into()));
    }
    let finder = match args.leaves {
        true => pattern::repertoire(&args, &options, global, report)?.map(Finder::Leaves),
        false => pattern::search(&args, &options, global, report)?.map(Finder::Pattern),
    };
    match finder {
        None => Ok(()),
        Some(Finder::Pattern(search)) if args.next.next => {
            next::run(&search, &args, global, report)
        }
        Some(finder) if args.output.is_some() => matches::write(&finder, &args, global, report),
        Some(finder) => matches::print(&finder, &args, global, report),
    }
}
