//! A browser's storage in memory: local storage, the database, and the tabs that share them.

#![allow(dead_code, reason = "each suite uses a part of it")]

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::pending,
    ops::Deref,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use kletka::{
    life::{
        Saved,
        job::{Answer, Inbox, Parcels, Reply},
    },
    stored::{
        Backup, Envelope, Matter, Store, Trouble,
        archive::{self, Access, Archive, EXPORT_FILE_BYTES, Handover, ImportFault, Outcome, Table, Task},
    },
};

/// Local storage.
#[derive(Default, Clone)]
pub struct Memory {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Memory {
    pub fn put(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
    }
}

impl Store for Memory {
    /// A browser lists its keys in any order.
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().rev().cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<Envelope>, Trouble> {
        self.texts
            .borrow()
            .get(key)
            .map(|text| serde_json::from_str(text).map_err(|_| Trouble::Damaged))
            .transpose()
    }

    fn set(&self, key: &str, value: &Envelope) -> Result<(), Trouble> {
        if self.is_full.get() {
            return Err(Trouble::Full);
        }
        self.put(key, &serde_json::to_string(value).unwrap());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

pub type Tables = BTreeMap<(Table, String), Vec<u8>>;

#[derive(Default)]
pub struct Browser {
    pub local: Memory,
    pub database: RefCell<Tables>,
    /// A blocked database does not open, and a full one takes no write that makes it larger.
    pub trouble: Cell<Option<Trouble>>,
    pub lacks_the_worker: Cell<bool>,
    /// A faulty database stores other bytes than it was given.
    pub garbles_pieces: Cell<bool>,
    /// After so many more requests, the tab stands still for ever.
    pub steps_left: Cell<Option<usize>>,
    pub bytes_written: Cell<usize>,
    tabs: Cell<u64>,
}

impl Browser {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    pub fn with_local(local: &Memory) -> Rc<Self> {
        Rc::new(Self { local: local.clone(), ..Self::default() })
    }

    pub fn tab(self: &Rc<Self>) -> Tab {
        self.tabs.set(self.tabs.get() + 1);
        Tab(Archive::new(Host(self.clone()), self.tabs.get()), self.clone())
    }

    /// The board that a new tab opens with.
    pub fn reload(self: &Rc<Self>) -> Option<Saved> {
        now(self.tab().load())
    }

    pub fn keys(&self, table: Table) -> Vec<String> {
        self.database.borrow().keys().filter(|key| key.0 == table).map(|key| key.1.clone()).collect()
    }

    async fn step(&self) {
        match self.steps_left.get() {
            Some(0) => pending().await,
            left => self.steps_left.set(left.map(|left| left - 1)),
        }
    }
}

pub struct Host(Rc<Browser>);

impl archive::Host for Host {
    type Bytes = Vec<u8>;
    type Transaction = Transaction;

    fn local(&self) -> &dyn Store {
        &self.0.local
    }

    async fn begin(&self, _: Access) -> Result<Transaction, Trouble> {
        self.0.step().await;
        if self.0.trouble.get() == Some(Trouble::Blocked) {
            return Err(Trouble::Blocked);
        }
        Ok(Transaction { browser: self.0.clone(), tables: self.0.database.clone() })
    }

    /// The outcome crosses in parcels, as it does from the worker.
    async fn work(&self, task: Task, input: Vec<Vec<u8>>) -> Result<(Outcome, Vec<u8>), Trouble> {
        self.0.step().await;
        if self.0.lacks_the_worker.get() {
            return Err(Trouble::NoWorker);
        }
        let (outcome, bytes) = task.run(input);
        let mut inbox = Inbox::default();
        let sent = Answer::Done { reply: Reply::Archive(outcome, Vec::new()), has_grown: false };
        match Parcels::of(sent).find_map(|parcel| inbox.open(&parcel).unwrap()) {
            Some(Answer::Done { reply: Reply::Archive(outcome, _), .. }) => Ok((outcome, bytes)),
            _ => panic!("the reply has changed on its way"),
        }
    }

    async fn pause(&self) {
        self.0.step().await;
    }

    fn announce(&self) {}
}

pub struct Transaction {
    browser: Rc<Browser>,
    tables: RefCell<Tables>,
}

impl archive::Transaction for Transaction {
    type Bytes = Vec<u8>;

    async fn keys(&self, table: Table) -> Result<Vec<String>, Trouble> {
        self.browser.step().await;
        Ok(self.tables.borrow().keys().filter(|key| key.0 == table).map(|key| key.1.clone()).collect())
    }

    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, Trouble> {
        self.browser.step().await;
        Ok(self.tables.borrow().get(&(table, key.to_owned())).cloned())
    }

    async fn put(&self, table: Table, key: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.browser.step().await;
        self.browser.bytes_written.set(self.browser.bytes_written.get() + bytes.len());
        let is_garbled = table == Table::Pieces && self.browser.garbles_pieces.get();
        self.tables.borrow_mut().insert((table, key.to_owned()), bytes[usize::from(is_garbled)..].to_vec());
        Ok(())
    }

    async fn delete(&self, table: Table, key: &str) -> Result<(), Trouble> {
        self.browser.step().await;
        self.tables.borrow_mut().remove(&(table, key.to_owned()));
        Ok(())
    }

    /// The tab may stop before the commit, or after it and before it has heard so.
    async fn commit(self) -> Result<(), Trouble> {
        self.browser.step().await;
        let size = |tables: &RefCell<Tables>| tables.borrow().values().map(Vec::len).sum::<usize>();
        if self.browser.trouble.get().is_some() && size(&self.tables) > size(&self.browser.database) {
            return Err(Trouble::Full);
        }
        self.browser.database.swap(&self.tables);
        self.browser.step().await;
        Ok(())
    }
}

/// Nothing in memory has to be waited for.
pub fn now<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => panic!("the work is stuck"),
    }
}

pub struct Tab(Archive<Host>, Rc<Browser>);

impl Deref for Tab {
    type Target = Archive<Host>;

