use kletka::necro::{
    Activity, Command::Move, Difficulty, Dir, Ending, Event, Ground, Kind, Pos, Soul, World,
};

use crate::{CAST, RULES, act, root_zombies, until, wait, yard};

fn aims(world: &World) -> bool {
    world.aliens[0].body.activity == Activity::Aim
}

/// The zombies stand still, so that only the aliens act.
fn targets(rows: &[&str]) -> World {
    let mut world = yard(rows);
    root_zombies(&mut world);
    world
}

#[test]
fn every_kind_marks_its_attack_for_at_least_36_frames_before_it_hurts() {
    for (symbol, &kind) in "gkswmca".chars().zip(RULES.regions[0].troops) {
        let mut world = yard(&[&format!("N{symbol}")]);
        until(&mut world, aims);
        assert!(world.marked_by(&world.aliens[0]).contains(&world.player.at), "{kind:?}");
        assert!(until(&mut world, |world| world.vitals.health < 100) >= 36, "{kind:?}");
        assert_eq!((world.aliens[0].kind, world.vitals.health), (kind, 100 - RULES.alien(kind).damage));
    }
}

#[test]
fn a_marked_cell_can_be_left_in_time() {
    let mut world = yard(&["0Ng"]);
    until(&mut world, |world| aims(world) && world.aliens[0].body.left == 2);
    act(&mut world, Move(Dir::Left));
    assert_eq!(world.vitals.health, 100);
}

#[test]
fn only_a_few_aliens_attack_the_player_at_once() {
    let most = Difficulty::ALL.map(|difficulty| {
        let mut world = yard(&["ggg", "gNg", "ggg"]);
        world.edit().difficulty = difficulty;
        let attackers = |_| {
            world.step(None);
            world.aliens.iter().filter(|alien| world.marked_by(alien).contains(&world.player.at)).count()
        };
        (0..100).map(attackers).max()
    });
    assert_eq!(most, [Some(2), Some(3), Some(4)]);
}

#[test]
fn after_a_blow_the_player_cannot_be_hurt_again_for_a_moment() {
    let mut world = yard(&["ggg", "gNg", "ggg"]);
    until(&mut world, |world| world.vitals.health < 100);
    assert!(until(&mut world, |world| world.vitals.health < 90) >= 50);
}

#[test]
fn a_sleeping_squad_is_woken_by_the_alarm_and_then_a_beacon_calls_ever_larger_pods() {
    let mut world = crate::world(&[&format!("N{0}g{0}b", "0".repeat(90))]);
    assert_eq!(until(&mut world, |world| world.aliens[0].awake), 480);
    let mut pods = Vec::new();
    while world.frame < 4000 {
        world.edit().aliens.retain(|alien| alien.kind == Kind::Beacon);
        world.step(None);
        pods.extend(world.aliens.pods().iter().filter(|pod| pod.left == 1).map(|pod| pod.count + pod.grunts));
    }
    assert_eq!(pods, [5, 5, 5, 5, 5, 10]);
}

#[test]
fn a_skitter_ignores_zombies_and_runs_between_their_legs_at_the_player() {
    let mut world = targets(&["NZZZk"]);
    world.edit().aliens[0].health = 500;
    until(&mut world, |world| world.vitals.health < 100);
    assert!(world.horde.iter().all(|zombie| zombie.health == 30));
}

#[test]
fn a_shooters_beam_pierces_a_line() {
    let mut world = targets(&["N0Z0Zs"]);
    until(&mut world, |world| world.vitals.health < 100);
    assert!(world.horde.iter().all(|zombie| zombie.health < 30));
}

#[test]
fn a_warden_cannot_be_raised_until_its_shield_breaks() {
    let mut world = yard(&["N0000w"]);
    let casts = [(); 3].map(|()| {
        let events = world.act(CAST).unwrap();
        wait(&mut world, 18);
        (events.iter().any(|event| matches!(event, Event::ShieldBroken(_))), world.horde.len())
    });
    assert_eq!(casts, [(false, 0), (true, 0), (false, 1)]);
    assert_eq!((world.horde[0].kind, world.horde[0].health), (Kind::Warden, 80));
}

#[test]
fn a_mortar_marks_three_by_three_over_a_wall_for_70_and_punishes_a_clump() {
    let mut world = targets(&["N000ZZZ0X0", "0000ZZZ0Xm", "0000ZZZ000"]);
    until(&mut world, aims);
    assert_eq!((world.marked_by(&world.aliens[0]).len(), world.aliens[0].aim), (9, Pos::new(5, 1)));
    assert_eq!(until(&mut world, |world| world.horde.iter().all(|zombie| zombie.health < 30)), 70);
}

#[test]
fn a_cleaner_goes_for_corpses_and_burns_them() {
    let mut world = yard(&["N0000c0000CC"]);
    assert!(until(&mut world, |world| world.ground.corpses.is_empty()) < 200);
    assert_eq!(world.vitals.health, 100);
}

#[test]
fn an_abductor_lifts_a_zombie_away_in_three_seconds_unless_it_is_raised_first() {
    let mut world = targets(&["N0Z00a"]);
    until(&mut world, |world| world.horde[0].body.activity == Activity::Lifted);
    let mut rescued = world.clone();
    assert_eq!(until(&mut world, |world| world.horde.is_empty()), 180);
    rescued.step(Some(CAST));
    wait(&mut rescued, 200);
    assert_eq!(rescued.horde.len(), 2);
}

#[test]
fn the_world_remembers_what_killed_the_player() {
    let mut world = yard(&["N00s"]);
    world.edit().vitals.health = 1;
    wait(&mut world, 200);
    assert_eq!((world.ending(), world.killer), (Some(Ending::Lost), Some(Kind::Shooter)));
}

#[test]
fn a_mark_that_covers_the_necromancer_is_told_from_one_that_covers_a_zombie() {
    let mut world = yard(&["gN000Zg"]);
    root_zombies(&mut world);
    until(&mut world, |world| world.marks().len() == 2);
    assert_eq!(world.dangers().threats, [world.player.at]);
}

#[test]
fn souls_that_lie_together_are_shown_as_one() {
    let souls = [0, 9, 2, 1].map(|x| Soul { at: Pos::new(x, 0), left: 9 });
    let ground = Ground { souls: souls.into(), ..Ground::default() };
    assert_eq!(ground.merged_souls(), [(souls[0], 3), (souls[1], 1)]);
}
