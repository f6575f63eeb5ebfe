//! Timed battles, rematches, and battles that are resumed.

use kletka::{
    life::{
        Action, Game, Refusal, Size,
        battle::{BattleRefusal, Colour, Position, Rival},
    },
    rng::Seed,
};

use crate::{
    battle::{battle, begun, place_all},
    cells, new_game, play, press, try_act,
};

/// White wins this battle.
fn fight(game: &mut Game) {
    place_all(game);
    game.tick();
    play(game, [Action::StartOrPause]);
}

#[test]
fn a_battle_of_100_generations_has_one_result_whenever_it_is_stopped() {
    for ticks in [0, 7, 150] {
        let mut game = begun();
        play(&mut game, [Action::TimeBattle(true)]);
        place_all(&mut game);
        for _ in 0..ticks {
            game.tick();
        }
        _ = game.act(Action::StartOrPause);
        assert_eq!(
            (game.generation(), Colour::BOTH.map(|side| battle(&game).score(side))),
            (100, [800, 400])
        );
    }
}

#[test]
fn the_length_is_chosen_by_two_people_before_the_first_piece_and_holds_for_the_next_battle() {
    let mut game = begun();
    play(&mut game, [Action::TimeBattle(true), press(1, 1)]);
    assert_eq!(
        try_act(&mut game, Action::TimeBattle(false)),
        Err(Refusal::Battle(BattleRefusal::LengthIsSettled))
    );
    play(&mut game, [Action::Clear]);
    assert!(battle(&game).is_timed());
    play(&mut game, [Action::Battle { computer: Some(Colour::Black) }]);
    assert_eq!(
        try_act(&mut game, Action::TimeBattle(false)),
        Err(Refusal::Battle(BattleRefusal::ComputerPlaysToTheEnd))
    );
}

#[test]
fn the_last_piece_is_taken_back_with_the_computers_answer() {
    let mut game = begun();
    play(&mut game, [press(1, 1), press(2, 2), Action::Undo]);
    assert_eq!((battle(&game).turn(), game.population()), (Some(Colour::Black), 1));
    play(&mut game, [Action::Battle { computer: Some(Colour::Black) }]);
    let position = Position::of(battle(&game)).unwrap();
    game.computer_places(&position, Rival::new(&position, None).choice());
    play(&mut game, [Action::Undo]);
    assert_eq!((battle(&game).turn(), game.population()), (Some(Colour::White), 0));
    assert_eq!(try_act(&mut game, Action::Undo), Err(Refusal::Battle(BattleRefusal::NothingToTakeBack)));
}

#[test]
fn a_rematch_changes_the_colours_and_the_wins_go_with_the_players() {
    let mut game = begun();
    assert_eq!(try_act(&mut game, Action::Rematch), Err(Refusal::PiecesAreBeingPlaced));
    let mut scores = Vec::new();
    for next in [Action::Clear, Action::Rematch, Action::Rematch] {
        fight(&mut game);
        let series = battle(&game).series();
        scores.push([series.first_player(), series.first_player().other()].map(|side| series.wins.of(side)));
        play(&mut game, [next]);
    }
    assert_eq!(scores, [[1, 0], [2, 0], [2, 1]]);
}

#[test]
fn a_running_battle_counts_when_clear_or_new_grid_ends_it() {
    for restart in [Action::Clear, Action::NewGrid(Size::new(30, 30))] {
        // A battle of 100 generations has its winner before the first of them is shown.
        for (is_timed, ticks) in [(false, 1), (true, 0)] {
            let mut game = begun();
            play(&mut game, [Action::TimeBattle(is_timed)]);
            place_all(&mut game);
            for _ in 0..ticks {
                game.tick();
            }
            play(&mut game, [restart.clone(), restart.clone()]);
            let series = battle(&game).series();
            assert_eq!((series.wins.white, series.wins.black, series.draws, game.population()), (1, 0, 0, 0));
        }
    }
}

#[test]
fn a_battle_that_is_still_being_placed_does_not_count_and_the_computer_begins_a_new_series() {
    let mut game = begun();
    fight(&mut game);
    play(&mut game, [Action::Clear, press(1, 1), Action::Clear]);
    assert_eq!((battle(&game).series().wins.white, battle(&game).series().draws), (1, 0));
    play(&mut game, [Action::Battle { computer: Some(Colour::Black) }]);
    assert_eq!(battle(&game).series().wins.white, 0);
}

#[test]
fn a_battle_goes_on_from_its_snapshot_at_any_point() {
    let mut game = begun();
    let check = |game: &Game| {
        let mut other = new_game();
        let resumed = battle(game).snapshot().resume(Seed(5)).unwrap();
        play(&mut other, [press(3, 3), Action::ShowBattle(Box::new(resumed))]);
        let told = |game: &Game| {
            let battle = battle(game);
            let sides =
                Colour::BOTH.map(|side| (battle.cells(side), battle.score(side), battle.pieces_left(side)));
            (sides, battle.phase(), battle.series(), battle.generation())
        };
        assert_eq!(told(&other), told(game));
        assert_eq!(other.board().cells, cells(&[(3, 3)]));
    };
    play(&mut game, [press(4, 4), press(1, 1), press(2, 7)]);
    check(&game);
    play(&mut game, [Action::Clear]);
    place_all(&mut game);
    game.tick();
    check(&game);
    play(&mut game, [Action::StartOrPause]);
    check(&game);
}
