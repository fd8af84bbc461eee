//! The page of an address.

use maud::{Markup, html};
use posname::Value;
use posname::catalog::{Name, NameKind};

use super::frame::frame;
use super::stage::stage;
use super::{burr, chess, go, parts};
use crate::serve::page::{Page, Series, Stage};
use crate::serve::{link, url};

pub(in crate::serve) fn page(page: &Page) -> String {
    let (subject, (title, language)) = (&page.subject, page.title().unzip());
    let details = page.heading.details();
    let (parts, kind, file) = match &page.stage {
        Stage::Go(study) if !study.tree().is_go_problem() => {
            (go::parts(page, study), "Go game", Some("sgf"))
        }
        Stage::Go(study) if study.has_moves() => {
            (go::parts(page, study), "Go problem", Some("sgf"))
        }
        Stage::Go(study) => (go::parts(page, study), subject.kind.1, Some("sgf")),
        Stage::Chess(study, explored, paging) => {
            (chess::parts(page, study, explored, *paging), subject.kind.1, Some("pgn"))
        }
        Stage::Burr(..) | Stage::Still => (burr::parts(page), subject.kind.1, None),
    };
    let as_format = |format| url::with_fields(&page.view.query(), [("as", format)]);
    let body = html! {
        @if let Some(found) = &page.series { (series(found)) }
        h1 lang=[language.flatten()] { (title.as_deref().unwrap_or(kind)) }
        @if !details.is_empty() { p.faint #details { (details) } }
        @for warning in &page.origin.warnings { p.notice { "Warning: " (warning) } }
        @for note in &page.origin.notes { p.notice { (note) } }
        @if let Some((complaint, _)) = &page.fault {
            .notice #fault { b { "A variation is left out from its first bad move." } (parts::complaint(complaint)) }
        }
        (stage(&parts))
        p.buttons #share {
            @if let Some(link) = &page.link { a.button #copy href=(link) { "Copy link" } }
            @if let Some(file) = file {
                a.button #download href=(as_format(file)) download={ "posname." (file) } { "Download " (file.to_uppercase()) }
            }
            a.button href=(as_format("svg")) { "SVG" }
            a.button href=(as_format("json")) { "JSON" }
        }
        @if page.link.is_none() { p.faint { "There is no link to copy: " (link::TOO_LONG) "." } }
        noscript { p.faint { "To copy the link, press it for long or with the right button." } }
        h2 { "Address" }
        p.address #address { (parts::link(&subject.address)) }
        @match subject.value {
            Value::ChessGame(_) => p.faint { "It holds the main line, and no players, comments or variations." },
            Value::Go(_) | Value::ChessPosition(_) => p.faint { "It names the position alone, and holds no moves or solution." },
            _ => {}
        }
        @if !subject.names.is_empty() {
            h2 { "Names" @if subject.has_more_names { small { ", of which these are the first" } } }
            ul.rows #names { @for name in &subject.names { li { (parts::name(name)) " " small { (meaning(name)) } } } }
        }
        h2 { "Spellings" }
        dl #spellings {
            @for spelled in subject.spellings.iter().filter(|it| !it.text.is_empty()) {
                dt { (spelled.label) } dd { pre tabindex="0" { (spelled.text) } }
            }
        }
    };
    let mut tab = title.unwrap_or_else(|| subject.address.clone());
    if !details.is_empty() {
        tab = format!("{tab} · {details}");
    }
    let to_mend = page.fault.as_ref().map_or("", |(_, text)| text);
    frame(&tab, html! { link rel="canonical" href=(url::of(&subject.address)); }, to_mend, body)
}

fn series(Series { title, url, neighbours: [previous, next] }: &Series) -> Markup {
    html! {
        nav #series aria-label="Book" {
            a.button #book href=(url) { span { (title) } }
            @if let Some(url) = previous { a.button rel="prev" href=(url) { "Previous" } }
            @if let Some(url) = next { a.button rel="next" href=(url) { "Next" } }
        }
    }
}

fn meaning(name: &Name) -> &str {
    match name.kind {
        NameKind::Line => "a line that ends in this position",
        NameKind::Nickname => "a nickname",
        NameKind::Mark => "a mark",
        NameKind::Member => "its number in a group",
        _ => name.language.as_deref().unwrap_or_default(),
    }
}
