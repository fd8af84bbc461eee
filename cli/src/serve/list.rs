//! Pages of names, and of the items of a pasted text.

use std::ops::Range;

use axum::http::StatusCode;
use posname::catalog::Catalog;
use posname::catalog::browse::{Listing, Overview};
use posname::study::{Pasted, PastedItem};

use super::question::{Format, Question};
use super::refusal::Refusal;
use super::{limits, url};

/// Which page of a list is shown.
#[derive(Clone, Copy)]
pub(super) struct Paging {
    pub(super) page: usize,
    pub(super) pages: usize,
}

impl Paging {
    /// The URL of the page of a list that has this row, counted from 0.
    pub(super) fn url_with_row(list: &str, row: usize) -> String {
        let page = (row / limits::ROWS + 1).to_string();
        url::with_fields(list, (page != "1").then_some(("page", page.as_str())))
    }

    pub(super) fn rows(question: &Question) -> Range<usize> {
        let first = (question.page.get() - 1).saturating_mul(limits::ROWS);
        first..first.saturating_add(limits::ROWS)
    }

    pub(super) fn new(question: &Question, total: usize) -> Result<Self, Refusal> {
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
    pub(super) is_of_groups: bool,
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
        let (rows, is_of_groups) =
            (Paging::rows(question), owner.is_none() && question.lists_groups);
        let listing = match is_of_groups {
            true => Some(catalog.groups(rows)?),
            false => catalog.listing(owner, words.as_deref(), rows)?,
        };
        let Some(listing) = listing else { return Ok(None) };
        let paging = Paging::new(question, listing.total)?;
        let is_home = owner.is_none() && words.is_none() && !is_of_groups && paging.page == 1;
        let has_overview = is_home && question.format == Format::Html;
        let overview = has_overview.then(|| catalog.overview(limits::NEWEST)).transpose()?;
        Ok(Some(Self { listing, paging, words, is_of_groups, overview }))
    }
}

/// One page of the items of a pasted text.
pub(super) struct PastedList {
    pub(super) items: Vec<PastedItem>,
    pub(super) total: usize,
    pub(super) paging: Paging,
}

impl PastedList {
    pub(super) fn new(question: &Question) -> Result<Self, Refusal> {
        let (items, total) = Pasted(question.text()).list(Paging::rows(question));
        Ok(Self { items, total, paging: Paging::new(question, total)? })
    }
}
