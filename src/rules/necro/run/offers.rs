//! The choices of an upgrade that souls buy.

use crate::necro::{
    Build, Event, Quirk, State, Upgrade,
    fight::player::restore_health,
    frame::Frame,
    ruleset::{Evolution, Need, UpgradeStats},
};

pub fn offer_if_affordable(state: &mut State, frame: &mut Frame) {
    let is_affordable = state.run.zip(state.price()).is_some_and(|(run, price)| run.souls >= price);
    if is_affordable && !state.waits_for_choice() && state.ending().is_none() {
        make_offer(state, frame);
    }
}

pub fn reroll(state: &mut State, frame: &mut Frame) {
    state.upgrades.rerolls -= 1;
    make_offer(state, frame);
}

pub fn skip(state: &mut State) {
    state.upgrades.skips -= 1;
    state.upgrades.set_offer(Vec::new());
    pay(state, state.price().unwrap_or(0) / 2);
}

fn pay(state: &mut State, souls: u16) {
    state.course.has_free_choice = false;
    if let Some(run) = &mut state.run {
        run.souls = run.souls.saturating_sub(souls);
    }
}

/// The offer is of different builds where it can be, and its first upgrade is of the build that the
/// player has most of. An evolution comes before all. The offer holds no other card of the offer that it
/// replaces, unless nothing else is left.
fn make_offer(state: &mut State, frame: &mut Frame) {
    let rules = &state.rules.upgrades;
    let taken =
        |build| state.upgrades.taken().iter().filter(|&&taken| rules.build_of(taken) == Some(build)).count();
    let leading = Build::ALL.into_iter().max_by_key(|&build| taken(build)).filter(|&build| taken(build) > 0);
    let mut on_sale: Vec<_> = rules.all().filter(|row| is_on_sale(state, row)).collect();
    if on_sale.len() > state.upgrades.offer().len() {
        on_sale.retain(|row| !state.upgrades.offer().contains(&row.upgrade));
    }
    let mut offer: Vec<&UpgradeStats> = Vec::new();
    let has = |upgrade| state.upgrades.rank(upgrade) > 0;
    let is_ripe = |row: &&Evolution| row.parents.into_iter().all(has) && !has(row.upgrade);
    let evolution = rules.evolutions.iter().find(is_ripe).map(|row| row.upgrade);
    for _ in evolution.iter().len()..state.quirk(Quirk::Cards).map_or(rules.offered, usize::from) {
        let suits = |row: &&UpgradeStats| match leading.filter(|_| offer.is_empty()) {
            Some(build) => row.build == build,
            None => offer.iter().all(|offered| offered.build != row.build),
        };
        let suitable: Vec<_> = on_sale.iter().copied().filter(suits).collect();
        let Some(pick) = frame.rng.pick(&suitable).or_else(|| frame.rng.pick(&on_sale)) else { break };
        on_sale.retain(|row| row.upgrade != pick.upgrade);
        offer.push(pick);
    }
    let offer: Vec<_> = evolution.into_iter().chain(offer.iter().map(|row| row.upgrade)).collect();
    frame.events.extend(offer.first().map(|_| Event::Offered));
    state.upgrades.set_offer(offer);
}

/// Whether an upgrade has been earned, and has a rank left and something to work on.
fn is_on_sale(state: &State, row: &UpgradeStats) -> bool {
    let is_met = |&need: &Need| match need {
        Need::Knows(spell) => state.spells.knows(spell),
        Need::Has(upgrade) => state.upgrades.rank(upgrade) > 0,
        Need::Met(kind) => {
            state.run.is_some_and(|run| state.region().troops[..run.kinds.into()].contains(&kind))
        }
    };
    (row.needs.is_empty() || row.needs.iter().any(is_met))
        && state.upgrades.rank(row.upgrade) < row.ranks.len()
        && !state.terms.locked.contains(row.upgrade)
}

pub fn choose(state: &mut State, upgrade: Upgrade, frame: &mut Frame) {
    let is_free = state.course.has_free_choice;
    pay(state, state.price().unwrap_or(0));
    if let Some(run) = state.run.as_mut().filter(|_| !is_free) {
        run.choices = run.choices.saturating_add(1);
    }
    let health = state.full_health();
    state.upgrades.take(upgrade);
    restore_health(state, state.full_health() - health);
    for index in 0..state.horde.len() {
        let kind = state.evolved(state.horde[index].kind);
        if kind != state.horde[index].kind || matches!(upgrade, Upgrade::Chosen | Upgrade::Veterans) {
            state.horde[index].kind = kind;
            state.horde[index].health = state.zombie_health(&state.horde[index]);
        }
    }
    frame.events.push(Event::Upgraded(upgrade));
}
