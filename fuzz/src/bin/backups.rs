//! Backups. Each value that is imported is read by its type, played a little, and stored again.

#![no_main]

use kletka::{
    life::{self, Cells, Saved},
    necro::{self, EarlierGames, Profile, Records, Waiting},
    rng::Seed,
    sea::{self, Area, Logbook, Side},
    stored::{
        Envelope, OpenBattle, Preferences, SavedDuel, Store, Stored,
        archive::{ImportFault, List},
    },
};
use kletka_fuzz::{
    browser::{Browser, Memory, now},
    life::{limit_memory, runs_alike_in_each_engine, survives_a_reload},
    reloaded, samples, seed_the_corpus,
};

const STEPS: usize = 3;

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    // Stored cells are in Base64, which the fuzzer would be slow to get through.
    if let Some(cells) = Cells::unpack(bytes) {
        assert_eq!(Cells::unpack(&cells.pack()).unwrap().pack(), cells.pack());
    }
    let browser = Browser::new();
    if let Err(ImportFault::File(_)) = browser.tab().import(bytes) {
        return;
    }
    let tab = browser.tab();
    now(tab.load()).into_iter().for_each(play_life);
    for entry in [List::Kept, List::Replaced, List::RuleFiles].iter().flat_map(|&list| tab.shelf().list(list).cloned().collect::<Vec<_>>()) {
        entry.thumbnail();
        let _ = now(tab.open(&entry));
    }
    for file in tab.export() {
        assert!(!matches!(Browser::new().tab().import(file), Err(ImportFault::File(_))), "Import refuses an export");
    }

    let store = &browser.local;
    open(store, |_: Preferences| {});
    open(store, |_: OpenBattle| {});
    open(store, |search: life::search::Search| drop(search.to_csv(&|_| String::new())));
    open(store, play_a_duel);
    open(store, play_battleship);
    open(store, |_: Logbook| {});
    open(store, play_necromancer);
    open(store, |_: Profile| {});
    open(store, |_: Records| {});
    open(store, |_: Waiting| {});
    open(store, |_: EarlierGames| {});
});

fn play_a_duel(SavedDuel { mut duel, .. }: SavedDuel) {
    if let Some(turn) = duel.computer_turn() {
        duel.play(turn.choose()).expect("the computer's move is legal");
    }
}

fn open<T: Stored>(store: &Memory, play: impl FnOnce(T)) {
    if let Some(Ok(value)) = store.get(T::KEY).unwrap().as_ref().map(T::read) {
        reloaded(&value);
        play(value);
    }
}

fn play_life(saved: Saved) {
    runs_alike_in_each_engine(&saved.board);
    let mut game = life::Game::new(saved, Seed(0));
    for action in [life::Action::Step, life::Action::Reset] {
        let _ = game.act(action);
        survives_a_reload(&game.saved());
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
        if Browser::new().tab().import(&text).is_ok() {
            seeds.push(text.into_bytes());
        } else if serde_json::from_str::<Envelope>(&text).is_ok() {
            // A sample is named for its key, and may have a hyphen and more words after that. The rest are fights.
            let stem = name.trim_end_matches(".json").split('-').next().unwrap();
            let key = if stem.starts_with("kletka.") { stem } else { necro::Game::KEY };
            let file = format!(r#"{{"kletka":1,"values":[{{"key":"{key}","value":{text}}}]}}"#);
            // Life's boards change their form as they are imported.
            let tab = Browser::new().tab();
            if key.starts_with("kletka.life") && tab.import(&file).is_ok() {
                seeds.extend(tab.export().into_iter().map(String::into_bytes));
            }
            seeds.push(file.into_bytes());
        }
    }
    seed_the_corpus(seeds);
}
