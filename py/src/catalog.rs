//! The catalogue.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use posname::catalog::{self, IfTaken, ImportOptions, Pattern, Progress, Verdict};
use posname::go::Colours;
use posname::read::Reader;
use posname::witness::Effort;
use posname::{Error, ErrorKind, Options};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::chess;
use crate::error::{Result, exception, warn};
use crate::fork::{self, Call, Slot};
use crate::handle::Handle;
use crate::notices;
use crate::options::{self, Argument};
use crate::signals::{self, Signals};
use crate::source::{self, Raised, Sources};
use crate::tree::Tree;

#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Catalog(Arc<Slot>);

impl Drop for Catalog {
    fn drop(&mut self) {
        if fork::is_spoiled() {
            // Closing an inherited connection could undo what the parent is writing.
            std::mem::forget(self.0.clone());
        }
    }
}

/// The fields of `posname.Name`.
#[derive(IntoPyObject)]
struct Name(String, &'static str, Option<String>, Option<String>);

/// The fields of `posname.Stored`.
#[derive(IntoPyObject)]
struct Stored(String, Option<u32>, Option<String>, Option<String>, Vec<(String, String)>, u32);

#[pymethods]
impl Catalog {
    /// With no path it is in memory.
    #[new]
    fn new(
        py: Python<'_>,
        path: Option<PathBuf>,
        user: Option<&str>,
        writes: bool,
    ) -> Result<Self> {
        let call = Call::begin(py)?;
        let opened = py.detach(|| match path {
            Some(path) => {
                catalog::Catalog::open_interruptibly(&path, writes, signals::keeps_waiting)
            }
            None => Ok(catalog::Catalog::in_memory()),
        });
        signals::interruption()?;
        let mut catalog = opened?;
        if user.is_some() {
            catalog.set_player(user);
        }
        Ok(Self(call.watch(catalog)))
    }

    #[staticmethod]
    fn default_path() -> Result<PathBuf> {
        Ok(catalog::Catalog::default_path()?)
    }

    fn user(&self, py: Python<'_>) -> Result<Option<String>> {
        self.with(py, |catalog| Ok(catalog.player().map(String::from)))
    }

    fn close(&self, py: Python<'_>) -> Result<()> {
        if fork::is_spoiled() {
            return Ok(());
        }
        let _call = Call::begin(py)?;
        Ok(py.detach(|| signals::lock(&self.0).map(|mut catalog| *catalog = None))?)
    }

    fn trees(&self, name: &str, options: &Bound<'_, PyDict>) -> Result<Vec<Tree>> {
        let (py, options) = (options.py(), options::read(Some(options))?);
        self.with(py, |catalog| {
            let tree = |named| Ok(Tree::new(catalog.tree(named, &options)?, options.colours));
            catalog.resolve(name)?.iter().map(tree).collect()
        })
    }

    fn resolve(&self, text: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>) -> Result<Vec<Handle>> {
        let (py, options) = (text.py(), options::read(Some(options))?);
        let text = Argument { name: "text", value: text }.as_str()?;
        let items = self.with(py, |catalog| catalog.parse(text, &options))?;
        warn(py, items.iter().flat_map(|item| item.warnings()))?;
        let values = items.into_iter().map(|item| item.into_value());
        Ok(values.map(|value| Handle { value, colours: options.colours }).collect())
    }

    fn alias(
        &self,
        py: Python<'_>,
        name: &str,
        target: &Handle,
        lang: Option<&str>,
        replace: bool,
    ) -> Result<String> {
        let value = target.named_value()?;
        self.with(py, |catalog| catalog.alias(name, &value, lang, if_taken(replace)))
    }

    fn nick(
        &self,
        py: Python<'_>,
        name: &str,
        target: &Handle,
        tree: Option<&Tree>,
        replace: bool,
    ) -> Result<String> {
        let (value, tree) = (target.named_value()?, tree.map(|it| &it.tree));
        self.with(py, |catalog| catalog.nick_with(name, &value, tree, if_taken(replace)))
    }

    fn mark(&self, py: Python<'_>, target: &Handle, tree: Option<&Tree>) -> Result<String> {
        let (value, tree) = (target.named_value()?, tree.map(|it| &it.tree));
        self.with(py, |catalog| catalog.mark_with(&value, tree))
    }

    fn tree_of_text(&self, py: Python<'_>, text: &str) -> Result<Option<Tree>> {
        let Ok(record) = Reader::from_text(text, None).only() else { return Ok(None) };
        let tree = self.with(py, |catalog| catalog.tree_of_record(&record, &Options::default()))?;
        Ok(tree.map(|tree| Tree::new(tree, Colours::AsGiven)))
    }

    fn names(&self, py: Python<'_>, target: &Handle, lang: Option<&str>) -> Result<Vec<Name>> {
        let value = target.named_value()?;
        Ok(converted(self.with(py, |catalog| catalog.names(&value, lang))?))
    }

    fn list(&self, py: Python<'_>, owner: Option<&str>) -> Result<Vec<Name>> {
        Ok(converted(self.with(py, |catalog| catalog.list(owner))?))
    }

    fn find(&self, py: Python<'_>, target: &Handle, limit: Option<usize>) -> Result<Vec<Stored>> {
        let pattern = Pattern::new(&target.value)?;
        Ok(converted(self.with(py, |catalog| catalog.find(&pattern, limit))?))
    }

    /// It gives `None` unless the text is a chess placement with nothing after it.
    fn find_placement(
        &self,
        py: Python<'_>,
        text: &str,
        limit: Option<usize>,
    ) -> Result<Option<Vec<Stored>>> {
        let Some(pattern) = Pattern::placement(text) else { return Ok(None) };
        Ok(Some(converted(self.with(py, |catalog| catalog.find(&pattern, limit))?)))
    }

    fn check(
        &self,
        py: Python<'_>,
        target: &Handle,
        effort: Option<&Bound<'_, PyAny>>,
    ) -> Result<chess::VerdictFields> {
        let effort = chess::effort(effort)?;
        // The search comes after the catalogue is let go, so that no thread or fork waits for it.
        let mut verdict =
            self.with(py, |catalog| catalog.check_with_effort(&target.value, Effort::NONE))?;
        if verdict == Verdict::Unknown {
            verdict = chess::search(py, target, effort)?;
        }
        Ok(chess::verdict_fields(verdict))
    }

    fn require_known(&self, py: Python<'_>, target: &Handle) -> Result<()> {
        self.with(py, |catalog| catalog.require_known(&target.value))
    }

    /// Gives the fields of `posname.catalog.Removed`.
    fn remove(&self, py: Python<'_>, name: &str) -> Result<(usize, usize)> {
        let removed = self.with(py, |catalog| catalog.remove(name))?;
        Ok((removed.names, removed.items))
    }

    fn remove_items(&self, py: Python<'_>, target: &Handle) -> Result<usize> {
        let value = target.named_value()?;
        self.with(py, |catalog| catalog.remove_items(&value))
    }

    /// Gives the fields of `posname.Imported`.
    fn import_files<'py>(
        &self,
        sources: Sources<'py>,
        group: Option<String>,
        replace: bool,
        raises: bool,
        options: &Bound<'py, PyDict>,
    ) -> Result<(u64, u64, u64, Vec<Bound<'py, PyAny>>)> {
        let py = options.py();
        let mut how = ImportOptions::default();
        (how.group, how.if_taken) = (group, if_taken(replace));
        let (mut inputs, raised) = sources.open(py)?;
        how.reading = options::read(Some(options))?;

        let (mut warnings, mut skipped, mut signals) = (Vec::new(), Vec::new(), Signals::new());
        let mut hear = |progress| -> Result<()> {
            raised.check()?;
            match progress {
                Progress::Failed(error) if raises => return Err(error.into()),
                Progress::Failed(error) => skipped.push(error),
                Progress::Warning(warning) => warnings.push(warning),
                _ => {}
            }
            Ok(signals.check()?)
        };
        let mut stopped_by = None;
        let totals = self.with(py, |catalog| {
            catalog.import_from(&mut inputs, &how, |progress| {
                stopped_by = hear(progress).err();
                if stopped_by.is_some() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        let totals = stopped_by.map_or(totals, Err)?;
        warn(py, warnings)?;
        notices::skipped(py, &inputs)?;
        let skipped = skipped.iter().map(|error| exception(py, error, None));
        Ok((totals.added, totals.present, totals.names, skipped.collect::<PyResult<_>>()?))
    }

    fn export(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        self.with(py, |catalog| {
            let mut out = BufWriter::new(File::create(path)?);
            catalog.export(&mut out)?;
            out.flush()?;
            Ok(out.get_ref().sync_all()?)
        })
    }

    fn restore(&self, py: Python<'_>, file: source::File, replace: bool) -> Result<()> {
        let raised = Raised::default();
        let outcome = self.with(py, |catalog| {
            let (export, label) = file.open(&raised)?;
            catalog.restore(export, &label, if_taken(replace))
        });
        raised.check()?;
        outcome
    }
}

impl Catalog {
    /// Works without the GIL, since another thread or process may hold the catalogue for long.
    pub(crate) fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut catalog::Catalog) -> std::result::Result<T, Error> + Send,
    ) -> Result<T> {
        let closed = || Error::new(ErrorKind::Catalog, "the catalogue is closed");
        let _call = Call::begin(py)?;
        py.detach(|| {
            let outcome = work(signals::lock(&self.0)?.as_mut().ok_or_else(closed)?);
            signals::interruption()?;
            Ok(outcome?)
        })
    }
}

fn if_taken(replace: bool) -> IfTaken {
    if replace { IfTaken::Replace } else { IfTaken::Refuse }
}

fn converted<T, U: From<T>>(list: Vec<T>) -> Vec<U> {
    list.into_iter().map(U::from).collect()
}

impl From<catalog::Name> for Name {
    fn from(name: catalog::Name) -> Self {
        Self(name.text, name.kind.as_str(), name.language, name.address)
    }
}

impl From<catalog::Stored> for Stored {
    fn from(stored: catalog::Stored) -> Self {
        Self(stored.address, stored.ply, stored.name, stored.source, stored.tags, stored.line)
    }
}
