use kletka::necro::{
    Activity, Bolt,
    Command::{Move, Use},
    Dir, Event, Kind, Pos, Refusal, Spell,
};

use crate::{CAST, act, lane, root_aliens, root_zombies, spell, until, wait, yard};

fn refused(refusal: Refusal) -> [Event; 1] {
    [Event::Refused(refusal)]
}

#[test]
fn a_step_takes_eleven_frames_an_alien_only_blocks_and_a_zombie_swaps() {
    let mut world = yard(&["gNZ"]);
    root_aliens(&mut world);
    act(&mut world, Move(Dir::Left));
    assert_eq!((world.player.at.x, world.health), (1, 100));
    root_zombies(&mut world);
    world.zombies[0].body.at.x = 2;
    assert_eq!(act(&mut world, Move(Dir::Right)), 11);
    assert_eq!((world.player.at.x, world.zombies[0].body.at.x), (2, 1));
}

#[test]
fn mana_comes_back_at_five_a_second_up_to_a_hundred() {
    let mut world = lane("N");
    world.mana = 0;
    wait(&mut world, 60);
    assert_eq!(world.mana, 5);
    wait(&mut world, 1200);
    assert_eq!(world.mana, 100);
}

#[test]
fn a_cast_raises_its_target_and_every_corpse_and_grave_next_to_it_each_of_its_own_kind() {
    let mut world = yard(&["00000C00", "N000tm0C", "000000C0"]);
    let rising = [(5, 1), (5, 0), (6, 2), (4, 1)].map(|(x, y)| Pos::new(x, y)).to_vec();
    assert_eq!(world.cast_plan(None), [Bolt { at: Pos::new(5, 1), rising }]);
    world.step(Some(CAST));
    let kinds: Vec<_> = world.zombies.iter().map(|zombie| zombie.kind).collect();
    assert_eq!(kinds, [Kind::Mortar, Kind::Shooter, Kind::Shooter, Kind::Villager]);
    assert_eq!(
        (world.mana, world.corpses.len(), world.graves[0].is_open, world.souls.len()),
        (80, 1, true, 0)
    );
}

#[test]
fn a_cast_with_no_target_within_six_cells_and_in_sight_costs_nothing() {
    for rows in [&["N000000g"][..], &["NXg", "000"]] {
        let mut world = yard(rows);
        assert_eq!((spell(&mut world, Spell::Cast), world.mana), (refused(Refusal::NoTarget).to_vec(), 100));
    }
    assert_eq!(yard(&["N00000g"]).cast_plan(None).len(), 1);
}

#[test]
fn the_aim_picks_the_target_and_otherwise_the_largest_pile_is_taken() {
    let world = yard(&["g000N00CC"]);
    let target = |aim| world.cast_plan(aim)[0].at.x;
    assert_eq!([None, Some(Pos::new(1, 0)), Some(Pos::new(40, 0))].map(target), [7, 0, 7]);
}

#[test]
fn he_casts_while_he_walks_but_no_more_often_than_every_18_frames() {
    let mut world = yard(&["N00t00t"]);
    world.step(Some(Move(Dir::Right)));
    world.step(Some(CAST));
    assert_eq!((world.zombies.len(), world.player.activity), (1, Activity::Walk));
    wait(&mut world, 16);
    assert_eq!(spell(&mut world, Spell::Cast), refused(Refusal::NotReady));
    world.step(Some(CAST));
    assert_eq!(world.zombies.len(), 2);
}

#[test]
fn a_full_horde_leaves_the_dead_alone_and_a_raised_alien_takes_the_weakest_ones_place() {
    let mut world = yard(&["ZZZZZZ0", "ZZZZZZ0", "N000Ct0"]);
    assert_eq!((world.horde_cap(), world.cast_plan(None)), (12, vec![]));
    let mut with_alien = yard(&["ZZZZZZ0", "ZZZZZZ0", "N000Cs0"]);
    with_alien.zombies[3].health = 5;
    with_alien.step(Some(CAST));
    assert_eq!((with_alien.zombies.len(), with_alien.corpses.len()), (12, 1));
    assert!(with_alien.zombies.iter().all(|zombie| zombie.health == 30));
    world.zombies.pop();
    assert_eq!(world.cast_plan(None)[0].rising.len(), 1);
}

