//! Without the `compression` feature, an archive is refused.

use std::sync::Arc;

use super::decode::Unpacked;
use super::file::Contents;
use super::settings::Settings;
use crate::{Error, ErrorKind};

#[derive(Default)]
pub(super) struct Budget {}

impl Budget {
    pub(super) fn earning<R>(&self, stream: R) -> R {
        stream
    }
}

pub(super) enum Walk {}

impl Walk {
    pub(super) fn new<R>(
        path: &str,
        _: Unpacked,
        _: Option<R>,
        _: Option<&str>,
        _: Arc<Budget>,
        _: &Settings,
    ) -> Result<Self, Error> {
        Err(Error::new(ErrorKind::Io, "an archive needs the `compression` feature").in_path(path))
    }

    pub(super) fn next(&mut self, _: &Settings) -> Option<Result<(String, Contents), Error>> {
        match *self {}
    }
}
