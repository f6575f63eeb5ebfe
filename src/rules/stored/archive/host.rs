//! What the archive needs from a browser. The tests supply the same from memory.

#![allow(async_fn_in_trait, reason = "these futures never leave their thread")]

use super::{Bytes, Outcome, Task};
use crate::stored::{Store, Trouble};

pub trait Host {
    type Bytes: Bytes;
    type Transaction: Transaction<Bytes = Self::Bytes>;

    /// Local storage, which holds journals and what earlier releases stored.
    fn local(&self) -> &dyn Store;

    async fn begin(&self, access: Access) -> Result<Self::Transaction, Trouble>;

    /// Has [`Task::run`] called on another thread.
    async fn work(&self, task: Task, input: Vec<Self::Bytes>) -> Result<(Outcome, Self::Bytes), Trouble>;

    /// Lets the page draw, and take input.
    async fn pause(&self);

    /// Tells the other tabs that the database has changed.
    fn announce(&self);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// JSON in UTF-8, under the same kind of key as in local storage.
    Values,
    /// Parts of cells and of rule files, each under its fingerprint.
    Pieces,
}

/// No other tab writes while a transaction is open, and dropping one without a commit undoes its changes. Its holder may
/// await only its methods, since a browser ends a transaction that is left idle.
pub trait Transaction {
    type Bytes;

    async fn keys(&self, table: Table) -> Result<Vec<String>, Trouble>;
    async fn get(&self, table: Table, key: &str) -> Result<Option<Self::Bytes>, Trouble>;
    async fn put(&self, table: Table, key: &str, bytes: &[u8]) -> Result<(), Trouble>;
    async fn delete(&self, table: Table, key: &str) -> Result<(), Trouble>;
    async fn commit(self) -> Result<(), Trouble>;
}
