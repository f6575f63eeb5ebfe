//! Necromancer's save, the game that was left, the player's profile, and release 1's best times.

mod profile;
mod v1;
mod v2;
mod v3;

use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    necro::{Command, Game, Input, Record, Records, Setup, Source, Spell, Waiting, World},
    rng::Seed,
};

impl Stored for Game {
    const KEY: &'static str = "kletka.necro";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let game = match envelope.version {
            1 => read_v2(v2::Run::from_v1(envelope.parse()?)?)?,
            2 => read_v2(envelope.parse()?)?,
            3 => envelope.parse::<v3::Game>()?.try_into()?,
            _ => return Err(envelope.unknown_version()),
        };
        game.check()?;
        Ok(game)
    }

    /// A game of release 1 gets the oldest version that loses nothing, since a tab with an older release can open that.
    fn write(&self) -> Envelope {
        let Some(stored) = write_v2(self) else { return write_current(Some(self)) };
        match stored.to_v1() {
            Some(older) => Envelope::new(1, &older),
            None => Envelope::new(2, &stored),
        }
    }
}

/// Writes a game of today's rules, or that no game waits, without the code for older versions.
pub fn write_current(game: Option<&Game>) -> Envelope {
    game.map_or_else(|| Envelope::new(1, &"none"), |game| Envelope::new(3, &v3::Game::from(game)))
}

/// A world as JSON, in the fields that a save of its ruleset has.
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
    })
}

/// There is none for a game of a later ruleset.
fn write_v2(game: &Game) -> Option<v2::Run> {
    Some(v2::Run {
        opening: v1::World::of(&game.opening)?,
        setup: write_setup(game.setup),
        inputs: game.inputs.iter().copied().map(write_input).collect(),
        world: v1::World::of(&game.world)?,
    })
}

/// It has the versions of the save, and the string `none` for no game.
impl Stored for Waiting {
    const KEY: &'static str = "kletka.necro.waiting";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        if *envelope == write_current(None) {
            return Ok(Self(None));
        }
        Ok(Self(Some(Box::new(Game::read(envelope)?))))
    }

    fn write(&self) -> Envelope {
        self.0.as_deref().map_or_else(|| write_current(None), Game::write)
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

fn write_input(Input { frame, command }: Input) -> (u32, v1::Command) {
    let command = match command {
        Command::Move(dir) => v1::Command::Move(dir.into()),
        Command::Turn(dir) => v1::Command::Turn(dir.into()),
        Command::Use(Spell::Heal, _) => v1::Command::Heal,
        _ => v1::Command::Cast,
    };
    (frame, command)
}
