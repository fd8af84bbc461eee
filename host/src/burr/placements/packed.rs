//! An assembly in 64 bits.

/// How many internal cubes one bar holds.
pub(crate) const FIELD_BITS: usize = 12;
/// How many sets of a bar's internal cubes there are.
pub(crate) const FIELDS: usize = 1 << FIELD_BITS;
/// The first of the bars that are packed.
pub(crate) const FIRST_PACKED: usize = 2;
/// The bits that hold cubes.
pub(crate) const CUBE_BITS: usize = (6 - FIRST_PACKED) * FIELD_BITS;

/// The fields of the first two bars, which all assemblies of a batch share.
pub(crate) type Lead = [u16; FIRST_PACKED];

/// The last four bars of an assembly. Each has a *field*: a bit for each of its internal cubes, in
/// the order of an LL string, set if its piece fills that cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packed(pub(crate) u64);

impl Packed {
    /// The flag of an assembly that is its own mirror image.
    pub(crate) const OWN_MIRROR: u64 = 1 << CUBE_BITS;
    /// The flag of an assembly that is known not to come wholly apart.
    pub(crate) const NO_SOLUTION: u64 = 2 << CUBE_BITS;
    /// Where the number of holes begins.
    const HOLES_SHIFT: u32 = 56;

    /// No piece yet, and so many cubes empty.
    pub(crate) fn empty(cubes: u32) -> Self {
        Self(u64::from(cubes) << Self::HOLES_SHIFT)
    }

    /// What to [`add`](Self::add) for a piece: it sets the field and fills holes in one sum.
    pub(crate) fn piece(bar: usize, field: u16) -> Self {
        let cubes = u64::from(field) << (FIELD_BITS * (bar - FIRST_PACKED));
        Self(cubes.wrapping_sub(Self::empty(field.count_ones()).0))
    }

    #[inline]
    pub(crate) fn add(self, piece: Self) -> Self {
        Self(self.0.wrapping_add(piece.0))
    }

    #[inline]
    pub(crate) fn field(self, bar: usize) -> usize {
        (self.0 >> (FIELD_BITS * (bar - FIRST_PACKED))) as usize % FIELDS
    }

    #[inline]
    pub(crate) fn holes(self) -> u32 {
        (self.0 >> Self::HOLES_SHIFT) as u32
    }

    #[inline]
    pub(crate) fn with(self, flag: u64, is_set: bool) -> Self {
        Self(self.0 | if is_set { flag } else { 0 })
    }
}

/// The bits of `value` that `mask` picks, side by side.
pub(crate) fn gather(value: u32, mask: u32) -> u32 {
    let mut bits = 0;
    for place in (0..u32::BITS).rev() {
        if mask >> place & 1 == 1 {
            bits = bits << 1 | value >> place & 1;
        }
    }
    bits
}
