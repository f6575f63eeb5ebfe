//! The kinds of thing in the game. A ruleset says which of them it has, and gives their numbers.

/// A kind of unit. A raised alien keeps its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Grunt,
    Skitter,
    Shooter,
    Warden,
    Mortar,
    Cleaner,
    Abductor,
    /// It jumps over the horde, onto a marked place.
    Leaper,
    /// It bursts into skitters when it is killed.
    Bloater,
    /// It heals those about it.
    Mender,
    /// It runs down a marked line.
    Lancer,
    /// The elite of the landing force. Only his corpse can be raised.
    Captain,
    /// A mast that stands still and harms nobody.
    Beacon,
    /// One of the towers that shield the saucer.
    Pylon,
    /// An armoured nest, which is made to be burst.
    Hive,
    /// The borer while it is above ground, a leg of the tripod, and its fallen hood.
    Borer,
    Leg,
    Hood,
    /// Alive, these two bosses are no units, but their attacks can kill.
    Saucer,
    Tripod,
    /// The light that finds a necromancer who stands still. It is no unit.
    Searchlight,
    /// These three are the regions' hazards. Lightning and a blizzard hit both sides, and a bog leaves mire.
    Lightning,
    Bog,
    Blizzard,
    /// A zombie from a grave.
    Villager,
    /// What is left of a fallen zombie.
    Crawler,
    /// Five zombies in one.
    Giant,
    /// Evolutions make these three of crawlers, giants and plain zombies.
    Sapper,
    Juggernaut,
    Archer,
}

