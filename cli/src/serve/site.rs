//! Finding what a question is about.

use std::path::PathBuf;

use axum::http::StatusCode;
use posname::catalog::{Catalog, Name};
use posname::{Error, ErrorKind, Options, Value};

use super::question::{Question, Topic};
use super::refusal::Refusal;
use super::subject::{self, Subject};
use super::{limits, url};
use crate::flags::Global;

pub(super) enum Answer {
    One(Box<Subject>),
    Many(List),
    Moved { url: String, is_permanent: bool },
}

/// One page of the names in a group, of a player, or with no owner of the whole catalogue.
pub(super) struct List {
    pub(super) owner: Option<String>,
    pub(super) names: Vec<Name>,
    pub(super) page: usize,
    pub(super) pages: usize,
}

pub(super) struct Site {
    catalog: Option<PathBuf>,
    player: Option<String>,
    known_only: bool,
}

impl Site {
    /// Fails if the catalogue cannot be used, so that the server does not start.
    pub(super) fn new(global: &Global) -> Result<Self, Error> {
        let catalog = global.open_catalog()?;
        Ok(Self {
            catalog: catalog.path().map(PathBuf::from),
            player: catalog.player().map(String::from),
            known_only: global.known_only,
        })
    }

    pub(super) fn answer(&self, question: &Question) -> Result<Answer, Refusal> {
        let catalog = self.open_catalog()?;
        let (text, name) = match &question.topic {
            Topic::Home => return page_of(catalog.list(None)?, None, question),
            Topic::Path { text, name } => (text, name.as_str()),
            Topic::Pasted(text) => (text, text.trim()),
        };
        let item = match posname::parse(text, &Options::default()) {
            Ok(item) => item,
            Err(error) => return look_up(&catalog, name, error, question),
        };
        if self.known_only {
            catalog.require_known(item.value())?;
        }
        let address = checked_address(item.value())?;
        let is_path = matches!(question.topic, Topic::Path { .. });
        // A redirect would lose the warnings.
        if item.warnings().is_empty() && !(is_path && name == address) {
            return Ok(Answer::Moved { url: url::of(&address), is_permanent: is_path });
        }
        let value = Value::parse(&address)?;
        let mut subject = Subject::new(value, &catalog, question.language.as_deref())?;
        subject.warnings.extend(item.warnings().iter().map(|warning| warning.message().into()));
        Ok(Answer::One(Box::new(subject)))
    }

    /// Each request has a connection of its own, and so sees names as soon as they are given.
    fn open_catalog(&self) -> Result<Catalog, Error> {
        let opened = self.catalog.as_ref().map(Catalog::open_read_only);
        let mut catalog = opened.unwrap_or_else(|| Ok(Catalog::in_memory()))?;
        catalog.set_player(self.player.as_deref());
        Ok(catalog)
    }
}

fn checked_address(value: &Value) -> Result<String, Refusal> {
    let address = subject::page_address(value)?;
    if address.len() > limits::ADDRESS_BYTES {
        let status = StatusCode::URI_TOO_LONG;
        return Err(Refusal::too_long(status, "this game's address", limits::ADDRESS_BYTES));
    }
    Ok(address)
}

/// Tries as a name some text that was refused with `error`.
fn look_up(
    catalog: &Catalog,
    name: &str,
    error: Error,
    question: &Question,
) -> Result<Answer, Refusal> {
    if name.len() > limits::ADDRESS_BYTES {
        return Err(error.into());
    }
    if let Some(names) = contents(catalog, name) {
        let owner = names.first().and_then(|first| first.text.split('/').next());
        let owner = owner.unwrap_or(name).to_owned();
        return page_of(names, Some(owner), question);
    }
    let items = match catalog.parse(name, &Options::default()) {
        Ok(items) => items,
        // Text such as a FEN with a slip in it keeps the error that says where the slip is.
        Err(_) if error.kind() != ErrorKind::Unrecognised && !is_known(catalog, name) => {
            return Err(error.into());
        }
        Err(error) if error.kind() == ErrorKind::UnknownName => {
            return Err(Refusal { suggestions: catalog.suggestions(name)?, ..error.into() });
        }
        Err(error) => return Err(error.into()),
    };
    let empty = || Refusal::new(StatusCode::NOT_FOUND, "this name stands for nothing");
    let address = checked_address(items.first().ok_or_else(empty)?.value())?;
    Ok(Answer::Moved { url: url::of(&address), is_permanent: false })
}

fn is_known(catalog: &Catalog, name: &str) -> bool {
    !catalog.resolve(name).is_err_and(|error| error.kind() == ErrorKind::UnknownName)
}

/// What a group or a player holds. Unlike resolving the name, listing it replays no games.
fn contents(catalog: &Catalog, name: &str) -> Option<Vec<Name>> {
    let is_nickname = |player: &str| {
        !name.starts_with('/') && is_known(catalog, &format!("/{}/{name}", url::escape(player)))
    };
    if name.trim_matches('/').contains('/') {
        return None;
    }
    catalog.list(Some(name)).ok().filter(|_| !catalog.player().is_some_and(is_nickname))
}

fn page_of(
    names: Vec<Name>,
    owner: Option<String>,
    question: &Question,
) -> Result<Answer, Refusal> {
    let (page, pages) = (question.page.get(), names.len().div_ceil(limits::ROWS).max(1));
    if page > pages {
        return Err(Refusal::new(StatusCode::NOT_FOUND, format_args!("the last page is {pages}")));
    }
    let names = names.into_iter().skip((page - 1) * limits::ROWS).take(limits::ROWS).collect();
    Ok(Answer::Many(List { owner, names, page, pages }))
}
