//! What a player has done, as the feats count it.

use crate::necro::{
    Command, Event, Game, Kind, Outcome, Phase, SECOND, Spell, Step, Upgrade,
    ruleset::{Measure, Ranking},
};

/// Deeds are counted as their frames are played, so neither a replay nor a load counts anything twice.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Deeds {
    pub(crate) counts: Vec<(Measure, u32)>,
    pub(crate) met: Vec<Kind>,
    pub(crate) evolutions: Vec<Upgrade>,
}

impl Deeds {
    pub fn count(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Evolutions => self.evolutions.len() as u32,
            _ => self.counts.iter().find(|row| row.0 == measure).map_or(0, |row| row.1),
        }
    }

    pub fn has_met(&self, kind: Kind) -> bool {
        self.met.contains(&kind)
    }

    pub fn has_made(&self, evolution: Upgrade) -> bool {
        self.evolutions.contains(&evolution)
    }

    /// Plays a frame of a game, and counts what it brings. A game that is ranked by time counts for nothing.
    pub fn play(&mut self, game: &mut Game, command: Option<Command>) -> Step {
        let before = game.world().tally;
        let was_over = game.world().ending().is_some();
        let step = game.step(command);
        let world = game.world();
        if world.rules.score.ranking != Ranking::ByScore {
            return step;
        }
        self.note(Measure::Kills, (world.tally.kills - before.kills).into());
        self.note(Measure::Raised, (world.tally.raised - before.raised).into());
        match command.filter(|_| step.verdict.is_ok()) {
            Some(Command::Use(Spell::Burst, _)) => self.note(Measure::Bursts, 1),
            Some(Command::Use(Spell::Charge, _)) => self.note(Measure::Charges, 1),
            Some(Command::Use(Spell::GraveStep, _)) => self.note(Measure::GraveSteps, 1),
            _ => {}
        }
        for &event in &step.events {
            match event {
                Event::Upgraded(upgrade) if world.rules.upgrades.evolution(upgrade).is_some() => {
                    add_once(&mut self.evolutions, upgrade);
                }
                Event::Boss(Phase::Raised) => self.note_win(game.standing()),
                _ => {}
            }
        }
        let has_ended_a_run =
            !was_over && world.ending().is_some() && world.run.is_some() && !world.is_endless();
        self.note(Measure::Runs, has_ended_a_run.into());
        if world.frame.is_multiple_of(SECOND.into()) {
            let boss = world.boss.map(|_| world.region().boss.kind());
            for kind in world.aliens.iter().map(|alien| alien.kind).chain(boss) {
                add_once(&mut self.met, kind);
            }
        }
        step
    }

    /// Notes how far a game has got. Noting the same again changes nothing.
    pub(crate) fn note_progress(&mut self, standing: Outcome, endless_nights: u8) {
        self.note(Measure::Nights, standing.nights.into());
        self.note(Measure::NightsIn(standing.setup.terms.region), standing.nights.into());
        self.note(Measure::EndlessNights, endless_nights.saturating_sub(1).into());
        self.note(Measure::Horde, standing.largest_horde.into());
    }

    pub(crate) fn note_win(&mut self, outcome: Outcome) {
        let terms = outcome.setup.terms;
        if outcome.is_won {
            for measure in [Measure::Wins, Measure::WinsIn(terms.region), Measure::WinsAs(terms.hero)] {
                self.note(measure, 1);
            }
            self.note(Measure::Curse, terms.curse.into());
        }
    }

    pub(super) fn add(&mut self, more: &Self) {
        for &(measure, count) in &more.counts {
            self.note(measure, count);
        }
        more.met.iter().for_each(|&kind| add_once(&mut self.met, kind));
        more.evolutions.iter().for_each(|&evolution| add_once(&mut self.evolutions, evolution));
    }

    fn note(&mut self, measure: Measure, count: u32) {
        match self.counts.iter_mut().find(|row| row.0 == measure) {
            Some((_, best)) if measure.is_a_best() => *best = count.max(*best),
            Some((_, total)) => *total = total.saturating_add(count),
            None => self.counts.extend((count > 0).then_some((measure, count))),
        }
    }
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
