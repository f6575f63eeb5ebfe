//! The order of things within a frame, and whatever else differs between rulesets by more than data.

mod first;
pub mod hints;
mod horde;

use std::fmt::Debug;

use crate::necro::{
    Alien, Bolt, Command, Pos, Refusal, Ruleset, Scenario, Spell, State, frame::Frame, ruleset::TacticsKind,
};

/// The only place that chooses between tactics. A world calls it once, as it is made or opened.
pub fn of(rules: &Ruleset) -> &'static dyn Tactics {
    match rules.tactics {
        TacticsKind::First => &first::FirstTactics,
        TacticsKind::Horde => &horde::HordeTactics,
    }
}

/// A frame is `begin_frame`, then `obey` if the player has given a command, and then `finish_frame`.
pub trait Tactics: Debug + Sync {
    /// Finishes the state in which a scenario begins.
    fn open(&self, state: &mut State, scenario: &Scenario);
    fn begin_frame(&self, state: &mut State, frame: &mut Frame);
    fn obey(&self, state: &mut State, command: Command, frame: &mut Frame) -> Result<(), Refusal>;
    fn finish_frame(&self, state: &mut State, frame: &mut Frame);
    fn cast_plan(&self, state: &State, aim: Option<Pos>) -> Vec<Bolt>;
    fn marked_by(&self, state: &State, alien: &Alien) -> Vec<Pos>;

    /// Whether a stored state holds only things that these tactics have rules for.
    fn can_play(&self, _: &State) -> bool {
        true
    }

    /// Whether these tactics have such a spell, aimed in this way.
    fn has_spell(&self, _: &State, _: Spell, _aim: Option<Pos>) -> bool {
        true
    }

    /// Whether the necromancer must stand to use a spell, and a cast flies only straight ahead.
    fn casts_standing(&self) -> bool {
        false
    }

    fn command_for(&self, _: &State, spell: Spell, aim: Option<Pos>) -> Option<Command> {
        Some(Command::Use(spell, aim))
    }
}
