//! Finding what a question is about.

use std::path::PathBuf;

use axum::http::StatusCode;
use posname::catalog::{Catalog, Name, NameKind, Named};
use posname::read::{Reader, Record};
use posname::study::{Origin, Pasted, link::pack};
use posname::{Error, ErrorKind, Item, Options, Tree, Value};

use super::link::{self, Link};
use super::list::{List, PastedList};
use super::page::Page;
use super::question::{Format, Question, Topic};
use super::refusal::Refusal;
use super::view::View;
use super::{limits, subject, url};
use crate::flags::Global;

pub(super) enum Answer {
    One(Box<Page>),
    Many(List),
    Pasted(PastedList),
    Moved { url: String, is_permanent: bool },
}

impl Answer {
    fn see(url: String) -> Self {
        Self::Moved { url, is_permanent: false }
    }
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
            Topic::Home => {
                let list = List::new(&catalog, None, question)?;
                return Ok(Answer::Many(list.expect("the list with no owner is always there")));
            }
            Topic::Link(link) => return self.open_link(&catalog, link, question),
            Topic::Pasted(text) if let Some(url) = url::local(text) => return Ok(Answer::see(url)),
            Topic::Pasted(text) => (text, text.trim()),
            Topic::Path { text, name } => (text, name.as_str()),
        };
        let record = Reader::from_text(text, None).only();
        match record.and_then(|record| Ok((record.read(&Options::default())?, record))) {
            Ok((item, record)) => self.open(&catalog, (text, name), &record, &item, question),
            Err(_) if question.format == Format::Html && Pasted(text).is_several() => {
                Ok(Answer::see(link::path("", &pack(text))?))
            }
            Err(error) => look_up(&catalog, name, error, question),
        }
    }

    /// Answers for text that reads as an item by itself.
    fn open(
        &self,
        catalog: &Catalog,
        (text, name): (&str, &str),
        record: &Record,
        item: &Item,
        question: &Question,
    ) -> Result<Answer, Refusal> {
        let address = self.admitted(catalog, item.value())?;
        let page = |origin| Ok(Answer::One(Page::new(&address, origin, catalog, question)?.into()));
        let is_path = matches!(question.topic, Topic::Path { .. });
        if is_path && name == address {
            return page(
                catalog.shown_tree(&Value::parse(&address)?, question.view.name.as_deref())?.into(),
            );
        }

        // A person is led on to all that the text says. A program is sent to the bare address,
        // unless that would lose what it came for.
        let origin = Origin::of_record(record, item);
        let is_remarked = !origin.warnings.is_empty() || !origin.notes.is_empty();
        let is_spelling = (is_path || address.ends_with(name)) && !is_remarked;
        let has_lines = |tree: &Tree| tree.is_problem() && tree.root().children().len() > 0;
        match question.format {
            _ if is_spelling || !origin.says_more() => {}
            _ if question.is_from_browser => {
                return Ok(Answer::see(link::path(&address, &pack(text))?));
            }
            _ if !origin.warnings.is_empty() => return page(origin),
            Format::Json if origin.tree.as_ref().is_some_and(has_lines) => return page(origin),
            Format::File(_) => return page(origin),
            _ => {}
        }
        Ok(Answer::Moved { url: url::of(&address), is_permanent: is_path })
    }

    fn open_link(
        &self,
        catalog: &Catalog,
        link: &Link,
        question: &Question,
    ) -> Result<Answer, Refusal> {
        let number = question.view.item.map(u64::from);
        if link.address.is_empty() && number.is_none() {
            return PastedList::new(question).map(Answer::Pasted);
        }
        let record = Reader::from_text(&link.text, None).item(number.unwrap_or(1))?;
        let item = record.read(&Options::default())?;
        let address = self.admitted(catalog, item.value())?;
        let origin = match Value::parse(&link.address) {
            _ if address == link.address => Origin::of_record(&record, &item),
            // An item that was imported with flags has another address than its text alone.
            Ok(value)
                if number.is_none()
                    && let Some(origin) = Origin::of_text(&link.text, &value) =>
            {
                origin
            }
            _ => return Ok(Answer::see(link::path(&address, &link.segment)?)),
        };
        Ok(Answer::One(Page::new(&link.address, origin, catalog, question)?.into()))
    }

    /// The address of a value's page, unless it is to have none.
    fn admitted(&self, catalog: &Catalog, value: &Value) -> Result<String, Refusal> {
        if self.known_only {
            catalog.require_known(value)?;
        }
        checked_address(value)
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
    if !name.trim_matches('/').contains('/')
        && let Some(list) = List::new(catalog, Some(name), question)?
        && !is_nickname(catalog, name)
    {
        return Ok(Answer::Many(list));
    }
    let is_typed = question.is_from_browser && matches!(question.topic, Topic::Pasted(_));
    let is_words =
        is_typed && matches!(error.kind(), ErrorKind::Unrecognised | ErrorKind::Malformed);
    let found = match catalog.resolve(name) {
        Ok(found) => found,
        Err(unknown) if unknown.kind() != ErrorKind::UnknownName => return Err(unknown.into()),
        Err(_)
            if is_words
                && catalog.listing(None, Some(name), 0..0)?.is_some_and(|it| it.total > 0) =>
        {
            return Ok(Answer::see(url::with_fields("/", [("find", name)])));
        }
        // Text such as a FEN with a slip in it keeps the error that says where the slip is.
        Err(_) if error.kind() != ErrorKind::Unrecognised => return Err(error.into()),
        Err(unknown) => {
            return Err(Refusal { suggestions: catalog.suggestions(name)?, ..unknown.into() });
        }
    };
    let empty = || Refusal::new(StatusCode::NOT_FOUND, "this name stands for nothing");
    let named = found.first().ok_or_else(empty)?;
    let changes_page = question.is_from_browser && changes_page(catalog, named, question)?;
    let view = View { name: changes_page.then(|| named.name.clone()), ..View::default() };
    Ok(Answer::see(url::of(&checked_address(&named.value)?) + &view.query()))
}

/// Whether the player has this nickname, which hides a group or player of the same name.
fn is_nickname(catalog: &Catalog, name: &str) -> bool {
    let Some(player) = catalog.player().filter(|_| !name.starts_with('/')) else { return false };
    let resolved = catalog.resolve(&format!("/{}/{name}", url::escape(player)));
    !resolved.is_err_and(|error| error.kind() == ErrorKind::UnknownName)
}

/// A member or a mark may have its own tags, and a global name heads the page that it opens.
fn changes_page(catalog: &Catalog, named: &Named, question: &Question) -> Result<bool, Error> {
    let names = subject::names(&named.value, catalog, question.language.as_deref())?;
    let is_asked = |name: &&Name| name.text.trim_start_matches('/') == named.name;
    let is_later_global =
        names.iter().skip(1).find(is_asked).is_some_and(|it| it.kind == NameKind::Global);
    Ok(is_later_global || catalog.own_tree(&format!("/{}", named.name))?.is_some())
}
