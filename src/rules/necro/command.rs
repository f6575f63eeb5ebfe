//! What a player can ask of the game, and the reasons for which the game refuses.

use crate::necro::{Dir, Event, Pos, Spell, Upgrade};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Dir),
    Turn(Dir),
    /// A spell, and the cell that the player aims it at. A spell without an aim finds the best target.
    Use(Spell, Option<Pos>),
    Choose(Choice),
}

/// An answer to a question for which the fight waits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// One of the upgrades on offer.
    Upgrade(Upgrade),
    /// Other upgrades in place of those on offer.
    Reroll,
    /// None of the upgrades, and half of their price back.
    Skip,
    /// One of the nights on offer, by its place.
    Night(u8),
    /// Endless nights, after a win.
    FightOn,
}

/// Why a command or an action has changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoGame,
    NoReplay,
    GameOver,
    /// The necromancer has not finished his step, or the game waits for the choice of an upgrade.
    Busy,
    NotOffered,
    NotEarned,
    NotLearnt,
    NotReady,
    NoMana,
    Unhurt,
    NoZombies,
    NoTarget,
    /// There is no living alien to cast at, and no room for the dead.
    HordeIsFull,
    /// No zombie is near enough to an alien for a burst to hurt it.
    NobodyToBurst,
    NoRoom,
}

/// What came of one frame of real time, which passes even if the player's command is refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub events: Vec<Event>,
    pub verdict: Result<(), Refusal>,
}
