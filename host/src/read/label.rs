//! A path as the text of a source, and back.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_encode};

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

/// A path that is not Unicode, as unzipping a Japanese archive may leave, has its bytes as `%8B`.
pub(super) fn of(path: &Path) -> Cow<'_, str> {
    match path.to_str() {
        Some(text) => text.into(),
        None => percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED).into(),
    }
}

/// The path that has this label.
pub(super) fn path(label: &str) -> PathBuf {
    #[cfg(unix)]
    {
        use std::os::unix::ffi::OsStringExt;
        let bytes = percent_encoding::percent_decode_str(label).collect();
        let path = std::ffi::OsString::from_vec(bytes);
        if path.to_str().is_none() && !Path::new(label).exists() {
            return path.into();
        }
    }
    label.into()
}
