//! What a worker makes of one record.

use posname::read::Record;
use posname::{Error, Options, Plies, Value};

/// What the caller wants of each record.
pub(super) struct Plan {
    pub(super) options: Options,
    /// Only these tags and no values, or else everything.
    pub(super) tags: Option<Vec<String>>,
}

pub(super) struct Named {
    pub(super) source: String,
    pub(super) tags: Vec<(String, String)>,
    /// Never empty: a bad item has one blank row.
    pub(super) rows: Vec<Row>,
    pub(super) warnings: Vec<Error>,
    pub(super) error: Option<Error>,
}

#[derive(Default)]
pub(super) struct Row {
    pub(super) ply: Option<u32>,
    pub(super) address: Option<String>,
    pub(super) value: Option<Value>,
}

impl Named {
    /// The last value of a tag, as in a `dict` of them all.
    pub(super) fn tag(&self, wanted: &str) -> Option<&str> {
        self.tags.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    fn bad(source: String, tags: Vec<(String, String)>, error: Error) -> Self {
        Self { source, tags, rows: vec![Row::default()], warnings: Vec::new(), error: Some(error) }
    }
}

impl Plan {
    pub(super) fn name(&self, record: Result<&Record, &Error>) -> Named {
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                return Named::bad(
                    error.path().unwrap_or_default().into(),
                    Vec::new(),
                    error.clone(),
                );
            }
        };
        let (source, tags) = (record.source().unwrap_or_default(), self.tags_of(record));
        match self.rows_of(record) {
            Ok((rows, warnings)) => Named { source, tags, rows, warnings, error: None },
            Err(error) => Named::bad(source, tags, error),
        }
    }

    fn tags_of(&self, record: &Record) -> Vec<(String, String)> {
        match self.tags.as_deref() {
            None => record.tags(),
            Some([]) => Vec::new(),
            Some(chosen) => {
                record.tags().into_iter().filter(|(name, _)| chosen.contains(name)).collect()
            }
        }
    }

    fn rows_of(&self, record: &Record) -> Result<(Vec<Row>, Vec<Error>), Error> {
        let item = record.read(&self.options)?;
        let mut rows = Vec::with_capacity(1);
        let mut add = |ply, value: &Value| {
            let mut address = String::with_capacity(128);
            value.push_address(self.options.colours, &mut address)?;
            let value = self.tags.is_none().then(|| value.clone());
            rows.push(Row { ply, address: Some(address), value });
            Ok(())
        };
        let added = if self.options.plies == Plies::Every {
            item.for_each_position(|ply, value| add(Some(ply), value))
        } else {
            add(None, item.value())
        };
        added.map_err(|error| record.locate(error))?;
        Ok((rows, item.warnings().to_vec()))
    }
}
