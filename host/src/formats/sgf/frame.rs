//! Finding where a tree ends, and boiling it down to its events.

use super::book;
use super::events::{Event, Kind};
use super::scan::{LOOK_AHEAD, Property, Scanner, Token, opens_move, tree_start};
use crate::base::encoding::Decoder;
use crate::formats::framing::{Frame, Framed, Framer};
use crate::{Error, limits};

/// Enough for most problems with their solutions.
const USUAL_EVENTS: usize = 80;

#[derive(Default)]
pub(super) struct TreeFramer(pub(super) Decoder);

impl Framer for TreeFramer {
    fn frame(&mut self, bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
        frame(bytes, is_end, false, &mut self.0, found)
    }

    fn frame_at_pause(&mut self, bytes: &[u8], found: &mut Vec<Framed>) -> Frame {
        let is_one_line = memchr::memchr(b'\n', bytes) == Some(bytes.len() - 1);
        frame(bytes, false, is_one_line, &mut self.0, found)
    }
}

/// A tree that closes on the `is_last_line` so far need not wait to see what follows.
fn frame(
    bytes: &[u8],
    is_end: bool,
    is_last_line: bool,
    decoder: &mut Decoder,
    found: &mut Vec<Framed>,
) -> Frame {
    match tree_start(bytes, 0..bytes.len()) {
        Some(0) => {}
        Some(start) => return Frame::Done(start),
        None if is_end => return Frame::Done(bytes.len()),
        None => return Frame::skip_to(bytes.len().saturating_sub(LOOK_AHEAD)),
    }
    let mut scanner = Scanner::new(bytes);
    let mut list = EventList { events: Vec::with_capacity(USUAL_EVENTS), ..EventList::default() };
    let mut refusal = None;
    while let Some((at, token)) = scanner.next() {
        if refusal.is_none() {
            if let Token::Value(Property::Other, value) = &token
                && scanner.may_hide_stones(value.clone())
            {
                list.events.push(Event::new(Kind::Doubt, at..scanner.at));
            }
            let setup = match token {
                Token::Value(property @ (Property::AddBlack | Property::AddWhite), _) => {
                    Some(property)
                }
                _ => None,
            };
            refusal = list.add(at, token).err();
            if let Some(property) = setup {
                list.add_points(property, &mut scanner);
            }
        }
        if scanner.depth == 0 {
            break;
        }
    }
    let len = if scanner.depth == 0 { scanner.at } else { bytes.len() };
    let is_settled = is_end || (is_last_line && scanner.depth == 0);
    if !is_settled && len + LOOK_AHEAD > bytes.len() {
        return Frame::Unfinished;
    }
    match refusal.or_else(|| moves_left_outside(bytes, len)) {
        Some(error) => found.push(Framed::new(0..len, error)),
        None => book::split(bytes, list.finish(len), decoder, found),
    }
    Frame::Done(len)
}

/// The error for a tree that ends at `end` although moves follow it.
fn moves_left_outside(bytes: &[u8], end: usize) -> Option<Error> {
    let open = end + memchr::memchr(b'[', &bytes[end..bytes.len().min(end + LOOK_AHEAD)])?;
    let is_outside = opens_move(bytes, open) && tree_start(bytes, end..open).is_none();
    is_outside.then(|| Error::malformed("this ')' closes the tree, but more moves follow", end - 1))
}

#[derive(Default)]
struct EventList {
    events: Vec<Event>,
    /// The index of each `Open` that is not yet closed, and whether it has any content.
    open: Vec<(usize, bool)>,
    /// A node's setup comes before its move, however they are written.
    held_move: Option<Event>,
    /// And the side to move that it gives comes after.
    held_player: Option<Event>,
}

impl EventList {
    #[inline]
    fn add(&mut self, at: usize, token: Token) -> Result<(), Error> {
        if !matches!(token, Token::Value(property, _) if !property.is_move()) {
            self.release_move();
        }
        if !matches!(token, Token::Close)
            && let Some((_, has_content)) = self.open.last_mut()
        {
            *has_content = true;
        }
        match token {
            Token::Node | Token::Value(Property::Other, _) => {}
            Token::Value(property, span) if property.is_move() => {
                self.held_move = Some(Event::new(Kind::Value(property), span));
            }
            Token::Value(Property::Player, span) => {
                self.held_player = Some(Event::new(Kind::Value(Property::Player), span))
            }
            Token::Value(property, span) => {
                self.events.push(Event::new(Kind::Value(property), span))
            }
            Token::Junk => self.events.push(Event::new(Kind::Junk, at..at + 1)),
            Token::Close => self.close(at + 1),
            Token::Open if self.open.len() == limits::DEPTH => {
                return Err(Error::limit("the depth of variations", limits::DEPTH).after(at));
            }
            Token::Open => {
                self.open.push((self.events.len(), false));
                self.events.push(Event::new(Kind::Open(0), at..at + 1));
            }
        }
        if self.events.len() > limits::TOKENS {
            return Err(Error::limit("the number of moves and stones", limits::TOKENS).after(at));
        }
        Ok(())
    }

    /// A short cut for the rest of a list of stones, which is most of a problem's file.
    #[inline]
    fn add_points(&mut self, property: Property, scanner: &mut Scanner<'_>) {
        while self.events.len() < limits::TOKENS
            && let Some(span) = scanner.plain_point()
        {
            self.events.push(Event::new(Kind::Value(property), span));
        }
    }

    #[inline]
    fn release_move(&mut self) {
        if let Some(event) = self.held_move.take() {
            self.events.push(event);
        }
        if let Some(event) = self.held_player.take() {
            self.events.push(event);
        }
    }

    fn close(&mut self, end: usize) {
        match self.open.pop() {
            Some((open, true)) => {
                self.events[open].kind = Kind::Open((self.events.len() - open) as u32);
                self.events.push(Event::new(Kind::Close, end..end));
            }
            Some((open, false)) => self.events.truncate(open),
            None => {}
        }
    }

    fn finish(mut self, len: usize) -> Vec<Event> {
        self.release_move();
        if let Some((_, has_content)) = self.open.last_mut() {
            *has_content = true;
            self.events.push(Event::new(Kind::CutShort, len..len));
        }
        while !self.open.is_empty() {
            self.close(len);
        }
        self.events
    }
}
