//! The few SVG elements that the pictures are made of.

use std::fmt::{Display, Write};

use quick_xml::escape::escape;

/// The colour of lines and lettering.
pub(super) const INK: &str = "#1d1a17";
pub(super) const PAPER: &str = "#fff";

/// The colour of arrows, of check, and of what a user marks.
pub(super) const RED: &str = "#c0281c";

/// A place on the canvas, in pixels from the top left.
pub(super) type Place = (i32, i32);

/// An SVG document being written. Each `style` is a list of presentation attributes.
pub(super) struct Canvas(String);

impl Canvas {
    /// The paper is opaque, so that the picture also reads on a dark page.
    pub(super) fn new(size: Place, paper: &str, title: &str) -> Self {
        Self::with_role("img", size, paper, title)
    }

    /// A screen reader takes an `img` for one thing, and looks into a `group` for links.
    pub(super) fn with_role(role: &str, (width, height): Place, paper: &str, title: &str) -> Self {
        let mut canvas = Self(String::new());
        canvas.push(format_args!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"{role}\" fill=\"{INK}\" \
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
        // XML has no way to write a control character.
        let text = escape(text.to_string().replace(char::is_control, " "));
        self.push(format_args!(r#"<text x="{x}" y="{baseline}" font-size="{size}">{text}</text>"#));
    }

    /// An arrow that stops a little short of `to`.
    pub(super) fn arrow(&mut self, from: Place, to: Place, width: f32, colour: &str) {
        let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
        let (tip, angle) = (dx.hypot(dy) - width, dy.atan2(dx).to_degrees());
        let (neck, shaft, barb) = (tip - 2.2 * width, width / 2.0, 1.4 * width);
        self.path(
            &format!("M0 -{shaft}H{neck:.1}V-{barb:.1}L{tip:.1} 0L{neck:.1} {barb:.1}V{shaft}H0z"),
            format_args!(
                r#"transform="translate({} {}) rotate({angle:.1})" fill="{colour}" opacity="0.75""#,
                from.0, from.1
            ),
        );
    }

    /// An unseen square around a place, which leads to a URL.
    pub(super) fn link(&mut self, (x, y): Place, side: i32, url: &str, name: &str) {
        self.push(format_args!(r#"<a href="{}" aria-label="{}">"#, escape(url), escape(name)));
        self.rect((x - side / 2, y - side / 2), (side, side), r#"fill-opacity="0""#);
        self.push("</a>");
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

/// Gives a finished picture another width, and the height that goes with it.
pub(super) fn resized(svg: &str, width: u32) -> String {
    let (head, [old_width, old_height], rest) = split_at_size(svg);
    let height = (u64::from(old_height) * u64::from(width)).div_ceil(old_width.into());
    format!(r#"{head} width="{width}" height="{height}"{rest}"#)
}

/// The width and height of a finished picture.
pub(super) fn size_of(svg: &str) -> [u32; 2] {
    split_at_size(svg).1
}

fn split_at_size(svg: &str) -> (&str, [u32; 2], &str) {
    const WRITTEN: &str = "a canvas begins with its size";
    let (head, rest) = svg.split_once(r#" width=""#).expect(WRITTEN);
    let (width, rest) = rest.split_once(r#"" height=""#).expect(WRITTEN);
    let (height, rest) = rest.split_once('"').expect(WRITTEN);
    // Only a height that was scaled can be too large.
    (head, [width, height].map(|it| it.parse().unwrap_or(u32::MAX)), rest)
}
