//! IndexedDB's transactions, as the archive uses them.

use std::ops::Range;

use idb::{Database, ObjectStore, TransactionMode, builder::ObjectStoreBuilder};
use js_sys::Uint8Array;
use kletka::stored::{
    Trouble,
    archive::{self, Access, Table},
};
use wasm_bindgen::{JsCast, JsValue};

const NAME: &str = "kletka";
const VERSION: u32 = 1;

fn name_of(table: Table) -> &'static str {
    match table {
        Table::Values => "values",
        Table::Pieces => "pieces",
    }
}

/// Bytes in JavaScript's heap.
#[derive(Clone)]
pub struct Buffer(pub Uint8Array);

impl archive::Bytes for Buffer {
    fn copy_of(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }

    fn length(&self) -> usize {
        self.0.length() as usize
    }

    fn part(&self, range: Range<usize>) -> Vec<u8> {
        self.0.subarray(range.start as u32, range.end as u32).to_vec()
    }
}

/// Each transaction has a connection of its own. So no connection is ever found to be lost, and none holds up a later
/// release's upgrade of the database.
pub struct Transaction {
    connection: Database,
    /// The commit takes the transaction out.
    open: Option<idb::Transaction>,
}

impl Transaction {
    pub async fn begin(access: Access) -> Result<Self, Trouble> {
        let tables = [Table::Values, Table::Pieces].map(name_of);
        let builder = tables.iter().fold(Database::builder(NAME).version(VERSION), |builder, table| {
            builder.add_object_store(ObjectStoreBuilder::new(table))
        });
        let mut transaction = Self { connection: builder.build().await.map_err(blocked)?, open: None };
        let mode =
            if access == Access::Write { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        transaction.open = Some(transaction.connection.transaction(&tables, mode).map_err(blocked)?);
        Ok(transaction)
    }

    fn table(&self, table: Table) -> Result<ObjectStore, Trouble> {
        self.open.as_ref().ok_or(Trouble::Blocked)?.object_store(name_of(table)).map_err(blocked)
    }
}

fn blocked(_: idb::Error) -> Trouble {
    Trouble::Blocked
}

/// Browsers report a full disk under several names, so any write that fails counts as one.
fn full(_: idb::Error) -> Trouble {
    Trouble::Full
}

impl archive::Transaction for Transaction {
    type Bytes = Buffer;

    async fn keys(&self, table: Table) -> Result<Vec<String>, Trouble> {
        let keys = self.table(table)?.get_all_keys(None, None).map_err(blocked)?.await.map_err(blocked)?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    async fn get(&self, table: Table, key: &str) -> Result<Option<Buffer>, Trouble> {
        let found = self.table(table)?.get(JsValue::from(key)).map_err(blocked)?.await.map_err(blocked)?;
        Ok(found.and_then(|value| value.dyn_into().ok()).map(Buffer))
    }

    async fn put(&self, table: Table, key: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.table(table)?
            .put(&Uint8Array::from(bytes), Some(&key.into()))
            .map_err(full)?
            .await
            .map_err(full)?;
        Ok(())
    }

    async fn delete(&self, table: Table, key: &str) -> Result<(), Trouble> {
        self.table(table)?.delete(JsValue::from(key)).map_err(full)?.await.map_err(full)
    }

    async fn commit(mut self) -> Result<(), Trouble> {
        let outcome =
            self.open.take().ok_or(Trouble::Blocked)?.commit().map_err(full)?.await.map_err(full)?;
        if outcome.is_committed() { Ok(()) } else { Err(Trouble::Full) }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // A transaction that has ended by itself refuses this, and that does no harm.
        drop(self.open.take().map(idb::Transaction::abort));
        self.connection.close();
    }
}
