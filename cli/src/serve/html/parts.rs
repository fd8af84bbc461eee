//! Small pieces that several pages have.

use maud::{Markup, html};
use posname::Spot;
use posname::catalog::browse::Row;
use posname::catalog::{Name, NameKind};
use posname::svg::Heading;

use crate::serve::complaint::Complaint;
use crate::serve::url;
use crate::serve::view::View;

pub(super) fn link(address: &str) -> Markup {
    html! { a href=(url::of(address)) { code { (address) } } }
}

/// Names as links, each with what it is.
pub(super) fn names<'a>(id: &str, names: impl IntoIterator<Item = &'a Name>) -> Markup {
    html! {
        ul.rows id=(id) {
            @for name in names {
                // Several lines may share a name, so a line's link goes by its address.
                @let line = name.address.as_ref().filter(|_| name.kind == NameKind::Line);
                li {
                    a href=(url::of(line.unwrap_or(&name.text))) lang=[&name.language] { (url::shown(&name.text)) }
                    " " small { (meaning(name)) }
                }
            }
        }
    }
}

fn meaning(name: &Name) -> String {
    let what = kind_of(name.address.as_deref().unwrap_or_default());
    match (name.kind, &name.language) {
        (NameKind::Global, Some(language)) => format!("{what} · {language}"),
        (NameKind::Global, None) => what.into(),
        (NameKind::Line, _) => "a line that ends in this position".into(),
        (NameKind::Nickname, _) => format!("a nickname for {what}"),
        (NameKind::Mark, _) => format!("a mark on {what}"),
        (NameKind::Member, _) => "its number in a group".into(),
        (NameKind::Group, _) => "a group of imported items".into(),
        _ => "a player's marks and nicknames".into(),
    }
}

/// What an address is, by its look.
fn kind_of(address: &str) -> &'static str {
    match address.split_once('/') {
        Some(("go", _)) => "a Go position",
        Some(("burr", _)) => "a burr",
        Some((_, name)) if !name.contains('/') && name.contains('k') => "a chess position",
        _ => "a chess game",
    }
}

/// An imported item in a list, which opens at a ply if one is given.
pub(super) fn imported(Row { name, heading }: &Row, ply: Option<u32>) -> Markup {
    let member = Some(name.text.clone()).filter(|text| !text.is_empty());
    let view = View { name: member, at: ply.map(|ply| Spot::new(ply, 0)), ..View::default() };
    item(name.address.as_deref().unwrap_or_default(), &view, &url::shown(&name.text), heading)
}

/// One row of a list of items: its title as a link, and then its label, event, date and result.
pub(super) fn item(address: &str, view: &View, label: &str, heading: &Heading) -> Markup {
    let (title, label) = match &heading.title {
        Some(title) => (title.as_str(), label),
        None if label.is_empty() => (address, kind_of(address)),
        None => (label, kind_of(address)),
    };
    let details = heading.details();
    html! {
        li {
            a href={ (url::of(address)) (view.query()) } { (title) }
            " " small { (details) @if !details.is_empty() && !label.is_empty() { " · " } (label) }
        }
    }
}

pub(super) fn complaint(Complaint { message, quote }: &Complaint) -> Markup {
    html! {
        p.sentence { (message) }
        @if let Some(quote) = quote {
            small { "At line " (quote.line) ", column " (quote.column) ":" }
            pre.quote { (quote.before) mark { (quote.fault) } (quote.after) }
        }
    }
}
