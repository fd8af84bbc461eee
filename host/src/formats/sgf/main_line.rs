//! From a tree's main line to a game or a problem.

use super::events::{Kind, first_movers, main_line};
use super::outline::TreeOutline;
use super::points;
use super::rules::rules_named;
use super::scan::{Property, junk_error};
use crate::base::text::quoted;
use crate::go::{Colour, Edges, Grid, MAX_SIZE, Point, Turn};
use crate::model::go_board::{HandicapOrder, handicap_points};
use crate::model::{Action, GoDraft};
use crate::{Error, GoKind, Options, RulesFrom, limits};

const DEFAULT_SIZE: usize = 19;
/// The largest usual handicap.
const MOST_STONES_OF_A_GAME: usize = 9;

/// A main line that is being read.
pub(super) struct MainLine<'a> {
    outline: &'a TreeOutline,
    bytes: &'a [u8],
    options: &'a Options,
    pub(super) draft: GoDraft,
    pub(super) warnings: Vec<Error>,
    /// The handicap stones that the file only counts.
    pub(super) implied_stones: Vec<Point>,
    has_moved: bool,
    setup_points: usize,
}

impl<'a> MainLine<'a> {
    #[inline]
    pub(super) fn new(
        outline: &'a TreeOutline,
        bytes: &'a [u8],
        options: &'a Options,
    ) -> Result<Self, Error> {
        if outline.has(Kind::CutShort) {
            let message = "this tree is never closed: a ')' or ']' is missing";
            return Err(Error::malformed(message, 0).cut_short());
        }
        if let Some((game, at)) = outline.filled_value(bytes, Property::Game)
            && number(game) != Some(1)
        {
            return Err(Error::malformed(
                format_args!("GM is {}, and Go is GM[1]", quoted(game)),
                at,
            ));
        }
        let (rows, columns) = size(outline, bytes)?;
        let draft = GoDraft::new(Grid::new(rows, columns, Edges::ALL)?, GoKind::Game);
        let (warnings, implied_stones) = (Vec::new(), Vec::new());
        Ok(Self {
            outline,
            bytes,
            options,
            draft,
            warnings,
            implied_stones,
            has_moved: false,
            setup_points: 0,
        })
    }

    /// Fills in the draft: the setup stones, the kind, the fields, and a game's actions.
    pub(super) fn read(&mut self) -> Result<(), Error> {
        for event in main_line(&self.outline.events) {
            let (value, at) = (&self.bytes[event.span()], event.span().start);
            if self.put_plain_stone(event.kind, value) {
                continue;
            }
            match event.kind {
                Kind::Junk => return Err(junk_error(self.bytes, at)),
                Kind::Value(property) => {
                    self.take(property, value, at).map_err(|it| it.after(at))?
                }
                _ => {}
            }
            if self.has_moved && self.draft.kind == GoKind::Problem {
                break;
            }
        }
        if !self.has_moved {
            self.draft.kind = self.kind();
        }
        self.read_fields()
    }

    /// A short cut for one setup stone with nothing odd about it, as nearly all are.
    #[inline]
    fn put_plain_stone(&mut self, kind: Kind, value: &[u8]) -> bool {
        let colour = match kind {
            Kind::Value(Property::AddBlack) => Colour::Black,
            Kind::Value(Property::AddWhite) => Colour::White,
            _ => return false,
        };
        let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *value else { return false };
        let point = Point::new((row - b'a').into(), (column - b'a').into());
        // There are no more of these than events, so they need no count against the limit.
        !self.has_moved && self.draft.start.grid.set(point, Some(colour)).is_ok()
    }

