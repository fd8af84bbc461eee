//! JSON that is safe on a terminal.

/// Compact JSON with its last control characters escaped. JSON itself lets DEL and the C1 controls
/// stand, and a terminal obeys them.
///
/// ```
/// assert_eq!(posname::catalog::printable_json("[\"\u{9b}2J\"]".into()), r#"["\u009b2J"]"#);
/// ```
pub fn printable_json(json: String) -> String {
    if !json.contains(char::is_control) {
        return json;
    }
    let mut escaped = String::new();
    for character in json.chars() {
        if character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
