//! The searchlight, and each region's hazard.

use kletka::necro::{Activity, Command, Dir, Event, Kind, Pos, Region, Shape, Strike, THIRD_RULESET, World};

use super::{run_by, upgrades::with_new};
use crate::act;

/// Plays so many frames with no alien about, and gives the events. `command` is asked on each frame.
fn undisturbed(world: &mut World, frames: u32, command: impl Fn(&World) -> Option<Command>) -> Vec<Event> {
    let step = |_| {
        world.edit().aliens.retain(|_| false);
        world.step(command(world)).events
    };
    (0..frames).flat_map(step).collect()
}

fn wounds(events: Vec<Event>) -> Vec<u16> {
    let wound = |event| if let Event::PlayerHurt(damage) = event { Some(damage) } else { None };
    events.into_iter().filter_map(wound).collect()
}

fn on_night(outlived: u8) -> World {
    let mut world = run_by(&THIRD_RULESET);
    world.edit().run.as_mut().unwrap().night = outlived;
    world
}

#[test]
fn standing_still_is_punished_from_the_second_night_and_harder_each_time() {
    let damage = THIRD_RULESET.run.searchlight.as_ref().unwrap().damage;
    let by_night = [0, 1].map(|night| wounds(undisturbed(&mut on_night(night), 800, |_| None)));
    assert_eq!(by_night, [vec![], vec![damage, 2 * damage, 3 * damage]]);
    let mut world = on_night(1);
    undisturbed(&mut world, 1800, |_| None);
    assert_eq!(world.killer, Some(Kind::Searchlight));
}

#[test]
fn the_searchlight_is_shaken_off_by_walking_but_not_by_shuffling() {
    let pacing = |frames_each_way: u32| {
        let way = move |world: &World| Dir::Right.turned(world.frame / frames_each_way * 2);
        undisturbed(&mut on_night(1), 800, |world| Some(Command::Move(way(world)))).contains(&Event::Spotted)
    };
    assert_eq!([11, 33].map(pacing), [true, false]);
}

#[test]
fn each_regions_hazard_is_marked_and_then_falls_but_none_in_the_graveyards_first_nights() {
    let struck = |region, night| {
        let mut world = on_night(night);
        world.edit().terms.region = region;
        world.edit().vitals.invulnerable = 1000;
        let by = |event| if let Event::Struck(_, by) = event { Some(by) } else { None };
        undisturbed(&mut world, 700, |_| None).into_iter().filter_map(by).find(|&by| by != Kind::Searchlight)
    };
    let nights = [(Region::Graveyard, 1), (Region::Graveyard, 2), (Region::Marsh, 0), (Region::Abbey, 0)];
    let hazards = [None, Some(Kind::Lightning), Some(Kind::Bog), Some(Kind::Blizzard)];
    assert_eq!(nights.map(|(region, night)| struck(region, night)), hazards);
}

#[test]
fn a_blizzard_hurts_both_sides_and_freezes_the_aliens() {
    let mut world = with_new(&[], &["N0Z0000w"]);
    world.edit().terms.region = Region::Abbey;
    world.edit().hazards.strikes.push(Strike {
        by: Kind::Blizzard,
        shape: Shape::Row(9),
        at: Pos::new(3, 0),
        left: 1,
        damage: 10,
    });
    assert_eq!(world.dangers().threats.len(), 13);
    world.step(None);
    assert_eq!([world.vitals.health, world.horde[0].health, world.aliens[0].health], [90, 20, 70]);
    assert_eq!(world.aliens[0].body.activity, Activity::Stunned);
}

#[test]
fn a_step_into_mire_takes_twice_as_long() {
    let mut world = with_new(&[], &["N0000"]);
    world.edit().hazards.strikes.push(Strike {
        by: Kind::Bog,
        shape: Shape::Disc(1),
        at: Pos::new(3, 0),
        left: 1,
        damage: 0,
    });
    assert_eq!([(); 2].map(|()| act(&mut world, Command::Move(Dir::Right))), [11, 22]);
}
