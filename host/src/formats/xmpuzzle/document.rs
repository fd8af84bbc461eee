//! The shapes and problems of the XML.

use std::ops::Range;

use quick_xml::events::{BytesStart, Event};

use super::shape::Shape;
use crate::{Error, limits};

#[derive(Default)]
pub(super) struct Document {
    pub(super) shapes: Vec<Shape>,
    pub(super) problems: Vec<Problem>,
    /// Where each shape's element lies.
    pub(super) shape_spans: Vec<Range<usize>>,
    /// Where the contents of these two elements lie.
    pub(super) colours: Range<usize>,
    pub(super) comment: Range<usize>,
}

#[derive(Default)]
pub(super) struct Problem {
    pub(super) span: Range<usize>,
    /// Each shape's id, with the least and the most copies of it that are used.
    pub(super) parts: Vec<(usize, [usize; 2])>,
    pub(super) result: Option<usize>,
    pub(super) most_holes: Option<usize>,
    /// Where each tag that refers to a shape lies, and that shape's id.
    pub(super) references: Vec<(Range<usize>, usize)>,
}

impl Document {
    /// Entities are never expanded, so a small file cannot grow into a large one.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > limits::XML_BYTES {
            return Err(Error::limit("the size of this XML file", limits::XML_BYTES));
        }
        // Names and comments may be in any encoding, and nothing here needs them.
        let ascii: Vec<u8> =
            bytes.iter().map(|&byte| if byte.is_ascii() { byte } else { b' ' }).collect();
        let mut reader = quick_xml::Reader::from_reader(&ascii[..]);
        reader.config_mut().expand_empty_elements = true;
        let (mut document, mut voxel) = (Self::default(), None);
        // The span of each start tag that is not yet closed.
        let mut open = Vec::new();
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| Error::malformed(error, start))?;
            let end = reader.buffer_position() as usize;
            match event {
                Event::Start(element) => {
                    open.push(start..end);
                    voxel = document
                        .open(&element, open.len(), start..end)
                        .map_err(|error| error.after(start))?;
                }
                Event::Text(_) => {
                    let cells = &ascii[start..end];
                    if let Some(size) = voxel.take_if(|_| !cells.trim_ascii().is_empty()) {
                        document.shapes.push(Shape::new(size, cells));
                    }
                }
                Event::End(element) => {
                    document.shapes.extend(voxel.take().map(|size| Shape::new(size, &[])));
                    let opening = open.pop().unwrap_or(start..start);
                    let contents = opening.end..start.max(opening.end);
                    let name = element.name();
                    match (
                        open.len() + 1,
                        name.as_ref().as_ref() as &[u8],
                        document.problems.last_mut(),
                    ) {
                        (2, b"colors", _) => document.colours = contents,
                        (2, b"comment", _) => document.comment = contents,
                        (3, b"voxel", _) => document.shape_spans.push(opening.start..end),
                        (3, b"problem", Some(problem)) => problem.span.end = end,
                        _ => {}
                    }
                }
                Event::Eof if !open.is_empty() => {
                    return Err(Error::malformed("the XML is cut short", start).cut_short());
                }
                Event::Eof => return Ok(document),
                _ => {}
            }
        }
    }

    /// Notes an element, and gives its size if it is a voxel whose cells are yet to come.
    fn open(
        &mut self,
        element: &BytesStart<'_>,
        depth: usize,
        tag: Range<usize>,
    ) -> Result<Option<[usize; 3]>, Error> {
        let number = |name: &str| -> Result<Option<usize>, Error> {
            let attribute =
                element.try_get_attribute(name).map_err(|error| Error::malformed(error, 0))?;
            let parse = |value: &[u8]| str::from_utf8(value).ok()?.trim().parse().ok();
            let not_a_number =
                || Error::malformed(format_args!("the attribute {name} is no number"), 0);
            attribute
                .map(|attribute| parse(attribute.value.as_ref().as_ref()).ok_or_else(not_a_number))
                .transpose()
        };
        let required = |name| {
            number(name)?
                .ok_or_else(|| Error::malformed(format_args!("the attribute {name} is missing"), 0))
        };
        let name = element.name();
        let name: &[u8] = name.as_ref().as_ref();
        match (depth, name, self.problems.last_mut()) {
            (1, b"puzzle", _) => {}
            (1, ..) => return Err(Error::malformed("this XML is no BurrTools puzzle", 0)),
            (2, b"gridType", _) if required("type")? != 0 => {
                return Err(Error::malformed(
                    "this puzzle is not made of cubes, so it is no six-piece burr",
                    0,
                ));
            }
            (3, b"voxel", _) => return Ok(Some([required("x")?, required("y")?, required("z")?])),
            (3, b"problem", _) => {
                let most_holes = number("maxHoles")?;
                self.problems.push(Problem { span: tag, most_holes, ..Problem::default() });
            }
            (4, b"result", Some(problem)) => {
                problem.result = number("id")?;
                problem.references.extend(problem.result.map(|id| (tag, id)));
            }
            (5, b"shape", Some(problem)) => {
                let count = number("count")?.unwrap_or(1);
                let counts = [number("min")?.unwrap_or(count), number("max")?.unwrap_or(count)];
                problem.parts.push((required("id")?, counts));
                problem.references.push((tag, required("id")?));
            }
            _ => {}
        }
        Ok(None)
    }
}
