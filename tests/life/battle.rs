//! Battles: placing, scoring, and the computer.

use kletka::{
    life::{
        Action, Control, Game, Point, Rect, Refusal, Size,
        battle::{Battle, BattleRefusal, Colour, Phase, Position, Rival, trial_battle},
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::{cells, common::seeded, new_game, play, press, reference, try_act};

const CONTROLS: [Control; 10] = [
    Control::NewGrid,
    Control::Random,
    Control::Clear,
    Control::Figures,
    Control::Step,
    Control::Run,
    Control::Neighbours,
    Control::Flashes,
    Control::Mode,
    Control::Battle,
];

pub fn begun() -> Game {
    let mut game = new_game();
    play(&mut game, [Action::Battle { computer: None }]);
    game
}

/// White has two blocks and black one; the other pieces stand alone, and die at once.
pub fn place_all(game: &mut Game) {
    let white = [(0, 0), (1, 0), (0, 1), (1, 1), (5, 0), (6, 0), (5, 1), (6, 1), (10, 0), (14, 0)];
    let black = [(0, 9), (1, 9), (0, 10), (1, 10), (5, 9), (9, 9), (13, 9), (17, 9), (5, 15), (9, 15)];
    play(game, white.into_iter().zip(black).flat_map(|(a, b)| [press(a.0, a.1), press(b.0, b.1)]));
}

fn placed() -> Game {
    let mut game = begun();
    place_all(&mut game);
    game
}

pub fn battle(game: &Game) -> &Battle {
    game.battle().unwrap()
}

fn open_controls(game: &Game) -> Vec<Control> {
    CONTROLS.into_iter().filter(|&control| game.check(control).is_ok()).collect()
}

#[test]
fn a_battle_keeps_a_size_from_5_to_64_and_otherwise_takes_20() {
    for (size, expected) in [
        (Size::new(5, 64), Size::new(5, 64)),
        (Size::new(4, 30), Size::FIRST),
        (Size::new(30, 65), Size::FIRST),
    ] {
        let mut game = new_game();
        play(&mut game, [Action::NewGrid(size), Action::Battle { computer: None }]);
        assert_eq!(battle(&game).size(), expected);
        assert_eq!(
            try_act(&mut game, Action::NewGrid(Size::new(65, 9))),
            Err(Refusal::SideOutOfRange { least: 5, most: 64 })
        );
    }
}

#[test]
fn the_classic_board_waits_unchanged() {
    let mut game = new_game();
    play(&mut game, [press(3, 3), Action::Battle { computer: None }]);
    assert_eq!(battle(&game).population(), 0);
    play(&mut game, [press(4, 4), Action::Clear, Action::BackToClassic]);
    assert_eq!((game.battle().is_none(), &game.board().cells), (true, &cells(&[(3, 3)])));
}

#[test]
fn white_places_first_on_free_cells_only() {
    let mut game = begun();
    assert_eq!(open_controls(&game), [Control::NewGrid, Control::Clear]);
    play(&mut game, [press(2, 2)]);
    assert_eq!(try_act(&mut game, press(2, 2)), Err(Refusal::Battle(BattleRefusal::CellIsTaken)));
    assert_eq!(battle(&game).cells(Colour::White), cells(&[(2, 2)]));
    assert_eq!(
        (battle(&game).turn(), Colour::BOTH.map(|side| battle(&game).pieces_left(side))),
        (Some(Colour::Black), [9, 10])
    );
}

#[test]
fn the_run_starts_by_itself_and_a_stray_tap_does_not_end_it() {
    let mut game = placed();
    play(&mut game, [press(18, 18)]);
    assert_eq!(try_act(&mut game, Action::Step), Err(Refusal::BattleIsRunning));
    assert_eq!((game.is_running(), battle(&game).population()), (true, 20));
    assert_eq!(open_controls(&game), [Control::NewGrid, Control::Clear, Control::Run]);
}

#[test]
fn no_piece_goes_off_the_board_or_into_a_running_battle() {
    for (game, cell) in [(begun(), Point::new(20, 3)), (placed(), Point::new(18, 18))] {
        let mut tried = battle(&game).clone();
        assert_eq!((tried.place(cell), &tried), (Err(BattleRefusal::CellIsNotInPlay), battle(&game)));
    }
}

#[test]
fn each_live_cell_scores_each_generation_and_a_settled_board_says_so() {
    let mut game = placed();
    for _ in 0..3 {
        game.tick();
    }
    assert_eq!(Colour::BOTH.map(|side| battle(&game).score(side)), [24, 12]);
    assert_eq!(
        (battle(&game).leader(), battle(&game).phase()),
        (Some(Colour::White), Phase::Running { settled: true })
    );
}

#[test]
fn pause_ends_the_battle_and_placing_restarts_after_twenty_seconds() {
    let mut game = placed();
    play(&mut game, [Action::StartOrPause]);
    assert_eq!(open_controls(&game), [Control::NewGrid, Control::Clear]);
    for seconds_left in (1..=20).rev() {
        assert_eq!(battle(&game).phase(), Phase::Over { seconds_left });
        game.count_down();
    }
    assert_eq!((battle(&game).phase(), battle(&game).population()), (Phase::Placing, 0));
}

#[test]
fn the_battle_ends_when_all_are_dead_and_clear_cuts_the_countdown_short() {
    let mut game = begun();
    play(&mut game, (0..20).map(|piece| press(piece % 5 * 3, piece / 5 * 3)));
    game.tick();
    assert_eq!((battle(&game).phase(), battle(&game).leader()), (Phase::Over { seconds_left: 20 }, None));
    play(&mut game, [Action::Clear]);
    assert_eq!(battle(&game).turn(), Some(Colour::White));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_live_cell_takes_the_colour_of_most_of_its_neighbours(seed: u64) {
        let size = Size::new(7, 9);
        let mut rng = Seed(seed).rng();
        let mut battle = Battle::new(size, None, Seed(seed));
        while battle.turn().is_some() {
            let _ = battle.place(Point::new(rng.below(7).into(), rng.below(9).into()));
        }
        for _ in 0..8 {
            let before = Colour::BOTH.map(|side| battle.cells(side));
            battle.tick();
            let alive = before[0].union(&before[1]).points().into_iter().map(|cell| (cell, 1)).collect();
            let after = Colour::BOTH.map(|side| battle.cells(side).points());
            let expected = reference::step(&alive, &reference::PlainRule::life(), reference::Grid::plain('P', 7, 9), 0);
            prop_assert_eq!(expected, after.concat().into_iter().map(|cell| (cell, 1)).collect());
            for (side, cell) in (0..2).flat_map(|side| after[side].iter().map(move |&cell| (side, cell))) {
                let count = |side: usize| reference::neighbours(cell).into_iter().filter(|&near| before[side].contains(near)).count();
                prop_assert!(count(side) >= count(1 - side));
            }
        }
    }
}

#[test]
fn a_battle_with_the_computer_is_scored_at_generation_100_however_it_is_stopped() {
    let mut battle = Battle::new(Size::FIRST, Some(Colour::White), Seed(1));
    let mut own = Rect::new(Point::new(0, 0), 2, 20).points();
    assert_eq!(battle.place(Point::new(0, 0)), Err(BattleRefusal::ComputersTurn));
    while battle.turn().is_some() {
        match Position::of(&battle) {
            Some(position) => position.play(Rival::new(&position, None).choice(), &mut battle).unwrap(),
            None => _ = battle.place(own.next().unwrap()),
        }
    }
    let mut watched = battle.clone();
    for _ in 0..150 {
        watched.tick();
    }
    battle.finish();
    assert_eq!((battle.generation(), battle.score(Colour::White)), (100, watched.score(Colour::White)));
}

/// `cargo lab battle` plays 200 such games.
fn beats_a_player_who_clusters_at_random(colour: Colour, seeds: [u64; 2]) {
    for seed in seeds {
        assert_eq!(trial_battle(Size::FIRST, colour, Seed(seed)).leader(), Some(colour), "{seed}");
    }
}

#[test]
fn the_computer_wins_as_white() {
    beats_a_player_who_clusters_at_random(Colour::White, [0, 2]);
}

#[test]
fn the_computer_wins_as_black() {
    beats_a_player_who_clusters_at_random(Colour::Black, [1, 3]);
}

#[test]
fn choosing_who_the_computer_plays_keeps_the_pieces() {
    let mut game = new_game();
    play(&mut game, [Action::Battle { computer: None }, press(1, 1), press(5, 5)]);
    for computer in [None, Some(Colour::Black), Some(Colour::White)] {
        play(&mut game, [Action::Battle { computer }]);
        assert_eq!((game.population(), game.battle().unwrap().computer()), (2, computer));
    }
}

#[test]
fn a_battle_that_is_left_with_pieces_on_the_board_can_be_resumed() {
    let mut game = new_game();
    play(&mut game, [Action::Battle { computer: None }, Action::BackToClassic]);
    assert!(!game.can_resume_battle());
    play(
        &mut game,
        [Action::Battle { computer: None }, press(1, 1), Action::BackToClassic, Action::ResumeBattle],
    );
    assert_eq!((game.population(), game.battle().unwrap().turn()), (1, Some(Colour::Black)));
}
