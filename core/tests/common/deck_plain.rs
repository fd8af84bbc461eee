//! A plain reader of decks, written from `docs/deck-format.md` and using nothing of `deck`.
//!
//! It panics on a bad deck, and describes a puzzle as a row of `deck_puzzles.tsv` does.

use posname_core::chess::{self, Castling, Piece, Role, Setup, Square};
use posname_core::go::{self, Colours, Edges, Goal, Grid, Point, Rules, Turn};

fn u32_at(bytes: &[u8], offset: usize) -> usize {
    u32::from_le_bytes(bytes[offset..offset + 4].try_into().unwrap()) as usize
}

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| u32::from(byte >> bit & 1)));
    !bits.fold(!0, |sum, bit| (sum >> 1) ^ (((sum ^ bit) & 1) * 0xEDB8_8320))
}

/// Each puzzle as: game, name, title, rating, board, lead-in, lines.
pub(crate) fn read(deck: &[u8]) -> Vec<Vec<String>> {
    assert_eq!(deck[..6], *b"\x89PND\x01\x00");
    let listed = usize::from(u16::from_le_bytes([deck[6], deck[7]]));
    let (mut parts, mut start) = (Vec::new(), 12 + 4 * listed);
    for part in 0..listed {
        let end = u32_at(deck, 12 + 4 * part);
        parts.push(&deck[start..end]);
        start = end;
    }
    assert_eq!(u32_at(deck, start), crc32(&deck[..start]) as usize);
    parts.resize(listed.max(6), &[]);

    let (records, mut at, mut puzzles) = (parts[1], 0, Vec::new());
    for puzzle in 0..u32_at(deck, 8) {
        if puzzle % 64 == 0 {
            assert_eq!(u32_at(parts[0], puzzle / 64 * 4), at);
        }
        let len = records[at..].iter().position(|&byte| byte < 128).unwrap() + 1;
        let digits = records[at..at + len].iter().rev();
        let number = digits.fold(0, |number, &byte| 128 * number + usize::from(byte % 128));
        at += len;
        let mut title = "";
        if number % 2 == 1 {
            title = str::from_utf8(&records[at + 1..][..records[at].into()]).unwrap();
            at += 1 + title.len();
        }
        puzzles.push(record(&records[at..at + number / 2], title, &parts));
        at += number / 2;
    }
    assert_eq!(at, records.len());
    puzzles
}

struct Coder<'a> {
    bytes: std::vec::IntoIter<u8>,
    table: &'a [u8],
    range: u32,
    code: u32,
}

impl Coder<'_> {
    fn answer(&mut self, odds: u8) -> bool {
        let share = (self.range >> 9) * (2 * u32::from(odds) + 1);
        let yes = self.code >= share;
        (self.code, self.range) =
            if yes { (self.code - share, self.range - share) } else { (self.code, share) };
        while self.range < 1 << 24 {
            self.range <<= 8;
            self.code = (self.code << 8) + u32::from(self.bytes.next().unwrap());
        }
        yes
    }

    fn yeses(&mut self, first: usize, n: usize, stop: usize) -> usize {
        let table = self.table;
        let odds = |i: usize| *table.get(first + i.min(n - 1)).unwrap_or(&128);
        (0..stop).take_while(|&i| self.answer(odds(i))).count()
    }

    fn closed(&mut self, first: usize, n: usize) -> usize {
        self.yeses(first, n, n)
    }

    fn open(&mut self, first: usize, n: usize) -> usize {
        self.yeses(first, n, 65_535)
    }

    fn bits(&mut self, n: usize) -> usize {
        (0..n).fold(0, |number, _| 2 * number + usize::from(self.answer(128)))
    }
}

