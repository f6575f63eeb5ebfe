//! What one frame of the game produces.

use crate::{
    necro::{Bonus, Kind, Phase, Pos, Upgrade},
    rng::Rng,
};

/// What the rules share while they play one frame.
pub struct Frame {
    pub events: Vec<Event>,
    pub rng: Rng,
    /// The explosions that have yet to go off.
    pub blasts: Vec<Blast>,
    /// Whether the player has given a command, even a spell that was refused.
    pub has_command: bool,
}

#[derive(Clone, Copy)]
pub struct Blast {
    pub at: Pos,
    pub damage: u16,
}

/// Something that has happened, for the page to show and sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The necromancer's cast.
    Bolt {
        from: Pos,
        to: Pos,
    },
    /// An alien's beam.
    Beam {
        from: Pos,
        to: Pos,
    },
    /// A zombie's attack from afar.
    Shot {
        from: Pos,
        to: Pos,
    },
    Dashed {
        from: Pos,
        to: Pos,
    },
    Swipe(Pos),
    /// A blow has fallen on three cells by three.
    Shelled(Pos),
    /// A strike has fallen on a cell, or about it.
    Struck(Pos, Kind),
    /// The searchlight has found the necromancer standing still.
    Spotted,
    Flamed(Pos),
    Raised(Pos),
    Shielded(Pos),
    ShieldBroken(Pos),
    Killed(Pos, Kind),
    Mended(Pos),
    Crumbled(Pos),
    Eaten(Pos),
    Lifted(Pos),
    Abducted(Pos),
    Burst(Pos),
    Charged(Pos),
    /// A charging zombie has kicked up the ground.
    Trampled(Pos),
    /// The blood of a killed alien has gone to the necromancer.
    Drained(Pos),
    AlienHurt(Pos, u16),
    ZombieHurt(Pos, u16),
    PlayerHurt(u16),
    /// The necromancer has paid for a spell with health.
    Bled(u16),
    Healed(u16),
    ManaGained(u16),
    SoulTaken(Pos),
    Took(Bonus),
    Woke(Pos),
    Alarm,
    Landed(Pos),
    /// The captain has vanished from this cell.
    Fled(Pos),
    CryptHurt(Pos, u16),
    /// The necromancer has lit a lantern.
    Lit(Pos),
    /// A night is over, and the next begins.
    Dawn,
    SaucerHurt,
    /// The boss has gone into another phase.
    Boss(Phase),
    /// The game waits for the choice of an upgrade.
    Offered,
    Upgraded(Upgrade),
    /// A zombie has gone into a giant.
    Fused {
        from: Pos,
        to: Pos,
    },
}
