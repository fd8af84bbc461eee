//! The page of an error.

use axum::http::StatusCode;
use maud::html;
use posname::study::Complaint;

use super::frame::frame;
use super::parts;
use crate::serve::refusal::Refusal;
use crate::serve::url;

/// The refused text goes back in the box, to be mended.
pub(in crate::serve) fn refusal(refusal: &Refusal, text: &str) -> String {
    let heading = match refusal.status {
        StatusCode::BAD_REQUEST => "That could not be read",
        StatusCode::PAYLOAD_TOO_LARGE => "That is too long",
        status => status.canonical_reason().unwrap_or("Error"),
    };
    let complaint = match &refusal.fault {
        Some(fault) => parts::complaint(&Complaint::new(fault, text)),
        None => html! { p { (url::shown(&refusal.message)) } },
    };
    let body = html! {
        h1 { (heading) }
        .notice #error { (complaint) }
        ul.rows #suggestions {
            @for name in &refusal.suggestions { li { a href=(url::of(name)) { (url::shown(name)) } } }
        }
    };
    frame(heading, html! {}, text, body)
}
