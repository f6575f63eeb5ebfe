//! One line at a time: a lesson's hints, and the introduction of each new spell and kind of alien.

use crate::necro::{
    Event, Kind, Spell, Spells, State, Tip,
    fight::targets::{burst_plan, cast_plan},
    frame::Frame,
    parts::count_down,
};

pub fn begin_lesson(state: &mut State) {
    state.guide.is_lesson = true;
    state.guide.left = 0;
    state.vitals.health = state.rules.player.lesson_health;
}

/// The necromancer knows the spells as far as a new one, or else all of them. Only a new spell is introduced.
pub fn know_spells_to(state: &mut State, new: Option<Spell>) {
    let older = Spell::ALL.into_iter().take_while(|&spell| Some(spell) != new);
    state.guide.given = older.clone().map(Tip::Spell).collect();
    state.spells = Spells::ready(older.chain(new));
}

pub fn step_guide(state: &mut State, frame: &Frame) {
    let events = &frame.events;
    let is_counted =
        !state.guide.holds_the_fight() || (frame.has_command && state.guide.tip != Some(Tip::RaiseGraves));
    let is_up = is_counted && !count_down(&mut state.guide.left);
    match state.guide.tip {
        // The first two hints follow each other with no fighting between them.
        Some(Tip::Move) if is_followed(state, Tip::Move, events) => begin_tip(state),
        Some(tip) if is_up || is_followed(state, tip, events) => {
            state.guide.tip = None;
            state.guide.left = state.rules.hints.pause_time;
        }
        None if is_up => begin_tip(state),
        _ => {}
    }
}

fn begin_tip(state: &mut State) {
    let basics = [
        Tip::Move,
        Tip::RaiseGraves,
        Tip::RaiseAlien,
        Tip::RaiseCorpses,
        Tip::TakeSoul,
        Tip::Spell(Spell::Heal),
    ];
    let spells = state.spells.known().iter().skip(2).map(|known| Tip::Spell(known.spell));
    let aliens =
        state.aliens.iter().filter(|alien| alien.kind != Kind::Grunt && state.is_in_view(alien.body.at));
    let mut tips = (basics.into_iter().filter(|_| state.guide.is_lesson))
        .chain(aliens.map(|alien| Tip::Alien(alien.kind)))
        .chain(spells);
    state.guide.tip = tips.find(|tip| !state.guide.given.contains(tip) && is_timely(state, *tip));
    state.guide.given.extend(state.guide.tip);
    state.guide.left = match state.guide.tip {
        Some(_) if state.guide.holds_the_fight() => state.rules.hints.patience,
        Some(_) => state.rules.hints.line_time,
        None => state.rules.idle_time,
    };
}

/// Whether the player could follow a tip now.
fn is_timely(state: &State, tip: Tip) -> bool {
    let target = || state.allows(Spell::Cast).ok().and_then(|()| cast_plan(state, None).into_iter().next());
    match tip {
        Tip::Move | Tip::Alien(_) => true,
        Tip::RaiseGraves => state.tally.raised == 0 && state.ground.graves.iter().any(|grave| !grave.is_open),
        Tip::RaiseAlien => target()
            .is_some_and(|bolt| state.aliens.index_at(bolt.at).is_some() && bolt.rising.contains(&bolt.at)),
        Tip::RaiseCorpses => {
            let is_corpse = |at| state.ground.corpses.iter().any(|corpse| corpse.at == at);
            target().is_some_and(|bolt| bolt.rising.into_iter().filter(|&at| is_corpse(at)).count() > 1)
        }
        Tip::TakeSoul => state.ground.souls.iter().any(|soul| state.is_in_view(soul.at)),
        Tip::Spell(Spell::Heal) => {
            let has_room = state.vitals.health + state.spell(Spell::Heal).power <= state.full_health();
            let is_new = state.tally.killed && !state.tally.healed;
            has_room && is_new && !state.horde.is_empty() && state.allows(Spell::Heal).is_ok()
        }
        Tip::Spell(Spell::Burst) => state.allows(Spell::Burst).is_ok() && !burst_plan(state, None).is_empty(),
        Tip::Spell(spell) => state.allows(spell).is_ok(),
    }
}

fn is_followed(state: &State, tip: Tip, events: &[Event]) -> bool {
    let has_raised = events.iter().any(|event| matches!(event, Event::Raised(_)));
    match tip {
        Tip::Move => state.tally.steps >= state.rules.hints.steps_to_learn,
        Tip::RaiseGraves | Tip::RaiseAlien | Tip::RaiseCorpses => has_raised,
        Tip::TakeSoul => events.iter().any(|event| matches!(event, Event::SoulTaken(_))),
        Tip::Spell(spell) => state.spells.cooldown(spell) == Some(state.spell(spell).cooldown),
        Tip::Alien(_) => false,
    }
}
