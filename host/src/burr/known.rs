//! The best-known burrs.

use super::PieceSet;

const KNOWN: &[(&str, &str)] = &[
    ("L5 Notchable", "256-551-928-960-992-992"),
    ("L46AA Notchable", "154-480-495-1024-1024-1024.10"),
    ("Notchable level 10, 11 holes", "412-480-495-1024-1024-1024.10"),
    ("Love's Dozen", "88-512-704-960-992-1008"),
    ("Piston (Marineau, Burr B)", "88-512-768-922-1008-1008"),
    ("Computer's Choice Unique 10", "624-702-768-883-1015-1024.8"),
    ("Mega Six", "702-768-883-944-1015-1024.8"),
    ("Philippe Dubois", "120-160-256-512-880-960"),
    ("Hordern's Piston modification", "88-160-512-768-992-1008"),
    ("Abad Level 9", "160-508-736-742-768-1015"),
    ("Abad 6.7", "220-503-698-960-1016-1024.8"),
    ("Abad 5.7 Improved", "144-495-702-975-990-1024"),
    ("Abad 5.7", "608-895-954-990-1008-1008"),
    ("Abad 4.9", "416-507-734-768-880-1023"),
    ("Abad 4.8", "637-864-954-992-1000-1016"),
    ("Diabolical Structure", "1-256-256-256-928-928"),
    ("Tenyo Brother", "463-564-760-909-927-1016"),
    ("Double Cross", "1-154-256-256-1024-1024"),
    ("Artifactory 5/4", "412-480-512-704-704-960"),
    ("Small Devil's Hoof (Minguet 1733)", "1-52-256-928-1024-1024"),
    ("Chinese Cross (The Well-Known One)", "1-256-824-928-975-1024"),
    ("Hoffmann", "1-188-256-960-975-1024"),
    ("Yamato Block", "1-188-824-975-1024-1024"),
    ("Six Way Set", "52-792-824-911-975-1024"),
    ("Burr No. 305", "52-615-792-960-975-992"),
    ("Burr No. 306", "52-615-871-960-975-992"),
    ("Curfs level 4 (a)", "256-824-911-928-943-1024"),
    ("Curfs level 4 (b)", "256-792-911-943-960-1024"),
    ("Curfs level 4 (c)", "256-824-911-943-960-1024"),
    ("Curfs level 4 (d)", "871-911-943-960-1007-1024"),
    ("Curfs's Monster", "359-871-928-943-1007-1024"),
    ("Bill's Baffling Burr", "103-760-960-992-996-1024"),
    ("Computer's Choice 4-Hole", "369-871-928-956-1000-1024"),
    // The best unique solutions of the whole census.
    ("Census Unique 10, length 8", "560-766-768-960-1011-1015.8"),
    ("Census Unique 10, length 10", "506-639-768-960-1011-1015.10"),
    ("Census Unique 10, length 12", "506-639-768-960-1011-1015.12"),
];

/// The names and pieces of the best-known burrs.
///
/// ```
/// let (_, pieces) = posname::burr::known().find(|(name, _)| *name == "Love's Dozen").unwrap();
/// assert_eq!(pieces.to_string(), "88-512-704-960-992-1008");
/// ```
pub fn known() -> impl ExactSizeIterator<Item = (&'static str, PieceSet)> + Clone {
    KNOWN.iter().map(|&(name, pieces)| (name, pieces.parse().expect("the table holds piece sets")))
}
