//! The place and the activity of a unit, which aliens, zombies and the necromancer all have.

use crate::necro::{Dir, Pos};

/// Counts one frame down, and says whether any are left.
pub fn count_down(left: &mut u16) -> bool {
    *left = left.saturating_sub(1);
    *left > 0
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Stand,
    Walk,
    Cast,
    Heal,
    Rise,
    /// A zombie's attack, of any kind.
    Bite,
    /// An alien has marked the cells that it is about to strike.
    Aim,
    Stunned,
    /// A zombie hangs in an abductor's beam, and is lost when the time is up.
    Lifted,
}

/// A unit's place, and a countdown to the end of its present activity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Body {
    pub id: u16,
    /// A unit takes its next cell as it starts to move.
    pub at: Pos,
    /// The cell that a walking unit is leaving, and otherwise its own.
    pub behind: Pos,
    pub facing: Dir,
    pub activity: Activity,
    pub left: u16,
    pub length: u16,
}

impl Body {
    pub fn new(id: u16, at: Pos, facing: Dir) -> Self {
        Self { id, at, behind: at, facing, activity: Activity::Stand, left: 0, length: 0 }
    }

    pub fn elapsed(&self) -> u16 {
        self.length - self.left
    }

    pub(in crate::necro) fn begin(&mut self, activity: Activity, length: u16) {
        self.behind = self.at;
        self.activity = activity;
        self.left = length;
        self.length = length;
    }

    pub(in crate::necro) fn walk(&mut self, dir: Dir, length: u16) {
        self.glide(self.at.toward(dir), length);
    }

    /// Moves to a cell that need not be a neighbour.
    pub(in crate::necro) fn glide(&mut self, to: Pos, length: u16) {
        self.facing = self.at.dir_to(to);
        self.begin(Activity::Walk, length);
        self.at = to;
    }

    /// Counts one frame down. Gives the activity that is over, if the unit is now free.
    pub(in crate::necro) fn tick(&mut self) -> Option<Activity> {
        if count_down(&mut self.left) {
            return None;
        }
        let done = self.activity;
        self.begin(Activity::Stand, 0);
        Some(done)
    }
}
