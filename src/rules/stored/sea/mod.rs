//! Battleship's game and logbook.

mod v1;

use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    rng::Seed,
    sea::{
        Battle, BySide, Cell, Fleet, Game, Layout, Level, Logbook, Opponent, Options, Pace, SHIPS, Ship,
        Side, Stage, Tally, Terms,
    },
};

impl Stored for Game {
    const KEY: &'static str = "kletka.sea";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let stored: v1::Game = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let game = Self {
            opponent: match stored.opponent {
                v1::Opponent::Computer(level) => Opponent::Computer(level.into()),
                v1::Opponent::Person => Opponent::Person,
            },
            options: read_options(stored.options)?,
            stage: match stored.stage {
                v1::Stage::Choosing => Stage::Choosing,
                v1::Stage::Placing(layout) => Stage::Placing(read_layout(layout)?),
                v1::Stage::Fighting(battle) => Stage::Fighting(Box::new(read_battle(battle)?)),
            },
            earlier_layouts: Vec::new(),
            waiting: stored.waiting.as_deref().map(read_fleet).transpose()?,
            last_winner: stored.last_winner.map(Side::from),
            viewer: None,
            seed: Seed(stored.seed.0),
        };
        Damaged::unless(game.waiting.is_none() || game.opponent == Opponent::Person, "a second placing")?;
        Ok(game)
    }

    fn write(&self) -> Envelope {
        let stored = v1::Game {
            opponent: match self.opponent {
                Opponent::Computer(level) => v1::Opponent::Computer(level.into()),
                Opponent::Person => v1::Opponent::Person,
            },
            options: write_options(self.options),
            stage: match &self.stage {
                Stage::Choosing => v1::Stage::Choosing,
                Stage::Placing(layout) => v1::Stage::Placing(write_layout(layout)),
                Stage::Fighting(battle) => v1::Stage::Fighting(write_battle(battle)),
            },
            waiting: self.waiting.map(|fleet| fleet.to_string()),
            last_winner: self.last_winner.map(v1::Side::from),
            seed: LongNumber(self.seed.0),
        };
        Envelope::new(1, &stored)
    }
}

impl Stored for Logbook {
    const KEY: &'static str = "kletka.sea.logbook";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v1::Logbook { tallies, fleets } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let [cadet, captain, admiral] =
            tallies.map(|v1::Tally { wins, losses, shots_in_wins }| Tally { wins, losses, shots_in_wins });
        let fleets = fleets.iter().map(|fleet| read_fleet(fleet)).collect::<Result<_, _>>()?;
        Ok(Self { cadet, captain, admiral, fleets })
    }

    fn write(&self) -> Envelope {
        let tallies = [Level::Cadet, Level::Captain, Level::Admiral].map(|level| {
            let Tally { wins, losses, shots_in_wins } = self.tally(level);
            v1::Tally { wins, losses, shots_in_wins }
        });
        Envelope::new(1, &v1::Logbook { tallies, fleets: self.fleets.iter().map(Fleet::to_string).collect() })
    }
}

fn read_fleet(text: &str) -> Result<Fleet, Damaged> {
    text.parse().map_err(|_| Damaged("fleet"))
}

fn read_options(v1::Options { auto_mark, announce, pace_ms }: v1::Options) -> Result<Options, Damaged> {
    let pace = match pace_ms {
        v1::INSTANT => Pace::Instant,
        v1::BRISK => Pace::Brisk,
        v1::UNHURRIED => Pace::Unhurried,
        _ => return Err(Damaged("pace")),
    };
    Ok(Options { auto_mark, announce, pace })
}

fn write_options(Options { auto_mark, announce, pace }: Options) -> v1::Options {
    let pace_ms = match pace {
        Pace::Instant => v1::INSTANT,
        Pace::Brisk => v1::BRISK,
        Pace::Unhurried => v1::UNHURRIED,
    };
    v1::Options { auto_mark, announce, pace_ms }
}

fn read_layout(stored: v1::Layout) -> Result<Layout, Damaged> {
    let ships =
        stored.ships.map(|v1::Ship { decks, row, column, vertical }| Ship { decks, row, column, vertical });
    Layout::new(ships, stored.placed).ok_or(Damaged("layout"))
}

fn write_layout(layout: &Layout) -> v1::Layout {
    let ship = |index| {
        let Ship { decks, row, column, vertical } = layout.ship(index);
        v1::Ship { decks, row, column, vertical }
    };
    v1::Layout {
        ships: std::array::from_fn(ship),
        placed: std::array::from_fn(|index| layout.is_placed(index)),
    }
}

/// Plays the battle again from its moves, so that only a legal one can be read.
fn read_battle(stored: v1::Battle) -> Result<Battle, Damaged> {
    let [first, second] = &stored.fleets;
    let fleets = BySide { first: read_fleet(first)?, second: read_fleet(second)? };
    let mut battle = Battle::new(fleets.map(Some), Terms::duel(stored.starter.into(), stored.announces));
    for cell in stored.shots {
        let side = battle.log().turn().ok_or(Damaged("shots"))?;
        battle.shoot(side, cell.try_into()?).map_err(|_| Damaged("shots"))?;
    }
    for ((side, marks), ticks) in Side::BOTH.into_iter().zip(stored.marks).zip(stored.ticks) {
        for cell in marks {
            battle.toggle_mark(side, cell.try_into()?).map_err(|_| Damaged("marks"))?;
        }
        for ship in (0..SHIPS.len()).filter(|ship| (ticks >> ship) & 1 == 1) {
            battle.toggle_tick(side, ship);
        }
    }
    if let Some(side) = stored.resigned {
        battle.resign(side.into());
    }
    Ok(battle)
}

fn write_battle(battle: &Battle) -> v1::Battle {
    let number = |cell: Cell| cell.index() as u8;
    let ticks = |side| (0..SHIPS.len()).map(|ship| u16::from(battle.is_ticked(side, ship)) << ship).sum();
    v1::Battle {
        fleets: Side::BOTH.map(|side| battle.fleet(side).map(|fleet| fleet.to_string()).unwrap_or_default()),
        starter: battle.log().terms().starter.into(),
        announces: battle.log().terms().announces,
        shots: battle.log().shots().iter().map(|shot| number(shot.cell)).collect(),
        marks: Side::BOTH.map(|side| battle.marks(side).cells().map(number).collect()),
        ticks: Side::BOTH.map(ticks),
        resigned: battle.log().resigned().map(v1::Side::from),
    }
}
