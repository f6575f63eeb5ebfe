//! What the daily games share: the day, which turns at midnight UTC, and the streak.

use crate::rng::Seed;

/// A date in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// The date as saves and links hold it, as in 20261225.
    pub fn digits(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    pub fn from_digits(digits: u32) -> Option<Self> {
        let (year, month, day) = (digits / 10_000, digits / 100 % 100, digits % 100);
        let is_a_date = (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
        is_a_date.then_some(Self { year, month, day })
    }

    pub fn seed(self) -> Seed {
        Seed(self.digits().into())
    }

    /// A number that grows by one each day. Its years begin in March, so that a leap day is a year's last.
    fn number(self) -> u32 {
        let (year, month) =
            if self.month < 3 { (self.year - 1, self.month + 9) } else { (self.year, self.month - 3) };
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }
}

/// A go at one day's game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DailyAttempt {
    pub day: Day,
    /// Whether it is the first go, and was begun on that very day.
    pub is_first: bool,
}

/// The days in a row on which a daily game has been begun.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    /// The number of the latest day that has been played.
    pub(crate) last_day: u32,
    pub(crate) length: u32,
}

impl Streak {
    /// A clock that has been set back gives no second first attempt.
    pub fn has_played(self, day: Day) -> bool {
        day.number() <= self.last_day
    }

    /// A streak stands until a whole day has been missed.
    pub fn length(self, today: Day) -> u32 {
        if today.number() - 1 <= self.last_day { self.length } else { 0 }
    }

    pub fn attempt(self, day: Day, today: Day) -> DailyAttempt {
        DailyAttempt { day, is_first: day == today && !self.has_played(day) }
    }

    /// Only a first attempt adds to the streak, so a missed day cannot be made up for later.
    pub fn count(&mut self, attempt: DailyAttempt) {
        if attempt.is_first {
            self.play(attempt.day);
        }
    }

    pub fn play(&mut self, day: Day) {
        if !self.has_played(day) {
            *self = Self { last_day: day.number(), length: self.length(day).saturating_add(1) };
        }
    }
}
