//! The buffer through which every call gets its values and gives its reply.
//!
//! The generated bindings would take longer over one string than an 8-puzzle takes to solve, so
//! only lengths go through them. `js/mailbox.ts` is the other side. A value is a tag, and then:
//!
//! | Tag | Value | Bytes, little-endian |
//! |---|---|---|
//! | 0 | absent, as are all past the end | none |
//! | 1 | a number | an `f64` |
//! | 2 | a text | a `u32` length, and UTF-8 |
//! | 3 | a list | a `u32` length, a `u32` width or 0, and an `i32` for each item |

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::{Board, Error, Moves};

const NUMBER: u8 = 1;
const TEXT: u8 = 2;
const LIST: u8 = 3;

thread_local! {
    static MAILBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the mailbox this size and keeps what fits. The address holds until a reply outgrows it.
#[must_use]
#[wasm_bindgen]
pub fn mailbox(size: usize) -> *mut u8 {
    MAILBOX.with_borrow_mut(|bytes| {
        bytes.reserve_exact(size.saturating_sub(bytes.len()));
        bytes.resize(size, 0);
        bytes.shrink_to_fit();
        bytes.as_mut_ptr()
    })
}

/// Answers the request in the first `length` bytes, and puts the reply in its place.
///
/// Returns the reply's length, negated if it is an error's code, message and tiles to exchange.
#[inline]
pub(super) fn exchange<T: Reply>(
    length: usize,
    answer: impl FnOnce(&mut Request) -> Result<T, Error>,
) -> isize {
    MAILBOX.with_borrow_mut(|bytes| {
        let result = answer(&mut Request(&bytes[..length]));
        let mut out = Outbox { bytes, length: 0 };
        match result {
            Ok(reply) => reply.write(&mut out),
            Err(error) => return refuse(error, out),
        }
        out.length as isize
    })
}

#[inline(never)]
fn refuse(error: Error, mut out: Outbox) -> isize {
    out.text(error.code());
    out.text(&error.to_string());
    if let Error::Unsolvable(unsolvable) = error {
        out.list(&unsolvable.swap, 0);
    }
    -(out.length as isize)
}

/// One of a request's values.
pub(super) enum Value<'a> {
    Absent,
    Number(f64),
    Text(&'a str),
    /// Its items, and its width if it came in rows.
    List(Vec<i32>, Option<usize>),
}

/// The values that have yet to be read. The package has checked their types.
pub(super) struct Request<'a>(&'a [u8]);

impl<'a> Request<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(never)]
    pub fn value(&mut self) -> Value<'a> {
        match self.0.split_off_first() {
            Some(&NUMBER) => Value::Number(f64::from_le_bytes(self.array())),
            Some(&TEXT) => {
                let length = self.word();
                Value::Text(str::from_utf8(self.bytes(length)).unwrap_or_default())
            }
            Some(&LIST) => {
                let (length, width) = (self.word(), self.word());
                let items = self.bytes(4 * length).as_chunks().0.iter();
                let items = items.map(|&item| i32::from_le_bytes(item)).collect();
                Value::List(items, (width > 0).then_some(width))
            }
            _ => Value::Absent,
        }
    }

    pub fn number(&mut self) -> Option<f64> {
        if let Value::Number(number) = self.value() { Some(number) } else { None }
    }

    pub fn count(&mut self) -> Option<usize> {
        self.number().map(|number| number as usize)
    }

    pub fn text(&mut self) -> Option<&'a str> {
        if let Value::Text(text) = self.value() { Some(text) } else { None }
    }

    #[inline]
    fn bytes(&mut self, length: usize) -> &'a [u8] {
        self.0.split_off(..length).expect("the request is whole")
    }

    #[inline]
    fn array<const LENGTH: usize>(&mut self) -> [u8; LENGTH] {
        self.bytes(LENGTH).try_into().expect("that many were taken")
    }

    #[inline]
    fn word(&mut self) -> usize {
        u32::from_le_bytes(self.array()) as usize
    }
}

/// A reply as it is written.
pub(super) struct Outbox<'a> {
    bytes: &'a mut Vec<u8>,
    length: usize,
}

impl Outbox<'_> {
    pub fn number(&mut self, number: f64) {
        self.room(NUMBER, 8).copy_from_slice(&number.to_le_bytes());
    }

    pub fn count(&mut self, count: usize) {
        self.number(f64::from(count as u32));
    }

    pub fn text(&mut self, text: &str) {
        self.sequence(TEXT, text.len(), text.len()).copy_from_slice(text.as_bytes());
    }

    pub fn list(&mut self, items: &[u16], width: usize) {
        let words = self.sequence(LIST, items.len(), 4 + 4 * items.len()).as_chunks_mut().0;
        for (word, item) in words.iter_mut().zip([width as u16].iter().chain(items)) {
            *word = u32::from(*item).to_le_bytes();
        }
    }

    /// Writes a tag and a length, and gives the `size` bytes after them.
    #[inline]
    fn sequence(&mut self, tag: u8, length: usize, size: usize) -> &mut [u8] {
        let (head, rest) = self.room(tag, 4 + size).split_at_mut(4);
        head.copy_from_slice(&(length as u32).to_le_bytes());
        rest
    }

    #[inline]
    fn room(&mut self, tag: u8, size: usize) -> &mut [u8] {
        let start = self.length;
        self.length += 1 + size;
        if self.bytes.len() < self.length {
            self.bytes.resize(self.length, 0);
        }
        self.bytes[start] = tag;
        &mut self.bytes[start + 1..self.length]
    }
}

/// What a call can give back, as some number of values.
pub(super) trait Reply {
    fn write(&self, out: &mut Outbox);
}

impl Reply for () {
    fn write(&self, _: &mut Outbox) {}
}

impl Reply for bool {
    fn write(&self, out: &mut Outbox) {
        out.count(usize::from(*self));
    }
}

impl Reply for String {
    fn write(&self, out: &mut Outbox) {
        out.text(self);
    }
}

/// The blank's letters.
impl Reply for Moves {
    #[inline]
    fn write(&self, out: &mut Outbox) {
        for (byte, step) in out.sequence(TEXT, self.len(), self.len()).iter_mut().zip(self.iter()) {
            *byte = step.letter() as u8;
        }
    }
}

impl Reply for Board {
    fn write(&self, out: &mut Outbox) {
        out.list(self.tiles(), self.size().width());
    }
}

impl<T: Reply> Reply for Option<T> {
    fn write(&self, out: &mut Outbox) {
        if let Some(reply) = self {
            reply.write(out);
        }
    }
}
