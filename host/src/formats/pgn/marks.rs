//! The signs that judge a move or a position, and their numbers in PGN.

const SIGNS: [(&str, u8); 32] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("+/=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("=/+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⨁", 138),
    ("∆", 140),
    ("N", 146),
    ("TN", 146),
];

/// The number of a sign.
pub(super) fn number(sign: &str) -> Option<u8> {
    SIGNS.iter().find(|(known, _)| *known == sign).map(|&(_, number)| number)
}

/// The numbers of the signs that are joined to the end of a move.
pub(super) fn joined_to(mut word: &str) -> Vec<u8> {
    /// A move, a position and a novelty.
    const MOST: usize = 3;
    let mut numbers = Vec::new();
    while numbers.len() < MOST {
        // An `N` after a square may be a promotion, and is then no sign.
        let is_novelty = |rest: &str| rest.ends_with(['2', '3', '4', '5', '6', '7', '!', '?', '+']);
        let endings =
            SIGNS.iter().filter_map(|&(sign, number)| Some((word.strip_suffix(sign)?, number)));
        let endings = endings.filter(|&(rest, number)| number != 146 || is_novelty(rest));
        let Some((rest, number)) = endings.min_by_key(|(rest, _)| rest.len()) else { break };
        numbers.insert(0, number);
        word = rest;
    }
    numbers
}
