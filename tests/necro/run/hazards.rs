//! The searchlight, and each region's hazard.

use kletka::necro::{Command, Dir, Event, Kind, THIRD_RULESET, World};

use super::run_by;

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
