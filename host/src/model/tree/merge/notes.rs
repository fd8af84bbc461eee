//! Adding the comments, marks and properties that a move lacks.

use std::collections::HashSet;

use crate::model::tags::is_known;
use crate::model::tree::comment::{Span, command_name, prose, spans};
use crate::model::tree::node::{Notes, join_comment};

/// Markup, which is all that the start takes from another copy besides its comment and tags.
pub(super) const MARKUP: [&str; 8] = ["CR", "SQ", "TR", "MA", "SL", "LB", "AR", "LN"];
/// Properties that hold prose. A second, other text goes into the comment.
const PROSE: [&str; 2] = ["N", "GC"];
/// Properties of which a node has one value, or one set of points.
const SINGLE_PROPERTIES: [&str; 15] =
    ["BL", "WL", "OB", "OW", "V", "MN", "PM", "FG", "HO", "KO", "WV", "TB", "TW", "VW", "DD"];
const SINGLE_COMMANDS: [&str; 5] = ["clk", "emt", "egt", "mct", "eval"];

/// Something that has been said of a move.
#[derive(PartialEq, Eq, Hash)]
enum Fact {
    /// A comment, a paragraph of one or a command, with its spaces evened out.
    Text(String),
    /// A kind of which a move keeps only one, such as a clock.
    OneOf(String),
    Mark(u8),
    Value(String, String),
}

impl Fact {
    fn text(text: &str) -> Self {
        Self::Text(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn command(command: &str) -> Self {
        match command_name(command) {
            name if SINGLE_COMMANDS.contains(&name) => Self::OneOf(name.into()),
            _ => Self::text(command),
        }
    }

    fn mark(mark: u8) -> Self {
        match mark {
            1..=6 => Self::OneOf("move".into()),
            10..=21 => Self::OneOf("position".into()),
            _ => Self::Mark(mark),
        }
    }

    /// The kind of a property of which a node has only one.
    fn single(name: &str) -> Option<Self> {
        match name {
            "TE" | "BM" | "DO" | "IT" => Some(Self::OneOf("move".into())),
            "GB" | "GW" | "DM" | "UC" => Some(Self::OneOf("position".into())),
            _ => SINGLE_PROPERTIES.contains(&name).then(|| Self::OneOf(name.into())),
        }
    }
}

/// All that has been said of each path, so that adding takes no longer when much is there.
#[derive(Default)]
pub(super) struct Said(HashSet<(usize, Fact)>);

/// Where another copy's notes go.
pub(super) struct Target<'a> {
    pub(super) path: usize,
    pub(super) notes: &'a mut Notes,
    pub(super) is_go: bool,
    /// Chess: whether a comment can stand before the move.
    pub(super) opens_variation: bool,
    /// At the start, every property but markup and prose is a tag.
    pub(super) is_start: bool,
}

impl Said {
    /// Takes note of what the first copy says of a path.
    pub(super) fn learn(&mut self, path: usize, notes: &Notes, is_go: bool) {
        let notes_of_its_own = &mut Notes::default();
        let target = Target {
            path,
            notes: notes_of_its_own,
            is_go,
            opens_variation: false,
            is_start: false,
        };
        self.add(target, notes);
    }

    /// Adds the notes that have not been said of a path, and counts them.
    pub(super) fn add(&mut self, mut target: Target<'_>, more: &Notes) -> usize {
        let mut count = 0;
        if target.is_go {
            count += usize::from(self.add_paragraphs(&mut target, &more.comment));
        } else {
            count += self.add_chess_comments(&mut target, more);
        }
        for &mark in &more.marks {
            if self.is_new(target.path, Fact::mark(mark)) {
                target.notes.marks.push(mark);
                count += 1;
            }
        }
        for (name, values) in &more.properties {
            count += self.add_property(&mut target, name, values);
        }
        count
    }

    fn is_new(&mut self, path: usize, fact: Fact) -> bool {
        self.0.insert((path, fact))
    }