    #[inline]
    fn take(&mut self, property: Property, value: &[u8], at: usize) -> Result<(), Error> {
        match property {
            Property::Black => self.play(Colour::Black, value),
            Property::White => self.play(Colour::White, value),
            Property::AddBlack | Property::AddWhite | Property::AddEmpty => {
                self.set_up(property.colour(), value, at)
            }
            Property::Player if let Some(colour) = points::player(value) => {
                match self.has_moved {
                    true => self.draft.actions.push(Action::Turn(colour)),
                    false => self.draft.start.turn = Some(colour.into()),
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn play(&mut self, colour: Colour, value: &[u8]) -> Result<(), Error> {
        if !self.has_moved {
            self.has_moved = true;
            let stated = self.draft.start.turn.replace(Turn::from(colour));
            self.draft.kind = self.kind();
            if self.draft.kind == GoKind::Problem {
                if stated.is_some_and(|stated| stated.colour != colour) {
                    self.choose_solver(!colour);
                }
                return Ok(());
            }
            self.draft.actions.reserve(self.outline.events.len());
            if colour == Colour::White {
                self.place_handicap()?;
            }
        }
        let mv = points::played(value, &self.draft.start.grid)?;
        self.draft.actions.push(Action::Move(colour, mv));
        Ok(())
    }

    /// `PL` names the solver if any line begins with that colour: the first may show a threat.
    #[cold]
    fn choose_solver(&mut self, stated: Colour) {
        if first_movers(&self.outline.events).any(|mover| mover == stated) {
            self.draft.start.turn = Some(stated.into());
            return;
        }
        let (mover, at) = (!stated, self.outline.first(Kind::Value(Property::Player)));
        let message = format_args!(
            "PL says that {stated:?} is to play, but every line begins with {mover:?}, \
            who is taken for the solver"
        );
        self.warnings.push(Error::malformed(message, at.map_or(0, |span| span.start)));
    }

    fn set_up(&mut self, stone: Option<Colour>, value: &[u8], at: usize) -> Result<(), Error> {
        let mut points = Vec::new();
        points::for_each(value, &self.draft.start.grid, |point| points.push(point))?;
        self.setup_points += points.len();
        if self.setup_points > limits::SETUP_POINTS {
            return Err(Error::limit("the number of setup points", limits::SETUP_POINTS));
        }
        if self.has_moved {
            self.draft.actions.extend(points.into_iter().map(|point| Action::Setup(point, stone)));
            return Ok(());
        }
        let grid = &mut self.draft.start.grid;
        if stone.is_none()
            && self.warnings.is_empty()
            && points.iter().any(|&it| grid.get(it).is_some())
        {
            let message = "this setup erases earlier stones before any move; \
                if it begins another problem, only the last is named";
            self.warnings.push(Error::malformed(message, at));
        }
        Ok(points.into_iter().try_for_each(|point| grid.set(point, stone))?)
    }

    /// Some servers give only the number of handicap stones.
    fn place_handicap(&mut self) -> Result<(), Error> {
        let grid = &mut self.draft.start.grid;
        let Some((count @ 2.., at)) = handicap(self.outline, self.bytes) else { return Ok(()) };
        let is_set_up_later = || {
            let mut kinds = main_line(&self.outline.events).map(|event| event.kind);
            kinds.any(|kind| kind == Kind::Value(Property::AddBlack))
        };
        if grid.stones().next().is_some() || is_set_up_later() {
            return Ok(());
        }
        let message = match handicap_points(grid, count, HandicapOrder::Usual) {
            Some(points) => {
                points.iter().try_for_each(|&point| grid.set(point, Some(Colour::Black)))?;
                self.implied_stones = points;
                format!("HA[{count}] comes with no stones, so the usual ones are assumed")
            }
            None => format!("HA[{count}] comes with no stones, and none are usual on this board"),
        };
        self.warnings.push(Error::malformed(message, at));
        Ok(())
    }

    fn kind(&self) -> GoKind {
        let setup = &self.draft.start.grid;
        let is_handicap = || {
            // Some programs give every problem `HA[1]`, so that counts only with its stone and a move.
            let is_one_stone = || self.has_moved && setup.stones().nth(1).is_none();
            handicap(self.outline, self.bytes)
                .is_some_and(|(stones, _)| stones >= 2 || (stones == 1 && is_one_stone()))
                && setup.stones().all(|(_, colour)| colour == Colour::Black)
        };
        let has_result = || {
            self.outline
                .filled_value(self.bytes, Property::Result)
                .is_some_and(|(result, _)| result != b"?")
                && setup.stones().nth(MOST_STONES_OF_A_GAME).is_none()
        };
        let is_on_star_points = || setup.stones().all(|(point, _)| setup.is_star_point(point));
        let is_game = || {
            setup.stones().next().is_none()
                || is_handicap()
                || (self.has_moved && (is_on_star_points() || has_result()))
        };
        self.options
            .go_kind
            .unwrap_or_else(|| if is_game() { GoKind::Game } else { GoKind::Problem })
    }

    fn read_fields(&mut self) -> Result<(), Error> {
        let (outline, bytes) = (self.outline, self.bytes);
        if let Some((edges, at)) = outline.value(bytes, Property::Edges) {
            let edges = Edges::parse(edges).map_err(|error| Error::from(error).after(at))?;
            self.draft.start.grid.set_edges(edges);
            self.draft.keeps_edges = true;
        }
        if self.options.rules == Some(RulesFrom::File)
            && let Some((rules, at)) = outline.filled_value(bytes, Property::Rules)
        {
            self.draft.start.rules = rules_named(rules);
            if self.draft.start.rules.is_none() {
                let message =
                    format!("the rules {} are not known, and are left out", quoted(rules));
                self.warnings.push(Error::malformed(message, at));
            }
        }
        if let Some(span) = outline.first(Kind::Doubt) {
            let text = quoted(&bytes[span.clone()]);
            let message = format!(
                "{text} is read as one property with no stones; check its capitals and each ']'"
            );
            self.warnings.push(Error::malformed(message, span.start));
        }
        Ok(())
    }
}

fn handicap(outline: &TreeOutline, bytes: &[u8]) -> Option<(usize, usize)> {
    let (stones, at) = outline.value(bytes, Property::Handicap)?;
    Some((number(stones)?, at))
}

fn size(outline: &TreeOutline, bytes: &[u8]) -> Result<(usize, usize), Error> {
    let Some((size, at)) = outline.filled_value(bytes, Property::Size) else {
        return Ok((DEFAULT_SIZE, DEFAULT_SIZE));
    };
    let (columns, rows) = points::split_pair(size);
    let side = |text| number(text).filter(|lines| (1..=MAX_SIZE).contains(lines));
    side(rows).zip(side(columns)).ok_or_else(|| {
        let message = format!("SZ is {}, and a board has 1 to 36 lines a side", quoted(size));
        Error::malformed(message, at)
    })
}

fn number(text: &[u8]) -> Option<usize> {
    // Nearly every number in a root is below 20, and those need no check of their encoding.
    if let [digit @ b'0'..=b'9'] | [b'1', digit @ b'0'..=b'9'] = *text {
        return Some(10 * (text.len() - 1) + usize::from(digit - b'0'));
    }
    str::from_utf8(text).ok()?.trim().parse().ok()
}
