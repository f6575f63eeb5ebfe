//! The upgrades, and the choices of them that souls buy.

use crate::{
    necro::{Event, Kind, Ruleset, Spell, World, world::Frame},
    rng::Rng,
};

/// How many upgrades a choice is among.
const OFFERED: usize = 3;

/// Each comment says what the upgrade does with its power, which the ruleset gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

    pub fn upgrades(self) -> &'static [Upgrade] {
        use Upgrade::*;
        match self {
            Self::Swarm => &[Plague, WideRaising, Crawlers, Pack, Legion],
            Self::Bombs => &[Volatile, Chain, Miasma, FreshGraves, Powder],
            Self::Elite => &[Giant, Veterans, Chosen, Mirrors, Feast],
            Self::Caster => &[Fork, BloodMagic, Orbit, Furrow, Stun, Wellspring],
        }
    }
}

impl Upgrade {
    pub fn build(self) -> Build {
        Build::ALL.into_iter().find(|build| build.upgrades().contains(&self)).expect("each is in a build")
    }

    /// The number that describes the upgrade to one who has taken it `rank` times before. Where the power is so much
    /// more of something, it is what this rank adds to the last. For Powder it is the whole damage, as a percentage.
    pub fn figure(self, rules: &Ruleset, rank: usize) -> u16 {
        let power = |rank: usize| rules.upgrades.ranks(self).get(rank).copied().unwrap_or_default();
        match self {
            Self::Legion | Self::Pack | Self::Wellspring => {
                power(rank).saturating_sub(rank.checked_sub(1).map_or(0, power))
            }
            Self::Powder => 100 + power(rank),
            _ => power(rank),
        }
    }
}

impl World {
    /// How many times an upgrade has been taken.
    pub fn rank(&self, upgrade: Upgrade) -> usize {
        self.upgrades.iter().filter(|&&taken| taken == upgrade).count()
    }

    /// There is none for an upgrade that has not been taken.
    pub fn power(&self, upgrade: Upgrade) -> Option<u16> {
        self.rules.upgrades.ranks(upgrade).get(self.rank(upgrade).checked_sub(1)?).copied()
    }

    /// [`Upgrade::figure`] in this game, where a horde of the chosen gains half as many places.
    pub fn figure(&self, upgrade: Upgrade, rank: usize) -> u16 {
        let is_halved = upgrade == Upgrade::Legion && self.rank(Upgrade::Chosen) > 0;
        upgrade.figure(self.rules, rank) / if is_halved { 2 } else { 1 }
    }

    /// Draws a chance, for an upgrade whose power is a percentage.
    pub(in crate::necro) fn chances(&self, upgrade: Upgrade, rng: &mut Rng) -> bool {
        self.power(upgrade).is_some_and(|chance| rng.percent(chance.into()))
    }

    /// The souls that have been gathered towards the next choice, and its price.
    pub fn souls_and_price(&self) -> Option<(u16, u16)> {
        let stats = &self.rules.upgrades;
        self.run.map(|run| (run.souls, stats.first_price + u16::from(run.choices) * stats.price_growth))
    }

    /// Whether it has a rank left, and something to work on.
    fn is_on_sale(&self, upgrade: Upgrade) -> bool {
        let knows = |spell| self.cooldown(spell).is_some();
        let is_of_use = match upgrade {
            Upgrade::Chain | Upgrade::Powder => knows(Spell::Burst) || self.rank(Upgrade::Volatile) > 0,
            Upgrade::Miasma | Upgrade::FreshGraves => knows(Spell::Burst),
            Upgrade::Mirrors => {
                self.run.is_some_and(|run| Kind::TROOPS[..run.kinds.into()].contains(&Kind::Warden))
            }
            Upgrade::Furrow => knows(Spell::GraveStep),
            Upgrade::Stun => knows(Spell::Charge),
            _ => true,
        };
        is_of_use && self.rank(upgrade) < self.rules.upgrades.ranks(upgrade).len()
    }

    /// The offer is of different builds where it can be, and the first is of the build that the player has most of.
    pub(super) fn offer_if_affordable(&mut self, frame: &mut Frame) {
        if self.souls_and_price().is_none_or(|(souls, price)| souls < price) || self.ending().is_some() {
            return;
        }
        let taken = |build: Build| self.upgrades.iter().filter(|upgrade| upgrade.build() == build).count();
        let leading =
            Build::ALL.into_iter().max_by_key(|&build| taken(build)).filter(|&build| taken(build) > 0);
        let all = Build::ALL.iter().flat_map(|build| build.upgrades());
        let mut on_sale: Vec<_> = all.copied().filter(|&upgrade| self.is_on_sale(upgrade)).collect();
        for _ in 0..OFFERED {
            let suits = |upgrade: &Upgrade| match leading.filter(|_| self.offer.is_empty()) {
                Some(build) => upgrade.build() == build,
                None => self.offer.iter().all(|offered| offered.build() != upgrade.build()),
            };
            let suitable: Vec<_> = on_sale.iter().copied().filter(suits).collect();
            let pick = frame.rng.pick(&suitable).or_else(|| frame.rng.pick(&on_sale));
            on_sale.retain(|&upgrade| Some(upgrade) != pick);
            self.offer.extend(pick);
        }
        frame.events.extend(self.offer.first().map(|_| Event::Offered));
    }

    pub(in crate::necro) fn choose(&mut self, upgrade: Upgrade, frame: &mut Frame) {
        let price = self.souls_and_price().map_or(0, |(_, price)| price);
        if let Some(run) = &mut self.run {
            run.souls = run.souls.saturating_sub(price);
            run.choices = run.choices.saturating_add(1);
        }
        self.offer.clear();
        self.upgrades.push(upgrade);
        if matches!(upgrade, Upgrade::Chosen | Upgrade::Veterans) {
            for index in 0..self.zombies.len() {
                self.zombies[index].health = self.full_health_raised(&self.zombies[index]);
            }
        }
        frame.events.push(Event::Upgraded(upgrade));
    }
}
