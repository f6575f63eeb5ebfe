//! No input makes a reader panic, and what is read can be written and read back the same.

#![no_main]

use kletka::{
    life::{
        Cells,
        formats::{Format, read, read_link, write},
    },
    necro::Scenario,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let _ = (read_link(&text), text.parse::<Scenario>(), Cells::unpack(bytes));
    let small = read(bytes).ok().map(|pattern| pattern.board).filter(|board| board.cells.tiles() < 50);
    for format in [Format::Rle, Format::Macrocell] {
        if let Some(board) = &small {
            assert_eq!(&read(write(&board.clone().into(), format).unwrap().as_bytes()).unwrap().board, board);
        }
    }
});
