//! The regions, and the aliens that are their own.

use kletka::{
    necro::{Activity, Difficulty, Kind, Mode, Pos, Region, Setup, THIRD_RULESET, Terms, World},
    rng::Seed,
};

use super::upgrades::with_new;
use crate::{add_zombie, root_zombies, until, wait};

pub fn in_region(region: Region) -> Terms {
    Terms { region, ..Terms::PLAIN }
}

/// A yard whose first alien is of a kind, and about to act.
fn against(kind: Kind, rows: &[&str]) -> World {
    let mut world = with_new(&[], rows);
    root_zombies(&mut world);
    let alien = &mut world.edit().aliens[0];
    (alien.kind, alien.health, alien.body.left) = (kind, THIRD_RULESET.alien(kind).health, 1);
    world
}

#[test]
fn each_of_three_regions_has_maps_a_hazard_and_two_kinds_of_alien_that_no_other_has() {
    let regions = THIRD_RULESET.regions;
    assert_eq!(regions.len(), 3);
    for row in regions {
        let others = || regions.iter().filter(|other| other.region != row.region);
        assert_eq!(
            row.troops.iter().filter(|kind| others().all(|other| !other.troops.contains(kind))).count(),
            2
        );
        let hazard = row.hazard.as_ref().unwrap().by;
        assert!(others().all(|other| other.hazard.as_ref().unwrap().by != hazard));
        for seed in 0..8 {
            let setup = Setup::run(Mode::Run, Seed(seed), Difficulty::Normal, in_region(row.region));
            assert!(others().all(|other| !other.maps.contains(&setup.source.name())));
            assert!(!setup.world().cast_plan(None).is_empty(), "graves lie in reach on {:?}", setup.source);
        }
    }
}

#[test]
fn every_attack_of_an_alien_is_marked_for_long_enough_to_be_dodged() {
    for &kind in THIRD_RULESET.regions.iter().flat_map(|region| region.troops) {
        assert!(THIRD_RULESET.alien(kind).aim >= 36, "{kind:?}");
    }
}

#[test]
fn a_leaper_jumps_over_the_horde_onto_its_mark() {
    let mut world = against(Kind::Leaper, &["N0ZZg"]);
    until(&mut world, |world| world.vitals.health < 100);
    assert_eq!((world.aliens[0].body.at, world.horde.len()), (Pos::new(1, 0), 2));
}

#[test]
fn a_lancer_runs_through_everyone_on_its_line() {
    let mut world = against(Kind::Lancer, &["0N0Zg"]);
    until(&mut world, |world| world.vitals.health < 100);
    assert!(world.aliens[0].body.at == Pos::new(0, 0) && world.horde[0].health < 30);
}

#[test]
fn a_raised_lancer_rams_too() {
    let mut world = with_new(&[], &["N00w00"]);
    add_zombie(&mut world, Pos::new(1, 0), Kind::Lancer);
    until(&mut world, |world| world.aliens[0].health < 80);
    assert_eq!((world.horde[0].body.at, world.horde[0].body.activity), (Pos::new(4, 0), Activity::Walk));
}

#[test]
fn a_bloater_bursts_into_skitters_of_its_own_side() {
    let mut world = with_new(&[], &["N0Zg000"]);
    world.edit().aliens[0].kind = Kind::Bloater;
    until(&mut world, |world| world.tally.kills == 1);
    assert_eq!(world.aliens.iter().filter(|alien| alien.kind == Kind::Skitter).count(), 3);
    let mut world = with_new(&[], &["N00Z000"]);
    (world.edit().horde[0].kind, world.edit().horde[0].health) = (Kind::Bloater, 0);
    world.step(None);
    assert_eq!(world.horde.iter().map(|zombie| zombie.kind).collect::<Vec<_>>(), [Kind::Skitter; 3]);
}

#[test]
fn a_mender_heals_its_own_side_within_its_reach() {
    let mut world = with_new(&[], &["NZZ000000gw000w"]);
    root_zombies(&mut world);
    let state = world.edit();
    (state.aliens[0].kind, state.horde[0].kind) = (Kind::Mender, Kind::Mender);
    (state.aliens[1].health, state.aliens[2].health, state.horde[1].health) = (1, 1, 1);
    wait(&mut world, 60);
    assert_eq!([world.aliens[1].health, world.aliens[2].health, world.horde[1].health], [11, 1, 6]);
}
