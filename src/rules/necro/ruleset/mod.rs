//! Every number and table of a game, as one value. Times are in frames.
//!
//! A save names its ruleset by number, and its replay must end in the same world for ever. So a ruleset that has
//! been released is never edited: a new one takes what it keeps from an old one, with `..`.

mod feats;
mod fight;
mod first;
mod regions;
mod run;
mod second;
mod third;
mod upgrades;

pub use feats::*;
pub use fight::*;
pub use first::FIRST_RULESET;
pub use regions::*;
pub use run::*;
pub use second::SECOND_RULESET;
pub use third::THIRD_RULESET;
pub use upgrades::*;

use crate::{
    necro::{Difficulty, Hero, Kind, Pos, Quirk, Region, Scenario, Source, Spell, Terms, scenario::MapPlan},
    rng::Seed,
};

/// The frames in a second.
pub const SECOND: u16 = 60;

#[derive(Debug)]
pub struct Ruleset {
    pub number: u8,
    pub(in crate::necro) tactics: TacticsKind,
    pub player: PlayerStats,
    pub souls: SoulStats,
    pub bonuses: BonusStats,
    pub horde: HordeStats,
    pub aliens: AlienStats,
    pub aim: AimStats,
    pub hints: HintStats,
    pub score: ScoreStats,
    pub run: RunStats,
    pub pods: PodStats,
    pub saucer: SaucerStats,
    pub upgrades: UpgradeRules,
    pub generated_maps: MapPlan,
    pub heroes: &'static [HeroStats],
    pub regions: &'static [RegionStats],
    /// The curses in the order in which they are opened. They stack.
    pub curses: &'static [(Quirk, u16)],
    pub twists: &'static [(Quirk, u16)],
    /// A profile goes by the feats of the current ruleset alone.
    pub feats: &'static [Feat],
    /// In these three tables, the first row stands for whatever has no row of its own. The units come in parts, so
    /// that a later ruleset can add rows to those of an earlier one, and replace some.
    spell_table: &'static [SpellStats],
    alien_table: &'static [&'static [UnitStats]],
    zombie_table: &'static [&'static [UnitStats]],
    /// The rows are in the order of `Difficulty::ALL`.
    difficulties: [DifficultyStats; 3],
    /// How many cells the player is taken to see to each side, and up and down.
    pub view_reach: Pos,
    /// How long a raised zombie takes to get up.
    pub rise_time: u16,
    /// How long a killed alien can be raised.
    pub corpse_time: u16,
    /// How long a unit with nothing to do waits before it looks again.
    pub idle_time: u16,
    /// The chance that a unit whose way is blocked steps aside.
    pub sidestep_percent: u32,
    /// A unit that appears where there is no room takes a cell this near by path, or does not appear.
    pub room_to_appear: u16,
}

/// Names the code that plays a ruleset's frames.
#[derive(Debug)]
pub(in crate::necro) enum TacticsKind {
    First,
    Horde,
}

impl Ruleset {
    /// Every ruleset that a save can name, the oldest first.
    const ALL: &[&Self] = &[&FIRST_RULESET, &SECOND_RULESET, &THIRD_RULESET];
    /// The ruleset that a new game gets.
    pub const CURRENT: &Self = Self::ALL[Self::ALL.len() - 1];

    pub fn numbered(number: u8) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|rules| rules.number == number)
    }

    pub fn spell(&self, spell: Spell) -> &'static SpellStats {
        self.spell_table.iter().find(|row| row.spell == spell).unwrap_or(&self.spell_table[0])
    }

    pub fn alien(&self, kind: Kind) -> &'static UnitStats {
        row_of(self.alien_table, kind)
    }

    pub fn zombie(&self, kind: Kind) -> &'static UnitStats {
        row_of(self.zombie_table, kind)
    }

    pub fn weakness(&self, kind: Kind) -> Option<&'static Weakness> {
        self.aliens.weaknesses.iter().find(|row| row.kind == kind)
    }

    pub fn hero(&self, hero: Hero) -> &'static HeroStats {
        self.heroes.iter().find(|row| row.hero == hero).unwrap_or(&self.heroes[0])
    }

    pub fn region(&self, region: Region) -> &'static RegionStats {
        self.regions.iter().find(|row| row.region == region).unwrap_or(&self.regions[0])
    }

    /// Every quirk of a run on these terms. Of two that are alike, the later holds.
    pub fn quirks(&self, terms: Terms) -> impl Iterator<Item = (Quirk, u16)> + use<> {
        let curses = self.curses.iter().take(terms.curse.into());
        self.hero(terms.hero).quirks.iter().chain(curses).copied().chain(self.twist(terms))
    }

    pub fn twist(&self, terms: Terms) -> Option<(Quirk, u16)> {
        self.twists.get(usize::from(terms.twist?)).copied()
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> DifficultyStats {
        self.difficulties[difficulty as usize]
    }

    /// Whether a kind of alien comes in the ordinary waves. Any other kind is the goal of a night.
    pub fn is_troop(&self, kind: Kind) -> bool {
        self.regions.iter().any(|region| region.troops.contains(&kind))
    }

    pub fn scenario(&self, source: Source, seed: Seed) -> Scenario {
        source.file().map_or_else(|| self.generated_maps.generate(seed), |file| file.scenario())
    }

    /// The map of the run that has this seed.
    pub fn run_map(&self, region: Region, seed: Seed) -> Source {
        seed.branch(0)
            .rng()
            .pick(self.region(region).maps)
            .and_then(Source::named)
            .expect("a test finds every map")
    }
}

fn row_of(table: &[&'static [UnitStats]], kind: Kind) -> &'static UnitStats {
    table.iter().copied().flatten().rfind(|row| row.kind == kind).unwrap_or(&table[0][0])
}

impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Ruleset {}
