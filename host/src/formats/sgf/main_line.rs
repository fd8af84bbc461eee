//! From a tree's main line to a game or a problem.

use super::events::{Kind, main_line};
use super::outline::TreeOutline;
use super::rules::rules_named;
use super::scan::Property;
use crate::base::text::quoted;
use crate::go::{Colour, Edges, Grid, MAX_SIZE, Point, Turn};
use crate::model::{Action, GoDraft};
use crate::{Error, ErrorKind, GoKind, Item, Options, RulesFrom, limits};

const DEFAULT_SIZE: usize = 19;

impl TreeOutline {
    pub(super) fn item(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        if self.has(Kind::CutShort) {
            return Err(Error::malformed("this tree is never closed: a ')' or ']' is missing", 0)
                .cut_short());
        }
        if let Some((game, at)) = self.value(bytes, Property::Game)
            && !game.is_empty()
            && number(game) != Some(1)
        {
            return Err(Error::malformed(
                format_args!("GM is {}, and Go is GM[1]", quoted(game)),
                at,
            ));
        }
        let (rows, columns) = self.size(bytes)?;
        let mut draft = GoDraft::new(Grid::new(rows, columns, Edges::ALL)?, GoKind::Game);
        let first_mover = self.follow_main_line(bytes, options, &mut draft)?;
        draft.start.turn = first_mover.or_else(|| self.player(bytes)).map(Turn::from);

        if let Some((edges, at)) = self.value(bytes, Property::Edges) {
            draft
                .start
                .grid
                .set_edges(Edges::parse(edges).map_err(|error| Error::from(error).after(at))?);
            draft.keeps_edges = true;
        }
        let mut warning = None;
        if options.rules == Some(RulesFrom::File)
            && let Some((rules, at)) =
                self.value(bytes, Property::Rules).filter(|(rules, _)| !rules.is_empty())
        {
            draft.start.rules = rules_named(rules);
            let message = format!("the rules {} are not known, and are left out", quoted(rules));
            warning = draft.start.rules.is_none().then(|| Error::malformed(message, at));
        }
        Ok(Item::from_go(draft, options).warned(warning).warned(self.doubt(bytes)))
    }

    fn doubt(&self, bytes: &[u8]) -> Option<Error> {
        let span = self.first(Kind::Doubt)?;
        let message = format_args!(
            "{} is read as one property with no stones; check its capitals and each ']'",
            quoted(&bytes[span.clone()])
        );
        Some(Error::malformed(message, span.start))
    }

    fn size(&self, bytes: &[u8]) -> Result<(usize, usize), Error> {
        let Some((size, at)) =
            self.value(bytes, Property::Size).filter(|(size, _)| !size.is_empty())
        else {
            return Ok((DEFAULT_SIZE, DEFAULT_SIZE));
        };
        let (columns, rows) = split_pair(size);
        let side = |text| number(text).filter(|lines| (1..=MAX_SIZE).contains(lines));
        side(rows).zip(side(columns)).ok_or_else(|| {
            Error::malformed(
                format_args!("SZ is {}, and a board has 1 to 36 lines a side", quoted(size)),
                at,
            )
        })
    }

    fn player(&self, bytes: &[u8]) -> Option<Colour> {
        match self.value(bytes, Property::Player)?.0.first()? {
            b'B' | b'b' | b'1' => Some(Colour::Black),
            b'W' | b'w' | b'2' => Some(Colour::White),
            _ => None,
        }
    }

    fn kind(&self, bytes: &[u8], setup: &Grid, has_moves: bool) -> GoKind {
        let handicap = self.value(bytes, Property::Handicap).and_then(|(stones, _)| number(stones));
        let is_game = setup.stones().next().is_none()
            || (handicap >= Some(2) && setup.stones().all(|(_, colour)| colour == Colour::Black))
            || (has_moves && setup.stones().all(|(point, _)| setup.is_star_point(point)));
        if is_game { GoKind::Game } else { GoKind::Problem }
    }

