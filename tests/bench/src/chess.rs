//! Move indices, positions and SAN, on every ply of the first 300 Lichess games.

use std::hint::black_box;

use cozy_chess::{BitBoard, Board, Piece, PieceMoves};
use posname_core::chess::{AddressReader, Fen, Game, Move, Position, Step};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use crate::row::{Race, Row, Target, public_data};

pub const LICHESS: &str = "chess/exports/lichess/lichess_2017_first2000.pgn";

const fn row(
    name: &'static str,
    peer: &'static str,
    most: u64,
    prepare: fn() -> Option<Race>,
) -> Row {
    Row { name, unit: "ply", peer, target: Target::Instructions(most), prepare }
}

pub const ROWS: &[Row] = &[
    row("chess-move-to-index", "cozy-chess", 430, move_to_index),
    row("chess-index-to-move", "cozy-chess", 570, index_to_move),
    row("chess-read-name", "shakmaty, FEN", 2000, || {
        read(name_text, |text| Position::parse(text).unwrap())
    }),
    row("chess-read-fen", "shakmaty", 2000, || {
        read(fen_text, |text| Fen::parse(text).unwrap().position)
    }),
    row("chess-write-name", "shakmaty, FEN", 850, || {
        write(|fen, out| fen.position.write(out).unwrap())
    }),
    row("chess-write-fen", "shakmaty", 850, || write(|fen, out| fen.write(out).unwrap())),
    row("chess-play-san", "cozy-chess", 480, play_san),
];

/// The addresses that an independent implementation gave to the Lichess games.
pub fn lichess_addresses() -> Option<Vec<String>> {
    let table = std::fs::read_to_string(public_data("chess/expected.tsv")?).unwrap();
    let rows = table.lines().filter(|row| row.starts_with(LICHESS));
    Some(rows.map(|row| row.split('\t').nth(1).unwrap().to_owned()).collect())
}

/// Each ply, as `ours` and `peer` want it.
fn plies<A, B>(
    ours: impl Fn(&Game, Step) -> A,
    peer: impl Fn(&Game, Step) -> B,
) -> Option<(Vec<A>, Vec<B>)> {
    let mut both = (Vec::new(), Vec::new());
    for address in &lichess_addresses()?[..300] {
        let mut game = Game::default();
        for step in AddressReader::new(address).unwrap().map(Result::unwrap) {
            both.extend([(ours(&game, step), peer(&game, step))]);
            game.play(step.mv).unwrap();
        }
    }
    Some(both)
}

fn fen_text(game: &Game) -> String {
    game.fen().to_string()
}

fn name_text(game: &Game) -> String {
    game.position().to_string()
}

fn cozy(game: &Game) -> Board {
    fen_text(game).parse().unwrap()
}

fn move_to_index() -> Option<Race> {
    let (ours, peer) =
        plies(|game, step| (*game.position(), step.mv), |game, step| (cozy(game), step.mv))?;
    Some(Race::over(
        (ours, |(position, mv)| position.index_of(*mv).unwrap().into()),
        (peer, |(board, mv)| cozy_index(board, *mv)),
    ))
}

fn index_to_move() -> Option<Race> {
    let (ours, peer) =
        plies(|game, step| (*game.position(), step.index), |game, step| (cozy(game), step.index))?;
    let squares = |mv: Move| (mv.from().index() * 64 + mv.to().index()) as u64;
    Some(Race::over(
        (ours, move |(position, index)| squares(position.move_at(*index).unwrap())),
        (peer, |(board, index)| cozy_move(board, (*index).into())),
    ))
}

/// A piece's destinations in reading order. cozy-chess castles by taking its own rook.
fn destinations(board: &Board, moves: &PieceMoves) -> u64 {
    let mut to = moves.to.0;
    if moves.piece == Piece::King {
        let rooks = to & board.colors(board.side_to_move()).0;
        to ^= rooks | (rooks & 0x8000_0000_0000_0080) >> 1 | (rooks & 0x0100_0000_0000_0001) << 2;
    }
    to.swap_bytes()
}

