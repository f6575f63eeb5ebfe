//! Messages between the page and its worker, as bytes.
//!
//! A message has at most one pattern. A large pattern goes ahead in parcels, each of which takes a few milliseconds to
//! make or to open, so that the page is never held up.

use serde::{Serialize, de::DeserializeOwned};

use crate::Damaged;
use crate::life::{
    Cells,
    pattern::{Packer, Unpacker},
};

const PARCEL_BYTES: usize = 1 << 18;

pub trait Message: Serialize + DeserializeOwned {
    /// The pattern, which serialising leaves out.
    fn cells(&mut self) -> Option<&mut Cells>;
}

/// The parcels of one message. Each is an `Option` of the message, which only the last has, and then some nodes.
pub struct Parcels {
    packer: Packer,
    last: Option<Vec<u8>>,
}

impl Parcels {
    pub fn of(mut message: impl Message) -> Self {
        let packer = Packer::new(message.cells().unwrap_or(&mut Cells::default()));
        Self { packer, last: Some(encode(Some(message))) }
    }
}

fn encode(message: Option<impl Serialize>) -> Vec<u8> {
    postcard::to_allocvec(&message).expect("messages have no unsized parts")
}

impl Iterator for Parcels {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let nodes = self.packer.next_part(PARCEL_BYTES);
        let head = if self.packer.is_done() { self.last.take()? } else { encode(None::<()>) };
        Some([head, nodes].concat())
    }
}

#[derive(Default)]
pub struct Inbox(Unpacker);

impl Inbox {
    /// Gives the message with its last parcel.
    pub fn open<M: Message>(&mut self, parcel: &[u8]) -> Result<Option<M>, Damaged> {
        let (mut message, nodes) =
            postcard::take_from_bytes::<Option<M>>(parcel).map_err(|_| Damaged("message"))?;
        self.0.read(nodes).ok_or(Damaged("cells"))?;
        if let Some(cells) = message.as_mut().and_then(M::cells) {
            *cells = std::mem::take(&mut self.0).finish().ok_or(Damaged("cells"))?;
        }
        Ok(message)
    }
}
