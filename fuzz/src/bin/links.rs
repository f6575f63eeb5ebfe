//! Life's and Battleship's links. A changed link seldom passes its checksum, so each input is also tried as the content
//! of a link whose checksum is right.

#![no_main]

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibEncoder};
use kletka::{
    life::formats::{Format, read_link, write},
    rng::Seed,
    sea::{Action, Area, Game, Link, Side, online::Secret},
};
use kletka_fuzz::{life, reloaded, samples, seed_the_corpus};

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    open(&String::from_utf8_lossy(bytes));
    open(&life_link(bytes));
    open(&battleship_link(bytes));
});

/// Takes what follows `#` in an address.
fn open(fragment: &str) {
    if let Some(Ok(pattern)) = fragment.strip_prefix("p=").map(read_link) {
        life::check(&pattern);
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
        Link::Result(scores, number) => assert_eq!(game.take_result(scores, number), None),
        Link::Challenge(challenge) => {
            game.act(Action::TakeUpChallenge(challenge)).unwrap();
            for cell in Area::ALL.cells().take(3).chain(challenge.fleet.decks().cells()) {
                // A deck may be among the first three cells.
                let _ = game.act(Action::Shoot(cell));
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

fn battleship_link(content: &[u8]) -> String {
    let checksum = adler2::adler32_slice(content);
    let bytes = [&checksum.to_le_bytes(), &scrambled(content, checksum)[..], &[0]].concat();
    format!("challenge=1.{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn battleship_content(fragment: &str) -> Vec<u8> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(fragment.split_once('.').unwrap().1).unwrap();
    let (checksum, content) = bytes[..bytes.len() - 1].split_first_chunk().unwrap();
    scrambled(content, u32::from_le_bytes(*checksum))
}

fn scrambled(bytes: &[u8], checksum: u32) -> Vec<u8> {
    let mut noise = Seed(checksum.into()).rng();
    bytes.iter().map(|byte| byte ^ noise.word() as u8).collect()
}

fn start() {
    life::limit_memory();
    let mut seeds = Vec::new();
    for (_, text) in samples("tests/fixtures") {
        let Some(fragment) = text.trim().strip_prefix('#') else { continue };
        seeds.push(fragment.into());
        if let Some(link @ Ok(_)) = Link::read(fragment) {
            let content = battleship_content(fragment);
            assert_eq!(Link::read(&battleship_link(&content)), Some(link), "the target is out of date");
            seeds.push(content);
        }
    }
    for pattern in life::examples() {
        let file = write(&pattern, Format::Rle).unwrap().into_bytes();
        assert_eq!(read_link(&life_link(&file)["p=".len()..]), Ok(pattern), "the target is out of date");
        seeds.push(file);
    }
    seed_the_corpus(seeds);
}
