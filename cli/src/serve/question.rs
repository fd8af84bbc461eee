//! What a request asks for, and in which form.

use std::num::NonZeroUsize;

use axum::http::header::{ACCEPT, ACCEPT_LANGUAGE, HeaderName};
use axum::http::{HeaderMap, StatusCode, Uri};
use posname::write::Spelling;

use super::link::Link;
use super::refusal::Refusal;
use super::view::{Look, View};
use super::{limits, url};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Html,
    Json,
    Svg,
    /// PGN or SGF, to be saved.
    File(Spelling),
}

impl Format {
    const ALL: [Self; 5] =
        [Self::Html, Self::Json, Self::Svg, Self::File(Spelling::Pgn), Self::File(Spelling::Sgf)];

    /// The format that the `Accept` header likes best.
    pub(super) fn accepted(headers: &HeaderMap) -> Self {
        let offered = |wanted: &str| {
            Self::ALL.into_iter().find(|format| wanted.eq_ignore_ascii_case(format.media_type()))
        };
        preferences(headers, ACCEPT).into_iter().find_map(offered).unwrap_or(Self::Html)
    }

    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::File(spelling) => spelling.as_str(),
        }
    }

    pub(super) fn media_type(self) -> &'static str {
        match self {
            Self::Html => "text/html",
            Self::Json => "application/json",
            Self::Svg => "image/svg+xml",
            Self::File(Spelling::Pgn) => "application/vnd.chess-pgn",
            Self::File(_) => "application/x-go-sgf",
        }
    }
}

pub(super) enum Topic {
    Home,
    /// A path without its first slash, read as text that stands alone and as a name.
    Path {
        text: String,
        name: String,
    },
    /// The contents of the box.
    Pasted(String),
    Link(Link),
}

pub(super) struct Question {
    pub(super) topic: Topic,
    /// That given by `as`, or else by `Accept`.
    pub(super) format: Format,
    /// Whether HTML is asked for by name, as a browser does and a script does not.
    pub(super) is_from_browser: bool,
    pub(super) view: View,
    pub(super) look: Look,
    /// What `find` asks for.
    pub(super) words: Option<String>,
    /// Whether `list=groups` is asked for.
    pub(super) lists_groups: bool,
    /// The fields that a redirect passes on.
    pub(super) kept: Vec<(String, String)>,
    pub(super) page: NonZeroUsize,
    pub(super) language: Option<String>,
}

impl Question {
    pub(super) fn read(uri: &Uri, headers: &HeaderMap, form: &[u8]) -> Result<Self, Refusal> {
        let query = uri.query().unwrap_or_default();
        if uri.path().len() + query.len() > limits::URL_BYTES {
            return Err(Refusal::too_long(StatusCode::URI_TOO_LONG, "this URL", limits::URL_BYTES));
        }
        let mut question = Self {
            topic: topic_of(uri.path())?,
            format: Format::accepted(headers),
            is_from_browser: preferences(headers, ACCEPT).contains(&Format::Html.media_type()),
            view: View::default(),
            look: Look::default(),
            words: None,
            lists_groups: false,
            kept: Vec::new(),
            page: NonZeroUsize::MIN,
            language: preferences(headers, ACCEPT_LANGUAGE).first().map(|&tag| tag.into()),
        };
        for (key, value) in [query.as_bytes(), form].into_iter().flat_map(form_urlencoded::parse) {
            question.set(&key, &value)?;
        }
        question.is_from_browser &= question.format == Format::Html;
        if !form.is_empty() && matches!(question.topic, Topic::Home) {
            return Err(Refusal::bad("send the text URL-encoded, in a form field named q"));
        }
        Ok(question)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        match (key, &self.topic) {
            ("q", Topic::Home) => self.topic = Topic::Pasted(value.into()),
            ("as", _) => {
                let format = Format::ALL.into_iter().find(|format| value == format.as_str());
                self.format =
                    format.ok_or_else(|| Refusal::bad("'as' is html, json, svg, pgn or sgf"))?;
                self.kept.push((key.into(), value.into()));
            }
            ("page", _) => {
                self.page = value.parse().map_err(|_| Refusal::bad("'page' is a number from 1"))?;
            }
            ("list", _) => self.lists_groups = value == "groups",
            ("find", _) => self.words = Some(value.trim().to_owned()).filter(|it| !it.is_empty()),
            _ if self.view.set(key, value)? || self.look.set(key, value)? => {
                self.kept.push((key.into(), value.into()));
            }
            // Mail programs and web sites add fields of their own to links.
            _ => {}
        }
        Ok(())
    }

    /// The text to put back in the box if it is refused.
    pub(super) fn text(&self) -> &str {
        match &self.topic {
            Topic::Home => "",
            Topic::Path { name: text, .. } | Topic::Pasted(text) => text,
            Topic::Link(link) => &link.text,
        }
    }
}

fn topic_of(path: &str) -> Result<Topic, Refusal> {
    let path = path.strip_prefix('/').unwrap_or(path);
    let decoded = url::text(path.trim_matches('/')).zip(url::name(path));
    let (text, name) = decoded.ok_or_else(|| Refusal::bad("this URL's escapes are not UTF-8"))?;
    Ok(match Link::read(&text)? {
        Some(link) => Topic::Link(link),
        None if text.is_empty() => Topic::Home,
        None => Topic::Path { text, name },
    })
}

/// The choices of a header such as `de-AT, en;q=0.5`, best first.
fn preferences(headers: &HeaderMap, name: HeaderName) -> Vec<&str> {
    let lists = headers.get_all(name).into_iter().filter_map(|list| list.to_str().ok());
    let weighed = lists.flat_map(|list| list.split(',')).filter_map(|choice| {
        let mut parts = choice.split(';').map(str::trim);
        let choice = parts.next()?;
        let weight = parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0);
        (weight > 0.0).then_some((choice, weight))
    });
    let mut weighed: Vec<(&str, f32)> = weighed.collect();
    weighed.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    weighed.into_iter().map(|(choice, _)| choice).collect()
}
