//! The address in a line of JSON.
//!
//! The library only checks the line. Having it build values would bring in its code for numbers
//! and maps, which is a thirtieth of the WebAssembly module.

use serde_core::de::IgnoredAny;

use crate::Error;

/// The string that an object has under `"address"`. If it has several, the last counts.
pub(super) fn address(text: &[u8]) -> Result<String, Error> {
    serde_json::from_slice::<IgnoredAny>(text).map_err(|error| Error::malformed(error, 0))?;
    let text = String::from_utf8_lossy(text);
    let (mut rest, mut depth) = (text.chars(), 0);
    let (mut last_string, mut is_address_next, mut address) = (String::new(), false, None);
    while let Some(sign) = rest.next() {
        match sign {
            '"' => {
                last_string = rest_of_string(&mut rest);
                if is_address_next {
                    address = Some(last_string.clone());
                }
            }
            '{' | '[' => depth += 1,
            '}' | ']' => depth -= 1,
            _ if sign.is_ascii_whitespace() => continue,
            _ => {}
        }
        is_address_next = sign == ':' && depth == 1 && last_string == "address";
    }
    address.ok_or_else(|| Error::malformed("this JSON has no \"address\"", 0))
}

/// Reads on to the closing quote. An escape that no address could hold becomes U+FFFD.
fn rest_of_string(rest: &mut std::str::Chars<'_>) -> String {
    let mut string = String::new();
    while let Some(sign) = rest.next().filter(|&sign| sign != '"') {
        if sign != '\\' {
            string.push(sign);
            continue;
        }
        let escaped = match rest.next() {
            Some('u') => {
                let digits = rest.by_ref().take(4).filter_map(|digit| digit.to_digit(16));
                char::from_u32(digits.fold(0, |code, digit| 16 * code + digit))
            }
            other => other.filter(|sign| !sign.is_ascii_alphabetic()),
        };
        string.push(escaped.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    string
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let text = || prop_oneof![Just("address".to_owned()), r#"[a/ ":,{}\[\]\\é]{0,8}"#];
        let leaf = prop_oneof![Just(json!(null)), Just(json!(-1.5)), text().prop_map(Value::from)];
        leaf.prop_recursive(3, 24, 4, move |inner| {
            let members = prop::collection::vec((text(), inner.clone()), 0..4);
            prop_oneof![
                1 => prop::collection::vec(inner, 0..4).prop_map(Value::from),
                3 => members.prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn it_finds_what_the_library_finds(value in any_json()) {
            let escaped = value.to_string().replace('/', r"\/").replace('é', r"\u00E9");
            for text in [format!("{value:#}"), escaped] {
                let found = address(text.as_bytes()).ok();
                prop_assert_eq!(found.as_deref(), value["address"].as_str());
            }
        }
    }
}
