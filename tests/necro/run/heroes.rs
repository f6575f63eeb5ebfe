//! Each necromancer's own rule.

use kletka::necro::{Command, Dir, Hero, Kind, Refusal, Spell, Terms, World};

use super::{later_upgrades::wound, run, step, upgrades::with_new};
use crate::{CAST, HEAL, act, refusal, root_zombies, spell, until, wait};

/// A yard that is part of a run on these terms. Its pods land too far off to matter for a few seconds.
pub fn on_terms(terms: impl Into<Terms>, rows: &[&str]) -> World {
    let mut world = with_new(&[], rows);
    world.edit().run = run().run;
    world.edit().terms = terms.into();
    world
}

#[test]
fn the_sextons_graves_fill_again_within_a_night() {
    let graves = [Hero::Necromancer, Hero::Witch].map(|hero| {
        let mut world = on_terms(hero, &["N0t"]);
        world.act(CAST).unwrap();
        world.edit().frame = 25 * 60 - 1;
        step(&mut world);
        world.ground.raisable().count()
    });
    assert_eq!(graves, [1, 0]);
}

#[test]
fn the_alchemist_bursts_for_nothing_and_his_zombies_rot() {
    let mut world = on_terms(Hero::Alchemist, &["NZ00000Zw"]);
    root_zombies(&mut world);
    spell(&mut world, Spell::Burst);
    assert_eq!((world.horde.len(), world.vitals.mana), (1, 100));
    wait(&mut world, 60);
    assert_eq!(world.horde[0].health, 29);
}

#[test]
fn the_witch_gains_mana_only_by_walking() {
    let mut world = on_terms(Hero::Witch, &["N000"]);
    world.edit().vitals.mana = 0;
    wait(&mut world, 30);
    assert_eq!(world.vitals.mana, 0);
    act(&mut world, Command::Move(Dir::Right));
    assert_eq!((world.vitals.mana, world.spell(Spell::GraveStep).cooldown), (2, 60));
}

#[test]
fn the_drummers_zombies_bite_double_near_him_and_half_elsewhere() {
    let wounds = ["N00Zw", "N000Zw"].map(|row| {
        let mut world = on_terms(Hero::Drummer, &[row]);
        until(&mut world, |world| wound(world) > 0);
        wound(&world)
    });
    assert_eq!(wounds, [20, 5]);
}

#[test]
fn the_countess_turns_mana_into_health_and_pays_for_spells_with_it() {
    let mut world = on_terms(Hero::Countess, &["N00g"]);
    world.edit().vitals.health = 50;
    world.act(CAST).unwrap();
    assert_eq!((world.vitals.health, world.vitals.mana), (50 + 25 - 5, 0));
    world.edit().vitals.health = 1;
    world.act(HEAL).unwrap();
    assert_eq!((world.vitals.health, refusal(&mut world, HEAL)), (31, Refusal::NotReady));
}

#[test]
fn the_reapers_cast_kills_and_the_corpse_lies_twice_as_long() {
    let mut world = on_terms(Hero::Reaper, &["N00m"]);
    world.act(CAST).unwrap();
    let corpse = world.ground.corpses[0];
    assert_eq!((world.horde.len(), corpse.kind, corpse.left), (0, Kind::Mortar, 1200));
}
