//! What the daily games share: the day, which turns at midnight UTC, and the streak.

use crate::rng::Seed;

/// A date in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// The seed reads as the date, as in 20261225.
    pub fn seed(self) -> Seed {
        Seed(u64::from(self.year * 10_000 + self.month * 100 + self.day))
    }

    /// A number that grows by one each day. Its years begin in March, so that a leap day is a year's last.
    fn number(self) -> u32 {
        let (year, month) =
            if self.month < 3 { (self.year - 1, self.month + 9) } else { (self.year, self.month - 3) };
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }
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

    pub fn play(&mut self, day: Day) {
        if !self.has_played(day) {
            *self = Self { last_day: day.number(), length: self.length(day).saturating_add(1) };
        }
    }
}
