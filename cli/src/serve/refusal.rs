//! Why a request gets no answer.

use std::fmt::Display;

use axum::http::StatusCode;
use posname::{CoreError, Error, ErrorKind};

pub(super) struct Refusal {
    pub(super) status: StatusCode,
    pub(super) message: String,
    /// Names near an unknown one, or the address of a link that failed.
    pub(super) suggestions: Vec<String>,
    /// The fault in the user's text, if that is the cause.
    pub(super) fault: Option<Error>,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string(), suggestions: Vec::new(), fault: None }
    }

    pub(super) fn bad(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub(super) fn suggesting(self, address: &str) -> Self {
        Self { suggestions: Vec::from_iter((!address.is_empty()).then(|| address.into())), ..self }
    }

    pub(super) fn too_long(status: StatusCode, what: &str, limit: usize) -> Self {
        Self::new(status, format_args!("{what} is past this server's limit of {} KiB", limit >> 10))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::UnknownName => Self::new(StatusCode::NOT_FOUND, error.message()),
            // The bare message, since the file's path is no business of the client's.
            ErrorKind::Catalog => Self::new(StatusCode::SERVICE_UNAVAILABLE, error.message()),
            _ => Self { fault: Some(error.clone()), ..Self::bad(error) },
        }
    }
}

impl From<CoreError> for Refusal {
    fn from(error: CoreError) -> Self {
        Error::from(error).into()
    }
}