#[test]
fn heal_eats_the_weakest_zombie_for_30_at_once_and_gives_15_without_one() {
    let mut world = yard(&["N0Z0Z"]);
    assert_eq!(spell(&mut world, Spell::Heal), refused(Refusal::Unhurt));
    world.health = 10;
    world.zombies[1].health = 7;
    spell(&mut world, Spell::Heal);
    assert_eq!((world.health, world.mana, world.zombies.len(), world.zombies[0].health), (40, 80, 1, 30));
    world.zombies.clear();
    wait(&mut world, 30);
    spell(&mut world, Spell::Heal);
    assert_eq!(world.health, 55);
}

#[test]
fn a_charge_rushes_the_horde_to_a_place_at_double_speed_every_four_seconds() {
    let mut world = yard(&["N0Z"]);
    world.step(Some(Use(Spell::Charge, Some(Pos::new(10, 0)))));
    assert_eq!(until(&mut world, |world| world.zombies[0].body.at.x == 8), 5 * 11);
    until(&mut world, |world| world.allows(Spell::Charge).is_ok());
    assert_eq!((world.frame, world.charge), (241, None));
    assert_eq!(spell(&mut lane("N"), Spell::Charge), refused(Refusal::NoZombies));
}

#[test]
fn a_burst_explodes_the_three_zombies_nearest_its_target_for_40_within_two_cells() {
    let mut world = yard(&["NZ00ZZ0w00w", "00000ZZ0000"]);
    root_aliens(&mut world);
    world.aliens[0].health = 200;
    spell(&mut world, Spell::Burst);
    let left: Vec<_> = world.zombies.iter().map(|zombie| zombie.body.behind.x).collect();
    assert_eq!((left, world.mana, world.health), (vec![1, 4], 85, 100));
    assert_eq!([world.aliens[0].health, world.aliens[1].health], [80, 80]);
}

#[test]
fn a_burst_that_would_hurt_nobody_costs_nothing() {
    let mut world = yard(&["NZ000g"]);
    assert_eq!(
        (spell(&mut world, Spell::Burst), world.zombies.len()),
        (refused(Refusal::NobodyToBurst).to_vec(), 1)
    );
}

#[test]
fn a_grave_step_dashes_three_cells_through_aliens_unhurt_every_three_seconds() {
    let mut world = yard(&["Ngg"]);
    until(&mut world, |world| {
        world.aliens[0].body.activity == Activity::Aim && world.aliens[0].body.left == 5
    });
    world.aliens[0].aim = Pos::new(3, 0);
    spell(&mut world, Spell::GraveStep);
    wait(&mut world, 14);
    assert_eq!((world.player.at.x, world.health, world.unhurt), (3, 100, 1));
    assert_eq!(world.cooldown(Spell::GraveStep), Some(180 - 14));
    assert_eq!(spell(&mut yard(&["NX0", "000"]), Spell::GraveStep), refused(Refusal::NoRoom));
}

#[test]
fn an_aim_far_off_the_map_does_no_harm() {
    for spell in Spell::ALL {
        let mut world = yard(&["N0Zg"]);
        world.step(Some(Use(spell, Some(Pos::new(i16::MIN, i16::MAX)))));
        assert_eq!(world.check(), Ok(()));
    }
}

#[test]
fn each_bonus_does_its_job() {
    let mut world = lane("N+*>~");
    world.health = 50;
    world.mana = 30;
    let steps = [(); 4].map(|()| act(&mut world, Move(Dir::Right)));
    assert_eq!((steps, world.health, world.mana, world.bonuses.len()), ([11, 11, 11, 8], 90, 83, 0));
    assert!(world.frost > 0);
    let mut harvest = yard(&["!N00Z00Zg"]);
    harvest.zombies[1].health = 5;
    harvest.step(Some(Move(Dir::Left)));
    assert_eq!((harvest.zombies.len(), harvest.aliens.len(), harvest.corpses.len()), (1, 1, 1));
}
