//! Writing cells one at a time, without a call to the formatter for each.

use std::fmt;

/// Characters on their way to a formatter.
pub(super) struct Buffered<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    bytes: [u8; 256],
    len: usize,
}

impl<'a, 'f> Buffered<'a, 'f> {
    pub(super) fn new(out: &'a mut fmt::Formatter<'f>) -> Self {
        Self { out, bytes: [0; 256], len: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, glyph: char) -> fmt::Result {
        // ASCII is nearly all that is written, and this way its length is not waited for.
        self.bytes[self.len] = glyph as u8;
        self.len +=
            if glyph.is_ascii() { 1 } else { glyph.encode_utf8(&mut self.bytes[self.len..]).len() };
        if self.len + size_of::<char>() > self.bytes.len() { self.flush() } else { Ok(()) }
    }

    /// Hands over what is held. A writer ends with this.
    pub(super) fn flush(&mut self) -> fmt::Result {
        let held = &self.bytes[..std::mem::take(&mut self.len)];
        self.out.write_str(str::from_utf8(held).map_err(|_| fmt::Error)?)
    }
}
