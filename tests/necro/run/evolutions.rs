use kletka::necro::{
    Choice,
    Command::Choose,
    Event, Kind, Spell, THIRD_RULESET,
    Upgrade::{self, *},
    Upgrades, World,
};

use super::{
    later_upgrades::{power, wound},
    offers::pay,
    run_by,
    upgrades::with_new,
};
use crate::{spell, until, wait};

/// A yard in which an evolution has just been chosen.
fn evolved(evolution: Upgrade, rows: &[&str]) -> World {
    let mut world = with_new(&THIRD_RULESET.upgrades.evolution(evolution).unwrap().parents, rows);
    world.edit().upgrades.set_offer(vec![evolution]);
    world.act(Choose(Choice::Upgrade(evolution))).unwrap();
    world
}

#[test]
fn eight_evolutions_each_join_two_builds_and_are_offered_once_both_parents_are_held() {
    let rules = &THIRD_RULESET.upgrades;
    assert_eq!(rules.evolutions.len(), 8);
    for row in rules.evolutions {
        let [first, second] = row.parents;
        assert_ne!(rules.build_of(first), rules.build_of(second));
        assert_eq!(
            rules.leads_to(first).map(|(found, partner)| (found.upgrade, partner)),
            Some((row.upgrade, second))
        );
        let is_offered = |taken: &[Upgrade]| {
            let mut world = run_by(&THIRD_RULESET);
            world.edit().upgrades = Upgrades::new(taken.to_vec(), Vec::new());
            pay(&mut world);
            assert_eq!(world.upgrades.offer().len(), 3);
            world.upgrades.offer().contains(&row.upgrade)
        };
        assert_eq!(
            [&[first][..], &[first, second], &[first, second, row.upgrade]].map(is_offered),
            [false, true, false]
        );
    }
}

#[test]
fn under_the_black_death_a_fallen_zombie_poisons_and_the_poisoned_rise() {
    let mut world = evolved(BlackDeath, &["N00Zg"]);
    world.edit().horde[0].health = 0;
    wait(&mut world, 190);
    assert_eq!((world.aliens.len(), world.horde.len()), (1, 1));
}

#[test]
fn a_crawler_rises_as_a_sapper_and_blows_itself_up() {
    let mut world = evolved(Sappers, &["N0Z00000w"]);
    world.edit().upgrades.take(Crawlers);
    world.edit().horde[0].health = 0;
    world.step(None);
    assert_eq!(world.horde[0].kind, Kind::Sapper);
    until(&mut world, |world| world.horde.is_empty());
    assert_eq!(wound(&world), 5 + power(Sappers) + power(Volatile));
}

#[test]
fn a_giant_becomes_a_juggernaut_whose_blow_explodes() {
    let mut world = evolved(Juggernaut, &["N0ZZZ00000w", "00ZZ0000000"]);
    until(&mut world, |world| world.horde.len() == 1);
    assert_eq!(world.horde[0].kind, Kind::Juggernaut);
    spell(&mut world, Spell::Charge);
    until(&mut world, |world| wound(world) > 0);
    assert_eq!(wound(&world), 30 + power(Juggernaut) * (100 + power(Powder)) / 100);
}

#[test]
fn a_comet_explodes_on_those_beyond_its_orbit() {
    let mut world = evolved(Comets, &["N0w0w"]);
    wait(&mut world, 60);
    assert_eq!(80 - world.aliens[1].health, power(Comets));
}

#[test]
fn a_storm_casts_for_nothing() {
    let mut world = evolved(Storm, &["N00g"]);
    wait(&mut world, 60 * u32::from(power(Storm)));
    assert_eq!((world.horde.len(), world.vitals.mana), (1, 100));
}

#[test]
fn vampires_heal_the_necromancer_with_each_kill() {
    let mut world = evolved(Vampires, &["N0Zg"]);
    world.edit().vitals.health = 50;
    until(&mut world, |world| world.tally.kills == 1);
    assert_eq!(world.vitals.health, 50 + power(Vampires));
}

#[test]
fn a_stampede_tramples_before_it_bites() {
    let mut world = evolved(Stampede, &["NZ0000w"]);
    let events = [spell(&mut world, Spell::Charge), wait(&mut world, 45)].concat();
    assert!(events.iter().any(|event| matches!(event, Event::Trampled(_))));
    assert_eq!(wound(&world), power(Stampede));
}

#[test]
fn plain_zombies_become_archers_who_shoot_from_afar() {
    let mut world = evolved(Archers, &["NZ000w"]);
    until(&mut world, |world| wound(world) > 0);
    assert_eq!((world.horde[0].kind, world.horde[0].body.at.x), (Kind::Archer, 1));
}
