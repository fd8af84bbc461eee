//! The page of an address.

use maud::{Markup, html};
use posname::Value;

use super::frame::frame;
use super::stage::{Parts, stage};
use super::{burr, chess, go, parts};
use crate::serve::page::{Page, Stage};
use crate::serve::subject::{Details, Subject};
use crate::serve::term::Term;
use crate::serve::url;

pub(in crate::serve) fn page(page: &Page) -> String {
    let subject = &page.subject;
    let (title, language) = page.title().unzip();
    let details = page.heading.details();
    let here = url::of(&subject.page_address);
    let body = html! {
        h1 lang=[language.flatten()] { (title.as_deref().unwrap_or(kind(page))) }
        @if !details.is_empty() { p.faint #details { (details) } }
        @for warning in &subject.warnings { p.notice { "Warning: " (warning) } }
        @for note in &page.notes { p.notice { (note) } }
        (stage(&parts_of(page)))
        h2 { "Address" }
        p.address #address { (parts::link(&subject.address)) }
        p.buttons {
            a.button href=(url::with_fields(&(here.clone() + &page.view.query()), [("as", "svg")])) { "SVG" }
            a.button href={ (here) "?as=json" } { "JSON" }
        }
        (names_and_spellings(subject))
    };
    let mut tab = title.unwrap_or_else(|| subject.address.clone());
    if !details.is_empty() {
        tab = format!("{tab} · {details}");
    }
    frame(&tab, html! { link rel="canonical" href=(url::of(&subject.address)); }, "", body)
}

fn kind(page: &Page) -> &'static str {
    match &page.stage {
        Stage::Go(study) if !study.tree.is_go_problem() => "Go game",
        Stage::Go(study) if study.move_count() > 0 => "Go problem",
        _ => page.subject.kind.1,
    }
}

fn parts_of(page: &Page) -> Parts {
    match (&page.stage, &page.subject.details, &page.subject.value) {
        (Stage::Go(study), ..) => go::parts(page, study),
        (Stage::Chess(study, play, explored), ..) => chess::parts(page, study, play, explored),
        (Stage::Burr(all, taken), Details::Assembly(steps), _) => {
            burr::assembly(page, steps, all, *taken)
        }
        (_, Details::Pieces(solutions), Value::Pieces(set)) => {
            burr::pieces(page, solutions, set.length())
        }
        (.., value) => Parts { svg: posname::svg::render(value), ..Parts::default() },
    }
}

fn names_and_spellings(subject: &Subject) -> Markup {
    html! {
        @if !subject.names.is_empty() {
            h2 { "Names" }
            (parts::names("names", &subject.names))
            @if subject.has_more_names { p { "These are the first " (subject.names.len()) "." } }
        }
        h2 { "Spellings" }
        dl #spellings {
            @for (Term(_, label), text) in subject.spellings.iter().filter(|(_, text)| !text.is_empty()) {
                dt { (label) } dd { pre tabindex="0" { (text) } }
            }
        }
    }
}
