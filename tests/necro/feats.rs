//! Feats, the curses that wins open, and the list of runs.

use kletka::{
    necro::{
        Action, Choice, Command, Deeds, Difficulty, Event, Game, Hero, Key, Kind, Mode, Profile, Ruleset,
        Session, Setup, Source, Spell, Terms, Upgrade, World,
        ruleset::{Measure, Prize},
    },
    rng::Seed,
};

use crate::{
    CAST,
    common::reloaded,
    run::{bosses::before_the_last_cast, offers::pay},
};

const RULES: &Ruleset = Ruleset::CURRENT;

fn run(seed: u64, terms: Terms) -> Setup {
    Setup::run(Mode::Run, Seed(seed), Difficulty::Normal, terms)
}

/// Enters a run whose world has been changed before its first frame.
fn enter(profile: &mut Profile, seed: u64, change: impl Fn(&mut World)) {
    let mut world = run(seed, Terms::PLAIN).world();
    change(&mut world);
    profile.enter(&Game::with_opening(run(seed, Terms::PLAIN), world), &Deeds::default());
}

fn win(profile: &mut Profile, curse: u8) -> Game {
    let mut game = Game::with_opening(run(1, Terms { curse, ..Terms::PLAIN }), before_the_last_cast());
    let mut deeds = Deeds::default();
    deeds.play(&mut game, Some(CAST));
    profile.enter(&game, &deeds);
    game
}

#[test]
fn thirty_feats_each_give_a_prize_of_their_own_and_all_that_is_locked_has_a_feat() {
    let profile = Profile::default();
    let upgrades = RULES.upgrades.everything().map(Prize::Upgrade);
    let heroes = RULES.heroes.iter().map(|row| Prize::Hero(row.hero));
    let regions = RULES.regions.iter().map(|row| Prize::Region(row.region));
    let locked = upgrades.chain(heroes).chain(regions).filter(|&prize| !profile.has(prize));
    assert_eq!((RULES.feats.len(), locked.count()), (30, 30));
}

#[test]
fn an_upgrade_is_offered_only_once_it_has_been_earned() {
    let is_ever_offered = |profile: &Profile| {
        (0..200).any(|seed| {
            let mut world = run(seed, profile.terms()).world();
            pay(&mut world);
            world.upgrades.offer().contains(&Upgrade::Frenzy)
        })
    };
    let mut profile = Profile::default();
    assert!(!is_ever_offered(&profile));
    enter(&mut profile, 1, |world| world.edit().run.as_mut().unwrap().night = 1);
    assert!(is_ever_offered(&profile));
}

#[test]
fn prizes_that_are_earned_together_are_all_announced_even_after_a_reload_and_only_once() {
    let far = |world: &mut World| {
        world.edit().run.as_mut().unwrap().night = 1;
        world.edit().tally.largest_horde = 35;
    };
    let prizes = [Prize::Upgrade(Upgrade::Frenzy), Prize::Hero(Hero::Witch)];
    let mut profile = Profile::default();
    enter(&mut profile, 1, far);
    let mut profile = reloaded(&profile);
    assert_eq!(profile.unannounced(), prizes);
    profile.note_announced(&prizes[..1]);
    enter(&mut profile, 1, far);
    assert_eq!(profile.unannounced(), &prizes[1..]);
}

#[test]
fn the_nearest_feats_are_undone_ones_that_the_player_can_work_on() {
    let mut profile = Profile::default();
    enter(&mut profile, 1, |world| {
        world.edit().run.as_mut().unwrap().night = 2;
        world.edit().tally.largest_horde = 33;
    });
    let nearest = profile.nearest_feats();
    assert_eq!([0, 1, 2].map(|place| nearest[place].name), ["great-horde", "third-dawn", "fourth-dawn"]);
    assert!(nearest.iter().all(|feat| !matches!(feat.measure, Measure::WinsAs(_) | Measure::WinsIn(_))));
}

#[test]
fn deeds_add_up_over_games_and_a_replay_adds_nothing() {
    let (mut session, mut profile) = (Session::new(Seed(1)), Profile::default());
    let raised = [Action::Start(Source::LESSON), Action::WatchReplay, Action::Restart].map(|action| {
        session.act(action, &profile).unwrap();
        session.controls().press(Key::Use(Spell::Cast));
        (0..60).for_each(|_| _ = session.step());
        let deeds = session.take_deeds();
        profile.enter(session.game().unwrap(), &deeds);
        profile.deeds().count(Measure::Raised)
    });
    assert!(raised[0] > 0 && raised == [raised[0], raised[0], 2 * raised[0]], "{raised:?}");
    assert!(profile.deeds().has_met(Kind::Grunt) && !profile.deeds().has_met(Kind::Mortar));
}

#[test]
fn a_win_opens_the_next_curse_only_if_it_is_under_the_heaviest() {
    let mut profile = Profile::default();
    let open = [0, 0, 1, 10].map(|curse| {
        win(&mut profile, curse);
        (1..=20).filter(|&curse| profile.has(Prize::Curse(curse))).count()
    });
    assert_eq!(open, [1, 1, 2, 10]);
    profile.choose(Prize::Curse(2)).unwrap();
    assert_eq!(reloaded(&profile).next_run(Seed(1)).world().terms.curse, 2);
}

#[test]
fn the_last_fifty_runs_are_listed_each_once() {
    let mut profile = Profile::default();
    for seed in (0..52).flat_map(|seed| [seed; 2]) {
        enter(&mut profile, seed, |world| world.edit().vitals.health = 0);
    }
    let seeds: Vec<_> = reloaded(&profile).runs().iter().map(|run| run.setup.seed.0).collect();
    assert_eq!(seeds, Vec::from_iter(2..52));
}

#[test]
fn a_run_that_goes_on_after_its_win_stays_one_run_and_one_win() {
    let mut profile = Profile::default();
    let mut game = win(&mut profile, 0);
    let mut deeds = Deeds::default();
    assert!(deeds.play(&mut game, Some(Command::Choose(Choice::FightOn))).events.contains(&Event::Dawn));
    while game.world().ending().is_none() {
        let command = game.world().choices().first().copied().map(Command::Choose);
        deeds.play(&mut game, command);
    }
    profile.enter(&game, &deeds);
    let counts = [Measure::Runs, Measure::Wins].map(|measure| profile.deeds().count(measure));
    assert_eq!((counts, profile.runs().len(), profile.runs()[0].nights), ([1, 1], 1, 6));
}
