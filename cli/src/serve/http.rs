//! Routes, statuses and headers.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::question::{Format, Question};
use super::refusal::Refusal;
use super::site::{Answer, Site};
use super::{html, json, limits, url};

/// Only our own script runs and nothing is fetched from elsewhere, whatever a page might come to hold.
const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; \
    img-src data:; form-action 'self'; base-uri 'none'";

const VARY: &str = "Accept, Accept-Language, Origin";

struct Server {
    site: Site,
    is_local: bool,
    /// The other sites whose pages may read JSON.
    origins: Vec<String>,
}

pub(super) fn router(site: Site, is_local: bool, origins: Vec<String>) -> Router {
    let style = ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], include_str!("style.css"));
    let script =
        ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], include_str!("steps.js"));
    Router::new()
        .route("/", get(handle).post(handle))
        .route(html::STYLE_URL, get(style))
        .route(html::SCRIPT_URL, get(script))
        .fallback(get(handle))
        .with_state(Arc::new(Server { site, is_local, origins }))
}

async fn handle(State(server): State<Arc<Server>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let accepted = Format::accepted(&head.headers);
    let question = async {
        if server.is_local && !names_this_machine(&head.headers) {
            let message = "this server answers only to localhost; see posname serve --host";
            return Err(Refusal::new(StatusCode::FORBIDDEN, message));
        }
        Question::read(&head.uri, &head.headers, &read_form(body).await?)
    };
    let question = match question.await {
        Ok(question) => question,
        Err(refusal) => return refuse(&refusal, accepted, ""),
    };
    let origin = head.headers.get(header::ORIGIN).filter(|&origin| {
        question.format == Format::Json && server.origins.iter().any(|allowed| origin == allowed)
    });
    let permit = origin.map(|origin| [(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone())]);
    let work = tokio::task::spawn_blocking(move || {
        let response = respond(&server.site, &question);
        response.unwrap_or_else(|refusal| refuse(&refusal, question.format, question.text()))
    });
    (permit, work.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)).into_response()
}

/// Without this check, a web site could point its own name at loopback and read the catalogue.
fn names_this_machine(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST) else { return true };
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        let last_label = host.rsplit('.').next().unwrap_or(host);
        last_label.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok()
    })
}

async fn read_form(body: Body) -> Result<Bytes, Refusal> {
    let form = tokio::time::timeout(limits::FORM_TIME, to_bytes(body, limits::FORM_BYTES)).await;
    let form =
        form.map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the form came too slowly"))?;
    form.map_err(|_| {
        Refusal::too_long(StatusCode::PAYLOAD_TOO_LARGE, "this text", limits::FORM_BYTES)
    })
}

fn respond(site: &Site, question: &Question) -> Result<Response, Refusal> {
    let format = question.format;
    let body = match (site.answer(question)?, format) {
        (Answer::Moved { url, is_permanent }, _) => {
            let status =
                if is_permanent { StatusCode::MOVED_PERMANENTLY } else { StatusCode::SEE_OTHER };
            let kept = question.kept.iter().map(|(key, value)| (key.as_str(), value.as_str()));
            let location = [(header::LOCATION, url::with_fields(&url, kept))];
            let vary = [(header::VARY, VARY)];
            return Ok((status, location, vary).into_response());
        }
        (Answer::One(page), Format::Html) => html::page(&page),
        (Answer::One(page), Format::Json) => json::page(&page),
        (Answer::One(page), Format::Svg) => page.svg(&question.look)?,
        (Answer::One(page), Format::File(spelling)) => page.file(spelling)?,
        (Answer::Pasted(list), Format::Html) => html::pasted(&list, question.text()),
        (Answer::Many(list), Format::Html) => html::list(&list),
        (Answer::Many(list), Format::Json) => json::list(&list),
        (Answer::Many(_) | Answer::Pasted(_), _) => {
            let message = format_args!("this list cannot be had as {}", format.as_str());
            return Err(Refusal::new(StatusCode::NOT_ACCEPTABLE, message));
        }
    };
    Ok(send(StatusCode::OK, format.media_type(), body))
}

fn refuse(refusal: &Refusal, format: Format, text: &str) -> Response {
    let (media_type, body) = match format {
        Format::Html => (format.media_type(), html::refusal(refusal, text)),
        Format::Json => (format.media_type(), json::refusal(refusal)),
        _ => ("text/plain", format!("{}\n", refusal.message)),
    };
    send(refusal.status, media_type, body)
}

fn send(status: StatusCode, media_type: &str, body: String) -> Response {
    // JSON and XML are UTF-8 unless they say otherwise.
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    let content_type = [media_type, charset].concat();
    let headers = [
        (header::CONTENT_TYPE, content_type.as_str()),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::VARY, VARY),
    ];
    (status, headers, body).into_response()
}
