//! The rules in SGF's `RU`.

use crate::go::Rules;

/// The rules that SGF's `RU` names, as servers and editors spell them.
pub(super) fn rules_named(text: &[u8]) -> Option<Rules> {
    let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
    let letters: Vec<u8> = letters.map(u8::to_ascii_lowercase).collect();
    match letters.strip_suffix(b"rules").unwrap_or(&letters) {
        b"jp" | b"japan" => Some(Rules::Japanese),
        b"cn" | b"china" => Some(Rules::Chinese),
        b"kr" | b"korea" => Some(Rules::Korean),
        b"newzealand" => Some(Rules::Nz),
        b"goe" | b"inggoe" => Some(Rules::Ing),
        b"tromptaylor" => Some(Rules::TrompTaylor),
        word => Rules::parse(word).ok(),
    }
}

pub(super) fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Japanese => "Japanese",
        Rules::Chinese => "Chinese",
        Rules::Korean => "Korean",
        Rules::Aga => "AGA",
        Rules::Nz => "NZ",
        Rules::Ing => "GOE",
        other => other.as_str(),
    }
}
