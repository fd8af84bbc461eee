//! The INPUT arguments as one box of pieces.

use std::ffi::OsString;
use std::path::Path;

use posname::burr::{Length, PieceBox};
use posname::read::Lookup;
use posname::{ErrorKind, Options};

use crate::flags::{FileFlags, Global, parse_length};
use crate::output::report::{Failure, Report};
use crate::source::Reading;

#[derive(clap::Args)]
pub(super) struct BoxArgs {
    /// Piece numbers, with 256x3 for three of one; or a BurrTools problem, a drawing, or any burr
    #[arg(value_name = "INPUT", required = true, value_hint = clap::ValueHint::AnyPath)]
    inputs: Vec<OsString>,
    /// The length of bare numbers: 6, 8, 10 or 12 [default: 6]
    #[arg(long, value_name = "L", value_parser = parse_length)]
    length: Option<Length>,
    #[command(flatten)]
    file: FileFlags,
}

impl BoxArgs {
    /// All the pieces of all the inputs, unless one of them failed and has been reported.
    pub(super) fn read(
        &self,
        global: &Global,
        report: &mut Report,
    ) -> Result<Option<PieceBox>, Failure> {
        let mut options = Options::default();
        options.length = self.length.unwrap_or_default();
        let (numbers, others): (Vec<_>, Vec<_>) = self.inputs.iter().cloned().partition(is_numbers);
        let numbers = numbers.join(" ".as_ref());
        let given = PieceBox::parse(numbers.as_encoded_bytes(), options.length)?;

        let mut pieces = PieceBox::new(given.length());
        let source = Reading::new(&others, &self.file, options.clone(), global);
        let catalog = source.catalog.clone();
        let boxes = source.read_records(report, |record| match record.piece_box(&options) {
            // It may be a name in the catalogue.
            Err(error) if error.kind() == ErrorKind::Unrecognised => {
                let mut named = Vec::new();
                catalog.for_each_item(record, &options, &mut |item| {
                    named.push(PieceBox::try_from(item.value()).map_err(|it| record.locate(it))?);
                    Ok(())
                })?;
                Ok(named)
            }
            read => Ok(vec![read?]),
        })?;
        for read in boxes.iter().flatten() {
            read.warnings().iter().for_each(|warning| report.warning(warning));
            pieces.append(read)?;
        }
        pieces.append(&given)?;
        Ok((!report.has_failed()).then_some(pieces))
    }
}

fn is_numbers(input: &OsString) -> bool {
    PieceBox::looks_like_numbers(input.as_encoded_bytes()) && !Path::new(input).exists()
}
