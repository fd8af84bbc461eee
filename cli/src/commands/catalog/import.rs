//! `import`.

use std::ops::ControlFlow;

use indicatif::ProgressStyle;
use posname::Plies;
use posname::catalog::{Catalog, ImportOptions, Imported, Progress};
use posname::read::Items;

use super::if_taken;
use crate::flags::Global;
use crate::flags::shown;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["every_position", "variations"]]))]
pub(crate) struct Args {
    /// Put everything in this group [default: a PGN game's event and year]
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Let a table take global names from whatever has them now
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    inputs: InputArgs,
}

impl Args {
    pub(super) fn run(
        self,
        catalog: &mut Catalog,
        global: &Global,
        report: &mut Report,
    ) -> Result<(), Failure> {
        let mut options = ImportOptions::default();
        options.group = self.group;
        let Items { mut inputs, options: reading, .. } = self.inputs.source(global).items;
        options.reading = reading;
        options.if_taken = if_taken(self.replace);
        options.known_only = global.known_only;
        if options.reading.plies == Plies::Every {
            return Err(Failure::WrongCall(
                "import indexes every position without --every-position".into(),
            ));
        }

        let progress = report.start_progress(None);
        progress.set_style(
            ProgressStyle::with_template("{spinner} {human_pos} items")
                .expect("the template is valid"),
        );
        let totals = catalog.import_from(&mut inputs, &options, |event| {
            match event {
                Progress::Warning(warning) => report.warning(&warning),
                Progress::Failed(error) => report.failure(&error),
                _ => progress.inc(1),
            }
            if progress.position().is_multiple_of(256) {
                report.show_progress_if_slow();
            }
            ControlFlow::Continue(())
        })?;
        report.end_progress();
        report.count_files(&inputs);

        let Imported { added, present, names, failed, .. } = totals;
        if global.json {
            let object = serde_json::json!({ "added": added, "present": present, "names": names, "failed": failed });
            return Ok(report.print(format!("{object}\n"))?);
        }
        report.note(format_args!(
            "{added} added, {present} there already, {names} new global names, {failed} failed"
        ));
        Ok(())
    }
}
