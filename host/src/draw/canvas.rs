//! The few SVG elements that the pictures are made of.

use std::fmt::{Display, Write};

use quick_xml::escape::escape;

/// The colour of lines and lettering.
pub(super) const INK: &str = "#1d1a17";
pub(super) const PAPER: &str = "#fff";

/// A place on the canvas, in pixels from the top left.
pub(super) type Place = (i32, i32);

/// An SVG document being written. Each `style` is a list of presentation attributes.
pub(super) struct Canvas(String);

impl Canvas {
    /// The paper is opaque, so that the picture also reads on a dark page.
    pub(super) fn new((width, height): Place, paper: &str, title: &str) -> Self {
        let mut canvas = Self(String::new());
        canvas.push(format_args!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" fill=\"{INK}\" \
             font-family=\"Helvetica,Arial,sans-serif\" text-anchor=\"middle\" \
             stroke-linejoin=\"round\" stroke-linecap=\"round\">"
        ));
        canvas.push(format_args!("<title>{}</title>", escape(title)));
        canvas.rect((0, 0), (width, height), format_args!(r#"fill="{paper}""#));
        canvas
    }

    pub(super) fn rect(&mut self, (x, y): Place, (width, height): Place, style: impl Display) {
        self.push(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {style}/>"#
        ));
    }

    pub(super) fn circle(&mut self, (x, y): Place, radius: f32, style: impl Display) {
        self.push(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#));
    }

    pub(super) fn path(&mut self, data: &str, style: impl Display) {
        if !data.is_empty() {
            self.push(format_args!(r#"<path d="{data}" {style}/>"#));
        }
    }

    /// Lettering centred on a place.
    pub(super) fn text(&mut self, (x, y): Place, size: i32, text: impl Display) {
        // Not every renderer knows `dominant-baseline`.
        let baseline = y + size * 3 / 8;
        let text = escape(text.to_string());
        self.push(format_args!(r#"<text x="{x}" y="{baseline}" font-size="{size}">{text}</text>"#));
    }

    /// Applies `style` to all that `draw` adds.
    pub(super) fn group(&mut self, style: impl Display, draw: impl FnOnce(&mut Self)) {
        self.push(format_args!("<g {style}>"));
        draw(self);
        self.push("</g>");
    }

    pub(super) fn finish(mut self) -> String {
        self.push("</svg>");
        self.0
    }

    fn push(&mut self, element: impl Display) {
        writeln!(self.0, "{element}").expect("a String takes any text");
    }
}

/// The style of an unfilled line.
pub(super) fn pen(colour: &str, width: f32) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#)
}

/// The style of a filled shape with an outline in ink.
pub(super) fn outlined(fill: &str, width: f32) -> String {
    format!(r#"fill="{fill}" stroke="{INK}" stroke-width="{width}""#)
}
