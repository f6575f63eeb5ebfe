use kletka::{
    rng::Seed,
    sea::{
        Action, Area, Battle, BySide, Ending, Event, Game, Level, Logbook, Opponent, Options, Outcome,
        Refusal, Shot, Side, Terms,
    },
};
use proptest::prelude::*;

use crate::{
    CADET, SCHOOL, cell,
    common::{reloaded, seeded},
    enemys_decks, fleet, play, players_turn, started,
};

fn won(announces: bool) -> Battle {
    let mut battle = Battle::new(BySide::both(Some(fleet())), Terms::duel(SCHOOL, Side::First, announces));
    for deck in fleet().decks().cells() {
        battle.fire(Side::First, &[deck]).unwrap();
    }
    battle
}

#[test]
fn chance_starts_the_first_battle_and_the_winner_the_next() {
    let starts = (0..200).filter(|&seed| started(CADET, seed).actor() == Some(Side::First)).count();
    assert!((75..125).contains(&starts));
    for seed in 0..10 {
        let mut game = started(CADET, seed);
        play(
            &mut game,
            &[Action::Resign(Side::First), Action::PlayAgain, Action::PlaceAtRandom, Action::Start],
        );
        assert_eq!(game.actor(), Some(Side::Second));
    }
}

#[test]
fn a_hit_earns_another_shot_and_a_miss_passes_the_turn() {
    let mut battle = Battle::new(BySide::both(Some(fleet())), Terms::duel(SCHOOL, Side::First, false));
    battle.fire(Side::First, &[cell(0, 0)]).unwrap();
    assert_eq!(battle.fire(Side::Second, &[cell(0, 0)]), Err(Refusal::NotYourTurn));
    battle.fire(Side::First, &[cell(9, 9)]).unwrap();
    assert_eq!(battle.log().turn(), Some(Side::Second));
}

#[test]
fn a_shot_at_a_fleet_that_is_not_here_waits_for_its_answer() {
    let mut battle =
        Battle::new(BySide { first: Some(fleet()), second: None }, Terms::duel(SCHOOL, Side::First, false));
    assert_eq!(battle.fire(Side::First, &[cell(0, 0)]), Ok(&[][..]));
    assert_eq!(battle.fire(Side::First, &[cell(0, 1)]), Err(Refusal::AwaitsAnswer));
    assert_eq!((battle.log().called(), battle.log().shots()), (&[cell(0, 0)][..], &[][..]));
}

#[test]
fn a_marked_or_shot_cell_is_refused_and_costs_no_turn() {
    let mut game = players_turn(1);
    let deck = enemys_decks(&game).cells().next().unwrap();
    play(&mut game, &[Action::Mark(deck)]);
    assert_eq!(game.act(Action::Shoot(deck)), Err(Refusal::Marked));
    play(&mut game, &[Action::Mark(deck), Action::Shoot(deck)]);
    assert_eq!((game.act(Action::Shoot(deck)), game.actor()), (Err(Refusal::AlreadyShot), Some(Side::First)));
}

#[test]
fn each_shot_is_an_event_and_the_last_ends_the_battle_once() {
    let mut game = players_turn(1);
    assert_eq!(game.computer_shoots(&[]), Err(Refusal::NotNow));
    let decks: Vec<_> = enemys_decks(&game).cells().collect();
    let hit = |cell| Event::Shot(Shot { by: Side::First, cell, outcome: Outcome::Hit });
    for &deck in &decks[..19] {
        assert_eq!(game.act(Action::Shoot(deck)).unwrap(), [hit(deck)]);
    }
    assert_eq!(
        game.act(Action::Shoot(decks[19])).unwrap(),
        [hit(decks[19]), Event::Ended(Ending::Won(Side::First))]
    );
    assert_eq!(game.act(Action::Tick(0)).unwrap(), []);
    assert_eq!(game.act(Action::Resign(Side::First)), Err(Refusal::NotNow));
}

#[test]
fn sunk_ships_are_announced_only_by_the_option() {
    let sunk = |announces| {
        won(announces).log().shots().iter().filter(|shot| matches!(shot.outcome, Outcome::Sunk(_))).count()
    };
    let Options { announce, auto_mark, .. } = Game::new(Seed(1)).options();
    assert_eq!((sunk(false), sunk(true), announce, auto_mark), (0, 10, false, false));
    assert_eq!(won(false).log().winner(), Some(Side::First));
}

