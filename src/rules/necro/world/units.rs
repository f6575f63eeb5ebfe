//! What stands and lies on the map.

use crate::necro::{Dir, Pos};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Stand,
    Walk,
    Cast,
    Heal,
    Rise,
    Bite,
    /// An alien has marked the cells that it is about to strike.
    Aim,
}

/// What every unit has: a place, and a countdown to the end of its present activity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Body {
    pub id: u16,
    /// A unit takes its next cell as it starts to move.
    pub at: Pos,
    pub facing: Dir,
    pub activity: Activity,
    pub left: u16,
    pub length: u16,
}

impl Body {
    pub(in crate::necro) fn new(id: u16, at: Pos, facing: Dir) -> Self {
        Self { id, at, facing, activity: Activity::Stand, left: 0, length: 0 }
    }

    /// The cell that a walking unit is leaving.
    pub fn behind(&self) -> Pos {
        if self.activity == Activity::Walk { self.at.toward(self.facing.turned(2)) } else { self.at }
    }

    pub fn elapsed(&self) -> u16 {
        self.length - self.left
    }

    pub(in crate::necro) fn begin(&mut self, activity: Activity, length: u16) {
        self.activity = activity;
        self.left = length;
        self.length = length;
    }

    pub(in crate::necro) fn walk(&mut self, dir: Dir, length: u16) {
        self.at = self.at.toward(dir);
        self.facing = dir;
        self.begin(Activity::Walk, length);
    }

    /// Counts one frame down. Gives the activity that is over, if the unit is now free.
    pub(in crate::necro) fn tick(&mut self) -> Option<Activity> {
        self.left = self.left.saturating_sub(1);
        if self.left > 0 {
            return None;
        }
        let done = self.activity;
        self.begin(Activity::Stand, 0);
        Some(done)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Grunt,
    Shooter,
    Warden,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Alien {
    pub body: Body,
    pub kind: Kind,
    pub squad: u16,
    pub awake: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Zombie {
    pub body: Body,
    pub health: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Soul {
    pub at: Pos,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bonus {
    Health,
    Mana,
    Haste,
    /// Slows the aliens.
    Frost,
    /// The weaker half of the zombies burst.
    Harvest,
}

/// A bonus where it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pickup {
    pub at: Pos,
    pub bonus: Bonus,
}

impl Bonus {
    pub const ALL: [Self; 5] = [Self::Health, Self::Mana, Self::Haste, Self::Frost, Self::Harvest];
}
