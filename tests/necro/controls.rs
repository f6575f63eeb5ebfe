use kletka::necro::{Controls, Dir, Key, Pace, Pos, World};

use crate::release_1::world;

fn yard() -> (World, Controls) {
    let far = "0".repeat(30);
    (world(&[&format!("0000{far}0"), &format!("0N00{far}0"), &format!("0000{far}g")]), Controls::default())
}

fn hold(world: &mut World, controls: &mut Controls, frames: u32) {
    for _ in 0..frames {
        world.step(controls.next(world));
    }
}

#[test]
fn a_tap_in_a_new_direction_turns_and_in_the_same_one_walks() {
    let (mut world, mut controls) = yard();
    for expected in [Pos::new(1, 1), Pos::new(1, 0)] {
        controls.press(Key::Go(Dir::Up));
        hold(&mut world, &mut controls, 5);
        controls.release(Dir::Up);
        hold(&mut world, &mut controls, 40);
        assert_eq!((world.player.at, world.player.facing), (expected, Dir::Up));
    }
}

#[test]
fn a_held_key_walks_on_without_a_pause() {
    let (mut world, mut controls) = yard();
    controls.press(Key::Go(Dir::Right));
    hold(&mut world, &mut controls, 100);
    assert_eq!(world.player.at, Pos::new(6, 1));
}

#[test]
fn keys_pressed_during_an_action_take_effect_after_it_in_order() {
    let (mut world, mut controls) = yard();
    controls.press(Key::Go(Dir::Right));
    hold(&mut world, &mut controls, 2);
    controls.release(Dir::Right);
    controls.press(Key::Face(Dir::Down));
    controls.press(Key::Cast);
    hold(&mut world, &mut controls, 18);
    assert_eq!((world.player.facing, world.mana), (Dir::Right, 75));
    hold(&mut world, &mut controls, 5);
    assert_eq!((world.player.at, world.player.facing, world.mana), (Pos::new(2, 1), Dir::Down, 50));
}

#[test]
fn the_game_is_as_fast_at_30_60_and_144_hertz() {
    for hertz in [30, 60, 144] {
        let mut pace = Pace::starting(500.0);
        let frames: u32 = (1..=10 * hertz)
            .map(|tick| pace.frames_due(501.0 + f64::from(tick) * 1000.0 / f64::from(hertz)))
            .sum();
        assert_eq!(frames, 600);
    }
}

#[test]
fn a_long_stall_is_not_played_at_once() {
    let mut pace = Pace::starting(0.0);
    assert_eq!([60_001.0, 60_018.0].map(|now| pace.frames_due(now)), [8, 1]);
}
