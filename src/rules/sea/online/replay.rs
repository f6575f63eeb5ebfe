//! The battle that follows from a match's two transcripts.

use super::{Answer, Breakdown, Foul, Match, Reply, Round};
use crate::sea::{Area, BySide, Cell, Chart, Fleet, Log, Outcome, Ruleset, Ship, Side, Terms, Wreck};

impl Match {
    /// Plays the present battle as far as the two transcripts go, and answers the other side's shots from `fleet` on the
    /// way. There is no log until both sides have committed and the toss is made.
    pub(in crate::sea) fn replay(&mut self, fleet: Fleet) -> Option<Log> {
        let mut log = Log::new(Terms::duel(fleet.ruleset(), self.starter?, self.announces()));
        let host = if self.is_host() { Side::First } else { Side::Second };
        let theirs = self.theirs.as_ref()?.round(self.round)?;
        let own = self.own.round_mut(self.round)?;
        let has_resigned = BySide { first: own.has_resigned, second: theirs.has_resigned };
        let is_open =
            own.reveal.is_none() && !own.has_resigned && !theirs.has_resigned && self.breakdown.is_none();
        let outcome = play(&mut log, own, theirs, is_open.then_some(fleet));
        // A fleet that is sunk stands above a resignation. If both have resigned at once, the host's counts.
        if let Some(side) = [host, host.other()].into_iter().find(|&side| has_resigned[side])
            && !log.is_over()
        {
            log.resign(side);
        }
        if let Err(cause) = outcome {
            self.break_down(cause);
        } else if !log.is_over() && log.chart(Side::First).is_impossible() {
            self.break_down(Breakdown::Foul(Foul::ImpossibleAnswers));
        }
        Some(log)
    }
}

/// With a `fleet`, the other side's new volleys are answered. No shot of a volley is answered until all are called.
fn play(log: &mut Log, own: &mut Round, theirs: &Round, fleet: Option<Fleet>) -> Result<(), Breakdown> {
    while let Some(side) = log.turn() {
        let chart = *log.chart(side);
        let earlier = chart.shot().len() as usize;
        let part = earlier..earlier + log.volley_size(side);
        let shots = if side == Side::First { &own.shots } else { &theirs.shots };
        let Some(numbers) = shots.get(part.clone()) else { break };
        let illegal =
            if side == Side::First { Breakdown::LeftBehind } else { Breakdown::Foul(Foul::IllegalShot) };
        let volley: Vec<Cell> = numbers
            .iter()
            .map(|&number| Cell::try_from(number))
            .collect::<Result<_, _>>()
            .map_err(|_| illegal)?;
        log.call(side, &volley).map_err(|_| illegal)?;
        if let Some(fleet) = fleet.filter(|_| side == Side::Second && own.answers.len() == earlier) {
            let replies =
                chart.answers(fleet, &volley).into_iter().map(|outcome| reply(chart.ruleset, outcome));
            own.answers.extend(numbers.iter().zip(replies).map(|(&cell, reply)| Answer { cell, reply }));
        }
        let answers = if side == Side::First { &theirs.answers } else { &own.answers };
        let Some(answers) = answers.get(part) else { break };
        if !answers.iter().map(|answer| &answer.cell).eq(numbers) {
            return Err(Breakdown::Disagreement);
        }
        let outcomes = read_answers(log, side, answers).ok_or(Breakdown::Foul(Foul::ImpossibleAnswers))?;
        log.answer(&outcomes);
    }
    Ok(())
}

fn reply(ruleset: Ruleset, outcome: Outcome) -> Reply {
    let name = |wreck: Wreck| {
        let ship = ruleset.classes().iter().position(|&class| Some(class) == wreck.class)? as u8;
        Some(Reply::SunkShip { ship, place: Ship::covering(wreck.decks)?.place() })
    };
    match outcome {
        Outcome::Miss => Reply::Miss,
        Outcome::Hit => Reply::Hit,
        Outcome::Sunk(wreck) => name(wreck).unwrap_or(Reply::Sunk),
    }
}

/// The outcomes of the volley that `side` has called, unless an answer tells of a sinking that cannot have been.
fn read_answers(log: &Log, side: Side, answers: &[Answer]) -> Option<Vec<Outcome>> {
    let mut chart = *log.chart(side);
    let mut sunk_classes: Vec<_> = log.wrecks(side).filter_map(|wreck| wreck.class).collect();
    let read = |(&cell, answer): (&Cell, &Answer)| {
        let outcome = read_reply(&chart, cell, answer.reply)?;
        if let Some(class) = outcome.wreck().and_then(|wreck| wreck.class) {
            (!sunk_classes.contains(&class)).then(|| sunk_classes.push(class))?;
        }
        chart.record(cell, outcome);
        Some(outcome)
    };
    log.called().iter().zip(answers).map(read).collect()
}

fn read_reply(chart: &Chart, cell: Cell, reply: Reply) -> Option<Outcome> {
    let (ruleset, hits) = (chart.ruleset, chart.hits | Area::from(cell));
    match reply {
        Reply::Miss => Some(Outcome::Miss),
        Reply::Hit => Some(Outcome::Hit),
        Reply::Sunk if chart.announced.is_none() || ruleset.names_ships() => None,
        Reply::Sunk => {
            Some(Outcome::Sunk(Wreck { decks: hits.groups().find(|ship| ship.has(cell))?, class: None }))
        }
        Reply::SunkShip { ship, place } => {
            let class = ruleset.class(ship.into())?;
            let decks = Ship::at(ruleset.ships()[usize::from(ship)], place).area()?;
            let is_all_hit = decks.has(cell) && (decks - (hits - chart.announced_decks())).is_empty();
            is_all_hit.then_some(Outcome::Sunk(Wreck { decks, class: Some(class) }))
        }
    }
}
