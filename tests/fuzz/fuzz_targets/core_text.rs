//! Every parser of the core, on the same bytes.
#![no_main]

use posname::{WORKSPACE, address, burr, chess, go};

macro_rules! reads_back {
    ($bytes:expr, $($type:ty),*) => {$(
        if let Ok(value) = <$type>::parse($bytes) {
            assert_eq!(<$type>::parse(value.to_string()), Ok(value));
        }
    )*};
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    reads_back!(bytes, go::Edges, go::Goal, go::Rules);
    reads_back!(bytes, chess::Placement, chess::Position, chess::Fen, chess::Square);
    reads_back!(bytes, burr::Assembly, burr::PieceSet, burr::ApartCode, burr::AfLine);
    if let Ok(position) = go::Position::parse(bytes) {
        assert_eq!(go::Position::parse(position.stored_code().unwrap().to_string()), Ok(position));
    }
    if let Ok((fen, _)) = chess::Fen::parse_lenient(bytes) {
        assert_eq!(chess::Fen::parse(fen.to_string()), Ok(fen));
        posname_fuzz::check_moves(&chess::Game::new(fen));
        fen.position.unreachable();
    }
    let (mut workspace, mut first, mut second) = (WORKSPACE, [0; 8192], [0; 8192]);
    if let Ok(name) = address::canonicalise(bytes, &mut workspace, &mut first) {
        assert_eq!(address::canonicalise(name, &mut workspace, &mut second), Ok(name));
    }
});
