//! Reading the big-endian fields of a binary file.

use crate::error::{Cause, Error, Result};

/// A place in a file, or in one section of it.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    format: &'static str,
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(format: &'static str, bytes: &'a [u8]) -> Self {
        Self { format, rest: bytes, offset: 0 }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(crate) fn truncated(&self) -> Error {
        Cause::Truncated { format: self.format }.into()
    }

    /// An error at the byte that was read last.
    pub(crate) fn damaged(&self) -> Error {
        Cause::Damaged { format: self.format, offset: self.offset.saturating_sub(1) }.into()
    }

    pub(crate) fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let (taken, rest) = self.rest.split_at_checked(length).ok_or_else(|| self.truncated())?;
        self.rest = rest;
        self.offset += length;
        Ok(taken)
    }

    /// The next `length` bytes, as a reader that cannot run past them.
    pub(crate) fn section(&mut self, length: usize) -> Result<Self> {
        let start = *self;
        Ok(Self { rest: self.take(length)?, ..start })
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    pub(crate) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub(crate) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub(crate) fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub(crate) fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(crate) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes up to a zero, which is consumed too.
    pub(crate) fn zstr(&mut self) -> Result<&'a [u8]> {
        let length = self.rest.iter().position(|&byte| byte == 0);
        let text = self.take(length.ok_or_else(|| self.truncated())?)?;
        self.take(1)?;
        Ok(text)
    }

    /// The bytes after a length of one byte.
    pub(crate) fn short_field(&mut self) -> Result<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// The bytes after a length of two bytes.
    pub(crate) fn long_field(&mut self) -> Result<&'a [u8]> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// A cell's side in pixels. It must not be 0, since coordinates are divided by it.
    pub(crate) fn cell_pixels(&mut self) -> Result<u16> {
        match self.u8()? {
            0 => Err(self.damaged()),
            pixels => Ok(pixels.into()),
        }
    }
}