#[test]
fn automatic_marks_tell_nothing_of_what_has_sunk() {
    let mut game = players_turn(3);
    let lone = game.battle().unwrap().fleet(Side::Second).unwrap().ships()[9].area().unwrap();
    let options = Options { auto_mark: true, ..game.options() };
    play(&mut game, &[Action::SetOptions(options), Action::Shoot(lone.cells().next().unwrap())]);
    assert_eq!(game.auto_marks(Side::First), lone.corners());
    let corner = lone.corners().cells().next().unwrap();
    assert_eq!(game.act(Action::Shoot(corner)), Err(Refusal::RuledOut));
}

#[test]
fn a_shot_during_the_computers_turn_waits_for_the_players() {
    let mut game = players_turn(1);
    let mut water = (Area::ALL - enemys_decks(&game)).cells();
    let [miss, first_thought, second_thought] = [(); 3].map(|()| water.next().unwrap());
    play(&mut game, &[Action::Shoot(miss), Action::Shoot(first_thought), Action::Shoot(second_thought)]);
    let own_shots = |game: &Game| game.battle().unwrap().log().chart(Side::First).shot();
    assert_eq!((own_shots(&game), game.aimed()), (miss.into(), second_thought.into()));
    while !game.aimed().is_empty() {
        game.computer_shoots(&[]).unwrap();
    }
    assert_eq!(own_shots(&game), [miss, second_thought].into_iter().collect());
}

#[test]
fn marking_the_cell_of_a_shot_that_waits_takes_the_shot_back() {
    let mut game = players_turn(1);
    let mut water = (Area::ALL - enemys_decks(&game)).cells();
    let [miss, aimed] = [(); 2].map(|()| water.next().unwrap());
    play(&mut game, &[Action::Shoot(miss), Action::Shoot(aimed), Action::Mark(aimed)]);
    assert_eq!(game.aimed(), Area::NONE);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_reload_before_every_shot_changes_nothing(seed: u64) {
        let ends = [false, true].map(|reloads| {
            let mut game = started(Opponent::Computer(Level::Captain), seed);
            let mut targets = Area::ALL.cells();
            while game.actor().is_some() {
                game = if reloads { reloaded(&game) } else { game };
                if game.computer_shoots(&[]).is_err() {
                    play(&mut game, &[Action::Shoot(targets.next().unwrap())]);
                }
            }
            game.battle().cloned()
        });
        prop_assert_eq!(&ends[0], &ends[1]);
    }
}

#[test]
fn the_logbook_keeps_results_for_each_level_and_the_last_layout() {
    let mut logbook = Logbook::default();
    let mut lost = started(CADET, 1);
    play(&mut lost, &[Action::Resign(Side::First)]);
    logbook.enter(&won(false), Level::Admiral);
    logbook.enter(lost.battle().unwrap(), Level::Cadet);
    let line = |level| {
        let tally = logbook.tally(SCHOOL, level);
        (tally.wins, tally.losses, tally.mean_shots_tenths())
    };
    assert_eq!(Level::ALL.map(line), [(0, 0, None), (0, 1, None), (0, 0, None), (1, 0, Some(200))]);
    assert_eq!(logbook.fleets(SCHOOL).last(), Some(&fleet()));
}

/// The browser tests expect the same of the page.
#[test]
fn a_seed_fixes_the_whole_battle() {
    let mut game = Game::new(Seed(7));
    let mut targets = Area::ALL.cells();
    play(
        &mut game,
        &[Action::PlaceAtRandom, Action::SetOpponent(Opponent::Computer(Level::Admiral)), Action::Start],
    );
    while game.actor().is_some() {
        if game.computer_shoots(&[]).is_err() {
            play(&mut game, &[Action::Shoot(targets.next().unwrap())]);
        }
    }
    let shots: Vec<_> = game.battle().unwrap().log().shots_by(Side::Second).collect();
    assert_eq!((shots.len(), shots.last().unwrap().cell), (67, cell(4, 6)));
}
