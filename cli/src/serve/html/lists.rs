//! The home page, and the pages of groups, players, searches and pasted lists.

use maud::{Markup, html};
use posname::catalog::NameKind;
use posname::catalog::browse::{Listing, Overview};
use posname::study::summary;
use posname::write::counted;

use super::frame::frame;
use super::parts;
use crate::serve::list::{List, PastedList};
use crate::serve::url;

const GROUPS_URL: &str = "/?list=groups";

const EXAMPLES: [(&str, &str); 4] = [
    ("chess", "a chess game, move by move"),
    ("chess/4k51R3K3D", "a chess position"),
    ("go/461GA-YZMMI.b.kill", "a Go problem"),
    ("burr/50501135442002201133442622226060", "a six-piece burr"),
];

pub(in crate::serve) fn list(list: &List) -> String {
    let List { listing, paging, words, is_of_groups, overview } = list;
    let heading = match (&listing.owner, words) {
        (Some(owner), _) => url::shown(owner),
        _ if *is_of_groups => "Your groups".into(),
        (None, Some(_)) => "Search".into(),
        (None, None) => "One position, one name".into(),
    };
    let here = if *is_of_groups {
        GROUPS_URL.into()
    } else {
        url::of(listing.owner.as_deref().unwrap_or_default())
    };
    let has_members = listing.rows.iter().any(|row| row.name.kind == NameKind::Member);
    let body = html! {
        h1 { (heading) }
        @if let Some(overview) = overview { (home(overview)) }
        @if listing.owner.is_some() && (has_members || words.is_some()) {
            form role="search" action=(here) {
                input type="search" name="find" value=[words] aria-label="Search this group" placeholder="Search this group";
                button { "Search" }
            }
        }
        @if let Some(words) = words {
            p #count { (listing.total) " found for “" (words) "”" }
        } @else if has_members {
            p #count { (counted(listing.total, "item")) }
        }
        (rows("names", listing))
        (parts::pager(&url::with_fields(&here, words.as_deref().map(|words| ("find", words))), *paging, true))
    };
    frame(&heading, html! {}, "", body)
}

fn rows(id: &str, listing: &Listing) -> Markup {
    html! { ul.rows id=(id) { @for row in &listing.rows { (parts::row(row, None)) } } }
}

fn home(Overview { groups, own }: &Overview) -> Markup {
    let newest = |id, listing: &Listing, all: &str| {
        html! {
            (rows(id, listing))
            @if listing.total > listing.rows.len() { a.button href=(all) { "All " (listing.total) " " (id) } }
        }
    };
    html! {
        p {
            "Every Go problem, chess position or game, and six-piece burr has a page here. The box takes "
            "an address, a link, FEN, PGN, SGF, a Go diagram or a burr, and finds names, players and events."
        }
        @if groups.total > 0 {
            h2 { "Your groups" }
            p.faint { "A group is what you imported together. The newest come first." }
            (newest("groups", groups, GROUPS_URL))
        }
        @if let Some(player) = &own.owner {
            h2 { "Your marks" }
            p.faint { "A mark is a number that you gave to a game or a position, and a nickname is a word." }
            (newest("marks", own, &url::of(player)))
        }
        h2 { "Examples" }
        ul.rows { @for (address, what) in EXAMPLES { li { (parts::link(address)) " " small { (what) } } } }
        h2 { "Every name, group and player" }
    }
}

pub(in crate::serve) fn pasted(list: &PastedList, text: &str) -> String {
    let heading = counted(list.total, "pasted item");
    let body = html! {
        h1 { (heading) }
        ul.rows #names {
            @for item in &list.items {
                @let label = format!("Item {}", item.number);
                @match &item.read {
                    Ok((value, heading)) => (parts::item(&format!("?item={}", item.number), &label, heading, &summary(value))),
                    Err(complaint) => li { .notice { b { (label) } (parts::complaint(complaint)) } },
                }
            }
        }
        (parts::pager("", list.paging, true))
    };
    let needs_mending = list.items.iter().any(|item| item.read.is_err());
    frame(&heading, html! {}, if needs_mending { text } else { "" }, body)
}
