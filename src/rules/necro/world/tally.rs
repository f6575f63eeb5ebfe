//! What the player has done so far, and the score that it comes to.

use crate::necro::{Ending, SECOND, World};

const POINTS_FOR_AN_ALIEN: u32 = 10;
const POINTS_FOR_A_NIGHT: u32 = 1000;
/// A win also gives points for each point of health, and for each second under par.
const POINTS_FOR_A_SPARE_UNIT: u32 = 20;
const FIGHT_PAR_SECONDS: u32 = 2 * 60;
const RUN_PAR_SECONDS: u32 = 15 * 60;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u16,
    pub raised: u16,
    /// Whether an alien has died, a soul has been gathered, and Heal has been used.
    pub killed: bool,
    pub gathered: bool,
    pub healed: bool,
    /// Release 1's rules keep none of the rest.
    pub kills: u16,
    pub largest_horde: u16,
    /// The frames for which a lesson's fight has stood still.
    pub waited: u32,
}

impl World {
    /// The game's time, in frames. Reading a hint takes none of it.
    pub fn time(&self) -> u32 {
        self.frame.saturating_sub(self.tally.waited)
    }

    pub fn score(&self) -> u32 {
        let aliens = u32::from(self.tally.kills) + u32::from(self.tally.raised);
        let nights = self.run.map_or(0, |run| u32::from(run.night));
        let par = if self.run.is_some() { RUN_PAR_SECONDS } else { FIGHT_PAR_SECONDS };
        let spare = u32::from(self.health) + par.saturating_sub(self.time() / u32::from(SECOND));
        let win = if self.ending() == Some(Ending::Won) { spare * POINTS_FOR_A_SPARE_UNIT } else { 0 };
        aliens * POINTS_FOR_AN_ALIEN + nights * POINTS_FOR_A_NIGHT + win
    }
}
