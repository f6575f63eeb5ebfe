//! What is refused for want of memory, and what takes little because its parts are shared.

use std::fmt::Write;

use kletka::life::{
    Cells, Point, Rect,
    formats::{Fault, Format, read, write},
    memory::{self, MEGABYTE},
};
use proptest::prelude::*;

use crate::{common::seeded, reference};

fn fault(text: &str) -> Fault {
    read(text.as_bytes()).unwrap_err().fault
}

#[test]
fn a_regular_file_of_a_quarter_of_a_million_tiles_takes_little_memory() {
    for (row, rows) in [("o63b".repeat(1 << 18), 1), ("o63b".repeat(1 << 10), 1 << 8)] {
        let cells = read(format!("{}!", format!("{row}64$").repeat(rows)).as_bytes()).unwrap().board.cells;
        assert_eq!((cells.population(), cells.tiles()), (1 << 18, 1 << 18));
        assert!(memory::held() < MEGABYTE, "{} bytes", memory::held());
    }
}

#[test]
fn a_macrocell_of_any_number_of_tiles_opens_on_a_grid_and_is_written_back() {
    let levels: String = (4..=30).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let opened =
        read(format!("[M2]\n#R B3/S23:T1999999999,1999999999\n$.**$.**$\n{levels}").as_bytes()).unwrap();
    assert_eq!(opened.board.cells.population(), 4 << (2 * 27));
    let again = read(write(&opened, Format::Macrocell).unwrap().as_bytes()).unwrap().board.cells;
    assert_eq!((again.population(), again.bounds()), (4 << (2 * 27), opened.board.cells.bounds()));
}

#[test]
fn scattered_cells_are_refused_once_they_take_a_share_of_the_room() {
    let mut text = String::from("#Life 1.06\n");
    for n in 1..2000i64 {
        let scattered = |odd: i64| n.wrapping_mul(odd) >> 8;
        writeln!(text, "{} {}", scattered(0x1e37_79b9_7f4a_7c15), scattered(0x56e8_feb8_6659_fd93)).unwrap();
    }
    assert_eq!(read(text.as_bytes()).unwrap().board.cells.population(), 1999);
    let room = memory::room_for_a_worker() / 30;
    memory::set_room(room);
    assert_eq!((fault(&text), memory::held()), (Fault::Memory, 0));
}

#[test]
fn a_text_or_a_macrocell_that_outgrows_a_small_room_is_refused() {
    memory::set_room(6 * MEGABYTE);
    assert_eq!(fault(&format!("{}o!", " ".repeat(MEGABYTE))), Fault::Memory);
    assert_eq!(fault(&format!("[M2]\n{}", "*$\n".repeat(100_000))), Fault::Memory);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn moving_a_pattern_moves_each_cell(board in reference::boards(), x: i64, y: i64, nearness in 4..64u32) {
        let by = Point::new(x >> nearness, y >> nearness);
        let expected: Cells = board.cells.states().into_iter().map(|(cell, state)| (cell + by, state)).collect();
        prop_assert_eq!(board.cells.moved(by), expected);
    }
}

#[test]
fn a_pattern_that_is_built_in_parts_is_whole() {
    let places =
        || Rect::sized(400, 400).points().map(|Point { x, y }| Point::new(64 * x + y % 64, 64 * y + x % 61));
    let cells: Cells = places().chain(places().map(|cell| cell + Point::new(0, 1))).collect();
    assert_eq!(cells.population(), 320_000);
    assert!(places().step_by(97).all(|cell| cells.contains(cell) && cells.contains(cell + Point::new(0, 1))));
}
