//! Answers as pages. `maud` escapes all that it is given, except our own pictures.

mod details;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use posname::catalog::{Name, NameKind};

use super::refusal::Refusal;
use super::site::List;
use super::subject::Subject;
use super::term::Term;
use super::url;

pub(super) const STYLE_URL: &str = "/_style.css";

const EXAMPLES: [(&str, &str); 4] = [
    ("chess", "a chess game, move by move"),
    ("chess/4k51R3K3D", "a chess position"),
    ("go/461GA-YZMMI.b.kill", "a Go problem"),
    ("burr/50501135442002201133442622226060", "a six-piece burr"),
];

pub(super) fn subject(subject: &Subject) -> String {
    let best =
        subject.names.first().filter(|name| matches!(name.kind, NameKind::Global | NameKind::Line));
    let heading = best.and_then(|name| url::text(name.text.trim_start_matches('/')));
    let here = url::of(&subject.page_address);
    let body = html! {
        h1 lang=[best.and_then(|name| name.language.as_ref())] {
            (heading.as_deref().unwrap_or(subject.kind.1))
        }
        @for warning in &subject.warnings {
            p.notice { "Warning: " (warning) }
        }
        .columns {
            figure {
                (PreEscaped(posname::svg::render(&subject.value)))
                figcaption {
                    a href={ (here) "?as=svg" } { "SVG" } " · " a href={ (here) "?as=json" } { "JSON" }
                }
            }
            div {
                h2 { "Address" }
                p #address { (link(&subject.address)) }
                (details::of(subject))
            }
        }
        @if !subject.names.is_empty() {
            h2 { "Names" }
            (names(&subject.names))
            @if subject.name_count > subject.names.len() {
                p { "These are the first of " (subject.name_count) "." }
            }
        }
        h2 { "Spellings" }
        dl #spellings {
            @for (Term(_, label), text) in subject.spellings.iter().filter(|(_, text)| !text.is_empty()) {
                dt { (label) } dd { pre { (text) } }
            }
        }
    };
    let canonical = html! { link rel="canonical" href=(url::of(&subject.address)); };
    page(heading.as_deref().unwrap_or(&subject.address), canonical, "", body)
}

pub(super) fn list(list: &List) -> String {
    let owner = list.owner.as_deref();
    let heading = owner.and_then(url::text);
    let heading = heading.as_deref().unwrap_or("One position, one name");
    let here = owner.map_or_else(|| "/".into(), url::of);
    let joint = if here.contains('?') { '&' } else { '?' };
    let turn_to = |page: usize| format!("{here}{joint}page={page}");
    let body = html! {
        h1 { (heading) }
        @if owner.is_none() {
            p { "Every Go problem, chess position or game, and six-piece burr has a page here." }
            ul { @for (address, what) in EXAMPLES { li { (link(address)) " is " (what) } } }
            h2 { "In the catalogue" }
        }
        (names(&list.names))
        @if list.pages > 1 {
            nav {
                @if list.page > 1 { a rel="prev" href=(turn_to(list.page - 1)) { "Previous" } }
                span { "Page " (list.page) " of " (list.pages) }
                @if list.page < list.pages { a rel="next" href=(turn_to(list.page + 1)) { "Next" } }
            }
        }
    };
    page(heading, html! {}, "", body)
}

/// The refused text goes back in the box, to be mended.
pub(super) fn refusal(refusal: &Refusal, text: &str) -> String {
    let heading = refusal.status.canonical_reason().unwrap_or("Error");
    let body = html! {
        h1 { (heading) }
        p.notice #error { (refusal.message) }
        ul #suggestions {
            @for name in &refusal.suggestions { li { a href=(url::of(name)) { (name) } } }
        }
    };
    page(heading, html! {}, text, body)
}

fn page(title: &str, head: Markup, pasted: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · posname" }
                link rel="stylesheet" href=(STYLE_URL);
                link rel="icon" href="data:,";
                (head)
            }
            body {
                header {
                    a href="/" { "posname" }
                    form method="post" action="/" {
                        // A browser drops one line end here, which must not be the user's.
                        textarea name="q" rows=(pasted.lines().count().clamp(2, 12)) required
                            spellcheck="false" aria-label="Text to open"
                            placeholder="Paste an address, a name, FEN, PGN, SGF, a Go diagram or a burr"
                            { @if !pasted.is_empty() { "\n" (pasted) } }
                        button { "Open" }
                    }
                }
                main { (body) }
            }
        }
    };
    page.into_string()
}

fn link(address: &str) -> Markup {
    html! { a href=(url::of(address)) { code { (address) } } }
}

fn names(names: &[Name]) -> Markup {
    html! {
        ul #names {
            @for name in names {
                // Several lines may share a name, so a line's link goes by its address.
                @let line = name.address.as_ref().filter(|_| name.kind == NameKind::Line);
                li {
                    a href=(url::of(line.unwrap_or(&name.text))) lang=[&name.language] { (name.text) }
                    " " small { (name.language.as_deref().unwrap_or(name.kind.as_str())) }
                }
            }
        }
    }
}