fn cozy_index(board: &Board, mv: Move) -> u64 {
    let (from, mut index) = (mv.from().index(), 0);
    board.generate_moves_for(BitBoard((u64::MAX >> (63 - from)).swap_bytes()), |mut moves| {
        if moves.from as usize ^ 56 == from {
            let earlier = destinations(board, &moves) & ((1 << mv.to().index()) - 1);
            moves.to = BitBoard(earlier.swap_bytes());
        }
        index += moves.len() as u64;
        false
    });
    index + mv.promotion().map_or(0, |role| 4 - role as u64)
}

fn cozy_move(board: &Board, mut index: u32) -> u64 {
    let (mut sets, mut movers) = ([0_u64; 64], 0_u64);
    board.generate_moves(|moves| {
        sets[moves.from as usize ^ 56] |= destinations(board, &moves);
        movers |= 1 << (moves.from as usize ^ 56);
        false
    });
    let pawns = board.pieces(Piece::Pawn).0.swap_bytes();
    loop {
        let from = movers.trailing_zeros();
        let mut set = sets[from as usize];
        let each = if pawns >> from & 1 != 0 && set & 0xFF00_0000_0000_00FF != 0 { 4 } else { 1 };
        if index < set.count_ones() * each {
            (0..if each == 4 { index / 4 } else { index }).for_each(|_| set &= set - 1);
            return (from * 64 + set.trailing_zeros()).into();
        }
        index -= set.count_ones() * each;
        movers &= movers - 1;
    }
}

fn shakmaty_read(fen: &str) -> Chess {
    let fen = shakmaty::fen::Fen::from_ascii(fen.as_bytes()).unwrap();
    fen.into_position(CastlingMode::Standard).unwrap()
}

fn read(text: fn(&Game) -> String, parse: fn(&str) -> Position) -> Option<Race> {
    let (ours, peer) = plies(|game, _| text(game), |game, _| fen_text(game))?;
    Some(Race::over(
        (ours, move |text| black_box(&parse(text)).placement().to_bitboards().1[0]),
        (peer, |text| black_box(&shakmaty_read(text)).board().white().0),
    ))
}

fn write(write: for<'a> fn(&Fen, &'a mut [u8]) -> &'a str) -> Option<Race> {
    let in_shakmaty = |game: &Game, _| {
        let text = fen_text(game);
        let fen = shakmaty::fen::Fen::from_position(&shakmaty_read(&text), EnPassantMode::Legal);
        assert_eq!(fen.to_string(), text);
        fen
    };
    let (ours, peer) = plies(|game, _| game.fen(), in_shakmaty)?;
    // The texts were compared whole above. A name and a FEN share only their first character.
    let first = |text: &[u8]| u64::from(black_box(text)[0].max(b'9'));
    let buffer = std::cell::RefCell::new(String::with_capacity(Fen::MAX_LEN));
    Some(Race::over(
        (ours, move |fen| first(write(fen, &mut [0; Fen::MAX_LEN]).as_bytes())),
        (peer, move |fen| {
            let mut buffer = buffer.borrow_mut();
            buffer.clear();
            fen.append_to_string(&mut buffer);
            first(buffer.as_bytes())
        }),
    ))
}

fn play_san() -> Option<Race> {
    let san = |game: &Game, step: Step| game.position().san(step.mv).unwrap().to_string();
    let (ours, peer) = plies(
        |game, step| (*game.position(), san(game, step)),
        |game, step| (cozy(game), san(game, step)),
    )?;
    Some(Race::over(
        (ours, |(position, san)| {
            let mut position = *position;
            position.play_algebraic(san).unwrap();
            black_box(&position).placement().to_bitboards().1[0]
        }),
        (peer, |(board, san)| {
            let mut board = board.clone();
            board.play_unchecked(cozy_chess::util::parse_san_move(&board, san).unwrap());
            black_box(&board).colors(cozy_chess::Color::White).0
        }),
    ))
}