fn record(coded: &[u8], title: &str, parts: &[&[u8]]) -> Vec<String> {
    let mut bytes = [coded, &[0; 4]].concat().into_iter();
    let code = u32::from_be_bytes([0; 4].map(|_| bytes.next().unwrap()));
    let mut coder = Coder { bytes, table: parts[2], range: u32::MAX, code };
    let game = coder.open(0, 4);
    if game > 2 {
        return vec!["unsupported".into()];
    }
    let mut rating = String::new();
    if coder.closed(4, 1) == 1 {
        rating = (128 * coder.open(5, 32) + coder.bits(7)).to_string();
    }
    coder.table = parts[3 + game];
    let [name, board, lead_in, lines] = [go_problem, chess_puzzle, burr][game](&mut coder);
    vec![["go", "chess", "burr"][game].into(), name, title.into(), rating, board, lead_in, lines]
}

/// The lead-in, and every line in full. `play` makes a move of a kind and a place, and names it.
fn tree<S: Clone>(
    coder: &mut Coder<'_>,
    start: S,
    play: impl Fn(&mut S, usize, usize) -> String,
) -> (String, String) {
    let lead_in = coder.closed(0, 1);
    let mut waiting = vec![(start, String::new()); coder.open(1, 3)];
    let (mut lines, mut phases) = (Vec::new(), [0].into_iter().chain([1, 2].into_iter().cycle()));
    while let Some((mut state, line)) = waiting.pop() {
        let f = phases.next().unwrap();
        let k = coder.closed(15 + 3 * f, 3);
        let line = line + &play(&mut state, k, coder.open(24 + 48 * k + 16 * f, 16)) + " ";
        match coder.open(6 + 3 * f, 3) {
            0 => lines.push(line + ["+", "?", "-"][coder.closed(4, 2)]),
            answers => waiting.extend(vec![(state, line); answers]),
        }
    }
    (lead_in.to_string(), lines.join("|"))
}

fn go_problem(coder: &mut Coder<'_>) -> [String; 4] {
    let edges = coder.closed(216, 15);
    let (rows, columns) = (coder.open(231, 20) + 1, coder.open(251, 20) + 1);
    let (mut added, mut ends) = ([0; 4], edges);
    for side in (0..4).filter(|side| edges >> side & 1 == 0) {
        added[side] = coder.open(271, 4);
        ends += coder.closed(275, 1) << side;
    }
    let colour = [go::Colour::Black, go::Colour::White][coder.closed(276, 1)];
    let (height, width) = (added[0] + rows + added[2], added[3] + columns + added[1]);
    let mut grid = Grid::new(height, width, Edges::from_bits(ends as u8).unwrap()).unwrap();
    // With a border of zeros.
    let mut n = vec![vec![0; columns + 2]; rows + 1];
    for (r, c) in (1..=rows).flat_map(|r| (1..=columns).map(move |c| (r, c))) {
        let p = 27 * n[r][c - 1] + 9 * n[r - 1][c - 1] + 3 * n[r - 1][c] + n[r - 1][c + 1];
        n[r][c] = coder.closed(295 + 2 * p, 2);
        let point = Point::new((added[0] + r - 1) as i32, (added[3] + c - 1) as i32);
        grid.set(point, [None, Some(colour), Some(!colour)][n[r][c]]).unwrap();
    }
    let goals =
        ["live", "kill", "ko", "seki", "capture", "escape", "connect", "cut", "endgame", "best"];
    let goal = coder.open(277, 10).checked_sub(1).map(|n| Goal::parse(goals[n]).unwrap());
    let rules = ["japanese", "chinese", "korean", "aga", "nz", "ing", "tromp-taylor"];
    let rules = coder.open(287, 7).checked_sub(1).map(|n| Rules::parse(rules[n]).unwrap());
    let ko =
        (coder.closed(294, 1) == 1).then(|| Point::new(coder.bits(6) as i32, coder.bits(6) as i32));

    let mut named =
        go::Position { grid: grid.clone(), turn: Some(Turn { colour, ko, goal }), rules };
    named.grid.set_edges(Edges::from_bits(edges as u8).unwrap());
    let name = named.canonical(Colours::AsGiven).unwrap().to_string();
    let board = picture(&grid);
    let corner = Point::new(0, 0);
    let (lead_in, lines) =
        tree(coder, (grid, colour, corner), |(grid, colour, last), kind, place| {
            let mover = std::mem::replace(colour, !*colour);
            if kind > 0 {
                *last = corner;
                return ["pass", "unwritten"][kind - 1].into();
            }
            let mut empty: Vec<_> =
                grid.points().filter(|&point| grid.get(point).is_none()).collect();
            empty.sort_by_key(|at| at.row.abs_diff(last.row) + at.column.abs_diff(last.column));
            *last = empty[place];
            grid.play(*last, mover).unwrap();
            format!("{},{}", last.row, last.column)
        });
    [name, board, lead_in, lines]
}

