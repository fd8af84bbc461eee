//! What the words of movetext spell: moves, parts of moves, or marks.

use super::scan::{Scanner, Token};
use crate::base::text::as_text;
use crate::chess::MoveName;

/// The most words that books spread one move over, as in `Kt (Q 2) x Q Kt P dis. ch. !`.
const WORDS_IN_A_MOVE: usize = 12;
const BYTES_IN_A_MOVE: usize = 48;

/// Whether a word is only a judgement, such as `!?`, `+-`, `±`, `N` for a novelty or `D` for a diagram.
pub(super) fn is_mark(word: &[u8]) -> bool {
    let is_dash = |character| matches!(character, '-' | '–' | '—');
    let is_symbol =
        |character: char| !character.is_alphanumeric() && !matches!(character, '}' | '@');
    let text = as_text(word);
    let is_judgement = text.chars().all(is_symbol) && !text.chars().all(is_dash);
    (is_judgement && !is_null_move(word)) || matches!(word, b"N" | b"TN" | b"D")
}

pub(super) fn is_null_move(word: &[u8]) -> bool {
    matches!(word, b"--" | b"<>" | b"Z0" | b"0000" | b"@@@@")
}

/// Each move name that the first few of these words spell together, with the number of words used.
pub(super) fn names<'a>(
    words: impl Iterator<Item = &'a [u8]>,
) -> impl Iterator<Item = (usize, Vec<u8>, MoveName)> {
    let (mut text, mut whole_moves) = (Vec::new(), 0);
    let words = words.take(WORDS_IN_A_MOVE).take_while(|word| !is_null_move(word));
    let joined = (1..).zip(words).map_while(move |(count, word)| {
        (count == 1 || text.len() + word.len() <= BYTES_IN_A_MOVE)
            .then(|| text.extend(as_text(word).bytes()))?;
        whole_moves += usize::from(count <= 2 && MoveName::parse(word).is_ok());
        // `Nf3 e5` is two moves, though `Nf3e5` is one.
        let spellings = [without_novelty(&text), &text, without_judgement(&text)];
        let spellings = spellings.into_iter().filter(|_| whole_moves < 2);
        Some(
            { spellings }
                .find_map(|text| Some((count, text.to_vec(), MoveName::parse(text).ok()?))),
        )
    });
    joined.flatten()
}

/// The word less a judgement that is joined to it, as in `Nf3+-`, `Nf3=` or `Nf3±`.
fn without_judgement(word: &[u8]) -> &[u8] {
    let is_figurine = |sign| ('♔'..='♟').contains(&sign);
    let is_sign = |sign: char| {
        "+-=/~".contains(sign) || !(sign.is_ascii() || sign.is_alphanumeric() || is_figurine(sign))
    };
    str::from_utf8(word).map_or(word, |text| text.trim_end_matches(is_sign).as_bytes())
}

/// The word less the `N` of a new move, as in `Bc4N`, where that cannot be a promotion.
fn without_novelty(word: &[u8]) -> &[u8] {
    match word {
        [.., b'a'..=b'h', b'2'..=b'7', b'N']
        | [b'K' | b'Q' | b'R' | b'B' | b'N', .., b'a'..=b'h', b'1' | b'8', b'N']
        | [.., b'!' | b'?' | b'+', b'N'] => &word[..word.len() - 1],
        _ => word,
    }
}

/// Whether the text begins with something spelled like a move, perhaps after a move number.
pub(crate) fn begins_with_move(text: &[u8]) -> bool {
    let is_lead_in = |token, word: &[u8]| {
        matches!(token, Token::Remark | Token::Number | Token::FirstNumber) || word == b"1"
    };
    let tokens = Scanner::new(text).map(|(token, span)| (token, &text[span]));
    let words = tokens.skip_while(|&(token, word)| is_lead_in(token, word));
    names(words.map_while(|(token, word)| (token == Token::Word).then_some(word))).next().is_some()
}
