use kletka::necro::{Activity, Command::Move, Difficulty, Dir, Event, World};

use super::{lane, world};
use crate::{CAST, act, until, wait};

fn aims(world: &World) -> bool {
    world.aliens[0].body.activity == Activity::Aim
}

#[test]
fn each_kind_marks_strikes_and_rests_for_its_own_time() {
    for (start, cells, aim, damage, rest) in
        [("Ng", 1, 25, 15, 0), ("N00000s", 6, 50, 25, 50), ("Nw", 1, 50, 30, 50)]
    {
        let mut world = lane(start);
        until(&mut world, aims);
        assert_eq!(world.marked_by(&world.aliens[0]).len(), cells);
        assert_eq!(
            (until(&mut world, |world| world.vitals.health < 100), world.vitals.health),
            (aim, 100 - damage)
        );
        assert_eq!(until(&mut world, aims), rest);
    }
}

#[test]
fn a_marked_cell_can_be_left_in_time() {
    let mut world = lane("0Ng");
    until(&mut world, aims);
    act(&mut world, Move(Dir::Left));
    wait(&mut world, 15);
    assert_eq!(world.vitals.health, 100);
}

#[test]
fn a_shooter_kills_its_own_who_steps_into_the_line() {
    let mut world = lane("N00000s");
    until(&mut world, |world| aims(world) && world.aliens[0].body.left == 1);
    world.edit().aliens[1].body.at.x = 3;
    wait(&mut world, 1);
    assert_eq!((world.aliens.len(), world.ground.souls.len(), world.vitals.health), (1, 1, 100));
}

#[test]
fn a_wardens_shield_stops_a_bolt_only_from_the_front() {
    for facing in Dir::ALL {
        let mut world = lane("N0w");
        world.edit().aliens[0].body.facing = facing;
        world.step(Some(CAST));
        assert_eq!(world.horde.is_empty(), facing == Dir::Left);
    }
}

#[test]
fn a_squad_wakes_together_when_someone_comes_within_seven_by_path() {
    let awake = |world: &World| world.aliens.iter().filter(|alien| alien.awake).count();
    let mut open = lane("N0000000g00g");
    wait(&mut open, 100);
    assert_eq!(awake(&open), 0);
    act(&mut open, Move(Dir::Right));
    assert_eq!(awake(&open), 2);
    let mut walled = world(&["NXg", "0X0", "0X0", "0X0", "000"]);
    wait(&mut walled, 100);
    assert_eq!(awake(&walled), 0);
}

#[test]
fn an_alarm_wakes_the_nearest_squad_every_fifteen_seconds() {
    let mut world = lane(&format!("N{}g", "0".repeat(60)));
    assert_eq!(until(&mut world, |world| world.aliens[0].awake), 900);
    assert_eq!((world.aliens[1].awake, world.next_alarm()), (false, Some(900)));
    assert!(wait(&mut world, 900).contains(&Event::Alarm));
    assert_eq!(world.next_alarm(), None);
}

#[test]
fn frost_halves_the_aliens_speed() {
    let steps = [0, 600].map(|frost| {
        let mut world = lane("N00000g");
        world.edit().aliens.frost = frost;
        until(&mut world, |world| world.aliens[0].body.activity == Activity::Walk);
        world.aliens[0].body.length
    });
    assert_eq!(steps, [22, 44]);
}

#[test]
fn difficulty_changes_the_damage() {
    let health = Difficulty::ALL.map(|difficulty| {
        let mut world = lane("Ng");
        world.edit().difficulty = difficulty;
        until(&mut world, |world| world.vitals.health < 100);
        world.vitals.health
    });
    assert_eq!(health, [91, 85, 79]);
}
