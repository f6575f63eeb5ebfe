//! Life's rules, engines and files.

mod aiming;
mod battle;
#[path = "../common/memory.rs"]
mod browser;
mod camera;
mod captions;
mod catalogue;
mod collections;
mod collisions;
#[allow(dead_code, reason = "boards are reloaded by way of a browser")]
#[path = "../common/mod.rs"]
mod common;
mod duel;
mod edges;
mod editing;
mod editor;
mod engines;
mod events;
mod examples;
mod families;
mod figures;
mod following;
mod formats;
mod fragments;
mod guided_tours;
mod identifying;
mod jumps;
mod keeping;
mod labels;
mod looking;
mod memory;
mod modes;
mod notations;
mod objects;
mod pictures;
mod reference;
mod replacing;
mod rule_files;
mod series;
mod shading;
mod soups;
mod states;
mod timeline;
mod tour;
mod watching;

use kletka::{
    life::{
        Action, Board, Cells, Game, Point, Refusal, Sandbox, Saved,
        engine::Choice,
        figures::Figure,
        formats::{Pattern, ReadError, Rulebook, read},
        job::{Job, JobRunner, JumpClient, Reply},
    },
    rng::Seed,
};

fn cells(points: &[(i64, i64)]) -> Cells {
    points.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

/// What a page finds after it has stored the board and been reloaded.
fn reloaded(saved: &Saved) -> Saved {
    let browser = browser::Browser::new();
    browser.tab().save(saved);
    browser.reload().unwrap()
}

fn figure(name: &str) -> Board {
    Figure::named(name).unwrap().board()
}

fn read_pasted(text: &str) -> Result<Pattern, ReadError> {
    Rulebook::default().open_pasted(text, 0)?.pattern()
}

fn run(board: &Board, generations: u64, engine: Choice) -> Board {
    board.after(generations, engine).unwrap()
}

fn game_of(board: Board) -> Game {
    Game::new(Saved { board, ..Saved::default() }, Seed(1))
}

fn new_game() -> Game {
    game_of(Board::default())
}

/// A game in which a file has just been opened.
fn game_of_file(file: &str) -> Game {
    let mut game = new_game();
    play(&mut game, [Action::open(read(file.as_bytes()).unwrap())]);
    game
}

fn try_act(game: &mut Game, action: Action) -> Result<(), Refusal> {
    game.act(action).map(drop)
}

fn sandbox(game: &Game) -> &Sandbox {
    game.sandbox().unwrap()
}

/// Does the actions, and the worker's part of each.
fn play(game: &mut Game, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        try_act(game, action).unwrap();
        land(game);
    }
}

fn land(game: &mut Game) {
    if let Some(jump) = game.sandbox().and_then(Sandbox::jump).cloned() {
        let job = Job::Jump(JumpClient::default().request(&jump, None));
        let Reply::Landed(landing, None) = JobRunner::default().run(job, &mut |_| false) else {
            panic!("the jump failed")
        };
        game.land(jump.id, landing);
    }
}

fn press(x: i64, y: i64) -> Action {
    Action::Press(Point::new(x, y))
}
