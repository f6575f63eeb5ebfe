//! Pattern files, as they are opened and as they are pasted. Necromancer's scenario files are tried here too.

#![no_main]

use std::io::{Cursor, Read, Write};

use flate2::{Compression, read::GzEncoder};
use kletka::{
    life::formats::{Format, Opened, Rulebook, read, write},
    necro::Scenario,
};
use kletka_fuzz::{life, samples, seed_the_corpus};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// The formats that the site reads and does not write.
const OTHER_FORMATS: [&str; 6] = [
    "xq4_153",
    "#Life 1.05\n#D A glider\n#R 23/3\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 30x20\n#WRAP 1\n#D A ship\n#L BA2C$\n#L 3.C\n",
    "#C [[ LABELT 0 9 0 LABEL 1 -2 4 \"#G \\\"a\" ARROW 0 0 3 3 4 PAUSE 1 \"b\" T 5 X 2 POI Z 8 ]]\nx = 4, y = 2\n$b3o!\nx = 1, y = 1\no!",
    "#N Name\n#O Author\n#C [[ Z -4 X .5 TRACK 1/4 0 STOP 9 GPS 5 STEP 2 ]]\nx = 2, y = 1, rule = LifeSuper:K20*+1,10\nAY!",
];

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    if let Ok(pattern) = read(bytes) {
        life::check(&pattern);
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(Opened::Pattern(pasted, _)) = Rulebook::default().open_pasted(text, 0) {
        assert!(read(bytes).unwrap().board.is_same_as(&pasted.board));
    }
    let _ = text.parse::<Scenario>();
});

fn start() {
    life::limit_memory();
    let mut texts = Vec::from(OTHER_FORMATS.map(String::from));
    for pattern in life::examples() {
        texts.extend(Format::ALL.into_iter().filter_map(|format| write(&pattern, format).ok()));
    }
    for (_, cases) in
        samples("tests/fixtures").iter().filter(|(name, _)| name == "typed.json" || name == "older.json")
    {
        let cases: Vec<serde_json::Value> = serde_json::from_str(cases).unwrap();
        texts.extend(cases.iter().filter_map(|case| case["text"].as_str()).map(String::from));
    }
    texts.extend(samples("scenarios").into_iter().map(|(_, text)| text));
    let packed = [gzipped(&texts[1]), zipped(&texts[1])];
    seed_the_corpus(texts.into_iter().map(String::into_bytes).chain(packed));
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzEncoder::new(text.as_bytes(), Compression::none()).read_to_end(&mut bytes).unwrap();
    bytes
}

fn zipped(text: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("a.lif", SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
        .unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}
