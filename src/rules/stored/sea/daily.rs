//! What the daily games keep, to and from storage.

use super::v4;
use crate::{
    Damaged,
    daily::{DailyAttempt, Day, Streak},
};

same_fields!(v4::Streak, Streak { last_day, length });

pub fn read_attempt(v4::DailyAttempt { day, is_first }: v4::DailyAttempt) -> Result<DailyAttempt, Damaged> {
    Ok(DailyAttempt { day: Day::from_digits(day).ok_or(Damaged("day"))?, is_first })
}

pub fn write_attempt(DailyAttempt { day, is_first }: DailyAttempt) -> v4::DailyAttempt {
    v4::DailyAttempt { day: day.digits(), is_first }
}
