//! Small pieces that several pages have.

use maud::{Markup, html};
use posname::Spot;
use posname::catalog::browse::Row;
use posname::catalog::{Name, NameKind};
use posname::study::Complaint;
use posname::svg::Heading;

use crate::serve::list::Paging;
use crate::serve::url;
use crate::serve::view::View;

pub(super) fn link(address: &str) -> Markup {
    html! { a href=(url::of(address)) { code { (address) } } }
}

pub(super) fn name(name: &Name) -> Markup {
    // Several lines may share a name, so a line's link goes by its address.
    let line = name.address.as_ref().filter(|_| name.kind == NameKind::Line);
    html! { a href=(url::of(line.unwrap_or(&name.text))) lang=[&name.language] { (url::shown(&name.text)) } }
}

/// One row of a catalogue's list. An imported item opens at the ply, if one is given.
pub(super) fn row(Row { name: named, heading, summary, .. }: &Row, ply: Option<u32>) -> Markup {
    if named.kind != NameKind::Member {
        let what = heading.title.as_ref().unwrap_or(summary);
        return html! { li { (name(named)) " " (dotted(&[what, &heading.details()])) } };
    }
    let member = Some(named.text.clone()).filter(|text| !text.is_empty());
    let view = View { name: member, at: ply.map(|ply| Spot::new(ply, 0)), ..View::default() };
    let href = url::of(named.address.as_deref().unwrap_or_default()) + &view.query();
    item(&href, &url::shown(&named.text), heading, summary)
}

/// One row of a list of items, which goes by its title if it has one, and else by its label.
pub(super) fn item(href: &str, label: &str, heading: &Heading, summary: &str) -> Markup {
    let (title, more) = match &heading.title {
        Some(title) => (title.as_str(), label),
        None if label.is_empty() => (summary, ""),
        None => (label, summary),
    };
    html! { li { a href=(href) { (title) } " " (dotted(&[&heading.details(), more])) } }
}

fn dotted(parts: &[&str]) -> Markup {
    let parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    html! { small { (parts.join(" · ")) } }
}

/// The number of pages is not given where it is not known.
pub(super) fn pager(here: &str, Paging { page, pages }: Paging, is_counted: bool) -> Markup {
    let turn_to = |page: usize| url::with_fields(here, [("page", page.to_string().as_str())]);
    html! {
        @if pages > 1 {
            nav.pager aria-label="Pages" {
                @if page > 1 { a.button rel="prev" href=(turn_to(page - 1)) { "Previous" } }
                span { "Page " (page) @if is_counted { " of " (pages) } }
                @if page < pages { a.button rel="next" href=(turn_to(page + 1)) { "Next" } }
            }
        }
    }
}

pub(super) fn complaint(Complaint { message, quote, .. }: &Complaint) -> Markup {
    html! {
        p { (message) }
        @if let Some(quote) = quote {
            small { "At line " (quote.line) ", column " (quote.column) ":" }
            pre.quote { (quote.before) mark { (quote.fault) } (quote.after) }
        }
    }
}
