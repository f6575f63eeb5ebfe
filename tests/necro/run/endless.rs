use kletka::{
    necro::{
        Choice,
        Command::Choose,
        Difficulty, Ending, Event, Game, Kind, Mode, Region, Setup, World,
        bots::{Bot, Style},
        ruleset::Goal,
    },
    rng::Seed,
};

use super::{
    bosses::{past_the_borer, raise_the_wreck},
    regions::in_region,
};
use crate::{HEAL, common::reloaded, refusal};

/// A run that has just been won, and has just gone on.
fn endless() -> World {
    let mut world = past_the_borer();
    refusal(&mut world, Choose(Choice::FightOn));
    raise_the_wreck(&mut world);
    let score = world.score();
    world.act(Choose(Choice::FightOn)).unwrap();
    assert!(world.score() > score);
    world
}

#[test]
fn after_a_win_the_player_may_fight_on_with_the_raised_boss_and_the_win_stands() {
    let mut world = endless();
    assert_eq!((world.ending(), world.endless_nights(), world.course.offer.len()), (None, 1, 2));
    assert!(world.horde.iter().any(|zombie| zombie.kind == Kind::Borer) && world.check().is_ok());
    assert!(world.alien_health(Kind::Grunt) > past_the_borer().alien_health(Kind::Grunt));
    world.edit().vitals.health = 0;
    assert_eq!((world.ending(), world.is_won(), world.choices()), (Some(Ending::Lost), true, vec![]));
}

#[test]
fn forty_endless_nights_pile_nothing_up() {
    let mut world = endless();
    let mut bot = Bot::new(Style::Sensible, Seed(1));
    while world.endless_nights() < 40 {
        world.edit().vitals.health = 100;
        world.edit().vitals.invulnerable = 2;
        world.edit().crypt = None;
        world.step(bot.command(&world));
        // Each night is cut to its first few seconds.
        if world.run.unwrap().clock == 300 {
            world.edit().course.tonight.as_mut().unwrap().goal = Goal::Survive;
            world.edit().run.as_mut().unwrap().clock = 5999;
        }
        let ground = &world.ground;
        let things = [ground.bonuses.len(), ground.graves.len(), ground.lanterns.len(), ground.mire.len()];
        assert!(things.iter().all(|&count| count <= 12) && world.horde.len() <= 70, "{things:?}");
        assert_eq!(world.ending(), None);
    }
    assert_eq!(world.check(), Ok(()));
}

#[test]
fn a_long_endless_game_replays_from_a_dawn_and_can_still_be_saved() {
    let mut world = endless();
    world.edit().course.offer[0].goal = Goal::Survive;
    world.edit().vitals.invulnerable = 20_000;
    let setup = Setup::run(Mode::Run, Seed(1), Difficulty::Normal, in_region(Region::Marsh));
    let mut game = Game::with_opening(setup, world);
    // A refused spell is an input too, so this gives one on every frame.
    let next = |game: &Game| Some(game.world().choices().first().copied().map_or(HEAL, Choose));
    while !game.step(next(&game)).events.contains(&Event::Dawn) {
        assert_eq!(game.world().ending(), None);
    }
    game.step(next(&game));
    assert_eq!(game.replay().world().frame + 1, game.world().frame);
    assert_eq!(&reloaded(&game).replay().finish(), game.world());
}
