use kletka::necro::{Activity, Command::Move, Dir, Ending, Pos, Refusal, World};

use super::{lane, world};
use crate::{CAST, HEAL, act, refusal, until, wait};

#[test]
fn a_step_takes_twenty_frames_and_a_wall_stops_it() {
    let mut world = lane("XN0");
    assert_eq!((world.vitals.health, world.vitals.mana), (100, 75));
    act(&mut world, Move(Dir::Left));
    assert_eq!(world.player.at, Pos::new(1, 0));
    assert_eq!((act(&mut world, Move(Dir::Right)), world.player.at), (20, Pos::new(2, 0)));
}

#[test]
fn a_bolt_raises_the_first_alien_within_three_cells_and_costs_mana_hit_or_miss() {
    for (start, zombies) in [("N00gg", 1), ("N000g", 0)] {
        let mut world = lane(start);
        assert_eq!(act(&mut world, CAST), 20);
        assert_eq!((world.horde.len(), world.vitals.mana, world.ground.souls.len()), (zombies, 50, 0));
    }
}

#[test]
fn a_bolt_passes_zombies_but_not_walls() {
    let mut open = lane("Ng0g");
    open.step(Some(CAST));
    assert_eq!(open.cast_plan(None)[0].at, Pos::new(3, 0));
    let mut walled = world(&["NXg", "000"]);
    walled.step(Some(CAST));
    assert!(walled.horde.is_empty());
}

#[test]
fn healing_gives_35_after_standing_for_50() {
    let mut world = lane("N");
    assert_eq!(refusal(&mut world, HEAL), Refusal::Unhurt);
    world.edit().vitals.health = 50;
    assert_eq!((act(&mut world, HEAL), world.vitals.health, world.vitals.mana), (50, 50, 45));
    wait(&mut world, 1);
    assert_eq!(world.vitals.health, 85);
}

#[test]
fn mana_comes_back_at_four_a_second_up_to_one_cast() {
    let mut world = lane("N");
    world.edit().vitals.mana = 0;
    assert_eq!(refusal(&mut world, CAST), Refusal::NoMana);
    wait(&mut world, 60);
    assert_eq!(world.vitals.mana, 4);
    wait(&mut world, 600);
    assert_eq!(world.vitals.mana, 25);
}

#[test]
fn walking_into_an_alien_hurts_and_into_a_zombie_swaps() {
    let mut world = lane("Ng");
    act(&mut world, Move(Dir::Right));
    assert_eq!((world.vitals.health, world.player.at.x), (90, 0));
    act(&mut world, CAST);
    act(&mut world, Move(Dir::Right));
    assert_eq!((world.player.at.x, world.horde[0].body.at.x), (1, 0));
}

fn bitten() -> World {
    let mut world = lane("Ngg");
    world.step(Some(CAST));
    assert_eq!(until(&mut world, |world| world.horde[0].body.activity == Activity::Bite), 24);
    assert_eq!(until(&mut world, |world| world.aliens.len() == 1), 25);
    world
}

#[test]
fn a_bite_kills_costs_the_zombie_ten_and_leaves_a_soul_worth_ten() {
    let mut world = bitten();
    assert!([30, 15].contains(&world.horde[0].health), "the grunt may have struck once");
    for _ in 0..2 {
        act(&mut world, Move(Dir::Right));
    }
    assert_eq!((world.vitals.mana, world.ground.souls.len()), (60, 0));
}

#[test]
fn a_soul_fades_in_ten_seconds() {
    assert_eq!(until(&mut bitten(), |world| world.ground.souls.is_empty()), 600);
}

#[test]
fn a_zombie_follows_at_two_and_rots() {
    let mut world = lane("Ng");
    act(&mut world, CAST);
    for _ in 0..8 {
        act(&mut world, Move(Dir::Right));
    }
    wait(&mut world, 120);
    assert_eq!((world.horde[0].body.at.distance(world.player.at), world.horde[0].health), (2, 35));
}

#[test]
fn each_bonus_does_its_job() {
    let mut world = lane("N+*>~");
    world.edit().vitals.health = 50;
    world.edit().vitals.mana = 30;
    let steps = [(); 4].map(|()| act(&mut world, Move(Dir::Right)));
    assert_eq!(
        (steps, world.vitals.health, world.vitals.mana, world.ground.bonuses.len()),
        ([20, 20, 20, 12], 90, 80, 0)
    );
    until(&mut world, |world| world.vitals.haste == 0);
    assert_eq!((world.frame, world.aliens.frost), (641, 20));
}

#[test]
fn a_harvest_bursts_the_weaker_half() {
    let mut world = world(&["!N0gg0g00g"]);
    for (alien, squad) in world.edit().aliens.iter_mut().zip(1..) {
        alien.squad = squad;
        alien.awake = true;
        alien.body.left = 500;
        alien.body.length = 500;
    }
    for _ in 0..2 {
        act(&mut world, CAST);
    }
    world.edit().horde[1].health = 5;
    world.step(Some(Move(Dir::Left)));
    assert_eq!(
        (world.horde.len(), world.aliens.len(), world.ground.souls.len(), world.vitals.mana),
        (1, 1, 1, 50)
    );
}

#[test]
fn the_last_alien_wins_it_and_a_tie_is_a_loss() {
    let mut world = world(&["Ng"]);
    world.step(Some(CAST));
    assert_eq!((world.ending(), world.tally.raised), (Some(Ending::Won), 1));
    world.edit().vitals.health = 0;
    assert_eq!(world.ending(), Some(Ending::Lost));
}
