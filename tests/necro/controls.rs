use kletka::necro::{Controls, Dir, Key, Pace, Pos, Spell, Upgrade, Vitals, World};

use crate::{RULES, first_ruleset, root_aliens, yard};

struct Player {
    world: World,
    controls: Controls,
}

impl Player {
    fn on(rows: &[&str]) -> Self {
        Self { world: yard(rows), controls: Controls::default() }
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.world.step(self.controls.next(&self.world));
        }
    }

    fn tap(&mut self, dir: Dir, frames: u32) {
        self.controls.press(Key::Go(dir));
        self.wait(frames);
        self.controls.release(dir);
    }

    /// Where he is after each of so many steps.
    fn path(&mut self, steps: usize) -> Vec<(i16, i16)> {
        let step = |_| {
            self.wait(11);
            (self.world.player.at.x, self.world.player.at.y)
        };
        (0..steps).map(step).collect()
    }
}

const OPEN: [&str; 5] = ["000", "000", "00N", "000", "000"];

#[test]
fn every_press_moves_a_standing_necromancer_on_the_next_frame() {
    for dir in Dir::ALL {
        let mut player = Player::on(&OPEN);
        player.tap(dir, 0);
        player.wait(1);
        assert_eq!(player.world.player.at, Pos::new(2, 2).toward(dir));
    }
}

#[test]
fn eight_quick_taps_in_changing_directions_move_him_eight_cells() {
    let mut player = Player::on(&OPEN);
    for dir in [Dir::Up, Dir::Right, Dir::Down, Dir::Right].repeat(2) {
        player.tap(dir, 4);
        player.wait(8);
    }
    assert_eq!((player.world.tally.steps, player.world.player.at), (8, Pos::new(6, 2)));
}

#[test]
fn presses_during_a_step_take_effect_after_it_in_order() {
    let mut player = Player::on(&OPEN);
    for dir in [Dir::Right, Dir::Down, Dir::Left] {
        player.tap(dir, 0);
    }
    assert_eq!(player.path(4), [(3, 2), (3, 3), (2, 3), (2, 3)]);
}

#[test]
fn a_held_key_walks_on_evenly_even_while_he_casts() {
    let mut player = Player::on(&["N00000", "00t00t"]);
    player.controls.press(Key::Go(Dir::Right));
    player.controls.press(Key::Use(Spell::Cast));
    player.controls.press(Key::Use(Spell::Cast));
    assert_eq!(player.path(3), [(1, 0), (2, 0), (3, 0)]);
    assert_eq!(player.world.horde.len(), 2, "the second cast waited for its turn");
}

#[test]
fn two_held_directions_are_taken_in_turn_and_one_alone_along_a_wall() {
    let mut player = Player::on(&OPEN);
    player.controls.press(Key::Go(Dir::Right));
    player.controls.press(Key::Go(Dir::Down));
    assert_eq!(player.path(6), [(3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (6, 4)]);
}

#[test]
fn he_slides_round_a_corner_but_not_along_a_wall() {
    let mut player = Player::on(&["0000X", "NX00X", "0X00X", "0000X", "00000"]);
    player.controls.press(Key::Go(Dir::Right));
    assert_eq!(player.path(5), [(0, 0), (1, 0), (2, 0), (3, 0), (3, 0)]);
}

#[test]
fn a_stick_has_a_dead_zone_and_goes_eight_ways() {
    let paths = [(0.2, 0.1), (0.9, 0.3), (-0.6, -0.7)].map(|(right, down)| {
        let mut player = Player::on(&OPEN);
        player.controls.tilt(right, down);
        player.path(2)
    });
    assert_eq!(paths, [[(2, 2), (2, 2)], [(3, 2), (4, 2)], [(2, 1), (1, 1)]]);
}

#[test]
fn the_pointer_aims_until_it_has_lain_still_for_three_seconds() {
    let raised_at = |stillness: u32| {
        let mut player = Player::on(&["g00N000tt"]);
        root_aliens(&mut player.world);
        player.controls.point(Some(Pos::new(-3, 0)));
        player.wait(stillness);
        player.controls.press(Key::Use(Spell::Cast));
        player.wait(1);
        player.world.horde[0].body.at.x
    };
    assert_eq!([170, 190].map(raised_at), [0, 7]);
}

#[test]
fn a_grave_step_goes_the_way_that_is_held() {
    let mut player = Player::on(&["0000N"]);
    player.controls.press(Key::Go(Dir::Left));
    player.controls.press(Key::Use(Spell::GraveStep));
    player.wait(2);
    assert_eq!(player.world.player.at.x, 0);
}

#[test]
fn under_the_first_ruleset_a_cast_first_turns_to_an_alien_in_line() {
    let mut player =
        Player { world: first_ruleset::world(&["g00N00000000000000g"]), controls: Controls::default() };
    player.controls.press(Key::Use(Spell::Cast));
    player.wait(3);
    assert_eq!((player.world.player.facing, player.world.horde.len()), (Dir::Left, 1));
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

#[test]
fn from_a_stand_a_grave_step_goes_toward_the_pointer() {
    let mut player = Player::on(&["000N000"]);
    player.controls.point(Some(Pos::new(-5, 1)));
    player.controls.press(Key::Use(Spell::GraveStep));
    player.wait(2);
    assert_eq!(player.world.player.at.x, 0);
}

/// A necromancer beside five graves that lie too far apart for one cast.
fn among_graves() -> Player {
    Player::on(&["t000t", "00000", "00N00", "00000", "t000t", "00000", "00t00"])
}

#[test]
fn a_tap_casts_once_and_a_held_cast_goes_on_until_it_is_released() {
    let hordes = [6, 40, 200].map(|frames| {
        let mut player = among_graves();
        player.controls.push_down(Key::Use(Spell::Cast));
        player.wait(frames);
        player.controls.release_cast();
        player.wait(200);
        player.world.horde.len()
    });
    assert_eq!(hordes, [1, 3, 5]);
}

#[test]
fn a_held_cast_gives_no_command_that_would_be_refused() {
    let mut player = among_graves();
    player.world.edit().vitals.mana = 0;
    player.controls.hold_cast();
    for _ in 0..1500 {
        assert_eq!(player.world.step(player.controls.next(&player.world)).verdict, Ok(()));
    }
    assert_eq!(player.world.horde.len(), 5);
}

#[test]
fn auto_cast_casts_without_a_press_and_leaves_the_mana_for_a_heal() {
    let mut player = among_graves();
    player.controls.set_auto_cast(true);
    for _ in 0..400 {
        player.wait(1);
        assert!(player.world.vitals.mana >= RULES.spell(Spell::Heal).cost);
    }
    assert_eq!(player.world.horde.len(), 5);
}

#[test]
fn a_held_cast_pays_no_more_than_half_the_health_in_blood() {
    let mut player = among_graves();
    player.world.edit().upgrades.take(Upgrade::BloodMagic);
    player.world.edit().vitals = Vitals { health: 63, ..Vitals::default() };
    player.controls.hold_cast();
    player.wait(120);
    assert_eq!((player.world.horde.len(), player.world.vitals.health), (2, 51));
}
