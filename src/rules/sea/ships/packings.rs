//! The tightest ways to lay the six large ships of the School fleet. Each leaves 60 cells for the one-deckers to hide
//! in.

use std::sync::LazyLock;

use super::Symmetry;
use crate::sea::Area;

/// One of each set that turns or mirrors into each other, as bitboards. Finding them takes 25 million tries, so they
/// are listed, and a test repeats the search.
#[rustfmt::skip]
const TIGHTEST: [u128; 56] = [
    0x000000000000000002db802ef, 0x000000000000000002db802f7, 0x000000000000000002ef802db,
    0x000000000000000002f7802db, 0x0000000000000000036f00377, 0x0000000000000000036f003b7,
    0x0000000000000000036f003bb, 0x000000000000000003770036f, 0x000000000000000003770037b,
    0x00000000000000000377003db, 0x0000000000000000037b00377, 0x0000000000000000037b003b7,
    0x000000000000000003b70036f, 0x000000000000000003b70037b, 0x0040100001004000040501775,
    0x00401000010040000405017b5, 0x00401000010040000601802ef, 0x00401000010040000601802f7,
    0x00401000010040000601806dd, 0x00401000010040000601806ed, 0x00401000010040100001057d5,
    0x00401000010040100001816f5, 0x00401000010040100001a06bd, 0x00401000010040100003802ef,
    0x00401000010040100003802f7, 0x004010000100401000070037b, 0x00401000010040100007003db,
    0x00401000010040100404017b5, 0x00401000010040100600806dd, 0x00401000010040100600806ed,
    0x00401004000040100001057d5, 0x00401004000040100001816f5, 0x00401004000040100001a06bd,
    0x00401004000040100003802ef, 0x00401004000040100003802f7, 0x00401004000040100007003db,
    0x00401004000040100400057d5, 0x00401004000040100400816f5, 0x00401004000040100400a06bd,
    0x00401004000040100401a02b7, 0x00401004000040100401a02bb, 0x00401004000040100601802db,
    0x00401004010000100401a02b7, 0x00401004010000100401a02bb, 0x00401004010000100600806dd,
    0x00401004010000100600806ed, 0x00401004010000100601802db, 0x00c00004010000100401802ef,
    0x00c00004010000100401802f7, 0x00c00004010040000401802ef, 0x00c00004010040000401802f7,
    0x8060100201804018020180601, 0x8060100201806010060080601, 0x8060100600804018020180601,
    0x8060100600804018060080601, 0x8060100600806018000180601,
];

/// The decks of all 436 packings.
pub(in crate::sea) fn packings() -> impl Iterator<Item = Area> {
    static PACKINGS: LazyLock<Vec<Area>> = LazyLock::new(turn_and_mirror);
    PACKINGS.iter().copied()
}

fn turn_and_mirror() -> Vec<Area> {
    let mut packings = Vec::new();
    for decks in TIGHTEST.map(Area::from_bits) {
        let earlier = packings.len();
        for image in Symmetry::all().map(|symmetry| symmetry.of_area(decks)) {
            if !packings[earlier..].contains(&image) {
                packings.push(image);
            }
        }
    }
    packings
}

/// How often a packing is chosen, against the others. Most take three or four corners, which would give them away.
pub(in crate::sea) fn frequency(packing: Area) -> u32 {
    if (packing & Area::CORNERS).len() < 3 { 3 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sea::{Ruleset, ships::Placements};

    /// Adds the ships of `sizes` in every way that takes up at most 40 cells. Equal ships go in one order only.
    fn search(decks: Area, sizes: &[u8], last: Area, found: &mut Vec<Area>) {
        let Some((&size, rest)) = sizes.split_first() else { return found.push(decks) };
        let still_to_lay: u32 = rest.iter().map(|&size| u32::from(size)).sum();
        for ship in Placements::new(size, Area::ALL - decks.halo()).ships() {
            let is_in_order = last.len() != ship.len() || last.bits() < ship.bits();
            if is_in_order && (decks | ship).halo().len() + still_to_lay <= 40 {
                search(decks | ship, rest, ship, found);
            }
        }
    }

    #[test]
    fn the_list_holds_every_tightest_packing_once() {
        let mut found = Vec::new();
        search(Area::NONE, &Ruleset::SCHOOL.ships()[..6], Area::NONE, &mut found);
        let mut listed = Vec::from_iter(packings());
        found.sort_by_key(|decks| decks.bits());
        listed.sort_by_key(|decks| decks.bits());
        assert_eq!((found.len(), &found), (436, &listed));
        assert!(found.iter().all(|decks| decks.halo().len() == 40));
    }
}
