//! Writing into a caller's buffer.

use crate::cpu::{WIDE_REGISTERS, shared_in_firmware};
use crate::error::{Cause, Error, saturate};

/// Keeps counting past the end of its buffer, so that a failure can say what is needed.
pub(crate) struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Writer<'a> {
    #[inline]
    pub(crate) fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: 0 }
    }

    shared_in_firmware! {
        pub(crate) fn byte(&mut self, byte: u8) {
            if let Some(slot) = self.buffer.get_mut(self.len) {
                *slot = byte;
            }
            self.len = self.len.wrapping_add(1);
        }

        pub(crate) fn text(&mut self, text: &str) {
            for byte in text.bytes() {
                self.byte(byte);
            }
        }
    }

    pub(crate) fn number(&mut self, mut number: u32) {
        let digits = number.checked_ilog10().map_or(1, |log| log as usize + 1);
        for slot in self.claim(digits).unwrap_or_default().iter_mut().rev() {
            *slot = b'0' + (number % 10) as u8;
            number /= 10;
        }
    }

    /// Like `number`, and quicker for one or two digits, where the flash for that can be spared.
    #[inline]
    pub(crate) fn small_number(&mut self, number: u32) {
        if !WIDE_REGISTERS || number >= 100 {
            self.number(number);
        } else if number < 10 {
            self.byte(b'0' + number as u8);
        } else {
            self.bytes(&[b'0' + number as u8 / 10, b'0' + number as u8 % 10]);
        }
    }

    /// Like `text`, and quicker for more than a few bytes.
    #[inline]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        let slots = self.claim(bytes.len()).unwrap_or_default();
        for (slot, byte) in slots.iter_mut().zip(bytes) {
            *slot = *byte;
        }
    }

    /// The next `count` bytes, for the caller to fill, if they fit.
    #[inline]
    pub(crate) fn claim(&mut self, count: usize) -> Option<&mut [u8]> {
        let start = self.len;
        self.len = start.wrapping_add(count);
        self.buffer.get_mut(start..self.len)
    }

    /// The length of the text so far, whether or not it fitted.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn finish(self) -> Result<&'a str, Error> {
        let needed = saturate(self.len);
        let used = self.buffer.get(..self.len);
        let used = used.ok_or(Error::new(Cause::BufferTooSmall { needed }, 0))?;
        str::from_utf8(used).map_err(|_| Error::new(Cause::NotText, 0))
    }
}

/// Gives a type that has `MAX_LEN` and `spell` its `write` method and its `Display`.
macro_rules! written_as_text {
    ($type:ty) => {
        impl $type {
            /// Writes the text into `buffer` and returns the part used.
            ///
            /// # Errors
            /// If the buffer is too small. [`Self::MAX_LEN`] bytes are always enough.
            pub fn write<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, $crate::Error> {
                let mut out = $crate::writer::Writer::new(buffer);
                self.spell(&mut out);
                out.finish()
            }

            /// Writes what fits and returns the whole length. The C library needs no `str`, and
            /// so no UTF-8 check in its flash.
            #[doc(hidden)]
            pub fn write_counted(&self, buffer: &mut [u8]) -> usize {
                let mut out = $crate::writer::Writer::new(buffer);
                self.spell(&mut out);
                out.count()
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let mut buffer = [0; <$type>::MAX_LEN];
                f.pad(self.write(&mut buffer).map_err(|_| core::fmt::Error)?)
            }
        }
    };
}
pub(crate) use written_as_text;
