//! Battleship's game and logbook.

mod backup;
mod online;
mod table;
mod v1;
mod v2;

pub use self::backup::{for_backup, logbook_for_backup};
use self::table::{read_fleet, read_table, write_table};
use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    rng::Seed,
    sea::{BySide, Fleet, Game, Logbook, Name, Options, Pace, Side, Tally},
};

impl Stored for Game {
    const KEY: &'static str = "kletka.sea";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v2::Game { table, aside, options, player, seed } = match envelope.version {
            1 => v2::Game::migrate(envelope.parse()?).ok_or(Damaged("a second placing"))?,
            2 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let [first, second] = player.names.map(|name| Name::new(&name));
        let mut game = Self::new(Seed(seed.0));
        game.lay(read_table(table)?);
        game.aside = aside.into_iter().map(read_table).collect::<Result<_, _>>()?;
        game.options = read_options(options)?;
        game.names = BySide { first, second };
        game.level = player.level.into();
        game.lessons.noted = player.noted;
        game.lessons.was_offered_marks = player.was_offered_marks;
        Ok(game)
    }

    fn write(&self) -> Envelope {
        let stored = || v2::Game {
            table: write_table(&self.table),
            aside: self.aside.iter().map(write_table).collect(),
            options: write_options(self.options),
            player: v2::Player {
                names: Side::BOTH.map(|side| self.names[side].as_str().to_owned()),
                level: self.level.into(),
                noted: self.lessons.noted,
                was_offered_marks: self.lessons.was_offered_marks,
            },
            seed: LongNumber(self.seed.0),
        };
        stored()
            .into_version_1()
            .map_or_else(|| Envelope::new(2, &stored()), |older| Envelope::new(1, &older))
    }
}

same_fields!(v1::Tally, Tally { wins, losses, shots_in_wins });

impl Stored for Logbook {
    const KEY: &'static str = "kletka.sea.logbook";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v2::Logbook { tallies, recruit, fleets } = match envelope.version {
            1 => {
                let v1::Logbook { tallies, fleets } = envelope.parse()?;
                v2::Logbook { tallies, recruit: Tally::default().into(), fleets }
            }
            2 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let [cadet, captain, admiral] = tallies.map(Tally::from);
        let fleets = fleets.iter().map(|fleet| read_fleet(fleet)).collect::<Result<_, _>>()?;
        Ok(Self { recruit: recruit.into(), cadet, captain, admiral, fleets })
    }

    fn write(&self) -> Envelope {
        let tallies = [self.cadet, self.captain, self.admiral].map(v1::Tally::from);
        let fleets = self.fleets.iter().map(Fleet::to_string).collect();
        Envelope::new(2, &v2::Logbook { tallies, recruit: self.recruit.into(), fleets })
    }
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
