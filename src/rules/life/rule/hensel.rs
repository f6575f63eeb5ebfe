//! One half of a rule such as `B2-a/S12`: counts of neighbours, with Hensel's letters for how they lie.

use super::Neighbourhood;
use crate::life::RuleFault;

/// For up to four neighbours, each letter with one of its arrangements. A letter covers turns and reflections too.
#[rustfmt::skip]
const LETTERS: [&[(u8, u16)]; 5] = [
    &[],
    &[(b'c', 0o400), (b'e', 0o200)],
    &[(b'a', 0o600), (b'c', 0o500), (b'e', 0o240), (b'i', 0o050), (b'k', 0o410), (b'n', 0o104)],
    &[(b'a', 0o640), (b'c', 0o504), (b'e', 0o250), (b'i', 0o700), (b'j', 0o340), (b'k', 0o214), (b'n', 0o540),
      (b'q', 0o304), (b'r', 0o450), (b'y', 0o414)],
    &[(b'a', 0o740), (b'c', 0o505), (b'e', 0o252), (b'i', 0o550), (b'j', 0o254), (b'k', 0o614), (b'n', 0o704),
      (b'q', 0o314), (b'r', 0o650), (b't', 0o454), (b'w', 0o344), (b'y', 0o514), (b'z', 0o154)],
];

/// An arrangement of more than four neighbours has the letter of its dead neighbours.
fn letters(count: usize) -> &'static [(u8, u16)] {
    LETTERS[count.min(8 - count)]
}

/// The arrangement with its rows and columns exchanged, if `way` is even, and otherwise upside down.
fn reflected(cells: usize, way: usize) -> usize {
    let place =
        |bit: usize| if way.is_multiple_of(2) { bit % 3 * 3 + bit / 3 } else { 6 - bit / 3 * 3 + bit % 3 };
    (0..9).fold(0, |image, bit| image | (cells >> bit & 1) << place(bit))
}

/// The count of an arrangement's neighbours, and the place of its letter among those of that count.
fn class(neighbourhood: Neighbourhood, arrangement: usize) -> (usize, usize) {
    let count = neighbourhood.count(arrangement);
    let mut cells = if count > 4 { !arrangement } else { arrangement } & Neighbourhood::Moore.mask();
    // The two reflections, by turns, lead through all eight ways to lie.
    let place = (0..8).filter(|_| neighbourhood == Neighbourhood::Moore).find_map(|way| {
        cells = reflected(cells, way);
        letters(count).iter().position(|letter| usize::from(letter.1) == cells)
    });
    (count, place.unwrap_or(0))
}

/// A bit for each letter of each count.
#[derive(Clone, Copy)]
pub struct Conditions {
    chosen: [u16; 9],
    neighbourhood: Neighbourhood,
}

impl Conditions {
    /// The conditions that are true exactly where `holds` is, if letters can express that.
    pub fn of(neighbourhood: Neighbourhood, holds: &dyn Fn(usize) -> bool) -> Option<Self> {
        let arrangements = (0..512).filter(|cells| cells & !neighbourhood.mask() == 0);
        let mut conditions = Self { chosen: [0; 9], neighbourhood };
        for (count, place) in
            arrangements.clone().filter(|&cells| holds(cells)).map(|cells| class(neighbourhood, cells))
        {
            conditions.chosen[count] |= 1 << place;
        }
        arrangements.clone().all(|cells| conditions.hold(cells) == holds(cells)).then_some(conditions)
    }

    /// Reads one half of a rule, in small letters.
    pub fn read(neighbourhood: Neighbourhood, text: &str) -> Result<Self, RuleFault> {
        let mut conditions = Self { chosen: [0; 9], neighbourhood };
        let mut rest = text.as_bytes();
        while let [digit, after @ ..] = rest {
            let count = char::from(*digit).to_digit(10).ok_or(RuleFault::Notation)? as usize;
            let most = neighbourhood.count(usize::MAX);
            if count > most {
                return Err(RuleFault::Neighbours(most as u32));
            }
            let named;
            (named, rest) = after.split_at(after.iter().position(u8::is_ascii_digit).unwrap_or(after.len()));
            let listed = named.strip_prefix(b"-").filter(|listed| !listed.is_empty());
            let mut chosen = 0;
            for &letter in listed.unwrap_or(named) {
                let place = conditions.letters(count).iter().position(|known| known.0 == letter);
                chosen |= 1 << place.ok_or(RuleFault::Letter(count as u8, letter.into()))?;
            }
            conditions.chosen[count] |= if listed.is_some() || named.is_empty() { !chosen } else { chosen };
        }
        Ok(conditions)
    }

    fn letters(self, count: usize) -> &'static [(u8, u16)] {
        if self.neighbourhood == Neighbourhood::Moore { letters(count) } else { &[] }
    }

    pub fn hold(self, arrangement: usize) -> bool {
        let (count, place) = class(self.neighbourhood, arrangement);
        self.chosen[count] >> place & 1 == 1
    }

    /// Writes each count with its letters, or with a minus and the letters that it lacks if that is shorter.
    pub fn write(self) -> String {
        let mut text = String::new();
        for (count, chosen) in self.chosen.into_iter().enumerate().filter(|&(_, chosen)| chosen != 0) {
            let [mut left_out, mut named] = [String::from("-"), String::new()];
            for (place, &(letter, _)) in self.letters(count).iter().enumerate() {
                if chosen >> place & 1 == 1 { &mut named } else { &mut left_out }.push(letter.into());
            }
            text.push((b'0' + count as u8).into());
            if left_out != "-" {
                text += if left_out.len() < named.len() { &left_out } else { &named };
            }
        }
        text
    }
}
