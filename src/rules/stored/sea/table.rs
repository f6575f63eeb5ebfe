//! One game with one opponent, to and from storage.

use super::{
    daily::{read_attempt, write_attempt},
    online::{read_match, write_match},
    v1, v2, v4,
};
use crate::{
    Damaged,
    sea::{
        Battle, BySide, Cell, Challenge, Exchange, Fleet, Layout, Name, REMARK_SETS, Ruleset, Seat, Ship,
        Side, Stage, Table, Terms,
    },
};

same_fields!(v1::Ship, Ship { decks, row, column, vertical });

pub fn read_fleet(ruleset: Ruleset, text: &str) -> Result<Fleet, Damaged> {
    Fleet::parse(ruleset, text).map_err(|_| Damaged("fleet"))
}

pub fn read_table(stored: v4::Table) -> Result<Table, Damaged> {
    let ruleset = stored.rules.into();
    let [first, second] = stored.earlier_wins;
    let mut table = Table {
        ruleset,
        seat: read_seat(ruleset, stored.seat)?,
        stage: Stage::Choosing,
        last_winner: stored.last_winner.map(Side::from),
        earlier_wins: BySide { first, second },
        remark_set: stored.remark_set % REMARK_SETS,
    };
    table.stage = match stored.stage {
        v2::Stage::Choosing => Stage::Choosing,
        v2::Stage::Placing(layout) => Stage::Placing(read_layout(ruleset, layout)?),
        v2::Stage::Waiting(fleet) => {
            Damaged::unless(matches!(table.seat, Seat::Online(_) | Seat::Challenge(_)), "stage")?;
            Stage::Waiting(read_fleet(ruleset, &fleet)?)
        }
        v2::Stage::Fighting(battle) => Stage::Fighting(Box::new(read_battle(ruleset, battle, &table.seat)?)),
    };
    Damaged::unless(table.daily().is_none() || table.battle().is_some(), "stage")?;
    table.replay_transcripts();
    if let Stage::Fighting(battle) = &mut table.stage {
        for (side, aims) in Side::BOTH.into_iter().zip(stored.aims) {
            for cell in aims {
                battle.toggle_aim(side, cell.try_into()?).map_err(|_| Damaged("aims"))?;
            }
        }
    }
    Ok(table)
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell.index() as u8).collect()
}

pub fn write_table(table: &Table) -> v4::Table {
    v4::Table {
        seat: write_seat(&table.seat),
        stage: match &table.stage {
            Stage::Choosing => v2::Stage::Choosing,
            Stage::Placing(layout) => v2::Stage::Placing(write_layout(layout)),
            Stage::Waiting(fleet) => v2::Stage::Waiting(fleet.to_string()),
            Stage::Fighting(battle) => v2::Stage::Fighting(write_battle(battle, table.online().is_some())),
        },
        last_winner: table.last_winner.map(v1::Side::from),
        earlier_wins: Side::BOTH.map(|side| table.earlier_wins[side]),
        rules: table.ruleset.into(),
        remark_set: table.remark_set,
        aims: Side::BOTH
            .map(|side| numbers(table.battle().map_or(&[][..], |battle| battle.aims(side)).to_vec())),
    }
}

fn read_seat(ruleset: Ruleset, stored: v4::Seat) -> Result<Seat, Damaged> {
    let read_challenge = |v4::Challenge { fleet, announces, sender, score, number }| {
        Ok(Challenge {
            fleet: read_fleet(ruleset, &fleet)?,
            announces,
            sender: Name::new(&sender),
            score,
            number,
        })
    };
    Ok(match stored {
        v4::Seat::Computer(level) => Seat::Computer(level.into()),
        v4::Seat::Daily(attempt) => Seat::Daily(read_attempt(attempt)?),
        v4::Seat::Person(waiting) => {
            Seat::Person(waiting.map(|fleet| read_fleet(ruleset, &fleet)).transpose()?)
        }
        v4::Seat::Online(online) => Seat::Online(online.map(read_match).transpose()?.map(Box::new)),
        v4::Seat::Challenge(v4::Exchange { received, score, number, is_result_sent }) => {
            let received = received.map(read_challenge).transpose()?;
            Seat::Challenge(Box::new(Exchange { received, score, number, is_result_sent }))
        }
    })
}