impl Kind {
    /// A machine neither moves nor leaves a corpse.
    pub fn is_machine(self) -> bool {
        matches!(self, Self::Beacon | Self::Pylon | Self::Hive | Self::Borer | Self::Leg | Self::Hood)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spell {
    Cast,
    Heal,
    Charge,
    Burst,
    GraveStep,
}

impl Spell {
    /// The spells in the order in which they are learnt.
    pub const ALL: [Self; 5] = [Self::Cast, Self::Heal, Self::Charge, Self::Burst, Self::GraveStep];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bonus {
    Health,
    Mana,
    Haste,
    /// Slows the aliens.
    Frost,
    /// Bursts the weaker half of the zombies.
    Harvest,
}

impl Bonus {
    pub const ALL: [Self; 5] = [Self::Health, Self::Mana, Self::Haste, Self::Frost, Self::Harvest];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Hero {
    #[default]
    Necromancer,
    Alchemist,
    Witch,
    Drummer,
    Countess,
    Reaper,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Region {
    #[default]
    Graveyard,
    Marsh,
    Abbey,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// Each comment says what the upgrade does with its power, which the ruleset gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Upgrade {
    /// This percentage of the aliens that zombies kill rise unaided.
    Plague,
    /// A cast raises the dead within this radius.
    WideRaising,
    /// This percentage of fallen zombies leave a crawler.
    Crawlers,
    /// A bite deals this much more for each zombie next to the biter.
    Pack,
    /// The horde holds this many more.
    Legion,
    /// Zombies explode for this much as they die.
    Volatile,
    /// An explosion sets off the corpses near it, each for this much.
    Chain,
    /// A burst leaves poison that deals this much a second.
    Miasma,
    /// This percentage of burst zombies leave a grave.
    FreshGraves,
    /// Explosions deal this many percent more.
    Powder,
    /// Zombies fuse into giants, up to this many.
    Giant,
    /// A zombie with this many kills has double strength.
    Veterans,
    /// The horde holds half as many, with this many times the health and twice the bite.
    Chosen,
    /// A raised warden stops a beam, and sends this much damage back.
    Mirrors,
    /// A bite heals the biter by this much.
    Feast,
    /// A cast has this many bolts.
    Fork,
    /// Without mana, a cast costs this much health.
    BloodMagic,
    /// This many souls orbit the necromancer and strike.
    Orbit,
    /// A grave step raises the aliens that it crosses, and the dead within this radius.
    Furrow,
    /// A charge stuns the aliens at its place for this many seconds.
    Stun,
    /// This much more mana comes back each second.
    Wellspring,
    /// A zombie rises beside the necromancer once in so many seconds.
    OpenEarth,
    /// Zombies attack this many percent faster.
    Frenzy,
    /// Each corpse or grave that a bolt raises gives this much mana back.
    Tithe,
    /// This percentage of bites stun.
    Grasp,
    /// A zombie next to the necromancer takes this percentage of a blow for him.
    Bodyguards,
    /// Souls fly to the necromancer from this far.
    Lodestone,
    /// A burst explodes this many zombies.
    Barrage,
    /// Explosions have this radius.
    Shrapnel,
    /// An explosion stuns this percentage of the aliens that it hits.
    Concussion,
    /// A grave step leaves an explosion of this strength behind.
    PartingGift,
    /// Each alien that an explosion kills gives this much mana.
    Siphon,
    /// A corpse explodes for this much as it rots away.
    Bloat,
    /// Blows on zombies deal this many percent less.
    BoneArmour,
    /// An alien that claws a zombie takes this much.
    Thorns,
    /// Zombies that strike from afar deal this many percent more.
    Marksmen,
    /// A bite kills a troop that it would leave with less than this percentage of its health.
    Executioner,
    /// A charge heals every zombie by this much.
    Rally,
    /// During a charge, zombies deal this many percent more.
    Momentum,
    /// A cast costs this much.
    Thrift,
    /// A bolt deals this much to the aliens next to its target.
    Thunder,
    /// The necromancer has this much more health.
    Vigour,
    /// This percentage of souls give a point of health.
    Leech,
    /// A cast has this range.
    Reach,
    /// The first of the evolutions. A fallen zombie leaves poison for this many seconds, and the poisoned rise.
    BlackDeath,
    /// Crawlers become sappers, which run at an alien and explode for this much.
    Sappers,
    /// Giants become juggernauts, whose every blow sets off an explosion of this strength.
    Juggernaut,
    /// An orbiting soul that strikes sets off an explosion of this strength.
    Comets,
    /// Lightning casts a bolt for nothing, once in so many seconds.
    Storm,
    /// Each kill by a zombie heals the necromancer by this much.
    Vampires,
    /// Each step of a charging zombie deals this much to the aliens next to it.
    Stampede,
    /// Plain zombies become archers, who shoot from this far.
    Archers,
}

/// A change to one rule, which lasts a whole run. Each comment says what the quirk does with its power.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quirk {
    /// Open graves fill again once in so many seconds.
    Regrowth,
    /// Zombies lose this much health a second.
    Rot,
    /// A spell costs this much.
    Cost(Spell),
    /// A spell can be used once in so many seconds.
    Cooldown(Spell),
    /// Mana does not come back with time, but each step gives this much.
    Strides,
    /// Zombies within the drum's radius deal this percentage of their damage, and the others less.
    Drum,
    /// This much mana turns into a point of health at once, and spells are paid in health at that rate.
    Blood,
    /// A cast raises nobody who is alive, and deals this much.
    Reaping,
    /// A corpse lasts this many seconds.
    CorpseTime,
    /// The searchlight waits this percentage of its time.
    Patience,
    /// The region's hazard comes this many times as often, and from the first night.
    Hazards,
    /// Dawn gives this much health, and leaves no potion.
    ColdDawn,
    /// Aliens walk this many percent faster.
    SwiftAliens,
    /// The horde holds this percentage of its number.
    HordeCap,
    /// Heal gives this much.
    WeakHeal,
    /// A choice is among this many upgrades.
    Cards,
    /// Upgrades cost this percentage of their souls.
    Price,
    /// Whatever must be broken of the boss has this percentage of its health.
    BossHealth,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Build {
    /// Many zombies, raised cheaply.
    Swarm,
    /// Zombies as ammunition.
    Bombs,
    /// Few zombies, each of them strong.
    Elite,
    /// The necromancer's own spells.
    Caster,
}

impl Build {
    pub const ALL: [Self; 4] = [Self::Swarm, Self::Bombs, Self::Elite, Self::Caster];
}
