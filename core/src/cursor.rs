//! Reading bytes while keeping the offset for errors.

/// Gives a type that has `parse` its `FromStr`.
macro_rules! parsed_from_text {
    ($type:ty) => {
        impl core::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::parse(text)
            }
        }
    };
}
pub(crate) use parsed_from_text;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    total: usize,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { rest: text, total: text.len() }
    }

    #[inline]
    pub(crate) fn offset(&self) -> usize {
        self.total - self.rest.len()
    }

    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<u8> {
        self.rest.first().copied()
    }

    /// Takes the next byte if `read` makes something of it.
    #[inline]
    pub(crate) fn take_with<T>(&mut self, read: impl FnOnce(u8) -> Option<T>) -> Option<T> {
        let (&first, rest) = self.rest.split_first()?;
        let value = read(first)?;
        self.rest = rest;
        Some(value)
    }

    #[inline]
    pub(crate) fn eat(&mut self, byte: u8) -> bool {
        self.take_with(|next| (next == byte).then_some(())).is_some()
    }

    pub(crate) fn eat_text(&mut self, text: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(text.as_bytes()) else { return false };
        self.rest = rest;
        true
    }

    #[inline]
    pub(crate) fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let start = self.rest;
        while self.take_with(|byte| wanted(byte).then_some(())).is_some() {}
        start.get(..start.len() - self.rest.len()).unwrap_or_default()
    }

    /// Skips ASCII white space, and says whether there was any.
    #[inline]
    pub(crate) fn skip_space(&mut self) -> bool {
        !self.take_while(|byte| byte.is_ascii_whitespace()).is_empty()
    }

    /// Takes a decimal number. One too large for the type gives its maximum.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| u32::from(byte - b'0'));
        let mut number = self.take_with(digit)?;
        while let Some(next) = self.take_with(digit) {
            number = number.saturating_mul(10).saturating_add(next);
        }
        Some(number)
    }
}
