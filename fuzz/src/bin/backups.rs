//! Backups. Each value that is imported is read by its type, played a little, and stored again.

#![no_main]

use std::{cell::RefCell, collections::BTreeMap};

use kletka::{
    life::{self, Cells, Saved, shelf::Shelf},
    necro::{self, EarlierGames, Profile, Records, Waiting},
    rng::Seed,
    sea::{self, Area, Logbook, Side},
    stored::{Backup, Envelope, OpenBattle, Preferences, Store, Stored, Trouble},
};
use kletka_fuzz::{life::limit_memory, reloaded, samples, seed_the_corpus};

const STEPS: usize = 3;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, Envelope>>);

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<Envelope>, Trouble> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &Envelope) -> Result<(), Trouble> {
        self.0.borrow_mut().insert(key.to_owned(), value.clone());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    // Stored cells are in Base64, which the fuzzer would be slow to get through.
    if let Some(cells) = Cells::unpack(bytes) {
        assert_eq!(Cells::unpack(&cells.pack()).unwrap().pack(), cells.pack());
    }
    let Ok(Ok(backup)) = str::from_utf8(bytes).map(Backup::read) else { return };
    let store = Memory::default();
    backup.restore(&store).unwrap();
    Backup::read(&Backup::of(&store).write()).unwrap();

    open(&store, |_: Preferences| {});
    open(&store, play_life);
    open(&store, |_: Shelf| {});
    open(&store, |_: OpenBattle| {});
    open(&store, play_battleship);
    open(&store, |_: Logbook| {});
    open(&store, play_necromancer);
    open(&store, |_: Profile| {});
    open(&store, |_: Records| {});
    open(&store, |_: Waiting| {});
    open(&store, |_: EarlierGames| {});
});

fn open<T: Stored>(store: &Memory, play: impl FnOnce(T)) {
    if let Some(Ok(value)) = store.get(T::KEY).unwrap().as_ref().map(T::read) {
        reloaded(&value);
        play(value);
    }
}

fn play_life(saved: Saved) {
    kletka_fuzz::life::runs_alike_in_each_engine(&saved.board);
    let mut game = life::Game::new(saved, Seed(0));
    for action in [life::Action::Step, life::Action::Reset] {
        game.act(action);
        reloaded(&game.saved());
    }
}

/// Whatever does not fit the stage of the game is refused, and that is no fault.
fn play_battleship(mut game: sea::Game) {
    use sea::Action::{PlaceAtRandom, PlayAgain, Resign, Resume, Shoot, Start, Uncover};
    let shots = Area::ALL.cells().take(STEPS).map(Shoot);
    let endings = [Resign(Side::First), PlayAgain, Resume(0)];
    for action in [Uncover, PlaceAtRandom, Start].into_iter().chain(shots).chain(endings) {
        let _ = game.act(action);
        let _ = Side::BOTH.map(|side| game.board_view(side));
        reloaded(&game);
    }
}

fn play_necromancer(mut game: necro::Game) {
    let mut replay = game.replay();
    for _ in 0..STEPS {
        replay.step();
        game.step(None);
    }
    reloaded(&game);
}

fn start() {
    limit_memory();
    let mut seeds: Vec<_> = kletka_fuzz::life::examples().map(|pattern| pattern.board.cells.pack()).collect();
    for (name, text) in samples("tests/fixtures") {
        if Backup::read(&text).is_ok() {
            seeds.push(text.into_bytes());
        } else if serde_json::from_str::<Envelope>(&text).is_ok() {
            // A sample is named for its key, and may have a hyphen and more words after that. The rest are fights.
            let stem = name.trim_end_matches(".json").split('-').next().unwrap();
            let key = if stem.starts_with("kletka.") { stem } else { necro::Game::KEY };
            seeds.push(format!(r#"{{"kletka":1,"values":[{{"key":"{key}","value":{text}}}]}}"#).into_bytes());
        }
    }
    seed_the_corpus(seeds);
}
