//! Battleship's rules and opponents.

#[path = "../common/mod.rs"]
mod common;
mod fighting;
mod opponents;
mod placing;

use kletka::{
    rng::Seed,
    sea::{Action, Area, Cell, Fleet, Game, Opponent},
};

const FLEET: &str = "####.###..\
                     ..........\
                     ###.##.##.\
                     ..........\
                     ##.#.#.#.#\
                     ..........\
                     ..........\
                     ..........\
                     ..........\
                     ..........";

fn fleet() -> Fleet {
    FLEET.parse().unwrap()
}

fn cell(row: i32, column: i32) -> Cell {
    Cell::at(row, column).unwrap()
}

fn area(cells: &[(i32, i32)]) -> Area {
    cells.iter().map(|&(row, column)| cell(row, column)).collect()
}

fn play(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.act(action).unwrap();
    }
}

fn started(opponent: Opponent, seed: u64) -> Game {
    let mut game = Game::new(Seed(seed));
    play(&mut game, &[Action::SetOpponent(opponent), Action::PlaceAs(fleet()), Action::Start]);
    game
}
