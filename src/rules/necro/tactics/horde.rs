//! The tactics of every ruleset after the first: aimed spells, a lasting horde, hints and runs.

use super::{Tactics, hints};
use crate::necro::{
    Activity, Alien, Bolt, Choice, Command, Pos, Refusal, Scenario, Spell, State,
    fight::{aliens, explosions, menders, player, spells, targets, zombies},
    frame::Frame,
    run::{dawn, hazards, nights, offers, pods, powers},
};

#[derive(Debug)]
pub struct HordeTactics;

impl Tactics for HordeTactics {
    fn open(&self, state: &mut State, scenario: &Scenario) {
        // The scenario's own description is the first line.
        state.guide.left = state.rules.hints.line_time;
        hints::know_spells_to(state, scenario.new_spell.or(scenario.lesson.then_some(Spell::Heal)));
    }

    fn begin_frame(&self, state: &mut State, _: &mut Frame) {
        player::recover(state);
        if state.guide.holds_the_fight() {
            state.tally.waited = state.tally.waited.saturating_add(1);
        } else {
            player::pass_time(state);
        }
        state.player.tick();
    }

    fn obey(&self, state: &mut State, command: Command, frame: &mut Frame) -> Result<(), Refusal> {
        match command {
            Command::Move(dir) => player::walk(state, dir, frame),
            Command::Turn(dir) => player::turn(state, dir),
            Command::Use(spell, aim) => spells::use_spell(state, spell, aim, frame)?,
            Command::Choose(Choice::Upgrade(upgrade)) => offers::choose(state, upgrade, frame),
            Command::Choose(Choice::Reroll) => offers::reroll(state, frame),
            Command::Choose(Choice::Skip) => offers::skip(state),
            Command::Choose(Choice::FightOn) => dawn::fight_on(state, frame),
            Command::Choose(Choice::Night(place)) => dawn::choose_night(state, place),
        }
        Ok(())
    }

    fn finish_frame(&self, state: &mut State, frame: &mut Frame) {
        player::gather_souls(state, frame);
        if state.guide.holds_the_fight() {
            pods::land_pods(state, frame);
            finish_steps(state);
        } else {
            zombies::step_zombies(state, frame);
            aliens::step_aliens(state, frame);
            menders::step_menders(state, frame);
            powers::step_powers(state, frame);
            pods::land_pods(state, frame);
            hazards::step_hazards(state, frame);
            nights::step_night(state, frame);
            offers::offer_if_affordable(state, frame);
        }
        explosions::clear_the_fallen(state, frame);
        hints::step_guide(state, frame);
        state.tally.largest_horde = state.tally.largest_horde.max(state.horde.len() as u16);
    }

    fn cast_plan(&self, state: &State, aim: Option<Pos>) -> Vec<Bolt> {
        targets::cast_plan(state, aim)
    }

    fn marked_by(&self, state: &State, alien: &Alien) -> Vec<Pos> {
        targets::marked_by(state, alien)
    }
}

/// While the fight waits, the units that are under way still reach their cells.
fn finish_steps(state: &mut State) {
    let zombies = state.horde.iter_mut().map(|zombie| &mut zombie.body);
    for body in state.aliens.iter_mut().map(|alien| &mut alien.body).chain(zombies) {
        if matches!(body.activity, Activity::Walk | Activity::Rise) {
            body.tick();
        }
    }
}
