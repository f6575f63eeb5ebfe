//! The links of all three games. A changed link seldom passes its checksum, so each input is also tried as the content
//! of a link whose checksum is right.

#![no_main]

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibEncoder};
use kletka::{
    life::formats::{Format, Fragment, Target, read_link, write},
    necro::Challenge,
    packing::{pack, unpack},
    rng::Seed,
    sea::{Action, Area, Game, Link, Side, online::Secret, puzzle::Puzzle},
};
use kletka_fuzz::{life, reloaded, samples, seed_the_corpus};

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    open(&String::from_utf8_lossy(bytes));
    open(&life_link(bytes));
    open(&battleship_link(1, bytes));
    open(&battleship_link(2, bytes));
    open(&format!("run={}", pack(1, bytes)));
});

/// Takes what follows `#` in an address.
fn open(fragment: &str) {
    if let Some(Fragment { target: Target::Packed(packed), .. }) = Fragment::read(fragment)
        && let Ok(pattern) = read_link(&packed)
    {
        life::check(&pattern);
    }
    if let Some(Ok(challenge)) = fragment.strip_prefix("run=").map(Challenge::read_link) {
        assert_eq!(Challenge::read_link(&challenge.write_link()), Ok(challenge));
        let mut game = challenge.game();
        (0..100).for_each(|_| _ = game.step(None));
        assert!(reloaded(&game) == game);
    }
    if let Some(Ok(link)) = Link::read(fragment) {
        assert_eq!(Link::read(&format!("{}={}", link.name(), link.write())), Some(Ok(link)));
        play(link);
    }
}

fn play(link: Link) {
    let mut game = Game::new(Seed(0));
    match link {
        Link::Invitation(key) => _ = game.act(Action::AcceptInvitation(key, Secret([1; 32]))).unwrap(),
        Link::Result(_, scores, number) => assert_eq!(game.take_result(scores, number), None),
        Link::Daily(day) => _ = game.act(Action::TakeUpDaily { day, today: day }).unwrap(),
        Link::Puzzle { solution, given, .. } => _ = Puzzle::new(solution, given),
        Link::Challenge(challenge) => {
            game.act(Action::TakeUpChallenge(challenge)).unwrap();
            for cell in Area::ALL.cells() {
                // A shot after the end is refused, and so is a salvo until it is aimed.
                let _ = [Action::Shoot(cell), Action::Fire].map(|action| game.act(action));
            }
            assert_eq!(game.table().winner(), Some(Side::First));
        }
    }
    assert_eq!(reloaded(&game).link(), game.link());
}

fn life_link(file: &[u8]) -> String {
    let mut zipped = Vec::new();
    ZlibEncoder::new(file, Compression::none()).read_to_end(&mut zipped).unwrap();
    format!("p=1.{}", BASE64_URL_SAFE_NO_PAD.encode(zipped))
}

fn battleship_link(version: u32, content: &[u8]) -> String {
    format!("challenge={}", pack(version, content))
}

fn start() {
    life::limit_memory();
    let mut seeds = Vec::new();
    for (_, text) in samples("tests/fixtures") {
        let Some(fragment) = text.trim().strip_prefix('#') else { continue };
        seeds.push(fragment.into());
        seeds.extend(
            fragment.split_once('=').and_then(|(_, value)| unpack(1, value).or(unpack(2, value)).ok()),
        );
    }
    for pattern in life::examples() {
        let file = write(&pattern, Format::Rle).unwrap().into_bytes();
        assert_eq!(read_link(&life_link(&file)["p=".len()..]), Ok(pattern), "the target is out of date");
        seeds.push(file);
    }
    seed_the_corpus(seeds);
}
