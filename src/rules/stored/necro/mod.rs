//! Necromancer's save, the game that was left, the earlier games, the player's profile, its link, and the first ruleset's
//! best times.

/// Declares a stored struct whose fields all convert to and from those of the game's struct of the same name.
macro_rules! frozen_struct {
    ($name:ident { $($field:ident: $type:ty),+ }) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        pub struct $name {
            $($field: $type),+
        }

        same_fields!($name, necro::$name { $($field),+ });
    };
}

/// Converts both ways between a stored enum and one of the game's, whose variants hold at most one value.
macro_rules! same_variants {
    (@from $from:ty, $to:ty { $($variant:ident $(($value:ident))?),+ }) => {
        impl From<$from> for $to {
            fn from(from: $from) -> Self {
                type Source = $from;
                match from {
                    $(Source::$variant $(($value))? => Self::$variant $(($value.into()))?),+
                }
            }
        }
    };
    ($stored:ty, $live:ty { $($variant:ident $(($value:ident))?),+ }) => {
        same_variants!(@from $stored, $live { $($variant $(($value))?),+ });
        same_variants!(@from $live, $stored { $($variant $(($value))?),+ });
    };
}

mod earlier;
mod link;
mod profile;
mod v1;
mod v2;
mod v3;

use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    necro::{
        Command, FIRST_RULESET, Game, Input, Marks, Record, Records, Setup, Source, Spell, Waiting, World,
    },
    rng::Seed,
};

/// The version of a save that is written.
const VERSION: u32 = 5;
/// What is stored when no game waits.
const NO_GAME: &str = "none";

impl Stored for Game {
    const KEY: &'static str = "kletka.necro";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let game = match envelope.version {
            1 => read_v2(v2::Run::from_v1(envelope.parse()?)?)?,
            2 => read_v2(envelope.parse()?)?,
            3 => read_v3(envelope.parse()?)?,
            4 | 5 => envelope.parse::<v3::Game>()?.try_into()?,
            _ => return Err(envelope.unknown_version()),
        };
        game.check()?;
        Ok(game)
    }

    fn write(&self) -> Envelope {
        Envelope::new(VERSION, &v3::Game::from(self))
    }
}

/// A world as `cargo lab replay` prints it. A world of the first ruleset has only the fields that version 1 knew.
pub fn world_as_json(world: &World) -> serde_json::Result<String> {
    match v1::World::of(world) {
        Some(older) => serde_json::to_string(&older),
        None => serde_json::to_string(&v3::World::from(world)),
    }
}

fn read_v2(stored: v2::Run) -> Result<Game, Damaged> {
    Ok(Game {
        setup: read_setup(&stored.setup)?,
        opening: stored.opening.try_into()?,
        inputs: stored.inputs.into_iter().map(read_input).collect(),
        world: stored.world.try_into()?,
        marks: Marks::default(),
    })
}

fn read_v3(stored: v3::Game) -> Result<Game, Damaged> {
    let game = Game::try_from(stored)?;
    Damaged::unless(*game.opening.rules != FIRST_RULESET && *game.world.rules != FIRST_RULESET, "ruleset")?;
    Ok(game)
}

/// A waiting game has the versions of the save, and the string `none` for no game.
impl Stored for Waiting {
    const KEY: &'static str = "kletka.necro.waiting";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        if [1, 4, 5].into_iter().any(|version| *envelope == Envelope::new(version, &NO_GAME)) {
            return Ok(Self(None));
        }
        Ok(Self(Some(Box::new(Game::read(envelope)?))))
    }

    fn write(&self) -> Envelope {
        self.0.as_deref().map_or_else(|| Envelope::new(VERSION, &NO_GAME), Game::write)
    }
}

impl Stored for Records {
    const KEY: &'static str = "kletka.necro.records";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let stored: Vec<v1::Record> = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let record =
            |record: &v1::Record| Ok(Record { setup: read_setup(&record.setup)?, frames: record.frames });
        Ok(Self(stored.iter().map(record).collect::<Result<_, Damaged>>()?))
    }

    fn write(&self) -> Envelope {
        let record = |record: &Record| v1::Record { setup: write_setup(record.setup), frames: record.frames };
        Envelope::new(1, &self.0.iter().map(record).collect::<Vec<_>>())
    }
}

fn read_setup(stored: &v1::Setup) -> Result<Setup, Damaged> {
    let source = Source::named(&stored.source).ok_or(Damaged("scenario"))?;
    Ok(Setup::fight(source, Seed(stored.seed.0), stored.difficulty.into()))
}

fn write_setup(Setup { source, seed, difficulty, .. }: Setup) -> v1::Setup {
    v1::Setup { source: source.name().to_owned(), seed: LongNumber(seed.0), difficulty: difficulty.into() }
}

fn read_input((frame, command): (u32, v1::Command)) -> Input {
    let command = match command {
        v1::Command::Move(dir) => Command::Move(dir.into()),
        v1::Command::Turn(dir) => Command::Turn(dir.into()),
        v1::Command::Cast => Command::Use(Spell::Cast, None),
        v1::Command::Heal => Command::Use(Spell::Heal, None),
    };
    Input { frame, command }
}
