//! An INPUT that is a name.

use posname::catalog::{Catalog, Named};
use posname::read::Record;
use posname::{Error, ErrorKind};

use crate::source::missing_file;

/// What a record names, given that reading it gave `error`. Text that looks more like a path than
/// like any name keeps that error, and so becomes "no such file".
pub(crate) fn look_up(
    catalog: &Catalog,
    record: &Record,
    error: Error,
) -> Result<Vec<Named>, Error> {
    let is_like_path = missing_file(record, &error).is_some();
    catalog.resolve_record(record, error.clone()).or_else(|unknown| {
        let is_path = is_like_path
            && unknown.kind() == ErrorKind::UnknownName
            && !is_like_name(catalog, &String::from_utf8_lossy(record.bytes()))?;
        Err(if is_path { error } else { unknown })
    })
}

fn is_like_name(catalog: &Catalog, text: &str) -> Result<bool, Error> {
    let start = text.trim_start_matches('/').split('/').next().unwrap_or(text);
    Ok(matches!(start, "first" | "last")
        || catalog.resolve(start).is_ok()
        || !catalog.suggestions(text)?.is_empty())
}
