//! What a newcomer is told, once, during their first battle.

use crate::sea::{Log, Side};

/// A lesson that is not put away makes room for the next after this many shots.
const SHOTS_A_LESSON: u8 = 5;
const NOTES: [Lesson; 3] = [Lesson::ShipsNeverTouch, Lesson::SinkingsAreSilent, Lesson::Checklist];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    ShipsNeverTouch,
    SinkingsAreSilent,
    Checklist,
    /// The offer to mark the cells that hits rule out.
    AutoMark,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Lessons {
    /// Whether each of the notes has been shown.
    pub noted: [bool; 3],
    pub was_offered_marks: bool,
    /// The lesson that was on show at the last shot, and for how many shots it has been. They are not stored.
    counted_for: Option<Lesson>,
    shots: u8,
}

impl Lessons {
    pub fn current(&self, log: &Log, player: Side, marks_automatically: bool) -> Option<Lesson> {
        let may_touch = log.terms().ruleset.may_touch();
        if log.decks_found(player) > 0 && !may_touch && !self.was_offered_marks && !marks_automatically {
            return Some(Lesson::AutoMark);
        }
        let is_true = |note: Lesson| match note {
            Lesson::ShipsNeverTouch => !may_touch,
            // Where sinkings are announced, the list of ships ticks itself off.
            _ => !log.terms().announces,
        };
        NOTES.into_iter().zip(self.noted).find(|&(note, noted)| !noted && is_true(note)).map(|(note, _)| note)
    }

    pub fn dismiss(&mut self, lesson: Lesson) {
        match NOTES.iter().position(|&note| note == lesson) {
            Some(index) => self.noted[index] = true,
            None => self.was_offered_marks = true,
        }
    }

    /// Counts a shot that the player has made while `lesson` was on show.
    pub fn count_shot(&mut self, lesson: Lesson) {
        if self.counted_for.replace(lesson) != Some(lesson) {
            self.shots = 0;
        }
        self.shots += 1;
        if self.shots >= SHOTS_A_LESSON {
            self.dismiss(lesson);
        }
    }
}