    /// The paragraphs that have not been said. Comments are joined as paragraphs, so one that was
    /// merged before is still known.
    fn new_prose(&mut self, path: usize, text: &str) -> Option<String> {
        let paragraphs: Vec<_> = text.split("\n\n").filter(|it| !it.trim().is_empty()).collect();
        let is_whole_new = paragraphs.len() < 2 || self.is_new(path, Fact::text(text));
        let new: Vec<_> =
            paragraphs.iter().copied().filter(|it| self.is_new(path, Fact::text(it))).collect();
        (is_whole_new && !new.is_empty())
            .then(|| if new == paragraphs { text.into() } else { new.join("\n\n") })
    }

    fn add_paragraphs(&mut self, target: &mut Target<'_>, text: &str) -> bool {
        let Some(new) = self.new_prose(target.path, text) else { return false };
        join_comment(&mut target.notes.comment, "\n\n", &new);
        true
    }

    fn add_chess_comments(&mut self, target: &mut Target<'_>, more: &Notes) -> usize {
        let mut count = 0;
        if let Some(new) = self.new_part(target.path, &more.comment_before) {
            match target.opens_variation && target.notes.comment_before.is_empty() {
                true => target.notes.comment_before = new,
                false => target.notes.add_comment(&new),
            }
            count += 1;
        }
        for comment in more.comments() {
            if let Some(new) = self.new_part(target.path, comment) {
                target.notes.add_comment(&new);
                count += 1;
            }
        }
        count
    }

    /// A chess comment without the commands and the prose that are there already.
    fn new_part(&mut self, path: usize, comment: &str) -> Option<String> {
        let prose = prose(comment);
        let is_prose_new = !prose.is_empty() && self.is_new(path, Fact::text(&prose));
        let mut new = String::new();
        for span in spans(comment) {
            match span {
                Span::Prose(text) if is_prose_new || text.trim().is_empty() => new += text,
                Span::Command(text) if self.is_new(path, Fact::command(text)) => new += text,
                _ => {}
            }
        }
        (!new.trim().is_empty()).then(|| new.trim().into())
    }

    fn add_property(&mut self, target: &mut Target<'_>, name: &str, values: &[String]) -> usize {
        if PROSE.contains(&name) {
            return values
                .iter()
                .filter(|text| self.add_prose_property(target, name, text))
                .count();
        }
        if target.is_start && !MARKUP.contains(&name) {
            return 0;
        }
        if let Some(kind) = Fact::single(name) {
            let is_new = self.is_new(target.path, kind);
            if is_new {
                target.notes.properties.push((name.into(), values.into()));
            }
            return is_new.into();
        }
        let mut count = 0;
        for value in values {
            if let ("LB", Some((point, label))) = (name, value.split_once(':')) {
                count += self.add_label(target, point, label);
            } else if self.is_new(target.path, Fact::Value(name.into(), value.clone())) {
                target.notes.add_value(name, value.clone());
                count += 1;
            }
        }
        count
    }

    fn add_prose_property(&mut self, target: &mut Target<'_>, name: &str, text: &str) -> bool {
        if target.notes.has(name) {
            return self.add_paragraphs(target, text);
        }
        let new = is_known(text).then(|| self.new_prose(target.path, text)).flatten();
        let Some(new) = new else { return false };
        target.notes.add_value(name, new);
        true
    }

    /// A point has one label, and each copy's comment may speak of its own, so two become `A/B`.
    fn add_label(&mut self, target: &mut Target<'_>, point: &str, label: &str) -> usize {
        let fact = |label: &str| Fact::Value("LB".into(), format!("{point}:{label}"));
        let new: Vec<_> =
            label.split('/').filter(|it| self.is_new(target.path, fact(it))).collect();
        if new.is_empty() {
            return 0;
        }
        let labels = target.notes.properties.iter_mut().filter(|(name, _)| name == "LB");
        let mut labels = labels.flat_map(|(_, values)| values);
        match labels.find(|own| own.split(':').next() == Some(point)) {
            Some(own) => own.extend(["/", &new.join("/")]),
            None => target.notes.add_value("LB", format!("{point}:{}", new.join("/"))),
        }
        1
    }
}
