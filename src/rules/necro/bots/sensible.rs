//! The sensible bot's judgement.

use super::{best_step, fight_cells};
use crate::{
    necro::{
        Alien, Bonus, Build, Command, Dir, Phase, Pos, Quirk, Spell, Stat, Upgrade, Vitals, World,
        fight::targets::burst_plan, grid::FAR,
    },
    rng::Rng,
};

/// How often the bot takes a step at random, and how often it overlooks the marks or the chance of a spell.
const BLUNDER_PERCENT: u32 = 4;
const OVERSIGHT_PERCENT: u32 = 10;
/// The bot keeps this far from every alien, and stays this near to the fight.
const KEEP_OFF: i32 = 4;
const STAY_WITHIN: u16 = 5;
/// The bot goes this far for a soul, a bonus or the dead.
const DETOUR: u16 = 10;
const HEALS_BELOW: u16 = 60;
/// With this much mana the bot stops waiting for a pile.
const AMPLE_MANA: u16 = 70;
/// The damage for which the bot gives up three zombies.
const WORTH_A_BURST: u16 = 150;

/// The bot takes an evolution, or else a card that completes one, or else the first card of its build.
pub fn upgrade(world: &World, build: Build) -> Option<Upgrade> {
    let rules = &world.rules.upgrades;
    let has = |upgrade| world.upgrades.rank(upgrade) > 0;
    let completes = |card| !has(card) && rules.leads_to(card).is_some_and(|(_, partner)| has(partner));
    let cards = || world.upgrades.offer().iter().copied();
    (cards().find(|&card| rules.evolution(card).is_some()))
        .or_else(|| cards().find(|&card| completes(card)))
        .or_else(|| cards().find(|&card| rules.build_of(card) == Some(build)))
}

pub fn step(world: &World, rng: &mut Rng) -> Option<Dir> {
    if rng.percent(BLUNDER_PERCENT) {
        return best_step(world, rng, |at| i32::from(at == world.player.at));
    }
    let marks = if rng.percent(OVERSIGHT_PERCENT) { Vec::new() } else { world.marks() };
    let threats = world.aliens.iter().filter(|alien| alien.awake && !alien.kind.is_machine());
    let threat =
        world.map.distances(&threats.map(|alien| alien.body.at).collect::<Vec<_>>(), KEEP_OFF as u16);
    let detours = detours(world);
    let to_detour = world.map.distances(&detours, DETOUR);
    let to_fight = world.map.distances(&fight_cells(world), FAR);
    let has_detour = to_detour.to(world.player.at) != FAR;
    best_step(world, rng, |at| {
        let closeness = (KEEP_OFF - i32::from(threat.to(at))).max(0);
        let detour = if has_detour { to_detour.to(at).min(DETOUR + 1) } else { 0 };
        let straying = to_fight.to(at).max(STAY_WITHIN);
        let pull = 4 * i32::from(detour) + if has_detour { 2 } else { 6 } * i32::from(straying);
        100 * i32::from(marks.contains(&at))
            + 5 * i32::from(world.ground.is_mire(at))
            + 4 * closeness * closeness
            + pull
    })
}

/// The lanterns, the souls, the bonuses that are of use now, and the dead if the bot needs them and cannot see them.
fn detours(world: &World) -> Vec<Pos> {
    let rules = world.rules;
    let Vitals { health, mana, .. } = world.vitals;
    let useful = world.ground.bonuses.iter().filter(|pickup| match pickup.bonus {
        Bonus::Health => health + rules.bonuses.health <= world.full_health(),
        Bonus::Mana => mana + rules.bonuses.mana <= rules.player.mana,
        Bonus::Haste | Bonus::Frost => true,
        Bonus::Harvest => world.horde.len() >= world.horde_cap(),
    });
    let is_short =
        world.horde.len() < world.horde_cap() / 2 && mana >= AMPLE_MANA && world.cast_plan(None).is_empty();
    let dead = world.ground.raisable().filter(|_| is_short);
    let souls = world.ground.souls.iter().map(|soul| soul.at);
    let lanterns = world.ground.lanterns.iter().copied();
    useful.map(|pickup| pickup.at).chain(souls).chain(dead).chain(lanterns).collect()
}

