//! Between addresses and the paths of URLs.

use percent_encoding::{
    AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode,
};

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

/// A name as people read it, with its escapes undone.
pub(super) fn shown(name: &str) -> String {
    name.trim_start_matches('/').replace("%2F", "/").replace("%25", "%")
}

/// The path and query of a pasted URL, which may be of this server under any of its names.
pub(super) fn local(text: &str) -> Option<String> {
    let text = text.trim();
    let rest = text.strip_prefix("http://").or_else(|| text.strip_prefix("https://"))?;
    if rest.contains('\n') {
        return None;
    }
    let rest = rest.split('#').next().unwrap_or(rest);
    let after_host = rest.find(['/', '?']).map_or("", |end| &rest[end..]);
    // A browser would take `//name` or `/\name` for another host.
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'\\');
    Some(format!("/{}", utf8_percent_encode(after_host.trim_start_matches('/'), UNSAFE)))
}

/// A URL with more fields in its query.
pub(super) fn with_fields<'a>(
    url: &str,
    fields: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> String {
    let added = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    match (added.is_empty(), url.contains('?')) {
        (true, _) => url.into(),
        (false, true) => format!("{url}&{added}"),
        (false, false) => format!("{url}?{added}"),
    }
}

/// A site as a browser names it in `Origin`.
pub(super) fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim_end_matches('/').to_ascii_lowercase();
    match origin.split_once("://") {
        Some(("http" | "https", host)) if !host.is_empty() && !host.contains(['/', '*']) => {
            Ok(origin)
        }
        _ => Err("give a scheme and a host with no path, such as https://example.org"),
    }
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
        assert_eq!(super::local("http://localhost//joe").unwrap(), "/joe");
        assert_eq!(super::local("http://localhost/\\joe").unwrap(), "/%5Cjoe");
    }
}
