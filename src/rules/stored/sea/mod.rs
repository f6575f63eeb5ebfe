//! Battleship's game, logbook and puzzles.

mod backup;
mod daily;
mod logbook;
mod online;
mod puzzles;
mod table;
mod v1;
mod v2;
mod v4;

pub use self::backup::{for_backup, logbook_for_backup};
use self::table::{read_table, write_table};
use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    rng::Seed,
    sea::{BySide, Game, LeftMatch, Name, Options, OwnChallenge, Pace, REMARK_SETS, Side},
};

impl Stored for Game {
    const KEY: &'static str = "kletka.sea";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let stored: v4::Game = match envelope.version {
            1 => v2::Game::migrate(envelope.parse()?).ok_or(Damaged("a second placing"))?.into(),
            2 => envelope.parse::<v2::Game>()?.into(),
            3 | 4 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let [first, second] = stored.player.names.map(|name| Name::new(&name));
        let mut game = Self::new(Seed(stored.seed.0));
        game.put_in_front(read_table(stored.table)?);
        game.aside = stored.aside.into_iter().map(read_table).collect::<Result<_, _>>()?;
        game.left_matches = stored.farewells.into_iter().map(read_farewell).collect::<Result<_, _>>()?;
        game.daily_result = stored.daily_result.map(read_table).transpose()?;
        game.streak = stored.streak.into();
        game.own_challenges =
            stored.own_challenges.into_iter().map(|(number, score)| OwnChallenge { number, score }).collect();
        game.options = read_options(stored.options, stored.mutes_reactions)?;
        game.names = BySide { first, second };
        game.level = stored.player.level.into();
        game.chosen_ruleset = stored.chosen_rules.into();
        game.remark_sets = stored.remark_sets.map(|set| set % REMARK_SETS);
        game.lessons.noted = stored.player.noted;
        game.lessons.was_offered_marks = stored.player.was_offered_marks;
        Ok(game)
    }

    fn write(&self) -> Envelope {
        let stored = v4::Game {
            table: write_table(&self.table),
            aside: self.aside.iter().map(write_table).collect(),
            farewells: self.left_matches.iter().map(write_farewell).collect(),
            own_challenges: self.own_challenges.iter().map(|own| (own.number, own.score)).collect(),
            options: write_options(self.options),
            player: v2::Player {
                names: Side::BOTH.map(|side| self.names[side].as_str().to_owned()),
                level: self.level.into(),
                noted: self.lessons.noted,
                was_offered_marks: self.lessons.was_offered_marks,
            },
            seed: LongNumber(self.seed.0),
            chosen_rules: self.chosen_ruleset.into(),
            remark_sets: self.remark_sets,
            mutes_reactions: self.options.mutes_reactions,
            daily_result: self.daily_result.as_ref().map(write_table),
            streak: self.streak.into(),
        };
        Envelope::new(4, &stored)
    }
}

fn read_farewell(v4::Farewell { table, first_sent_on }: v4::Farewell) -> Result<LeftMatch, Damaged> {
    let table = read_table(table)?;
    Damaged::unless(table.online().is_some(), "farewell")?;
    Ok(LeftMatch { table, first_sent_on })
}

fn write_farewell(farewell: &LeftMatch) -> v4::Farewell {
    v4::Farewell { table: write_table(&farewell.table), first_sent_on: farewell.first_sent_on }
}

fn read_options(
    v1::Options { auto_mark, announce, pace_ms }: v1::Options,
    mutes_reactions: bool,
) -> Result<Options, Damaged> {
    let pace = match pace_ms {
        v1::INSTANT => Pace::Instant,
        v1::BRISK => Pace::Brisk,
        v1::UNHURRIED => Pace::Unhurried,
        _ => return Err(Damaged("pace")),
    };
    Ok(Options { auto_mark, announce, pace, mutes_reactions })
}

fn write_options(Options { auto_mark, announce, pace, .. }: Options) -> v1::Options {
    let pace_ms = match pace {
        Pace::Instant => v1::INSTANT,
        Pace::Brisk => v1::BRISK,
        Pace::Unhurried => v1::UNHURRIED,
    };
    v1::Options { auto_mark, announce, pace_ms }
}
