use kletka::necro::{Activity, Command::Move, Dir, Event, Kind, Pos, World};

use crate::{act, add_zombie, root_aliens, until, wait, yard};

/// A zombie has just killed a grunt, five cells from the player.
fn bitten() -> World {
    let mut world = yard(&["N000Zg"]);
    root_aliens(&mut world);
    assert_eq!(until(&mut world, |world| world.aliens[0].health == 10), 31);
    assert_eq!(until(&mut world, |world| world.aliens.len() == 1), 30);
    world
}

#[test]
fn a_zombie_bites_for_10_every_30_and_does_not_rot() {
    let mut world = bitten();
    wait(&mut world, 300);
    assert_eq!(world.horde[0].health, 30);
}

#[test]
fn a_killed_alien_leaves_a_corpse_for_ten_seconds() {
    let mut world = bitten();
    assert_eq!((world.ground.corpses[0].at.x, world.ground.corpses[0].kind), (5, Kind::Grunt));
    assert_eq!(until(&mut world, |world| world.ground.corpses.is_empty()), 600);
}

#[test]
fn a_soul_flies_to_the_player_from_three_cells_and_gives_three_mana() {
    let mut world = bitten();
    act(&mut world, Move(Dir::Right));
    world.edit().vitals.mana = 0;
    assert_eq!(world.ground.souls.len(), 1);
    assert!(world.step(Some(Move(Dir::Right))).events.contains(&Event::SoulTaken(Pos::new(5, 0))));
    assert_eq!((world.vitals.mana, world.ground.souls.len()), (3, 0));
}

#[test]
fn a_raised_shooter_shoots_through_a_line() {
    let mut world = yard(&["N0000gg"]);
    add_zombie(&mut world, Pos::new(1, 0), Kind::Shooter);
    root_aliens(&mut world);
    until(&mut world, |world| world.aliens[0].health < 20);
    assert_eq!((world.aliens[1].health, world.horde[0].body.at.x), (10, 1));
}

#[test]
fn a_raised_mortar_shells_a_clump_and_a_raised_abductor_stuns() {
    let mut world = yard(&["N0000gg", "00000gg"]);
    add_zombie(&mut world, Pos::new(1, 0), Kind::Mortar);
    root_aliens(&mut world);
    until(&mut world, |world| world.aliens[0].health < 20);
    assert!(world.aliens[..4].iter().all(|alien| alien.health < 20));
    let mut world = yard(&["N000w"]);
    add_zombie(&mut world, Pos::new(1, 0), Kind::Abductor);
    until(&mut world, |world| world.aliens[0].health < 80);
    assert_eq!(world.aliens[0].body.activity, Activity::Stunned);
}

#[test]
fn the_horde_hurries_to_keep_up_with_a_running_necromancer() {
    let mut world = yard(&["ZZ00", "ZZ0N", "ZZ00"]);
    for _ in 0..40 {
        act(&mut world, Move(Dir::Right));
    }
    assert!(world.horde.iter().all(|zombie| zombie.body.at.distance(world.player.at) <= 9));
}

#[test]
fn idle_zombies_leave_a_ring_free_around_the_necromancer() {
    let mut world = yard(&["0000000", "0000000", "00ZZZ00", "00ZNZ00", "00ZZZ00", "0000000", "0000000"]);
    wait(&mut world, 120);
    assert!(world.horde.iter().all(|zombie| !world.player.at.is_within(1, zombie.body.at)));
}

#[test]
fn the_horde_closes_in_on_an_alien_from_all_sides() {
    let mut world = yard(&["0000000", "0ZZZ000", "NZZ00w0", "0ZZZ000", "0000000"]);
    root_aliens(&mut world);
    world.edit().aliens[0].health = 2000;
    wait(&mut world, 400);
    let biting = world.horde.iter().filter(|zombie| zombie.body.activity == Activity::Bite);
    assert_eq!(biting.count(), 8);
}
