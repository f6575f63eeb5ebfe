//! Version 1 of `kletka.sea.puzzles`. It is frozen.
//!
//! A set of cells is a number in hexadecimal, with a bit for each cell, row by row, and the first cell lowest.

use serde::{Deserialize, Serialize};

use super::{
    daily::{read_attempt, write_attempt},
    table::read_fleet,
    v4::{DailyAttempt, Streak},
};
use crate::{
    Damaged,
    sea::{
        Area,
        puzzle::{self, Puzzle, PuzzleBook, RULESET},
    },
    stored::{Envelope, Stored, Unreadable},
};

#[derive(Serialize, Deserialize)]
struct Book {
    /// The puzzle that was last on show comes last.
    attempts: Vec<Attempt>,
    is_open: bool,
    streak: Streak,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    /// The fleet is written as in `kletka.sea`.
    solution: String,
    given: String,
    daily: Option<DailyAttempt>,
    marks: Marks,
    /// What Undo brings back, the latest last.
    earlier: Vec<Marks>,
    seconds: u32,
    hints: u32,
}

/// The decks, and then the water.
type Marks = [String; 2];

impl Stored for PuzzleBook {
    const KEY: &'static str = "kletka.sea.puzzles";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let Book { attempts, is_open, streak } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let attempts = attempts.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Self { attempts, is_open, streak: streak.into() })
    }

    fn write(&self) -> Envelope {
        let attempts = self.attempts.iter().map(write).collect();
        Envelope::new(1, &Book { attempts, is_open: self.is_open, streak: self.streak.into() })
    }
}

fn read(stored: Attempt) -> Result<puzzle::Attempt, Damaged> {
    let given = read_cells(&stored.given)?;
    let puzzle = Puzzle::new(read_fleet(RULESET, &stored.solution)?, given).ok_or(Damaged("puzzle"))?;
    let read_marks = |[decks, water]: &Marks| {
        let (decks, water) = (read_cells(decks)?, read_cells(water)?);
        Damaged::unless(!decks.meets(water) && !given.meets(decks | water), "marks")?;
        Ok(puzzle::Marks { decks, water })
    };
    let mut attempt = puzzle::Attempt::new(puzzle, stored.daily.map(read_attempt).transpose()?);
    attempt.marks = read_marks(&stored.marks)?;
    attempt.earlier = stored.earlier.iter().map(read_marks).collect::<Result<_, _>>()?;
    attempt.seconds = stored.seconds;
    attempt.hints_taken = stored.hints;
    Ok(attempt)
}

fn write(attempt: &puzzle::Attempt) -> Attempt {
    let write_marks = |marks: &puzzle::Marks| [marks.decks, marks.water].map(write_cells);
    Attempt {
        solution: attempt.puzzle.solution().to_string(),
        given: write_cells(attempt.puzzle.clues().given()),
        daily: attempt.daily.map(write_attempt),
        marks: write_marks(&attempt.marks),
        earlier: attempt.earlier.iter().map(write_marks).collect(),
        seconds: attempt.seconds,
        hints: attempt.hints_taken,
    }
}

fn read_cells(text: &str) -> Result<Area, Damaged> {
    u128::from_str_radix(text, 16).map(Area::from_bits).map_err(|_| Damaged("cells"))
}

fn write_cells(cells: Area) -> String {
    format!("{:x}", cells.bits())
}
