//! How a picture looks, whatever it shows.

/// How a [`Picture`](crate::svg::Picture) looks. Start from the default and change fields.
///
/// ```
/// use posname::{Value, svg::{Picture, Style}};
///
/// let mut style = Style::default();
/// style.size = Some(200);
/// style.from_black = true;
/// assert!(Picture::new(&Value::parse("chess/8")?).svg(&style).contains(r#"width="200""#));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The width in pixels. The height follows from it.
    pub size: Option<u32>,
    /// Whether the lines of a board are named. By default they are in chess, on a whole Go board,
    /// and where a numbered diagram says `9 at R18`.
    pub coordinates: Option<bool>,
    /// Chess: the view from Black's side.
    pub from_black: bool,
    /// Chess and Go: no colour, for print.
    pub monochrome: bool,
    /// Go: whether the side to move, the goal and the rules are written under the board.
    pub caption: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { size: None, coordinates: None, from_black: false, monochrome: false, caption: true }
    }
}

/// What is drawn on a point of a Go board, over any stone.
///
/// ```
/// use posname::{Value, go::Point, svg::{Mark, Picture}};
///
/// let mut picture = Picture::new(&Value::parse("go/131W")?);
/// picture.mark_point(Point::new(0, 1), Mark::Label("A".into()));
/// assert!(picture.svg(&Default::default()).contains(">A</text>"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// SGF's `CR`.
    Circle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `TR`.
    Triangle,
    /// SGF's `MA`.
    Cross,
    /// SGF's `LB`: a letter, a number or a short word.
    Label(String),
}
