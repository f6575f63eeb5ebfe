//! The borer and the tripod.

use kletka::necro::{Body, Dir, Ending, Event, Kind, Objective, Phase, Region, Shape, THIRD_RULESET, World};

use super::{outlive, run_by, step};
use crate::CAST;

/// A run whose boss has just come.
pub fn under_boss(region: Region) -> World {
    let mut world = run_by(&THIRD_RULESET);
    world.edit().terms.region = region;
    world.edit().run.as_mut().unwrap().night = 4;
    while world.boss.is_none() {
        world.edit().aliens.retain(|_| false);
        world.edit().vitals.invulnerable = 2;
        step(&mut world);
    }
    world
}

fn in_phase(phase: Phase) -> impl Fn(&World) -> bool {
    move |world| world.phase() == Some(phase)
}

fn destroy(world: &mut World, kind: Kind) {
    world.edit().aliens.retain(|alien| alien.kind != kind);
    step(world);
}

fn go_to_the_wreck(world: &mut World) {
    assert_eq!(world.objective(), Objective::RaiseWreck);
    world.edit().aliens.retain(|_| false);
    world.edit().horde.retain(|_| false);
    world.edit().player = Body::new(0, world.boss.unwrap().at, Dir::Up);
}

pub fn raise_the_wreck(world: &mut World) {
    go_to_the_wreck(world);
    world.act(CAST).unwrap();
    assert_eq!(world.ending(), Some(Ending::Won));
}

pub fn before_the_last_cast() -> World {
    let mut world = past_the_borer();
    go_to_the_wreck(&mut world);
    world
}

/// A run in the marsh whose borer has just been broken.
pub fn past_the_borer() -> World {
    let mut world = under_boss(Region::Marsh);
    outlive(&mut world, in_phase(Phase::Surfaced));
    destroy(&mut world, Kind::Borer);
    world
}

#[test]
fn the_borer_digs_to_the_necromancer_marks_his_place_and_bursts_up_there() {
    let mut world = under_boss(Region::Marsh);
    outlive(&mut world, |world| world.hazards.strikes.iter().any(|strike| strike.by == Kind::Borer));
    assert!(world.dangers().threats.len() > 20 && world.aliens.iter().all(|alien| alien.kind != Kind::Borer));
    let events = outlive(&mut world, in_phase(Phase::Surfaced));
    assert!(events.contains(&Event::Struck(world.player.at, Kind::Borer)));
    assert_eq!(world.objective(), Objective::BreakBorer { left: 100 });
}

#[test]
fn the_borer_keeps_its_wounds_through_a_dive_and_cracks_lines_when_half_is_gone() {
    let mut world = under_boss(Region::Marsh);
    outlive(&mut world, in_phase(Phase::Surfaced));
    world.edit().aliens.last_mut().unwrap().health = world.alien_health(Kind::Borer) / 4;
    outlive(&mut world, in_phase(Phase::Burrowing));
    outlive(&mut world, in_phase(Phase::Surfaced));
    assert!(matches!(world.objective(), Objective::BreakBorer { left: 1..=25 }));
    outlive(&mut world, |world| {
        world.hazards.strikes.iter().any(|strike| matches!(strike.shape, Shape::Row(_)))
    });
}

#[test]
fn the_broken_borer_is_raised_by_the_last_cast() {
    raise_the_wreck(&mut past_the_borer());
}

#[test]
fn the_tripod_stamps_on_the_necromancer_falls_with_its_last_leg_and_is_raised_once_its_hood_is_broken() {
    let mut world = under_boss(Region::Abbey);
    assert_eq!(world.objective(), Objective::BreakLegs { broken: 0, of: 3 });
    outlive(&mut world, |world| world.hazards.strikes.iter().any(|strike| strike.by == Kind::Tripod));
    assert!(!world.dangers().threats.is_empty());
    outlive(&mut world, |world| world.goal_cells().iter().any(|leg| leg.is_within(2, world.player.at)));
    destroy(&mut world, Kind::Leg);
    assert_eq!(world.objective(), Objective::BurstHood { left: 100 });
    outlive(&mut world, |world| {
        world.hazards.strikes.iter().any(|strike| matches!(strike.shape, Shape::Ring(_)))
    });
    destroy(&mut world, Kind::Hood);
    raise_the_wreck(&mut world);
}
