//! Finding what a question is about.

use std::path::PathBuf;

use axum::http::StatusCode;
use posname::catalog::{Catalog, NameKind, Named};
use posname::read::{Reader, Record};
use posname::{Error, ErrorKind, Item, Options, Value};

use super::list::{List, PastedList};
use super::origin::Origin;
use super::page::Page;
use super::pastes::Pastes;
use super::question::{Format, Question, Topic};
use super::refusal::Refusal;
use super::subject;
use super::view::View;
use super::{limits, url};
use crate::flags::Global;

pub(super) enum Answer {
    One(Box<Page>),
    Many(List),
    Pasted(PastedList),
    Moved { url: String, is_permanent: bool },
}

impl Answer {
    fn see(address: &str, view: &View) -> Self {
        Self::Moved { url: url::of(address) + &view.query(), is_permanent: false }
    }
}

pub(super) struct Site {
    catalog: Option<PathBuf>,
    player: Option<String>,
    known_only: bool,
    pastes: Pastes,
}

impl Site {
    /// Fails if the catalogue cannot be used, so that the server does not start.
    pub(super) fn new(global: &Global) -> Result<Self, Error> {
        let catalog = global.open_catalog()?;
        Ok(Self {
            catalog: catalog.path().map(PathBuf::from),
            player: catalog.player().map(String::from),
            known_only: global.known_only,
            pastes: Pastes::default(),
        })
    }

    pub(super) fn answer(&self, question: &Question) -> Result<Answer, Refusal> {
        let catalog = self.open_catalog()?;
        let (text, name) = match &question.topic {
            Topic::Home => return self.home(&catalog, question),
            Topic::Pasted(text) if let Some(url) = url::local(text) => {
                return Ok(Answer::Moved { url, is_permanent: false });
            }
            Topic::Pasted(text) => (text, text.trim()),
            Topic::Path { text, name } => (text, name.as_str()),
        };
        let record = Reader::from_text(text, None).only();
        match record.and_then(|record| Ok((record.read(&Options::default())?, record))) {
            Ok((item, record)) => self.open(&catalog, (text, name), &record, &item, question),
            Err(_) if question.format == Format::Html && PastedList::suits(text) => {
                Ok(Answer::see("", &self.view_of_paste(text)))
            }
            Err(error) => look_up(&catalog, name, error, question),
        }
    }

    fn home(&self, catalog: &Catalog, question: &Question) -> Result<Answer, Refusal> {
        let missing = |message| Refusal::new(StatusCode::NOT_FOUND, message);
        if let Some(key) = &question.view.paste {
            let text = self.pastes.get(key);
            let text =
                text.ok_or_else(|| missing("the server no longer holds this pasted text"))?;
            return PastedList::new(key, &text, question).map(Answer::Pasted);
        }
        let list = List::new(catalog, None, question)?;
        list.map(Answer::Many).ok_or_else(|| missing("there is no such list"))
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
        if self.known_only {
            catalog.require_known(item.value())?;
        }
        let address = checked_address(item.value())?;
        let value = Value::parse(&address)?;
        let is_path = matches!(question.topic, Topic::Path { .. });
        if is_path && name == address {
            let origin = Origin::find(&value, &question.view, &self.pastes, catalog)?;
            return Ok(Answer::One(Page::new(value, origin, catalog, question)?.into()));
        }

        // A person is led on to all that the text says, and a program to the bare address.
        let has_warnings = !item.warnings().is_empty();
        if question.is_from_browser || has_warnings {
            let origin = Origin::of_record(record, item);
            if !question.is_from_browser {
                // A redirect would lose the warnings.
                return Ok(Answer::One(Page::new(value, origin, catalog, question)?.into()));
            }
            let is_spelling = is_path && !has_warnings && origin.notes.is_empty();
            if !is_spelling && origin.says_more(text, &address) {
                return Ok(Answer::see(&address, &self.view_of_paste(text)));
            }
        }
        Ok(Answer::Moved { url: url::of(&address), is_permanent: is_path })
    }

    fn view_of_paste(&self, text: &str) -> View {
        View { paste: Some(self.pastes.keep(text)), ..View::default() }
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
    let found = match catalog.resolve(name) {
        Ok(found) => found,
        Err(unknown) if unknown.kind() != ErrorKind::UnknownName => return Err(unknown.into()),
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
    Ok(Answer::see(&checked_address(&named.value)?, &view))
}

/// Whether the player has this nickname, which hides a group or player of the same name.
fn is_nickname(catalog: &Catalog, name: &str) -> bool {
    let Some(player) = catalog.player().filter(|_| !name.starts_with('/')) else { return false };
    let resolved = catalog.resolve(&format!("/{}/{name}", url::escape(player)));
    !resolved.is_err_and(|error| error.kind() == ErrorKind::UnknownName)
}

/// A member has its own tags, and a global name heads the page that it opens.
fn changes_page(catalog: &Catalog, named: &Named, question: &Question) -> Result<bool, Error> {
    let names = subject::names(&named.value, catalog, question.language.as_deref())?;
    let index = names.iter().position(|name| name.text.trim_start_matches('/') == named.name);
    Ok(match index.map(|index| (index, names[index].kind)) {
        Some((_, NameKind::Member) | (1.., NameKind::Global)) => true,
        Some(_) => false,
        None => names.len() > limits::ROWS,
    })
}
