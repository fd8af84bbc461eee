//! What a format is: how its files are recognised, and how they are cut into items.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::base::encoding::Decoder;
use crate::model::PieceBox;
use crate::model::tags::GameResult;
use crate::{Error, Item, Options, Tree};

/// All that the readers know of a format.
pub(crate) struct Syntax {
    pub(crate) name: &'static str,
    /// In lower case.
    pub(crate) extensions: &'static [&'static str],
    pub(crate) signs: Signs,
    /// Makes the framer for a file that begins with these bytes.
    pub(crate) framer: MakeFramer,
    /// The most bytes of one item, and what a refusal calls their number.
    pub(crate) limit: (usize, &'static str),
    /// What begins a line on which reading can safely go on, after an item that was too long.
    /// There is none if the middle of an item may look like the start of one.
    pub(crate) landmark: Option<&'static [u8]>,
    /// What ends an item that is written among others.
    pub(crate) gap: &'static str,
}

pub(crate) type MakeFramer = fn(&[u8], &Wishes) -> Result<Box<dyn Framer>, Error>;

/// What a framer is told besides the bytes. Only those of tables and SGF heed it.
#[derive(Clone, Debug)]
pub(crate) struct Wishes {
    /// The columns that hold the items, as the user listed them.
    pub(crate) columns: Option<Arc<str>>,
    /// Whether the items are for a catalogue, where a table may give them names.
    pub(crate) gives_names: bool,
    /// For a format that is framed before it is decoded.
    pub(crate) decoder: Decoder,
    pub(crate) has_byte_order_mark: bool,
    /// Frames the one item in a cell, which may be in any other format.
    pub(crate) frame_cell: fn(&str) -> Result<OwnedItem, Error>,
}

/// The bytes of an item, and their outline.
pub(crate) type OwnedItem = (Vec<u8>, Arc<dyn Outline>);

/// How the first bytes of a file, its head, show that it is in a format.
pub(crate) struct Signs {
    /// Where the signs of two formats are as strong, the lower rank wins.
    pub(crate) rank: u8,
    /// Whether the head begins as only this format does.
    pub(crate) opens: fn(&[u8]) -> bool,
    /// Whether this line of the head looks like the format.
    pub(crate) claims: fn(&[u8], Range<usize>) -> Option<Claim>,
    /// Whether the head holds something that prose or another format would not.
    pub(crate) proves: fn(&[u8]) -> bool,
}

impl Signs {
    /// For a format that is known only by how it opens.
    pub(crate) const fn opening(opens: fn(&[u8]) -> bool) -> Self {
        Self { rank: 0, opens, claims: |_, _| None, proves: |_| false }
    }
}

/// How much a line looks like a format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// Something within the line does.
    Within,
    /// The line as a whole does.
    Whole,
}

/// Finds where the next items lie in a window of bytes.
pub(crate) trait Framer: Send {
    /// Frames what comes first in `bytes`, which is not empty, and adds any items to `found`. If the
    /// input ends with `bytes`, the result is never [`Frame::Unfinished`].
    fn frame(&mut self, bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame;

    /// The same for a pipe whose writer has paused, and may be waiting for an answer.
    fn frame_at_pause(&mut self, bytes: &[u8], found: &mut Vec<Framed>) -> Frame {
        self.frame(bytes, false, found)
    }
}

impl<F: FnMut(&[u8], bool, &mut Vec<Framed>) -> Frame + Send> Framer for F {
    fn frame(&mut self, bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
        self(bytes, is_end, found)
    }
}

/// What a framer makes of the start of a window.
pub(crate) enum Frame {
    /// This many bytes are dealt with.
    Done(usize),
    /// An item begins here, but may go on past the window.
    Unfinished,
}

impl Frame {
    /// Drops the bytes before an unfinished item, so that they do not count towards its size.
    pub(crate) fn skip_to(start: usize) -> Self {
        if start == 0 { Self::Unfinished } else { Self::Done(start) }
    }
}

/// One item in a window.
pub(crate) struct Framed {
    pub(crate) span: Range<usize>,
    pub(crate) outline: Arc<dyn Outline>,
}

impl Framed {
    pub(crate) fn new(span: Range<usize>, outline: impl Outline) -> Self {
        Self { span, outline: Arc::new(outline) }
    }
}

/// What a framer has learnt about an item, such as where its tags and moves lie. Its methods take the
/// item's bytes, and its offsets count from their start.
pub(crate) trait Outline: Any + Debug + Send + Sync + RefUnwindSafe {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error>;

    fn tree(&self, bytes: &[u8], options: &Options) -> Result<Tree, Error> {
        self.read(bytes, options)?.plain_tree()
    }

    /// The item, and its tree under the options `whole` if it has moves.
    fn read_with_tree(
        &self,
        bytes: &[u8],
        options: &Options,
        whole: &Options,
    ) -> Result<(Item, Option<Tree>), Error> {
        let item = self.read(bytes, options)?;
        let tree = item.value().has_moves().then(|| self.tree(bytes, whole)).transpose()?;
        Ok((item, tree))
    }

    fn tags(&self, _bytes: &[u8]) -> Vec<(String, String)> {
        Vec::new()
    }

    fn result(&self, bytes: &[u8]) -> Option<GameResult> {
        GameResult::of(&self.tags(bytes))
    }

    /// Its burr pieces, in a format that may hold other than six.
    fn piece_box(&self, _bytes: &[u8]) -> Option<Result<PieceBox, Error>> {
        None
    }

    /// The item with what it needs in order to be read without the rest of its file, in UTF-8.
    fn standalone<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        bytes.into()
    }

    /// Whether a merge writes the item as SGF or PGN, because other programs read only one to a file.
    fn is_written_from_tree(&self) -> bool {
        false
    }
}

/// An item that is already known to be bad.
impl Outline for Error {
    fn read(&self, _: &[u8], _: &Options) -> Result<Item, Error> {
        Err(self.clone())
    }
}
