//! Feats and their prizes in words.

use kletka::necro::{
    Ruleset,
    ruleset::{Feat, Measure, Prize},
};

use super::{hero, quirk, region, upgrade};
use crate::text::{
    Phrase, Text,
    necro::{feats as t, quirks},
};

const RULES: &Ruleset = Ruleset::CURRENT;

/// What must be done.
pub fn task(feat: &Feat) -> Phrase {
    let text = match feat.measure {
        Measure::NightsIn(place) => return t::NIGHTS_IN.with(&[&feat.goal, &region(place).name]),
        Measure::WinsIn(place) => return t::WINS_IN.with(&[&region(place).name]),
        Measure::WinsAs(who) => return t::WINS_AS.with(&[&hero(who).name]),
        Measure::Nights => t::NIGHTS,
        Measure::EndlessNights => t::ENDLESS_NIGHTS,
        Measure::Horde => t::HORDE,
        Measure::Curse => t::CURSE,
        Measure::Runs => t::RUNS,
        Measure::Wins => t::WINS,
        Measure::Kills => t::KILLS,
        Measure::Raised => t::RAISED,
        Measure::Bursts => t::BURSTS,
        Measure::Charges => t::CHARGES,
        Measure::GraveSteps => t::GRAVE_STEPS,
        Measure::Evolutions => t::EVOLUTIONS,
    };
    text.with(&[&feat.goal])
}

/// A prize as it is shown.
pub struct Award {
    pub href: String,
    pub name: Phrase,
    /// The name, with the sort of thing that it names.
    pub label: Phrase,
    pub about: Phrase,
}

pub fn award(prize: Prize) -> Award {
    let (entry, sort): (_, Text) = match prize {
        Prize::Hero(who) => (hero(who), t::A_HERO),
        Prize::Region(place) => (region(place), t::A_REGION),
        Prize::Upgrade(which) => (upgrade(RULES, which, 1), t::AN_UPGRADE),
        Prize::Curse(curse) => {
            let name = if curse == 0 { quirks::NO_CURSE.into() } else { quirks::CURSE.with(&[&curse]) };
            let row = curse.checked_sub(1).and_then(|place| RULES.curses.get(usize::from(place)));
            let about = row.map(|&row| quirk(RULES, row)).unwrap_or_default();
            return Award { href: "#up-curse".to_owned(), label: name.clone(), name, about };
        }
    };
    let href = if let Prize::Hero(_) = prize {
        format!("#{}-front", entry.art)
    } else {
        format!("#up-{}", entry.art)
    };
    Award { href, name: entry.name.into(), label: sort.with(&[&entry.name]), about: entry.about }
}

fn feat_for(prize: Prize) -> Option<&'static Feat> {
    RULES.feats.iter().find(|feat| feat.prize == prize)
}

pub fn how_to_earn(prize: Prize) -> Phrase {
    feat_for(prize)
        .map_or(quirks::WIN_TO_OPEN.into(), |feat| t::TO_EARN.with(&[&award(prize).name, &task(feat)]))
}

/// The line that tells of feats in the fight, if there are any.
pub fn feats_done(prizes: &[Prize]) -> Option<Phrase> {
    let line = |&prize: &Prize| Some(t::DONE.with(&[&task(feat_for(prize)?), &award(prize).label]));
    let lines: Vec<_> = prizes.iter().filter_map(line).collect();
    (!lines.is_empty()).then(|| Phrase::joined(lines, "\n"))
}

/// Necromancers, regions and curses come before upgrades.
pub fn by_weight(prizes: &[Prize]) -> Vec<Prize> {
    let mut prizes = prizes.to_vec();
    prizes.sort_by_key(|prize| matches!(prize, Prize::Upgrade(_)));
    prizes
}

/// The line that lists new prizes on the start screen and the end screen. It names the first few.
pub fn newly_earned(prizes: &[Prize]) -> Option<Phrase> {
    const NAMED: usize = 4;
    let names = Phrase::joined(by_weight(prizes).iter().take(NAMED).map(|&prize| award(prize).name), ", ");
    match prizes.len() {
        0 => None,
        1..=NAMED => Some(t::EARNED.with(&[&names])),
        count => Some(t::EARNED_AND_MORE.with(&[&names, &(count - NAMED)])),
    }
}
