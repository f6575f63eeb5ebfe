//! The choice of a night, and the nights that can be chosen.

use kletka::necro::{
    Body, Choice,
    Command::Choose,
    Dir, Event, Kind, NightCard, Objective, Soul, Spell, THIRD_RULESET, World,
    ruleset::{Goal, Reward},
};

use super::{finish_night, outlive, run_by, step, upgrades::with_new};
use crate::{CAST, refusal, spell, until};

fn at_first_dawn(frames_late: u32) -> World {
    let mut world = run_by(&THIRD_RULESET);
    world.edit().frame = frames_late;
    world.edit().run.as_mut().unwrap().clock = 5990;
    finish_night(&mut world);
    world
}

/// The second night of a run, whose card has just been chosen.
fn night_of(goal: Goal, reward: Reward) -> World {
    let mut world = at_first_dawn(0);
    world.edit().course.offer[0] =
        NightCard { goal, reward, first_kind: Kind::Skitter, second_kind: Kind::Skitter };
    world.act(Choose(Choice::Night(0))).unwrap();
    world
}

/// Ends a night whose goal is to survive.
fn hurry_to_dawn(world: &mut World) {
    world.edit().run.as_mut().unwrap().clock = 5999;
    step(world);
}

#[test]
fn at_dawn_the_game_waits_for_a_choice_between_two_nights_of_different_goals_and_rewards() {
    for frames_late in 0..20 {
        let mut world = at_first_dawn(frames_late);
        let [first, second] = world.course.offer[..] else { panic!("two nights are offered") };
        assert!(first.goal != second.goal && first.reward != second.reward);
        assert_eq!(world.choices(), [Choice::Night(0), Choice::Night(1)]);
        refusal(&mut world, CAST);
        world.act(Choose(Choice::Night(1))).unwrap();
        assert_eq!((world.course.tonight, world.waits_for_choice()), (Some(second), false));
    }
}

#[test]
fn most_pods_of_a_chosen_night_bring_the_kinds_on_its_card() {
    let mut world = night_of(Goal::Survive, Reward::Rerolls);
    world.edit().run.as_mut().unwrap().clock = 3600;
    let mut kinds = Vec::new();
    while kinds.len() < 40 {
        world.edit().aliens.retain(|_| false);
        world.edit().vitals.invulnerable = 2;
        step(&mut world);
        kinds.extend(world.aliens.pods().iter().filter(|pod| pod.left == 1).map(|pod| pod.kind));
    }
    assert!(kinds.iter().filter(|&&kind| kind == Kind::Skitter).count() > 26);
}

#[test]
fn each_reward_is_given_at_the_end_of_its_night() {
    let [upgrade, rerolls, health, champion] = Reward::ALL.map(|reward| {
        let mut world = night_of(Goal::Survive, reward);
        world.edit().vitals.health = 10;
        hurry_to_dawn(&mut world);
        world.act(Choose(Choice::Night(0))).unwrap();
        world
    });
    assert_eq!((upgrade.price(), upgrade.upgrades.offer().len()), (Some(0), 3));
    assert_eq!((rerolls.upgrades.rerolls, health.vitals.health), (6, 115));
    assert_eq!(champion.horde[0].kind, Kind::Captain);
}

#[test]
fn a_night_of_lanterns_ends_when_he_has_walked_to_them_all() {
    let mut world = night_of(Goal::LightLanterns, Reward::Rerolls);
    for lit in 0..8 {
        outlive(&mut world, |world| !world.ground.lanterns.is_empty());
        assert_eq!(world.objective(), Objective::LightLanterns { lit, of: 8 });
        let at = world.ground.lanterns[0];
        assert!(at.distance(world.player.at) >= 8 && world.goal_cells() == [at]);
        world.edit().aliens.retain(|_| false);
        world.edit().player = Body::new(0, at, Dir::Up);
        assert!(step(&mut world).contains(&Event::Lit(at)));
    }
    assert_eq!(world.nights_outlived(), 2);
}

#[test]
fn a_night_of_hives_ends_with_the_third_hive() {
    let mut world = night_of(Goal::BurstHives, Reward::Rerolls);
    finish_night(&mut world);
    assert_eq!(world.tally.kills, 3);
}

#[test]
fn a_beacon_gives_way_to_a_charge_and_a_hive_to_a_burst() {
    let wound = |kind, used: Option<Spell>| {
        let mut world = with_new(&[], &["N0Zb"]);
        world.edit().aliens[0].kind = kind;
        used.map(|used| spell(&mut world, used));
        until(&mut world, |world| world.aliens[0].health < 200);
        200 - world.aliens[0].health
    };
    assert_eq!([None, Some(Spell::Charge)].map(|used| wound(Kind::Beacon, used)), [6, 20]);
    assert_eq!([None, Some(Spell::Burst)].map(|used| wound(Kind::Hive, used)), [3, 80]);
}

#[test]
fn stalling_earns_neither_souls_nor_score() {
    let earned = [6000, 6400].map(|clock| {
        let mut world = night_of(Goal::BreakBeacons, Reward::Rerolls);
        let (score, at) = (world.score(), world.player.at);
        world.edit().run = world.run.map(|mut run| {
            (run.clock, run.souls) = (clock, 0);
            run
        });
        world.edit().ground.souls.push(Soul { at, left: 9 });
        world.act(CAST).unwrap();
        (world.run.unwrap().souls, world.score() > score)
    });
    assert_eq!(earned, [(1, true), (0, false)]);
}
