//! The names with which every catalogue starts.

use super::label::Label;
use crate::catalog::IfTaken;
use crate::catalog::store::entry::Entry;
use crate::catalog::store::fault::Result;
use crate::catalog::store::writer::Writer;
use crate::{ChessGame, Value, burr};

/// Anderssen against Kieseritzky, London 1851.
const IMMORTAL: &str = "e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 Bxb5 Nf6 Nf3 Qh6 d3 Nh5 Nh4 Qg5 Nf5 c6 g4 \
    Nf6 Rg1 cxb5 h4 Qg6 h5 Qg5 Qf3 Ng8 Bxf4 Qf6 Nc3 Bc5 Nd5 Qxb2 Bd6 Bxg1 e5 Qxa1+ Ke2 Na6 Nxg7+ \
    Kd8 Qf6+ Nxf6 Be7#";

/// Anderssen against Dufresne, Berlin 1852.
const EVERGREEN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O d3 Qb3 Qf6 e5 Qg6 Re1 \
    Nge7 Ba3 b5 Qxb5 Rb8 Qa4 Bb6 Nbd2 Bb7 Ne4 Qf5 Bxd3 Qh5 Nf6+ gxf6 exf6 Rg8 Rad1 Qxf3 Rxe7+ \
    Nxe7 Qxd7+ Kxd7 Bf5+ Ke8 Bd7+ Kf8 Bxe7#";

const GAMES: [(&str, &str, &str); 6] = [
    ("The Immortal", "en", IMMORTAL),
    ("Die Unsterbliche Partie", "de", IMMORTAL),
    ("La Partida Inmortal", "es", IMMORTAL),
    ("The Evergreen", "en", EVERGREEN),
    ("Die Immergrüne Partie", "de", EVERGREEN),
    ("La Toujours Jeune", "fr", EVERGREEN),
];

pub(crate) fn add(writer: &mut Writer<'_>) -> Result<()> {
    let mut add = |name, language, value: Value| {
        let entry = writer.entry(&Entry::of_value(&value)?)?;
        writer.alias(&Label::stored(name)?, language, entry, IfTaken::Refuse).map(drop)
    };
    for (name, language, moves) in GAMES {
        let mut game = ChessGame::default();
        moves.split(' ').try_for_each(|name| game.play_name(name))?;
        add(name, language, Value::ChessGame(game))?;
    }
    burr::known().try_for_each(|(name, pieces)| add(name, "en", Value::Pieces(pieces)))
}
