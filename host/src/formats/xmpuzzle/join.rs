//! Moving problems from one file to another, with their shapes, names and solutions.

use indexmap::IndexSet;

use super::document::{Document, Problem};
use super::write::puzzle;
use crate::Error;

/// A file of problems that is being put together.
#[derive(Default)]
pub(crate) struct Joined {
    colours: Vec<u8>,
    /// Each has its own number, by its place here.
    shapes: IndexSet<Vec<u8>>,
    problems: Vec<u8>,
    comments: IndexSet<Vec<u8>>,
}

impl Joined {
    /// Adds all the problems of a file.
    pub(crate) fn add_file(&mut self, xml: &[u8]) -> Result<(), Error> {
        let document = Document::parse(xml)?;
        document.problems.iter().for_each(|problem| self.add(xml, &document, problem));
        Ok(())
    }

    pub(super) fn add(&mut self, xml: &[u8], document: &Document, problem: &Problem) {
        // Shapes know their colours by number, so the longest list serves them all.
        if document.colours.len() > self.colours.len() {
            self.colours = xml[document.colours.clone()].into();
        }
        self.comments.insert(xml[document.comment.clone()].into());
        let mut copied = problem.span.start;
        for (tag, id) in &problem.references {
            let (Some(shape), Some(digits)) =
                (document.shape_spans.get(*id), id_digits(&xml[tag.clone()]))
            else {
                continue;
            };
            let (new_id, _) = self.shapes.insert_full([&xml[shape.clone()], b"\n"].concat());
            self.problems.extend(
                [&xml[copied..tag.start + digits.start], new_id.to_string().as_bytes()].concat(),
            );
            copied = tag.start + digits.end;
        }
        self.problems.extend([&xml[copied..problem.span.end], b"\n"].concat());
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        let comments: Vec<_> = self.comments.into_iter().filter(|it| !it.is_empty()).collect();
        let shapes: Vec<_> = self.shapes.into_iter().flatten().collect();
        puzzle(&self.colours, &shapes, &self.problems, &comments.join(&b"\n\n"[..]))
    }
}

/// Where the value of a tag's `id` lies.
fn id_digits(tag: &[u8]) -> Option<std::ops::Range<usize>> {
    let name = tag.windows(3).position(|it| it[0].is_ascii_whitespace() && &it[1..] == b"id")?;
    let start = name + tag[name..].iter().position(u8::is_ascii_digit)?;
    Some(start..start + tag[start..].iter().take_while(|byte| byte.is_ascii_digit()).count())
}
