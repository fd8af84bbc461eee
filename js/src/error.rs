//! Errors, as the plain objects that `js/package/errors.js` turns into `Error`s.

use posname::{CoreError, Error, ErrorKind};
use wasm_bindgen::JsValue;

use crate::data::{array, object, or_null};

pub type Result<T> = std::result::Result<T, Failure>;

/// Whatever `?` may meet in a binding.
pub enum Failure {
    Library(Error),
    /// A mistake of the caller's, and not of the input.
    Misuse(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<CoreError> for Failure {
    fn from(error: CoreError) -> Self {
        Self::Library(error.into())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Library(error) => facts(&error),
            Failure::Misuse(message) => {
                object(&[("kind", "misuse".into()), ("message", message.into())])
            }
        }
    }
}

pub(crate) fn facts(error: &Error) -> JsValue {
    let kind = match error.kind() {
        ErrorKind::Illegal => "illegal",
        ErrorKind::Ambiguous => "ambiguous",
        ErrorKind::Impossible => "impossible",
        ErrorKind::Limit => "limit",
        _ => "malformed",
    };
    let bad_move = error.bad_move();
    object(&[
        ("kind", kind.into()),
        ("message", error.to_string().into()),
        ("line", or_null(error.line().map(|line| line as f64))),
        ("column", or_null(error.column().map(|column| column as f64))),
        ("ply", or_null(bad_move.map(|bad_move| bad_move.ply))),
        ("candidates", array(bad_move.map_or(&[][..], |bad_move| &bad_move.candidates))),
    ])
}

pub(crate) fn all_facts(errors: &[Error]) -> JsValue {
    array(errors.iter().map(facts))
}
