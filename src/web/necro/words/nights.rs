//! The nights that can be chosen at dawn, in words.

use kletka::necro::{
    Ruleset,
    ruleset::{Goal, Reward},
};

use super::{Entry, names::spell};
use crate::text::{Phrase, necro::nights as t};

pub fn goal(rules: &Ruleset, goal: Goal) -> Entry {
    let (art, name, about) = match goal {
        Goal::Survive => ("survive", t::SURVIVE, t::ABOUT_SURVIVE),
        Goal::BreakBeacons => ("beacons", t::BEACONS, t::ABOUT_BEACONS),
        Goal::DefendCrypt => ("crypt", t::CRYPT, t::ABOUT_CRYPT),
        Goal::HuntCaptain => ("captain", t::CAPTAIN, t::ABOUT_CAPTAIN),
        Goal::BurstHives => ("hives", t::HIVES, t::ABOUT_HIVES),
        Goal::LightLanterns => ("lanterns", t::LANTERNS, t::ABOUT_LANTERNS),
    };
    Entry { art, name, about: about.with(&[&rules.run.beacons, &rules.run.lanterns]) }
}

pub fn demand(rules: &Ruleset, goal: Goal) -> Phrase {
    goal.asks_for().map_or(t::ASKS_TO_MOVE.into(), |which| t::ASKS_FOR.with(&[&spell(rules, which).name]))
}

/// A reward's drawing and its line.
pub fn reward(rules: &Ruleset, reward: Reward) -> (&'static str, Phrase) {
    let (art, words) = match reward {
        Reward::Upgrade => ("reward-upgrade", t::REWARD_UPGRADE),
        Reward::Rerolls => ("reward-rerolls", t::REWARD_REROLLS),
        Reward::Health => ("reward-health", t::REWARD_HEALTH),
        Reward::Champion => ("reward-champion", t::REWARD_CHAMPION),
    };
    (art, words.with(&[&rules.run.reward_rerolls, &rules.run.reward_health]))
}
