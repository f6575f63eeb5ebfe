//! The latest duel. It is stored as its opening and its moves, and played again when it is read.

mod v1;

use crate::{
    Damaged,
    life::{
        battle::Colour,
        duel::{Cell, Duel, Field, Move, Opponent},
    },
    rng::Seed,
    stored::{Envelope, LongNumber, Stored, Unreadable},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedDuel {
    pub duel: Duel,
    /// Whether Life's page opens with the duel, and not with the classic board.
    pub is_open: bool,
}

impl Stored for SavedDuel {
    const KEY: &'static str = "kletka.life.duel";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v1::Duel { open, seed, computer, opening, moves } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let opponent = computer.map_or(Opponent::Person, |v1::Computer { level, colour }| {
            Opponent::Computer { level: level.into(), colour: colour.into() }
        });
        let mut duel = Duel::from_opening(read_opening(&opening)?, Seed(seed.0), opponent);
        for stored in moves {
            duel.play(read_move(stored)?).map_err(|_| Damaged("moves"))?;
        }
        Ok(Self { duel, is_open: open })
    }

    fn write(&self) -> Envelope {
        let Self { duel, is_open } = self;
        let stored = v1::Duel {
            open: *is_open,
            seed: LongNumber(duel.seed().0),
            computer: match duel.opponent() {
                Opponent::Person => None,
                Opponent::Computer { level, colour } => {
                    Some(v1::Computer { level: level.into(), colour: colour.into() })
                }
            },
            opening: duel.positions()[0].field.to_rows(),
            moves: duel.moves().iter().map(write_move).collect(),
        };
        Envelope::new(1, &stored)
    }
}

/// An opening must be whole and the same for both colours. It may have any number of cells, since that number is tuning.
fn read_opening(rows: &[String]) -> Result<Field, Damaged> {
    let is_fair = |field: &Field| {
        Cell::all().all(|cell| field.owner(cell) == field.owner(cell.opposite()).map(Colour::other))
    };
    Field::from_rows(rows).filter(|field| field.to_rows() == rows && is_fair(field)).ok_or(Damaged("opening"))
}

fn read_move(stored: v1::Move) -> Result<Move, Damaged> {
    let read = |[x, y]: v1::Cell| Cell::at(x, y).ok_or(Damaged("cell"));
    Ok(match stored {
        v1::Move::Pass => Move::Pass,
        v1::Move::Kill(cell) => Move::Kill(read(cell)?),
        v1::Move::Birth([cell, first, second]) => {
            Move::Birth { cell: read(cell)?, sacrifices: [read(first)?, read(second)?] }
        }
    })
}

fn write_move(made: &Move) -> v1::Move {
    let write = |cell: Cell| [cell.x(), cell.y()];
    match *made {
        Move::Pass => v1::Move::Pass,
        Move::Kill(cell) => v1::Move::Kill(write(cell)),
        Move::Birth { cell, sacrifices: [first, second] } => {
            v1::Move::Birth([cell, first, second].map(write))
        }
    }
}