fn write_seat(seat: &Seat) -> v4::Seat {
    let write_challenge = |Challenge { fleet, announces, sender, score, number }| v4::Challenge {
        fleet: fleet.to_string(),
        announces,
        sender: sender.as_str().to_owned(),
        score,
        number,
    };
    match seat {
        Seat::Computer(level) => v4::Seat::Computer((*level).into()),
        Seat::Daily(attempt) => v4::Seat::Daily(write_attempt(*attempt)),
        Seat::Person(waiting) => v4::Seat::Person(waiting.map(|fleet| fleet.to_string())),
        Seat::Online(online) => v4::Seat::Online(online.as_deref().map(write_match)),
        Seat::Challenge(exchange) => {
            let Exchange { received, score, number, is_result_sent } = **exchange;
            v4::Seat::Challenge(v4::Exchange {
                received: received.map(write_challenge),
                score,
                number,
                is_result_sent,
            })
        }
    }
}

fn read_layout(ruleset: Ruleset, stored: v1::Layout) -> Result<Layout, Damaged> {
    Layout::from_parts(ruleset, stored.ships.map(Ship::from), stored.placed).ok_or(Damaged("layout"))
}

fn write_layout(layout: &Layout) -> v1::Layout {
    v1::Layout {
        ships: std::array::from_fn(|index| layout.ship(index).into()),
        placed: std::array::from_fn(|index| layout.is_placed(index)),
    }
}

/// Plays the battle again from its moves, so that only a legal one can be read.
fn read_battle(ruleset: Ruleset, stored: v1::Battle, seat: &Seat) -> Result<Battle, Damaged> {
    let [first, second] = &stored.fleets;
    let fleets = match seat {
        Seat::Computer(_) | Seat::Person(None) => {
            BySide { first: Some(read_fleet(ruleset, first)?), second: Some(read_fleet(ruleset, second)?) }
        }
        Seat::Online(Some(_)) => BySide { first: Some(read_fleet(ruleset, first)?), second: None },
        Seat::Challenge(_) | Seat::Daily(_) if stored.starter == v1::Side::First => {
            BySide { first: None, second: Some(read_fleet(ruleset, second)?) }
        }
        _ => return Err(Damaged("stage")),
    };
    let terms = Terms {
        is_solo: fleets.first.is_none(),
        ..Terms::duel(ruleset, stored.starter.into(), stored.announces)
    };
    let mut battle = Battle::new(fleets, terms);
    let mut shots = stored.shots.into_iter().map(Cell::try_from).peekable();
    while shots.peek().is_some() {
        let side = battle.log().turn().ok_or(Damaged("shots"))?;
        let volley: Vec<Cell> =
            shots.by_ref().take(battle.log().volley_size(side)).collect::<Result<_, _>>()?;
        battle.fire(side, &volley).map_err(|_| Damaged("shots"))?;
    }
    for ((side, marks), ticks) in Side::BOTH.into_iter().zip(stored.marks).zip(stored.ticks) {
        for cell in marks {
            battle.toggle_mark(side, cell.try_into()?).map_err(|_| Damaged("marks"))?;
        }
        for ship in (0..ruleset.ships().len()).filter(|ship| (ticks >> ship) & 1 == 1) {
            battle.toggle_tick(side, ship);
        }
    }
    if let Some(side) = stored.resigned {
        battle.resign(side.into());
    }
    Ok(battle)
}

fn write_battle(battle: &Battle, is_online: bool) -> v1::Battle {
    let ruleset = battle.log().terms().ruleset;
    let ticks =
        |side| (0..ruleset.ships().len()).map(|ship| u16::from(battle.is_ticked(side, ship)) << ship).sum();
    let shots = if is_online { &[] } else { battle.log().shots() };
    v1::Battle {
        fleets: Side::BOTH.map(|side| battle.fleet(side).map(|fleet| fleet.to_string()).unwrap_or_default()),
        starter: battle.log().terms().starter.into(),
        announces: battle.log().terms().announces,
        shots: numbers(shots.iter().map(|shot| shot.cell)),
        marks: Side::BOTH.map(|side| numbers(battle.marks(side).cells())),
        ticks: Side::BOTH.map(ticks),
        resigned: battle.log().resigned().map(v1::Side::from),
    }
}
