//! The puzzles' signals, what is stored of them, and the making of a new one.

use std::ops::Deref;

use kletka::{
    daily::Day,
    sea::puzzle::{Attempt, Difficulty, Maker, Move, Puzzle, PuzzleBook, RULESET},
};
use leptos::prelude::*;

use crate::{
    browser::{
        clock::{self, work_while},
        keys::focus_soon,
        links::seed,
        sound,
        storage::{self, Named},
    },
    sea::words,
    text::{Text, sea::puzzle as t},
};

impl Named for PuzzleBook {
    const NAME: Text = t::STORED_PUZZLES;
}

#[derive(Clone, Copy)]
pub struct Puzzles {
    book: RwSignal<PuzzleBook>,
    /// The puzzle that is being made, with its day if it is today's.
    making: RwSignal<Option<(Maker, Option<Day>)>>,
    made: StoredValue<u64>,
    notice: RwSignal<Option<Text>>,
    remembers: bool,
}

impl Puzzles {
    pub(super) fn new(remembers: bool) -> Self {
        let puzzles = Self {
            book: RwSignal::new(remembers.then(storage::load).flatten().unwrap_or_default()),
            making: RwSignal::new(None),
            made: StoredValue::new(0),
            notice: RwSignal::new(None),
            remembers,
        };
        if remembers {
            // The clock's seconds are stored with the next move, or when the page is left.
            let store_the_clock = move || {
                if puzzles.book.read().on_show().is_some() {
                    puzzles.change(|_| {});
                }
            };
            storage::watch::<PuzzleBook>(store_the_clock, move |_| _ = puzzles.catch_up());
        }
        work_while(move || puzzles.is_making(), move || puzzles.go_on_making());
        puzzles
    }

    pub fn book(self) -> impl Deref<Target = PuzzleBook> {
        self.book.read()
    }

    /// Something of the puzzle on show, if there is one.
    pub fn shown<T>(self, read: impl FnOnce(&Attempt) -> T) -> Option<T> {
        self.book.read().on_show().map(read)
    }

    fn is_making(self) -> bool {
        self.making.read().is_some()
    }

    /// Why the last move was refused, until the next one.
    pub fn notice(self) -> Option<Text> {
        self.notice.get()
    }

    pub fn open(self, puzzle: Puzzle, today: Option<Day>) {
        self.change(|book| book.open(puzzle, today));
        self.notice.set(None);
        focus_soon(".puzzle .grid");
    }

    pub fn open_todays(self) {
        let today = clock::today();
        let begun = self.book.read_untracked().of_day(today).map(|attempt| attempt.puzzle().clone());
        match begun {
            Some(puzzle) => self.open(puzzle, Some(today)),
            None => self.making.set(Some((Maker::of_day(today), Some(today)))),
        }
    }

    pub fn open_a_new_one(self, difficulty: Difficulty) {
        *self.made.write_value() += 1;
        self.making.set(Some((Maker::new(difficulty, seed().branch(self.made.get_value())), None)));
    }

    /// Goes back to the battle.
    pub fn close(self) {
        self.making.set(None);
        if self.book.read_untracked().on_show().is_some() {
            self.change(PuzzleBook::close);
        }
    }

    /// The move was meant for the puzzle on show, so it is dropped if another tab has moved on.
    pub fn make(self, wish: Move) {
        if self.catch_up() {
            return;
        }
        let outcome = self.book.write().make(wish);
        self.notice.set(outcome.err().map(|refusal| words::reason(refusal, RULESET)));
        if outcome.is_err() {
            return sound::play(sound::REFUSAL);
        }
        self.save();
        sound::play(if untrack(|| self.shown(Attempt::is_solved)) == Some(true) {
            sound::VICTORY
        } else {
            sound::TAP
        });
    }

    pub fn pass_a_second(self) {
        self.book.write().pass_a_second();
    }

    fn go_on_making(self) {
        let made = self.making.write().as_mut().and_then(|(maker, today)| Some((maker.work()?, *today)));
        if let Some((puzzle, today)) = made {
            self.making.set(None);
            self.open(puzzle, today);
        }
    }

    /// Takes over any change that another tab has made, and says whether there was one.
    fn catch_up(self) -> bool {
        self.remembers.then(storage::follow).flatten().map(|book| self.book.set(book)).is_some()
    }

    fn change(self, change: impl FnOnce(&mut PuzzleBook)) {
        self.catch_up();
        self.book.update(change);
        self.save();
    }

    fn save(self) {
        if self.remembers {
            storage::save(&*self.book.read_untracked());
        }
    }
}
