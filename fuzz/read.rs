//! No input makes a reader panic, and what is read can be run, written and read back the same.

#![no_main]

use kletka::{
    life::{
        Cells,
        formats::{Format, read, read_link, write, write_link},
    },
    necro::Scenario,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let _ = (read_link(&text), text.parse::<Scenario>(), Cells::unpack(bytes));
    let Some(board) = read(bytes).ok().map(|pattern| pattern.board).filter(|board| board.cells.tiles() < 50)
    else {
        return;
    };
    let _ = board.successor();
    assert_eq!(read(write(&board.clone().into(), Format::Rle).unwrap().as_bytes()).unwrap().board, board);
    // A link tries macrocell too, and holds any rule file.
    assert_eq!(read_link(&write_link(&board.clone().into()).unwrap()).unwrap().board, board);
});