    fn deref(&self) -> &Archive<Host> {
        &self.0
    }
}

impl Tab {
    pub fn edit(&self, saved: &Saved) {
        self.hand_over(Handover { saved: saved.clone(), is_only_a_run: false });
    }

    pub fn save(&self, saved: &Saved) {
        self.edit(saved);
        now(self.write());
    }

    /// What the tab takes from the other tabs.
    pub fn hear(&self) -> Option<Saved> {
        self.accept(now(self.look())?)
    }

    /// Those of the board and of My patterns.
    pub fn notices(&self) -> [Option<Matter>; 2] {
        self.matters().map(|(_, matter)| matter)
    }

    /// Lets the work go on for so many requests, and calls `at_the_end` while it stands. Says whether it was cut off.
    pub fn cut_off(&self, steps: usize, work: impl Future, at_the_end: impl FnOnce()) -> bool {
        self.1.steps_left.set(Some(steps));
        let mut work = pin!(work);
        let is_cut_off = work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending();
        self.1.steps_left.set(None);
        at_the_end();
        is_cut_off
    }

    pub fn export(&self) -> Vec<String> {
        self.export_in_files_of(EXPORT_FILE_BYTES)
    }

    pub fn export_in_files_of(&self, bytes: u64) -> Vec<String> {
        let mut files = Vec::<String>::new();
        now(self.0.export(Backup::of(&self.1.local), bytes, &mut |number, text| {
            files.resize(files.len().max(number + 1), String::new());
            files[number] += text;
        }));
        files
    }

    pub fn import(&self, file: impl AsRef<[u8]>) -> Result<(), ImportFault> {
        now(self.0.import(file.as_ref().chunks(1000).map(Vec::from).collect()))
    }
}
