//! The Salvo rules.

use kletka::sea::{
    Action, Area, Battle, BySide, Cell, Ending, Event, Game, Level, Logbook, Opponent, Refusal, Side, Terms,
};

use crate::{CADET, SALVO, area, cell, common::reloaded, play, stacked, started_with};

fn battle() -> Battle {
    Battle::new(BySide::both(Some(stacked(SALVO))), Terms::duel(SALVO, Side::First, false))
}

/// The side whose turn it is fires at the first of `cells` that it has not shot, and then at water.
fn fire(battle: &mut Battle, cells: Area) {
    let side = battle.log().turn().unwrap();
    let open = Area::ALL - battle.log().chart(side).shot();
    let targets = (open & cells).cells().chain((open - stacked(SALVO).decks()).cells());
    let volley: Vec<Cell> = targets.take(battle.log().volley_size(side)).collect();
    battle.fire(side, &volley).unwrap();
}

fn players_turn() -> Game {
    let mut game = started_with(stacked(SALVO), CADET, 1);
    _ = game.computer_shoots(&[]);
    game
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut battle = battle();
    assert_eq!(battle.fire(Side::First, &[cell(0, 0)]), Err(Refusal::SalvoIsIncomplete));
    assert_eq!(battle.fire(Side::First, &[cell(0, 0); 5]), Err(Refusal::AlreadyShot));
    fire(&mut battle, area(&[(3, 0), (3, 1), (3, 2), (4, 0), (4, 1)]));
    assert_eq!(Side::BOTH.map(|side| battle.log().volley_size(side)), [5, 3]);
    assert_eq!(battle.log().turn(), Some(Side::Second));
}

#[test]
fn no_shot_is_answered_until_all_are_chosen_and_an_aim_can_be_taken_back() {
    let mut game = players_turn();
    let aims = [0, 1, 2, 3, 4].map(|column| Action::Shoot(cell(9, column)));
    for aim in aims {
        assert_eq!((game.why_not_fire(), game.act(aim)), (Some(Refusal::SalvoIsIncomplete), Ok(Vec::new())));
    }
    assert_eq!(game.act(Action::Shoot(cell(0, 0))), Err(Refusal::SalvoIsFull));
    play(&mut game, &[aims[0], Action::Mark(cell(9, 1))]);
    assert_eq!(game.act(Action::Fire), Err(Refusal::SalvoIsIncomplete));
    play(&mut game, &[Action::Shoot(cell(0, 0)), Action::Shoot(cell(0, 1))]);
    let mut game = reloaded(&game);
    let (before, aimed) =
        (game.board_view(Side::Second).unwrap(), area(&[(0, 0), (0, 1), (9, 2), (9, 3), (9, 4)]));
    assert_eq!((before.chart.shot(), before.aimed), (Area::NONE, aimed));
    assert_eq!(game.act(Action::Fire).unwrap().len(), 5);
    let after = game.board_view(Side::Second).unwrap();
    assert_eq!((after.last_volley, after.aimed), (aimed, Area::NONE));
}

#[test]
fn a_salvo_is_aimed_during_the_other_sides_turn_and_loses_an_aim_with_each_ship() {
    let mut game = started_with(stacked(SALVO), Opponent::Computer(Level::Captain), 1);
    while game.table().log().unwrap().wrecks(Side::Second).next().is_none() {
        _ = game.act(Action::Fire);
        let open =
            Area::ALL - game.board_view(Side::Second).unwrap().chart.shot() - crate::enemys_decks(&game);
        open.cells().take(5).for_each(|cell| play(&mut game, &[Action::Shoot(cell)]));
        if game.awaits_computer() {
            assert_eq!(game.act(Action::Fire), Err(Refusal::NotYourTurn));
            game.computer_shoots(&[]).unwrap();
        }
    }
    let afloat = 5 - game.table().log().unwrap().wrecks(Side::Second).count();
    assert_eq!((reloaded(&game).aimed().len() as usize, game.why_not_fire()), (afloat, None));
}

#[test]
fn whoever_shot_second_has_the_last_turn_and_can_draw() {
    let decks = stacked(SALVO).decks();
    let last = area(&[(4, 1)]);
    for (reply, ending) in [(last, Ending::Draw), (Area::NONE, Ending::Won(Side::First))] {
        let mut battle = battle();
        while Side::BOTH.iter().any(|&side| battle.log().decks_found(side) < 16)
            || battle.log().turn() != Some(Side::First)
        {
            fire(&mut battle, decks - last);
        }
        fire(&mut battle, last);
        let log = battle.log();
        assert_eq!((log.ending(), log.turn(), log.volley_size(Side::Second)), (None, Some(Side::Second), 1));
        fire(&mut battle, reply);
        assert_eq!((battle.log().ending(), battle.log().turn()), (Some(ending), None));
        let mut logbook = Logbook::default();
        logbook.enter(&battle, Level::Cadet);
        assert_eq!(reloaded(&logbook).tally(SALVO, Level::Cadet).draws, u32::from(ending == Ending::Draw));
    }
}

#[test]
fn whoever_shot_first_gets_no_turn_after_their_fleet_has_gone_down() {
    let mut battle = battle();
    while !battle.log().has_found_all(Side::Second) {
        fire(&mut battle, Area::NONE);
        fire(&mut battle, stacked(SALVO).decks());
    }
    assert_eq!(battle.log().ending(), Some(Ending::Won(Side::Second)));
}

#[test]
fn a_draw_between_two_people_ends_the_battle_once_and_counts_for_neither() {
    let mut game = started_with(stacked(SALVO), Opponent::Person, 1);
    play(&mut game, &[Action::Uncover, Action::PlaceAs(stacked(SALVO)), Action::Start]);
    // Each side leaves a deck of every ship for its last salvo, so neither loses a shot before then.
    let bows = area(&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
    let others = (stacked(SALVO).decks() - bows) | area(&[(9, 0), (9, 1), (9, 2)]);
    let mut endings = Vec::new();
    for volley in Vec::from_iter(others.cells().chain(bows.cells())).chunks(5).flat_map(|volley| [volley; 2])
    {
        volley.iter().for_each(|&cell| play(&mut game, &[Action::Shoot(cell)]));
        endings.extend(
            game.act(Action::Fire).unwrap().into_iter().filter(|event| !matches!(event, Event::Shot(_))),
        );
    }
    assert_eq!((endings, game.table().series()), (vec![Event::Ended(Ending::Draw)], BySide::both(0)));
    assert!(reloaded(&game).can_play_again());
}
