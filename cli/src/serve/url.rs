//! Between addresses and the paths of URLs.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// `%` is left alone, because in an address it already begins an escape.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b'_').remove(b'%');

/// The URL, on this server, of an address or a name.
pub(super) fn of(address: &str) -> String {
    if address.starts_with('/') {
        // A browser would take `//name` for another host.
        return format!("/?q={}", utf8_percent_encode(address, NON_ALPHANUMERIC));
    }
    format!("/{}", utf8_percent_encode(address, ESCAPED))
}

/// A path or a name with every escape undone, if that is UTF-8.
pub(super) fn text(path: &str) -> Option<String> {
    percent_decode_str(path).decode_utf8().ok().map(String::from)
}

/// The name that a path spells, in which `%2F` and `%25` stay escaped.
pub(super) fn name(path: &str) -> Option<String> {
    let segment = |segment| Some(escape(&text(segment)?));
    Some(path.split('/').map(segment).collect::<Option<Vec<_>>>()?.join("/"))
}

/// One name as it stands in an address.
pub(super) fn escape(name: &str) -> String {
    name.replace('%', "%25").replace('/', "%2F")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_survives_its_url() {
        for name in ["chess/8/13", "Hastings 1895%2F96/3", "100%25 #1?", r#"\ü+"<&>"#] {
            assert_eq!(super::name(&super::of(name)[1..]).as_deref(), Some(name));
        }
    }

    #[test]
    fn no_name_leads_to_another_host() {
        assert_eq!(super::of("/joe"), "/?q=%2Fjoe");
        assert_eq!(super::of(r"\joe"), "/%5Cjoe");
    }
}
