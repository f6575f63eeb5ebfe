//! What a newcomer is told, once, during their first battle.

use super::Game;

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

impl Game {
    /// The lesson that is on show.
    pub fn lesson(&self) -> Option<Lesson> {
        let log = self.table.log().filter(|_| self.actor().is_some())?;
        if log.decks_found(self.player()) > 0 && !self.lessons.was_offered_marks && !self.options.auto_mark {
            return Some(Lesson::AutoMark);
        }
        let is_true = |note| note != Lesson::SinkingsAreSilent || !log.terms().announces;
        NOTES
            .into_iter()
            .zip(self.lessons.noted)
            .find(|&(note, noted)| !noted && is_true(note))
            .map(|(note, _)| note)
    }

    pub(super) fn dismiss_lesson(&mut self) {
        let Some(lesson) = self.lesson() else { return };
        match NOTES.iter().position(|&note| note == lesson) {
            Some(index) => self.lessons.noted[index] = true,
            None => self.lessons.was_offered_marks = true,
        }
    }

    /// Call it after each of the player's shots.
    pub(super) fn count_shot_under_lesson(&mut self) {
        let Some(lesson) = self.lesson() else { return };
        if self.lessons.counted_for.replace(lesson) != Some(lesson) {
            self.lessons.shots = 0;
        }
        self.lessons.shots += 1;
        if self.lessons.shots >= SHOTS_A_LESSON {
            self.dismiss_lesson();
        }
    }
}
