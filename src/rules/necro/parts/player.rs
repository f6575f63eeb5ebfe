//! The necromancer's health and mana, and the count of what he has done.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Vitals {
    pub health: u16,
    pub mana: u16,
    /// The frames of haste that are left, and the frames in which he cannot be hurt.
    pub haste: u16,
    pub invulnerable: u16,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u16,
    pub raised: u16,
    /// Whether an alien has died, a soul has been gathered, and Heal has been used.
    pub killed: bool,
    pub gathered: bool,
    pub healed: bool,
    pub kills: u16,
    pub largest_horde: u16,
    /// The frames for which a lesson's fight has stood still.
    pub waited: u32,
}
