use kletka::necro::{Activity, Ending, Event, Kind, Objective, Phase, Spell, World};

use super::{after_nights, outlive, step, strike_down};
use crate::{RULES, add_zombie, root_zombies, spell};

fn pylons() -> World {
    let mut world = after_nights(5);
    outlive(&mut world, |world| world.goal_cells().len() == 4);
    world
}

fn abducting() -> World {
    let mut world = pylons();
    for _ in 0..4 {
        strike_down(&mut world, Kind::Pylon);
    }
    world
}

/// Puts three zombies under the saucer, with nobody to fight, until it has lifted them.
fn feed(world: &mut World) {
    while world.in_tractor_beam().is_empty() {
        world.edit().aliens.retain(|_| false);
        world.edit().horde.retain(|_| false);
        for x in -1..=1 {
            add_zombie(world, world.player.at.moved(x, -1), Kind::Grunt);
        }
        root_zombies(world);
        step(world);
    }
}

fn wreck() -> World {
    let mut world = abducting();
    while world.phase() == Some(Phase::Abducting) {
        feed(&mut world);
        spell(&mut world, Spell::Burst);
    }
    world
}

#[test]
fn after_five_nights_the_saucer_sweeps_a_marked_beam_all_the_way_round() {
    let mut world = pylons();
    assert_eq!((world.objective(), world.horde_cap()), (Objective::BreakPylons { broken: 0, of: 4 }, 42));
    let centre = world.boss.unwrap().at;
    let mut ends = Vec::new();
    for _ in 0..24 {
        let marked = world.swept_cells();
        let events = outlive(&mut world, |world| world.swept_cells() != marked);
        assert!(events.contains(&Event::Beam { from: centre, to: marked[marked.len() - 1] }));
        assert_eq!(world.boss.unwrap().clock % 36, 0);
        ends.push(marked[marked.len() - 1]);
    }
    ends.sort();
    ends.dedup();
    assert_eq!(ends.len(), 24);
}

#[test]
fn the_beam_burns_whoever_stays_on_its_mark() {
    let mut world = pylons();
    world.edit().aliens.retain(|alien| alien.kind == Kind::Pylon);
    world.edit().player.at = world.swept_cells()[1];
    world.edit().vitals.health = 1;
    for _ in 0..36 {
        step(&mut world);
    }
    assert_eq!((world.ending(), world.killer), (Some(Ending::Lost), Some(Kind::Saucer)));
}

#[test]
fn with_its_pylons_broken_it_abducts_zombies_and_only_bursting_them_hurts_it() {
    let mut world = abducting();
    let of = RULES.saucer.hull;
    feed(&mut world);
    assert!(world.horde.iter().all(|zombie| zombie.body.activity == Activity::Lifted));
    outlive(&mut world, |world| world.horde.is_empty());
    assert_eq!(world.objective(), Objective::GroundSaucer { burst: 0, of });
    feed(&mut world);
    spell(&mut world, Spell::Burst);
    assert_eq!(world.objective(), Objective::GroundSaucer { burst: 3, of });
}

#[test]
fn its_crew_fights_from_the_wreck_and_the_last_cast_raises_the_saucer_itself() {
    let mut world = wreck();
    let mut captains = 0;
    while world.phase() == Some(Phase::Wreck) {
        captains += world.aliens.iter().filter(|alien| alien.kind == Kind::Captain).count();
        world.edit().aliens.retain(|_| false);
        step(&mut world);
    }
    assert_eq!((captains, world.objective(), world.ending()), (3, Objective::RaiseWreck, None));
    assert!(spell(&mut world, Spell::Cast).contains(&Event::Boss(Phase::Raised)));
    assert_eq!(world.ending(), Some(Ending::Won));
}