pub fn spell(world: &World, rng: &mut Rng) -> Option<Command> {
    if rng.percent(OVERSIGHT_PERCENT) {
        return None;
    }
    let can = |spell| world.allows(spell).is_ok();
    if let Some(aim) = escape(world).filter(|_| can(Spell::GraveStep)) {
        return Some(Command::Use(Spell::GraveStep, Some(aim)));
    }
    let is_wanted = |spell: &Spell| {
        can(*spell)
            && match spell {
                Spell::Heal => world.vitals.health < HEALS_BELOW,
                Spell::Burst => wants_burst(world),
                Spell::Cast => wants_cast(world),
                _ => world.aliens.iter().any(|alien| world.is_in_view(alien.body.at)),
            }
    };
    [Spell::Heal, Spell::Burst, Spell::Cast, Spell::Charge]
        .into_iter()
        .find(is_wanted)
        .map(|spell| Command::Use(spell, None))
}

/// Where to dash when the bot stands on a mark and no step leads off the marks.
fn escape(world: &World) -> Option<Pos> {
    let here = world.player.at;
    let marks = world.marks();
    let is_safe = |at: &Pos| world.is_passable(*at) && !marks.contains(at);
    let range = world.spell(Spell::GraveStep).range;
    let is_trapped = marks.contains(&here) && !Dir::ALL.iter().any(|&dir| is_safe(&here.toward(dir)));
    let landing = |dir| world.map.line(here, dir, range).last().filter(is_safe);
    Dir::ALL.into_iter().find_map(landing).filter(|_| is_trapped)
}

fn wants_burst(world: &World) -> bool {
    let power = world.spell(Spell::Burst).power;
    let damage = |at: Pos| -> u32 {
        let near =
            world.aliens.iter().filter(|alien| at.is_within(world.stat(Stat::BlastRadius), alien.body.at));
        let worth = |alien: &Alien| match world.rules.weakness(alien.kind) {
            Some(weakness) if weakness.spell == Spell::Burst => WORTH_A_BURST / 2,
            _ => alien.health.min(power) / 2 + power / 4,
        };
        near.map(worth).map(u32::from).sum()
    };
    let pays_back = world.power(Upgrade::Miasma).or(world.power(Upgrade::FreshGraves)).is_some();
    let can_spare = 3 * world.horde.len() >= world.horde_cap() * if pays_back { 1 } else { 2 };
    !world.in_tractor_beam().is_empty()
        || (can_spare && burst_plan(world, None).into_iter().map(damage).sum::<u32>() >= WORTH_A_BURST.into())
}

fn wants_cast(world: &World) -> bool {
    let plan = world.cast_plan(None);
    let rising: usize = plan.iter().map(|bolt| bolt.rising.len()).sum();
    let is_pressed = world.aliens.iter().any(|alien| world.player.at.is_within(1, alien.body.at));
    let reserve = if world.phase() == Some(Phase::Abducting) { world.spell(Spell::Burst).cost } else { 0 };
    let can_pay = match world.blood_price(Spell::Cast) {
        Some(_) => world.vitals.health > HEALS_BELOW + 10,
        None => world.vitals.mana >= world.spell(Spell::Cast).cost + reserve,
    };
    let is_needed = rising > 0 && (is_pressed || world.horde.len() < world.horde_cap() / 3);
    let is_ample = match world.quirk(Quirk::Blood) {
        Some(_) => world.vitals.health + 10 >= world.full_health(),
        None => world.vitals.mana >= AMPLE_MANA,
    };
    can_pay && !plan.is_empty() && (rising >= 3 || is_needed || is_ample)
}
