//! The home page, and the pages of groups, players, searches and pasted lists.

use maud::{Markup, html};
use posname::catalog::NameKind;
use posname::catalog::browse::Overview;
use posname::write::counted;

use super::frame::frame;
use super::parts;
use crate::serve::list::{List, Paging, PastedList};
use crate::serve::url;
use crate::serve::view::View;

const EXAMPLES: [(&str, &str); 4] = [
    ("chess", "a chess game, move by move"),
    ("chess/4k51R3K3D", "a chess position"),
    ("go/461GA-YZMMI.b.kill", "a Go problem"),
    ("burr/50501135442002201133442622226060", "a six-piece burr"),
];

pub(in crate::serve) fn list(list: &List) -> String {
    let List { listing, paging, words, overview } = list;
    let heading = match (&listing.owner, words) {
        (Some(owner), _) => url::shown(owner),
        (None, Some(_)) => "Search".into(),
        (None, None) => "One position, one name".into(),
    };
    let here = url::of(listing.owner.as_deref().unwrap_or_default());
    let is_of_items =
        words.is_some() || listing.rows.iter().any(|it| it.name.kind == NameKind::Member);
    let body = html! {
        h1 { (heading) }
        @if let Some(overview) = overview { (home(overview)) }
        @if is_of_items {
            (search_box(&here, words.as_deref()))
            p #count {
                (counted(listing.total, "item"))
                @if let Some(words) = words { " with “" (words) "”" }
            }
            ul.rows #names { @for row in &listing.rows { (parts::imported(row, None)) } }
        } @else {
            @if listing.owner.is_none() { h2 { "Every name, group and player" } }
            (parts::names("names", listing.rows.iter().map(|row| &row.name)))
        }
        (pager(&url::with_fields(&here, words.as_deref().map(|words| ("find", words))), *paging))
    };
    frame(&heading, html! {}, "", body)
}

fn home(Overview { groups, player, own }: &Overview) -> Markup {
    html! {
        p {
            "Every Go problem, chess position or game, and six-piece burr has a page here. "
            "The box takes an address, a name, a link, FEN, PGN, SGF, a Go diagram or a burr."
        }
        @if !groups.is_empty() {
            h2 { "Your groups" }
            p.faint { "A group is what you imported together. These are the newest." }
            ul.rows #groups {
                @for group in groups {
                    li {
                        a href=(url::of(&group.name)) { (url::shown(&group.name)) }
                        " " small { (counted(group.count, "item")) }
                    }
                }
            }
            (search_box("/", None))
        }
        @if let Some(player) = player {
            h2 { "Your marks" }
            p.faint { "A mark is a number that you gave to a game or a position, and a nickname is a word." }
            (parts::names("marks", own))
            @if player.count > own.len() {
                a.button href=(url::of(&player.name)) { "All " (player.count) }
            }
        }
        h2 { "Examples" }
        ul.rows { @for (address, what) in EXAMPLES { li { (parts::link(address)) " " small { (what) } } } }
    }
}

fn search_box(here: &str, words: Option<&str>) -> Markup {
    html! {
        form role="search" action=(here) {
            input type="search" name="find" value=[words] aria-label="Player or event"
                placeholder="Player or event";
            button { "Search" }
        }
    }
}

pub(in crate::serve) fn pasted(list: &PastedList) -> String {
    let heading = format!("{} pasted items", list.total);
    let whole = View { paste: Some(list.key.clone()), ..View::default() };
    let body = html! {
        h1 { (heading) }
        ul.rows #names {
            @for (number, item) in &list.rows {
                @match item {
                    Ok(item) => {
                        @let view = View { item: Some(*number), ..whole.clone() };
                        (parts::item(&item.address, &view, &format!("Item {number}"), &item.heading))
                    }
                    Err(complaint) => {
                        li { .notice { b { "Item " (number) } (parts::complaint(complaint)) } }
                    }
                }
            }
        }
        (pager(&format!("/{}", whole.query()), list.paging))
    };
    let needs_mending = list.rows.iter().any(|(_, item)| item.is_err());
    frame(&heading, html! {}, if needs_mending { &list.text } else { "" }, body)
}

fn pager(here: &str, Paging { page, pages }: Paging) -> Markup {
    let turn_to = |page: usize| url::with_fields(here, [("page", page.to_string().as_str())]);
    html! {
        @if pages > 1 {
            nav.pager aria-label="Pages" {
                @if page > 1 { a.button rel="prev" href=(turn_to(page - 1)) { "Previous" } }
                span { "Page " (page) " of " (pages) }
                @if page < pages { a.button rel="next" href=(turn_to(page + 1)) { "Next" } }
            }
        }
    }
}
