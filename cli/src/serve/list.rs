//! Pages of names, and of the items of a pasted text.

use std::num::NonZeroU64;
use std::ops::Range;

use axum::http::StatusCode;
use posname::catalog::Catalog;
use posname::catalog::browse::{Listing, Overview};
use posname::read::{Reader, Record};
use posname::svg::Heading;
use posname::{Error, Options};

use super::complaint::Complaint;
use super::limits;
use super::question::{Format, Question};
use super::refusal::Refusal;
use super::subject::page_address;

/// Which page of a list is shown.
#[derive(Clone, Copy)]
pub(super) struct Paging {
    pub(super) page: usize,
    pub(super) pages: usize,
}

impl Paging {
    fn rows(question: &Question) -> Range<usize> {
        let first = (question.page.get() - 1).saturating_mul(limits::ROWS);
        first..first.saturating_add(limits::ROWS)
    }

    fn new(question: &Question, total: usize) -> Result<Self, Refusal> {
        let (page, pages) = (question.page.get(), total.div_ceil(limits::ROWS).max(1));
        if page > pages {
            return Err(Refusal::new(
                StatusCode::NOT_FOUND,
                format_args!("the last page is {pages}"),
            ));
        }
        Ok(Self { page, pages })
    }
}

/// One page of the names in a group, of a player, or with no owner of the whole catalogue.
pub(super) struct List {
    pub(super) listing: Listing,
    pub(super) paging: Paging,
    /// What was searched for.
    pub(super) words: Option<String>,
    /// Only the home page has one.
    pub(super) overview: Option<Overview>,
}

impl List {
    /// Gives `None` if `owner` is no group or player.
    pub(super) fn new(
        catalog: &Catalog,
        owner: Option<&str>,
        question: &Question,
    ) -> Result<Option<Self>, Refusal> {
        let words = question.words.clone();
        let Some(listing) = catalog.listing(owner, words.as_deref(), Paging::rows(question))?
        else {
            return Ok(None);
        };
        let paging = Paging::new(question, listing.total)?;
        let is_home = owner.is_none() && words.is_none() && paging.page == 1;
        let has_overview = is_home && question.format == Format::Html;
        let overview = has_overview.then(|| catalog.overview(limits::NEWEST)).transpose()?;
        Ok(Some(Self { listing, paging, words, overview }))
    }
}

/// One page of the items of a pasted text.
pub(super) struct PastedList {
    pub(super) key: String,
    pub(super) text: String,
    pub(super) rows: Vec<(NonZeroU64, Result<PastedItem, Complaint>)>,
    pub(super) total: usize,
    pub(super) paging: Paging,
}

pub(super) struct PastedItem {
    pub(super) address: String,
    pub(super) heading: Heading,
}

impl PastedList {
    pub(super) fn new(key: &str, text: &str, question: &Question) -> Result<Self, Refusal> {
        let (wanted, mut rows, mut total) = (Paging::rows(question), Vec::new(), 0);
        for record in Reader::from_text(text, None) {
            if wanted.contains(&total) {
                let item = record.and_then(|record| PastedItem::read(&record));
                let number = NonZeroU64::MIN.saturating_add(total as u64);
                rows.push((number, item.map_err(|error| Complaint::new(&error, text))));
            }
            total += 1;
        }
        let paging = Paging::new(question, total)?;
        Ok(Self { key: key.into(), text: text.into(), rows, total, paging })
    }

    /// Whether a text has several items, and is not just several lines of something else.
    pub(super) fn suits(text: &str) -> bool {
        let first: Vec<_> = Reader::from_text(text, None).take(limits::ROWS).collect();
        first.len() > 1 && first.iter().flatten().any(|record| PastedItem::read(record).is_ok())
    }
}

impl PastedItem {
    fn read(record: &Record) -> Result<Self, Error> {
        let address = page_address(record.read(&Options::default())?.value())?;
        Ok(Self { address, heading: Heading::of(&record.tags()) })
    }
}
