//! `import`.

use std::ops::ControlFlow;

use indicatif::ProgressStyle;
use posname::catalog::{Catalog, ImportOptions, Imported, Progress};
use posname::read::Input;
use posname::{Error, Plies};

use super::if_taken;
use crate::args::Global;
use crate::flags::Inputs;
use crate::report::{Failure, Report};
use crate::source::Source;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Put everything in this group [default: a PGN game's event and year]
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Let a table take global names from whatever has them now
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    inputs: Inputs,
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
        options.format = self.inputs.flags.from;
        options.reading = self.inputs.flags.options();
        options.if_taken = if_taken(self.replace);
        options.known_only = global.catalog.known_only;
        if options.reading.plies == Plies::Every {
            return Err(Failure::WrongCall(
                "import indexes every position without --every-position".into(),
            ));
        }

        let mut inputs = Vec::new();
        for argument in &self.inputs.inputs {
            // Text is tried first, so that a missing file is reported as every command reports it.
            let input = Input::new(argument);
            let mut is_readable = !matches!(input, Input::Text(_));
            if !is_readable {
                let source = Source::new(
                    std::slice::from_ref(argument),
                    options.format,
                    options.reading.clone(),
                    global,
                );
                source.run(
                    report,
                    |count: &mut usize, _, _| {
                        *count += 1;
                        Ok(())
                    },
                    |count, _| {
                        is_readable |= count > 0;
                        Ok(())
                    },
                )?;
            }
            inputs.extend(is_readable.then_some(input));
        }
        if inputs.is_empty() {
            return Ok(());
        }

        let progress = report.start_progress(None);
        progress.set_style(
            ProgressStyle::with_template("{spinner} {human_pos} items")
                .expect("the template is valid"),
        );
        let totals = catalog.import(inputs, &options, |event| {
            match event {
                Progress::Warning(warning) => report.note(describe(&warning, "warning: ")),
                Progress::Failed(error) => report.error(describe(&error, "")),
                _ => progress.inc(1),
            }
            if progress.position().is_multiple_of(256) {
                report.show_progress_if_slow();
            }
            ControlFlow::Continue(())
        })?;
        report.end_progress();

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

fn describe(error: &Error, label: &str) -> String {
    let place = error.line().zip(error.column()).map(|(line, column)| format!(":{line}:{column}"));
    format!(
        "{}{}: {label}{}",
        error.path().unwrap_or("posname"),
        place.unwrap_or_default(),
        error.message()
    )
}