/// The rows joined by slashes, and then the edges as a number.
pub(crate) fn picture(grid: &Grid) -> String {
    let letter = |point| grid.get(point).map_or('.', |colour| ['B', 'W'][colour as usize]);
    let points: Vec<_> = grid.points().map(letter).collect();
    let rows: Vec<String> = points.chunks(grid.columns()).map(String::from_iter).collect();
    format!("{} {}", rows.join("/"), grid.edges().bits())
}

fn chess_puzzle(coder: &mut Coder<'_>) -> [String; 4] {
    let black = coder.closed(216, 1) == 1;
    let turn = if black { chess::Colour::Black } else { chess::Colour::White };
    let square =
        |q: usize| Square::new(q as u8 % 8, if black { 7 - q / 8 } else { q / 8 } as u8).unwrap();
    let castling = Castling::from_bits(coder.closed(217, 15) as u8).unwrap();
    let en_passant = coder.closed(232, 8).checked_sub(1).map(|file| square(8 * 5 + file));
    let mut setup = Setup { turn, castling, en_passant, ..Setup::default() };
    let man = |s: usize, role| Some(Piece { colour: [turn, !turn][s], role });
    for s in 0..2 {
        let q = coder.closed(240 + 7 * s, 7) + 8 * coder.closed(254 + 7 * s, 7);
        setup.placement.set(square(q), man(s, Role::King));
    }
    for q in 0..64 {
        if setup.placement.get(square(q)).is_none()
            && let Some(s) = coder.closed(268 + 2 * q, 2).checked_sub(1)
        {
            let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
            setup.placement.set(square(q), man(s, roles[coder.closed(396 + 8 * q + 4 * s, 4)]));
        }
    }
    let start = setup.position().unwrap();
    let (lead_in, lines) = tree(coder, start, |position, kind, place| {
        let kind_of = |mv: chess::Move| {
            let mut after = *position;
            after.play(mv).unwrap();
            usize::from(position.placement().get(mv.to()).is_some())
                + 2 * usize::from(after.is_check())
        };
        let mv = position.legal_moves().filter(|&mv| kind_of(mv) == kind).nth(place).unwrap();
        position.play(mv).unwrap();
        mv.to_string()
    });
    [start.to_string(), String::new(), lead_in, lines]
}

fn burr(coder: &mut Coder<'_>) -> [String; 4] {
    let length = ["", ".8", ".10", ".12"][coder.closed(0, 3)];
    let digits: String = (0..32).map(|d| coder.closed(22 + 6 * d, 6).to_string()).collect();
    let mut steps = Vec::new();
    while coder.closed(3, 1) == 1 {
        let (pieces, part, direction) = (coder.bits(6), coder.bits(6), coder.closed(4, 2) + 1);
        let (forward, distance) = (coder.closed(6, 1), coder.closed(7, 15));
        steps.push(format!("{pieces},{part},{direction},{forward},{distance}"));
    }
    [digits + length, String::new(), "0".into(), steps.join(" ")]
}
