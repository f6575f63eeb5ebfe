//! A scenario is a map with what stands on it, read from text or generated.

mod generate;
mod source;
mod text;

pub use generate::MapPlan;
pub use source::{DRAWN, Drawn, Source};
pub use text::{ScenarioError, ScenarioFault};

use crate::necro::{Bonus, Kind, Map, Pos, Spell};

/// Aliens this near to one another, walls aside, are one squad.
const SQUAD_GAP: u16 = 3;

/// A bonus where it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pickup {
    pub at: Pos,
    pub bonus: Bonus,
}

/// A scenario's own words in one language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Blurb {
    pub language: String,
    pub title: String,
    pub description: String,
}

/// Where an alien starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement {
    pub at: Pos,
    pub kind: Kind,
    pub squad: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub blurbs: Vec<Blurb>,
    /// A lesson shows hints, has no alarm, and begins hurt.
    pub(super) lesson: bool,
    /// The last of the spells that the necromancer knows, which is introduced. Without a new spell, he knows all.
    pub(super) new_spell: Option<Spell>,
    pub(super) map: Map,
    pub(super) start: Pos,
    pub(super) aliens: Vec<Placement>,
    pub(super) graves: Vec<Pos>,
    pub(super) bonuses: Vec<Pickup>,
}

impl Scenario {
    fn untitled(
        map: Map,
        start: Pos,
        aliens: &[(Pos, Kind)],
        graves: Vec<Pos>,
        bonuses: Vec<Pickup>,
    ) -> Self {
        let aliens = squads(aliens);
        Self { blurbs: Vec::new(), lesson: false, new_spell: None, map, start, aliens, graves, bonuses }
    }
}

/// Groups the aliens that stand near one another into squads.
fn squads(aliens: &[(Pos, Kind)]) -> Vec<Placement> {
    let mut squads: Vec<_> =
        (0..).zip(aliens).map(|(squad, &(at, kind))| Placement { at, kind, squad }).collect();
    for a in 0..squads.len() {
        for b in 0..a {
            let kept = squads[b].squad;
            let joined = squads[a].squad;
            if kept != joined && squads[a].at.distance(squads[b].at) <= SQUAD_GAP {
                for alien in squads.iter_mut().filter(|alien| alien.squad == joined) {
                    alien.squad = kept;
                }
            }
        }
    }
    squads
}
