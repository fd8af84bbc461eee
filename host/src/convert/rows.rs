//! Items as rows, made on all cores and taken a batch at a time.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::bulk::Games;
use crate::base::text::Charset;
use crate::model::tags::NamedTags;
use crate::read::{Inputs, Record};
use crate::{Error, Options, Plies, Spot, Value};

/// Inputs that are being named, and the items that are ready.
pub struct Rows {
    inputs: Inputs,
    plan: Plan,
    ready: VecDeque<Named>,
}

impl Rows {
    pub fn new(inputs: Inputs, plan: Plan) -> Self {
        Self { inputs, plan, ready: VecDeque::new() }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// Whole items, until they make `wanted` rows. There are none at the end. `pulse` is called now
    /// and then.
    ///
    /// # Errors
    /// What `pulse` returns. If a bad item `is_fatal`, its error, once the items before it are taken.
    pub fn take<E: From<Error>>(
        &mut self,
        wanted: usize,
        is_fatal: bool,
        pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<Vec<Named>, E> {
        self.fill(wanted, pulse)?;
        let (mut batch, mut rows) = (Vec::new(), 0);
        while rows < wanted
            && let Some(named) = self.ready.pop_front_if(|next| !is_fatal || next.error.is_none())
        {
            rows += named.rows.len();
            batch.push(named);
        }
        match self.ready.front().and_then(|next| next.error.as_ref()) {
            Some(error) if batch.is_empty() => Err(error.clone().into()),
            _ => Ok(batch),
        }
    }

    fn fill<E>(
        &mut self,
        wanted: usize,
        mut pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rows: usize = self.ready.iter().map(|named| named.rows.len()).sum();
        if rows >= wanted {
            return Ok(());
        }
        self.inputs.run(
            |batch: &mut Vec<Named>, record| batch.push(self.plan.name(record)),
            |batch| {
                rows += batch.iter().map(|named| named.rows.len()).sum::<usize>();
                self.ready.extend(batch);
                pulse()?;
                Ok(if rows < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            },
        )
    }
}

/// What the caller wants of each record.
pub struct Plan {
    pub options: Options,
    /// Only these tags and no values, or else everything.
    pub tags: Option<NamedTags>,
}

/// What is made of one record.
#[derive(Default)]
pub struct Named {
    pub source: String,
    pub tags: Vec<(String, String)>,
    /// Never empty: a bad item has one blank row.
    pub rows: Vec<Row>,
    pub warnings: Vec<Error>,
    pub error: Option<Error>,
    /// Kept with the values, so that the item's text and tree can be read later.
    pub record: Option<Record>,
    pub games: Games,
}

/// An item as its file has it, decoded, with what it needs in order to be read alone.
pub fn text_of(record: &Record) -> String {
    let (bytes, tags) = (record.standalone(), record.tags());
    let declared = tags.iter().find(|(name, _)| name == "CA").map(|(_, label)| label.as_bytes());
    Charset::of(&bytes, declared).decode(&bytes).into_owned()
}

#[derive(Default)]
pub struct Row {
    pub spot: Option<Spot>,
    pub address: Option<String>,
    pub value: Option<Value>,
}

impl Named {
    /// The last value of a tag, as in a `dict` of them all.
    pub fn tag(&self, wanted: &str) -> Option<&str> {
        self.tags.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    fn fail(&mut self, error: Error) {
        (self.rows, self.error) = (vec![Row::default()], Some(error));
    }
}

impl Plan {
    fn name(&self, record: Result<&Record, &Error>) -> Named {
        let mut named = Named::default();
        match record {
            Ok(record) => {
                named.source = record.source().unwrap_or_default();
                named.tags = self.tags_of(record);
                named.record = self.tags.is_none().then(|| record.clone());
                self.add_rows(record, &mut named).unwrap_or_else(|error| named.fail(error));
            }
            Err(error) => {
                named.source = error.path().unwrap_or_default().into();
                named.fail(error.clone());
            }
        }
        named
    }

    fn tags_of(&self, record: &Record) -> Vec<(String, String)> {
        match &self.tags {
            None => record.tags(),
            Some(chosen) if chosen.is_empty() => Vec::new(),
            Some(chosen) => chosen.pick(&record.tags()),
        }
    }

    fn add_rows(&self, record: &Record, named: &mut Named) -> Result<(), Error> {
        let item = record.read(&self.options)?;
        let mut rows = Vec::with_capacity(1);
        let mut add = |spot: Option<Spot>, value: &Value| {
            let spot = if self.options.plies == Plies::Every {
                spot.or(Some(Spot::default()))
            } else {
                None
            };
            let mut address = String::with_capacity(128);
            value.push_address(self.options.colours, &mut address)?;
            let value = self.tags.is_none().then(|| value.clone());
            rows.push(Row { spot, address: Some(address), value });
            Ok(())
        };
        item.for_each_value(&mut add).map_err(|error| record.locate(error))?;
        let faults = item.tree().map_or(&[][..], |tree| tree.faults());
        (named.rows, named.warnings) = (rows, [item.warnings(), faults].concat());
        named.games = Games::of(item.value());
        Ok(())
    }
}
