//! Bytes that may lie outside the program's own memory.

use std::ops::Range;

/// Bytes that a browser keeps outside the WebAssembly heap, since that heap never shrinks.
pub trait Bytes: Clone {
    fn copy_of(bytes: &[u8]) -> Self;
    fn length(&self) -> usize;
    fn part(&self, range: Range<usize>) -> Vec<u8>;

    fn whole(&self) -> Vec<u8> {
        self.part(0..self.length())
    }
}

impl Bytes for Vec<u8> {
    fn copy_of(bytes: &[u8]) -> Self {
        bytes.to_vec()
    }

    fn length(&self) -> usize {
        self.len()
    }

    fn part(&self, range: Range<usize>) -> Vec<u8> {
        self[range].to_vec()
    }
}
