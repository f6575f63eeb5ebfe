//! Today's fleet: one hidden fleet for everyone, which the player sinks in as few shots as they can.

use super::{Game, Seat, Stage, Table};
use crate::{
    daily::{DailyAttempt, Day, Streak},
    sea::{Battle, Fleet, Refusal, Ruleset},
};

/// Links name only the day, so a day must keep its fleet in every release.
pub fn fleet_of_day(day: Day) -> Fleet {
    Fleet::uniform(Ruleset::School, &mut day.seed().branch(0).rng())
}

impl Table {
    pub(super) fn of_day(attempt: DailyAttempt) -> Self {
        let fleet = fleet_of_day(attempt.day);
        let stage = Stage::Fighting(Box::new(Battle::solo(fleet, false)));
        Self { stage, ..Self::new(fleet.ruleset(), Seat::Daily(attempt)) }
    }

    pub fn daily(&self) -> Option<DailyAttempt> {
        if let Seat::Daily(attempt) = self.seat { Some(attempt) } else { None }
    }

    fn is_of_day(&self, day: Day) -> bool {
        self.daily().is_some_and(|attempt| attempt.day == day)
    }
}

impl Game {
    pub fn streak(&self) -> Streak {
        self.streak
    }

    /// The go at a day's fleet that is under way, or else the finished first one.
    pub fn table_of_day(&self, day: Day) -> Option<&Table> {
        self.tables().chain(self.daily_result.as_ref()).find(|table| table.is_of_day(day))
    }

    pub(super) fn take_up_daily(&mut self, day: Day, today: Day) -> Result<(), Refusal> {
        if day > today {
            return Err(Refusal::DayHasNotCome);
        }
        if !self.bring_forward(|table| table.is_of_day(day)) {
            let finished = self.daily_result.take_if(|table| table.is_of_day(day));
            self.switch_to(finished.unwrap_or_else(|| Table::of_day(self.streak.attempt(day, today))));
        }
        Ok(())
    }

    /// An attempt counts from its first shot, or from giving up, which shows the fleet.
    pub(super) fn count_for_the_streak(&mut self) {
        if let Some(attempt) = self.table.daily() {
            self.streak.count(attempt);
        }
    }
}
