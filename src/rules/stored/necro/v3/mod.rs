//! Versions 3 to 5 of `kletka.necro`. They are frozen.
//!
//! A game names its ruleset by number. Version 3 holds any ruleset after the first, and version 4 any at all.
//! Version 5 adds names to the enums, and the fields that have a default.

pub mod later;
pub mod world;

use serde::{Deserialize, Serialize};
pub use world::World;

use super::v1::{Difficulty, Dir, Pos};
use crate::{
    Damaged,
    necro::{self, Choice, Source},
    rng::Seed,
    stored::LongNumber,
};

frozen_enum!(Spell for necro::Spell { Cast, Heal, Charge, Burst, GraveStep });
frozen_enum!(Hero for necro::Hero { Necromancer, Alchemist, Witch, Drummer, Countess, Reaper });
frozen_enum!(Upgrade for necro::Upgrade {
    Plague, WideRaising, Crawlers, Pack, Legion, Volatile, Chain, Miasma, FreshGraves, Powder, Giant, Veterans,
    Chosen, Mirrors, Feast, Fork, BloodMagic, Orbit, Furrow, Stun, Wellspring, OpenEarth, Frenzy, Tithe, Grasp,
    Bodyguards, Lodestone, Barrage, Shrapnel, Concussion, PartingGift, Siphon, Bloat, BoneArmour, Thorns, Marksmen,
    Executioner, Rally, Momentum, Thrift, Thunder, Vigour, Leech, Reach, BlackDeath, Sappers, Juggernaut,
    Comets, Storm, Vampires, Stampede, Archers
});

#[derive(Serialize, Deserialize)]
pub struct Game {
    setup: Setup,
    opening: World,
    /// Each command, after the number of frames played before it.
    inputs: Vec<(u32, Command)>,
    world: World,
    marks: Option<later::Marks>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    source: String,
    seed: LongNumber,
    difficulty: Difficulty,
    mode: Mode,
    /// Without terms, a run has the necromancer that its mode names.
    terms: Option<later::Terms>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Fight,
    Run(Hero),
    FirstRun,
    Daily,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Move(Dir),
    Turn(Dir),
    Use(Spell, Option<Pos>),
    Choose(Upgrade),
    Reroll,
    Skip,
    Night(u8),
    FightOn,
}

impl TryFrom<Game> for necro::Game {
    type Error = Damaged;

    fn try_from(stored: Game) -> Result<Self, Damaged> {
        let input = |(frame, command)| {
            let command = match command {
                Command::Move(dir) => necro::Command::Move(dir.into()),
                Command::Turn(dir) => necro::Command::Turn(dir.into()),
                Command::Use(spell, aim) => necro::Command::Use(spell.into(), aim.map(Into::into)),
                Command::Choose(upgrade) => necro::Command::Choose(Choice::Upgrade(upgrade.into())),
                Command::Reroll => necro::Command::Choose(Choice::Reroll),
                Command::Skip => necro::Command::Choose(Choice::Skip),
                Command::FightOn => necro::Command::Choose(Choice::FightOn),
                Command::Night(place) => necro::Command::Choose(Choice::Night(place)),
            };
            necro::Input { frame, command }
        };
        Ok(Self {
            setup: stored.setup.try_into()?,
            opening: stored.opening.try_into()?,
            inputs: stored.inputs.into_iter().map(input).collect(),
            world: stored.world.try_into()?,
            marks: stored.marks.map(Into::into).unwrap_or_default(),
        })
    }
}

impl From<&necro::Game> for Game {
    fn from(game: &necro::Game) -> Self {
        let input = |input: &necro::Input| {
            let command = match input.command {
                necro::Command::Move(dir) => Command::Move(dir.into()),
                necro::Command::Turn(dir) => Command::Turn(dir.into()),
                necro::Command::Use(spell, aim) => Command::Use(spell.into(), aim.map(Into::into)),
                necro::Command::Choose(Choice::Upgrade(upgrade)) => Command::Choose(upgrade.into()),
                necro::Command::Choose(Choice::Reroll) => Command::Reroll,
                necro::Command::Choose(Choice::Skip) => Command::Skip,
                necro::Command::Choose(Choice::FightOn) => Command::FightOn,
                necro::Command::Choose(Choice::Night(place)) => Command::Night(place),
            };
            (input.frame, command)
        };
        Self {
            setup: game.setup.into(),
            opening: (&game.opening).into(),
            inputs: game.inputs.iter().map(input).collect(),
            world: (&game.world).into(),
            marks: Some(game.marks.into()),
        }
    }
}

impl TryFrom<Setup> for necro::Setup {
    type Error = Damaged;

    fn try_from(Setup { source, seed, difficulty, mode, terms }: Setup) -> Result<Self, Damaged> {
        let hero = if let Mode::Run(hero) = mode { hero.into() } else { necro::Hero::default() };
        let terms = terms.map_or(hero.into(), Into::into);
        let mode = match mode {
            Mode::Fight => necro::Mode::Fight,
            Mode::Run(_) => necro::Mode::Run,
            Mode::FirstRun => necro::Mode::FirstRun,
            Mode::Daily => necro::Mode::Daily,
        };
        let source = Source::named(&source).ok_or(Damaged("scenario"))?;
        Ok(Self { source, seed: Seed(seed.0), difficulty: difficulty.into(), mode, terms })
    }
}

impl From<necro::Setup> for Setup {
    fn from(necro::Setup { source, seed, difficulty, mode, terms }: necro::Setup) -> Self {
        let mode = match mode {
            necro::Mode::Fight => Mode::Fight,
            necro::Mode::Run => Mode::Run(terms.hero.into()),
            necro::Mode::FirstRun => Mode::FirstRun,
            necro::Mode::Daily => Mode::Daily,
        };
        Self {
            source: source.name().to_owned(),
            seed: LongNumber(seed.0),
            difficulty: difficulty.into(),
            mode,
            terms: Some(terms.into()),
        }
    }
}
