//! Cutting a book, which holds many problems in one tree, into its items.

use std::sync::Arc;

use super::events::{Event, Kind, main_line};
use super::outline::{Inherited, TreeOutline};
use super::scan::Property;
use crate::base::encoding::{Decoder, Encoding};
use crate::formats::framing::Framed;

/// A variation waiting to be looked at: its events from `Open` to `Close`.
struct Branch<'a> {
    events: &'a [Event],
    inherited: Arc<Inherited>,
    /// Known for a first branch, whose main line was followed when its parent was split. Following
    /// it again at each level would take quadratic time.
    begins_with_setup: bool,
}

/// Pushes the tree itself, or each problem in it if it is a book.
pub(super) fn split(
    bytes: &[u8],
    events: Vec<Event>,
    decoder: &mut Decoder,
    found: &mut Vec<Framed>,
) {
    let mut framed = |events, inherited| framed(bytes, events, inherited, decoder);
    let root = Branch { events: &events, inherited: Arc::default(), begins_with_setup: false };
    if root.chapters(bytes).is_none() {
        let inherited = root.inherited;
        return found.push(framed(events, inherited));
    }
    let mut pending = vec![root];
    while let Some(branch) = pending.pop() {
        if let Some(chapters) = branch.chapters(bytes) {
            pending.extend(chapters.into_iter().rev());
        } else if branch
            .events
            .iter()
            .any(|event| is_stone_or_move(event) || event.kind == Kind::CutShort)
        {
            found.push(framed(branch.events.to_vec(), branch.inherited));
        }
    }
}

#[inline]
fn framed(
    bytes: &[u8],
    mut events: Vec<Event>,
    inherited: Arc<Inherited>,
    decoder: &mut Decoder,
) -> Framed {
    let start = events.first().map_or(0, |open| open.start);
    let end = events.last().map_or(start, |close| close.end);
    let kinds = events.iter().fold(0, |kinds, event| kinds | event.kind.bit());
    if start > 0 {
        for event in &mut events {
            (event.start, event.end) = (event.start - start, event.end - start);
        }
    }
    let span = start as usize..end as usize;
    let mut outline = TreeOutline { events, kinds, inherited, encoding: Encoding::UTF_8 };
    let tree = &bytes[span.clone()];
    let declared = || Encoding::declared(outline.value(tree, Property::Charset)?.0);
    outline.encoding = decoder.encoding_of(tree, declared, bytes);
    Framed::new(span, outline)
}

impl Branch<'_> {
    /// The branches to be read as trees of their own, if this one is a book.
    fn chapters(&self, bytes: &[u8]) -> Option<Vec<Self>> {
        let mut rest = self.events;
        let branches = loop {
            let inside = rest.get(1..rest.len().checked_sub(1)?)?;
            let is_open = |event: &Event| matches!(event.kind, Kind::Open(_));
            let fork = inside.iter().position(|event| is_open(event) || is_stone_or_move(event))?;
            if !is_open(&inside[fork]) {
                return None;
            }
            let branches = variations(&inside[fork..]);
            match branches[..] {
                [only] => rest = only,
                _ => break branches,
            }
        };
        if !self.begins_with_setup && begins_with_move(branches[0]) {
            return None;
        }
        let mut inherited = Inherited::clone(&self.inherited);
        for event in self.events.iter().take_while(|event| event.start < branches[0][0].start) {
            if let Kind::Value(property) = event.kind {
                inherited.note(property, &bytes[event.span()]);
            }
        }
        let inherited = Arc::new(inherited);
        let chapters = branches.into_iter().enumerate().map(|(index, events)| Self {
            events,
            inherited: inherited.clone(),
            begins_with_setup: index == 0,
        });
        Some(chapters.collect())
    }
}

/// The variations that stand side by side in `events`.
fn variations(mut events: &[Event]) -> Vec<&[Event]> {
    let mut found = Vec::new();
    while let Some(first) = events.first() {
        let len = if let Kind::Open(to_close) = first.kind { to_close as usize + 1 } else { 1 };
        if len > 1 || first.kind == Kind::CutShort {
            found.push(&events[..len]);
        }
        events = &events[len..];
    }
    found
}

fn begins_with_move(events: &[Event]) -> bool {
    let first = main_line(events).find(|event| is_stone_or_move(event));
    first.is_some_and(|event| matches!(event.kind, Kind::Value(property) if property.is_move()))
}

fn is_stone_or_move(event: &Event) -> bool {
    match event.kind {
        Kind::Value(Property::AddBlack | Property::AddWhite) => event.start < event.end,
        Kind::Value(property) => property.is_move(),
        _ => false,
    }
}
