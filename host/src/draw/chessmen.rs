//! The shapes of the chessmen, drawn for this project, each in a square of 100 units.

/// Path data for one man.
pub(super) struct Shape {
    /// Filled and outlined in turn, each over the last.
    pub(super) parts: &'static [&'static str],
    /// Lines inside the outline, in the colour that shows against the fill.
    pub(super) details: &'static str,
}

const PLINTH: &str = "M23 88v-4q0-6 6-6h42q6 0 6 6v4z";

pub(super) const PAWN: Shape = Shape {
    parts: &[
        "M43 50c0 13-4 21-10 28h34c-6-7-10-15-10-28z",
        "M50 19a12.5 12.5 0 1 0 0 25a12.5 12.5 0 1 0 0-25z",
        "M39 43h22a4 4 0 0 1 0 8h-22a4 4 0 0 1 0-8z",
        "M27 88v-4q0-6 6-6h34q6 0 6 6v4z",
    ],
    details: "",
};

pub(super) const KNIGHT: Shape = Shape {
    parts: &[
        "M31 78c0-13 14-18 17-31c-4 4-10 4-14 6c-4 2-5 7-10 7c-5 0-10-4-9-9c1-4 6-9 9-16\
         c2-5 6-9 11-12l1-11l10 8c24 0 32 26 27 58z",
        PLINTH,
    ],
    details: "M53 28c12 5 15 22 13 43M34.5 34l-2 2M34 35l1.5-1.5M22 51l.5-.5",
};

pub(super) const BISHOP: Shape = Shape {
    parts: &[
        "M42 66c0 6-4 9-9 12h34c-5-3-9-6-9-12z",
        "M50 19c-9 7-18 16-18 27c0 7 3 11 7 15h22c4-4 7-8 7-15c0-11-9-20-18-27z",
        "M50 10a5 5 0 1 0 0 10a5 5 0 1 0 0-10z",
        "M37 60h26a4 4 0 0 1 0 8h-26a4 4 0 0 1 0-8z",
        PLINTH,
    ],
    details: "M57 33l-8 14",
};

pub(super) const ROOK: Shape = Shape {
    parts: &[
        "M36 40l-2 30l-5 8h42l-5-8l-2-30z",
        "M28 17h10v8h7v-8h10v8h7v-8h10v17l-8 7h-28l-8-7z",
        PLINTH,
    ],
    details: "M36 34h28M39 70h22",
};

pub(super) const QUEEN: Shape = Shape {
    parts: &[
        "M31 78l1-10l-16-35l17 18l-1-28l12 25l6-30l6 30l12-25l-1 28l17-18l-16 35l1 10z",
        "M15 25a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9zM31.5 15a4.5 4.5 0 1 0 0 9\
         a4.5 4.5 0 1 0 0-9zM50 10a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9zM68.5 15\
         a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9zM85 25a4.5 4.5 0 1 0 0 9\
         a4.5 4.5 0 1 0 0-9z",
        PLINTH,
    ],
    details: "M37 68q13-4 26 0",
};

pub(super) const KING: Shape = Shape {
    parts: &[
        "M46.5 8h7v7h7v7h-7v14h-7v-14h-7v-7h7z",
        "M31 78l1-10c-6-7-14-13-14-22c0-13 16-15 24-8q2-7 8-7t8 7c8-7 24-5 24 8c0 9-8 15-14 22\
         l1 10z",
        PLINTH,
    ],
    details: "M37 68q13-4 26 0M41 44q3 7 3 15M59 44q-3 7-3 15",
};

/// The line between a man and its plinth, which the outline does not show on a black one.
pub(super) const PLINTH_TOP: &str = "M39 78h22";
