//! Who stands on the map.

use crate::necro::{Dir, Pos};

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

/// What every unit has: a place, and a countdown to the end of its present activity.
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
        self.left = self.left.saturating_sub(1);
        if self.left > 0 {
            return None;
        }
        let done = self.activity;
        self.begin(Activity::Stand, 0);
        Some(done)
    }
}

/// A raised alien keeps its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Grunt,
    Skitter,
    Shooter,
    Warden,
    Mortar,
    Cleaner,
    Abductor,
    /// The elite of the landing force. Only his corpse can be raised.
    Captain,
    /// A mast that stands still and harms nobody.
    Beacon,
    /// One of the towers that shield the saucer.
    Pylon,
    /// It is no unit, but its beam can kill.
    Saucer,
    /// One who has come out of a grave.
    Villager,
    /// What is left of a fallen zombie.
    Crawler,
    /// Five zombies in one.
    Giant,
}

impl Kind {
    /// The landing force's ordinary troops.
    pub const TROOPS: [Self; 7] = [
        Self::Grunt,
        Self::Skitter,
        Self::Shooter,
        Self::Warden,
        Self::Mortar,
        Self::Cleaner,
        Self::Abductor,
    ];

    /// A machine neither moves nor leaves a corpse.
    pub fn is_machine(self) -> bool {
        matches!(self, Self::Beacon | Self::Pylon)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Alien {
    pub body: Body,
    pub kind: Kind,
    pub health: u16,
    /// The cell that its latest attack was aimed at.
    pub aim: Pos,
    pub squad: u16,
    pub awake: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Zombie {
    pub body: Body,
    pub kind: Kind,
    /// One with none left crumbles at the end of the frame.
    pub health: u16,
    pub kills: u8,
}