    /// Fills in the setup stones, the kind and a game's actions, and gives the first move's colour.
    fn follow_main_line(
        &self,
        bytes: &[u8],
        options: &Options,
        draft: &mut GoDraft,
    ) -> Result<Option<Colour>, Error> {
        let kind = |setup: &Grid, has_moves| {
            options.go_kind.unwrap_or_else(|| self.kind(bytes, setup, has_moves))
        };
        let mut first_mover = None;
        let mut setup_points = 0;
        for event in main_line(&self.events) {
            let (value, at) = (&bytes[event.span()], event.span().start);
            let grid = &mut draft.start.grid;
            if first_mover.is_none()
                && setup_points < limits::SETUP_POINTS
                && put_plain_stone(event.kind, value, grid)
            {
                setup_points += 1;
                continue;
            }
            let value = value.trim_ascii();
            let (property, colour) = match event.kind {
                Kind::Value(property @ (Property::Black | Property::AddBlack)) => {
                    (property, Some(Colour::Black))
                }
                Kind::Value(property @ (Property::White | Property::AddWhite)) => {
                    (property, Some(Colour::White))
                }
                Kind::Value(Property::AddEmpty) => (Property::AddEmpty, None),
                Kind::Junk => {
                    let text = bytes[at..]
                        .split(|byte| b"[();\r\n".contains(byte))
                        .next()
                        .unwrap_or_default();
                    return Err(Error::malformed(
                        format_args!("expected a property, found {}", quoted(text)),
                        at,
                    ));
                }
                _ => continue,
            };
            if let Some(colour) = colour.filter(|_| property.is_move()) {
                if first_mover.is_none() {
                    first_mover = Some(colour);
                    draft.kind = kind(grid, true);
                    if draft.kind == GoKind::Problem {
                        break;
                    }
                    draft.actions.reserve(self.events.len());
                }
                let is_pass =
                    value.is_empty() || (value == b"tt" && grid.rows().max(grid.columns()) <= 19);
                let point = if is_pass {
                    None
                } else {
                    Some(point(value, grid).map_err(|error| error.after(at))?)
                };
                draft.actions.push(Action::Move(colour, point));
            } else if !value.is_empty() {
                for point in rectangle(value, grid).map_err(|error| error.after(at))? {
                    match first_mover {
                        None => grid.set(point, colour)?,
                        Some(_) => draft.actions.push(Action::Setup(point, colour)),
                    }
                    setup_points += 1;
                }
                if setup_points > limits::SETUP_POINTS {
                    return Err(
                        Error::limit("the number of setup points", limits::SETUP_POINTS).after(at)
                    );
                }
            }
        }
        if first_mover.is_none() {
            draft.kind = kind(&draft.start.grid, false);
        }
        Ok(first_mover)
    }
}

/// A short cut for one setup stone with nothing odd about it, as nearly all are.
#[inline]
fn put_plain_stone(kind: Kind, value: &[u8], grid: &mut Grid) -> bool {
    let colour = match kind {
        Kind::Value(Property::AddBlack) => Colour::Black,
        Kind::Value(Property::AddWhite) => Colour::White,
        _ => return false,
    };
    let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *value else { return false };
    grid.set(Point::new((row - b'a').into(), (column - b'a').into()), Some(colour)).is_ok()
}

fn number(text: &[u8]) -> Option<usize> {
    if let [digit @ b'0'..=b'9'] | [b'1', digit @ b'0'..=b'9'] = *text {
        return Some(10 * (text.len() - 1) + usize::from(digit - b'0'));
    }
    str::from_utf8(text).ok()?.trim().parse().ok()
}

/// The two halves of `a:b`, or the whole twice.
#[inline]
fn split_pair(value: &[u8]) -> (&[u8], &[u8]) {
    let colon = value.iter().position(|&byte| byte == b':');
    colon.map_or((value, value), |at| (value[..at].trim_ascii(), value[at + 1..].trim_ascii()))
}

#[inline]
fn point(value: &[u8], grid: &Grid) -> Result<Point, Error> {
    let line = |letter: u8| match letter {
        b'a'..=b'z' => Some(i32::from(letter - b'a')),
        b'A'..=b'Z' => Some(i32::from(letter - b'A') + 26),
        _ => None,
    };
    let point = match *value {
        [column, row] => line(row).zip(line(column)).map(|(row, column)| Point::new(row, column)),
        _ => None,
    };
    point
        .filter(|&point| grid.contains(point))
        .ok_or_else(|| bad_point(value, point.is_some(), grid))
}

#[cold]
fn bad_point(value: &[u8], is_well_formed: bool, grid: &Grid) -> Error {
    let (value, columns, rows) = (quoted(value), grid.columns(), grid.rows());
    if is_well_formed {
        Error::new(
            ErrorKind::Illegal,
            format_args!("the point {value} is off the {columns}×{rows} board"),
        )
    } else {
        Error::malformed(format_args!("{value} is no point: expected two letters"), 0)
    }
}

#[inline]
fn rectangle(value: &[u8], grid: &Grid) -> Result<impl Iterator<Item = Point> + use<>, Error> {
    let (first, last) = split_pair(value);
    let (first, last) = (point(first, grid)?, point(last, grid)?);
    let between = |one: i32, other: i32| one.min(other)..one.max(other) + 1;
    let columns = between(first.column, last.column);
    Ok(between(first.row, last.row)
        .flat_map(move |row| columns.clone().map(move |at| Point::new(row, at))))
}
