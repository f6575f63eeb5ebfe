//! Battleship's rules and opponents.

mod board_views;
mod challenges;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod fighting;
mod lessons;
mod links;
mod online;
mod opponents;
mod placing;
mod placing_styles;
mod puzzles;
mod remarks;
mod review;
mod rulesets;
mod salvo;
mod tables;

use kletka::{
    rng::Seed,
    sea::{Action, Area, Cell, Fleet, Game, Level, Opponent, Ruleset, Side},
};

const SCHOOL: Ruleset = Ruleset::School;
const CLASSIC: Ruleset = Ruleset::Classic;
const SALVO: Ruleset = Ruleset::Salvo;
const CADET: Opponent = Opponent::Computer(Level::Cadet);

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
    Fleet::parse(SCHOOL, FLEET).unwrap()
}

/// The five ships lie side by side, from the left of the top five rows.
fn stacked(ruleset: Ruleset) -> Fleet {
    Fleet::parse(ruleset, &format!("{:.<100}", "aaaaa.....bbbb......ccc.......ddd.......ee")).unwrap()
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
    started_with(fleet(), opponent, seed)
}

fn started_with(fleet: Fleet, opponent: Opponent, seed: u64) -> Game {
    let mut game = Game::new(Seed(seed));
    play(&mut game, &[Action::SetRuleset(fleet.ruleset()), Action::SetOpponent(opponent)]);
    play(&mut game, &[Action::PlaceAs(fleet), Action::Start]);
    game
}

fn players_turn(seed: u64) -> Game {
    let mut game = started(CADET, seed);
    while game.computer_shoots(&[]).is_ok() {}
    game
}

/// Both people have placed the same fleet.
fn between_people() -> Game {
    let mut game = started(Opponent::Person, 1);
    play(&mut game, &[Action::Uncover, Action::PlaceAs(fleet()), Action::Start]);
    game
}

fn enemys_decks(game: &Game) -> Area {
    game.battle().unwrap().fleet(Side::Second).unwrap().decks()
}

fn shoot_all(game: &mut Game, cells: Area) {
    for cell in cells.cells() {
        play(game, &[Action::Shoot(cell)]);
    }
}
