//! The duel.

mod computer;
mod lesson;
mod rules;
mod table;

use kletka::{
    life::{
        battle::Colour,
        duel::{Action, Cell, Duel, Event, Field, Level, Opponent, Table},
    },
    rng::Seed,
};

fn at(x: u8, y: u8) -> Cell {
    Cell::at(x, y).unwrap()
}

fn field(rows: &[&str]) -> Field {
    Field::from_rows(rows).unwrap()
}

/// A duel for two, on a board that begins with these rows.
fn duel(rows: &[&str]) -> Duel {
    Duel::from_opening(field(rows), Seed(1), Opponent::Person)
}

fn against(level: Level, colour: Colour) -> Table {
    Table::new(Duel::new(Seed(1), Opponent::Computer { level, colour }))
}

/// Takes the actions, and gives the last one's event.
#[track_caller]
fn act(table: &mut Table, actions: &[Action]) -> Event {
    let events: Vec<_> = actions.iter().map(|&action| table.act(action).unwrap()).collect();
    events[events.len() - 1]
}

fn let_the_computer_move(table: &mut Table) {
    let turn = table.computer_turn().unwrap();
    table.computer_chooses(&turn, turn.choose());
    table.computer_confirms().unwrap();
}
