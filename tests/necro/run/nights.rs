use kletka::necro::{Command, Ending, Event, Kind, Objective, Pos, Spell, World};

use super::{after_nights, finish_night, outlive, run, step, strike_down};
use crate::{CAST, RULES, add_zombie, root_aliens, wait};

fn keep_first_aliens(world: &mut World, count: usize) {
    let mut places = 0..;
    world.edit().aliens.retain(|_| places.next() < Some(count));
}

fn has(kind: Kind) -> impl Fn(&World) -> bool {
    move |world| world.aliens.iter().any(|alien| alien.kind == kind)
}

#[test]
fn a_run_begins_alone_and_an_alien_is_in_sight_within_two_seconds() {
    let mut world = run();
    assert_eq!((world.aliens.len(), world.horde.len(), world.ending()), (0, 0, None));
    wait(&mut world, 120);
    assert!(world.aliens.iter().any(|alien| world.is_in_view(alien.body.at)));
}

#[test]
fn pods_land_every_few_seconds_in_growing_waves() {
    let mut world = run();
    let mut waves = Vec::new();
    while world.nights_outlived() == 0 {
        // The pods keep their own pace while there are aliens enough in view.
        keep_first_aliens(&mut world, 10);
        world.edit().vitals.invulnerable = 2;
        step(&mut world);
        waves.extend(
            world
                .aliens
                .pods()
                .iter()
                .filter(|pod| pod.left == 1 && pod.kind == Kind::Grunt)
                .map(|pod| pod.count + pod.grunts),
        );
    }
    assert!(waves.len() >= 10 && waves.is_sorted() && waves.first() < waves.last(), "{waves:?}");
    assert_eq!(world.frame, 6000);
}

#[test]
fn the_nights_differ_and_the_cap_grows_by_six_with_each() {
    let mut world = run();
    let nights = [(); 5].map(|()| {
        let start = (world.objective(), world.horde_cap());
        finish_night(&mut world);
        start
    });
    let expected = [
        (Objective::Survive { frames: 6000 }, 12),
        (Objective::BreakBeacons { broken: 0, of: 3 }, 18),
        (Objective::DefendCrypt { frames: 6000 }, 24),
        (Objective::AwaitCaptain { frames: 3000 }, 30),
        (Objective::Survive { frames: 6000 }, 36),
    ];
    assert_eq!(nights, expected);
}

#[test]
fn charge_burst_and_grave_step_come_on_the_first_three_nights() {
    let known =
        [0, 1, 2, 3].map(|nights| after_nights(nights).spells.known().last().map(|known| known.spell));
    assert_eq!(known, [Spell::Heal, Spell::Charge, Spell::Burst, Spell::GraveStep].map(Some));
}

#[test]
fn each_new_kind_first_lands_alone() {
    let mut world = run();
    let mut met = vec![Kind::Grunt];
    while world.nights_outlived() < 5 {
        for pod in world.aliens.pods().iter().filter(|pod| RULES.is_troop(pod.kind)) {
            if !met.contains(&pod.kind) {
                assert_eq!((pod.count, pod.grunts), (if pod.kind == Kind::Skitter { 6 } else { 1 }, 0));
                met.push(pod.kind);
            }
        }
        world.edit().aliens.retain(|alien| !RULES.is_troop(alien.kind));
        world.edit().vitals.invulnerable = 2;
        match world.aliens.first() {
            Some(&quarry) => strike_down(&mut world, quarry.kind),
            None => _ = step(&mut world),
        }
    }
    assert_eq!(met, RULES.regions[0].troops);
}

#[test]
fn at_dawn_the_aliens_fall_the_graves_close_and_the_horde_carries_over() {
    let mut world = run();
    world.step(Some(CAST));
    assert!(world.ground.graves[0].is_open);
    outlive(&mut world, |world| world.run.unwrap().clock == 5999);
    world.edit().horde.retain(|_| false);
    keep_first_aliens(&mut world, 3);
    root_aliens(&mut world);
    add_zombie(&mut world, Pos::new(0, 0), Kind::Warden);
    world.edit().vitals.health = 50;
    assert!(world.step(None).events.contains(&Event::Dawn));
    assert_eq!((world.aliens.len(), world.ground.souls.len(), world.ground.graves[0].is_open), (0, 0, false));
    assert_eq!((world.horde[0].kind, world.vitals.health), (Kind::Warden, 75));
}

#[test]
fn the_second_night_lasts_until_every_beacon_is_broken() {
    let mut world = after_nights(1);
    outlive(&mut world, |world| world.run.unwrap().clock == 9000);
    assert_eq!(world.goal_cells().len(), 3);
    for broken in 0..3 {
        assert_eq!(world.objective(), Objective::BreakBeacons { broken, of: 3 });
        strike_down(&mut world, Kind::Beacon);
    }
    assert_eq!(world.nights_outlived(), 2);
}

#[test]
fn the_third_night_is_lost_if_the_crypt_falls() {
    let mut world = after_nights(2);
    outlive(&mut world, |world| world.crypt.unwrap().health == 0);
    assert_eq!(
        (world.ending(), world.killer.is_some(), world.vitals.health),
        (Some(Ending::Lost), true, 100)
    );
}

#[test]
fn the_captain_flees_when_he_is_hurt_and_his_death_ends_the_fourth_night() {
    let mut world = after_nights(3);
    outlive(&mut world, has(Kind::Captain));
    world.edit().aliens.retain(|alien| alien.kind == Kind::Captain);
    world.edit().aliens[0].health = 2 * world.alien_health(Kind::Captain) / 3 + 5;
    world.edit().aliens[0].body.at = world.player.at.moved(3, 0);
    world.edit().upgrades.set_offer(Vec::new());
    world.step(Some(Command::Use(Spell::Cast, Some(world.aliens[0].body.at))));
    assert!(world.aliens[0].body.at.distance(world.player.at) >= 12 && !world.aliens[0].awake);
    strike_down(&mut world, Kind::Captain);
    assert_eq!(world.nights_outlived(), 4);
    assert!(world.ground.corpses.iter().any(|corpse| corpse.kind == Kind::Captain));
}
