//! Puts games, goals, hints, events and times into words.

mod feats;
mod names;
mod nights;
mod upgrades;

pub use feats::*;
use kletka::{
    necro::{
        Blurb, Difficulty, Event, Game, Mode, Objective, Outcome, Region, Ruleset, SECOND, Scenario, Setup,
        Source, Spell, Terms, Tip, World,
    },
    rng::Seed,
};
pub use names::*;
pub use nights::*;
pub use upgrades::*;

use super::bindings::{self, Device};
use crate::text::{Lang, Phrase, Say, Text, necro as t, site};

/// A scenario's title and description, in the current language.
pub fn blurb(source: Source, seed: Seed) -> Blurb {
    match source.file() {
        Some(file) => {
            let Scenario { blurbs, .. } = file.scenario();
            blurbs.into_iter().find(|blurb| blurb.language == Lang::current().code()).unwrap_or_default()
        }
        None => Blurb {
            title: t::GENERATED.with(&[&seed.to_string()]).get(),
            description: t::ABOUT_GENERATED.get(),
            ..Blurb::default()
        },
    }
}

/// What results are compared within: a scenario, a necromancer's runs, or one day's run.
pub fn contest(setup: Setup) -> String {
    let difficulty = match setup.difficulty {
        Difficulty::Easy => t::EASY,
        Difficulty::Normal => t::NORMAL,
        Difficulty::Hard => t::HARD,
    };
    match setup.mode {
        Mode::Fight => format!("{} · {}", blurb(setup.source, setup.seed).title, difficulty.get()),
        Mode::Run | Mode::FirstRun => {
            let Terms { hero: who, region: place, curse, .. } = setup.terms;
            let curse = (curse > 0).then(|| t::quirks::CURSE.with(&[&curse]));
            let place = (place != Region::default()).then(|| region(place).name);
            let parts = [t::RUN, hero(who).name].into_iter().chain(place).chain([difficulty]);
            Phrase::joined(parts.map(Phrase::from).chain(curse), " · ").get()
        }
        Mode::Daily => {
            let names = [hero(setup.terms.hero).name, region(setup.terms.region).name].map(Phrase::from);
            Phrase::joined([t::DAILY.with(&[&date(setup.seed)])].into_iter().chain(names), " · ").get()
        }
    }
}

/// The contest, and the map of a run.
pub fn title(setup: Setup) -> String {
    match setup.mode {
        Mode::Fight => contest(setup),
        _ => format!("{} · {}", blurb(setup.source, setup.seed).title, contest(setup)),
    }
}

/// The title, and how far the game has got.
pub fn progress(game: &Game) -> String {
    format!("{}, {}", title(game.setup()), time(game.world().time()))
}

/// How a game has ended, or else its night, or else the aliens that are left.
pub fn stage(game: &Game) -> Phrase {
    let world = game.world();
    let stage = game.outcome().map(reached).or(world.run.map(|run| night(world.terms.region, run.night)));
    stage.unwrap_or_else(|| t::ALIENS.with(&[&world.aliens.len()]))
}

fn date(Seed(day): Seed) -> String {
    format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100)
}

pub fn time(frames: u32) -> String {
    let seconds = frames / u32::from(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The night that comes after so many have been outlived.
pub fn night(region: Region, outlived: u8) -> Phrase {
    let nights = Ruleset::CURRENT.run.nights.len();
    match usize::from(outlived).checked_sub(nights) {
        None => t::NIGHT.with(&[&(outlived + 1), &nights]),
        Some(0) => boss(region).into(),
        Some(endless) => t::ENDLESS_NIGHT.with(&[&endless]),
    }
}

pub fn boss(region: Region) -> Text {
    kind(Ruleset::CURRENT.region(region).boss.kind()).name
}

pub fn reached(outcome: Outcome) -> Phrase {
    let has_fought_on = usize::from(outcome.nights) > Ruleset::CURRENT.run.nights.len();
    match outcome.setup.mode {
        _ if outcome.is_won && !has_fought_on => t::VICTORY.into(),
        Mode::Fight => t::DEFEAT.into(),
        _ => night(outcome.setup.terms.region, outcome.nights),
    }
}

/// How far a game got, with its figures.
pub fn summary(outcome: Outcome) -> Phrase {
    let Outcome { score, largest_horde, frames, .. } = outcome;
    let figures = t::SUMMARY.with(&[&reached(outcome), &score, &largest_horde, &time(frames)]);
    Phrase::joined([figures].into_iter().chain(marks(outcome)), ", ")
}

/// What a result says of how it was played.
pub fn marks(Outcome { marks, .. }: Outcome) -> impl Iterator<Item = Phrase> {
    let said = [(marks.is_first_attempt, site::FIRST_ATTEMPT), (marks.has_load, t::WITH_A_LOAD)];
    said.into_iter().filter(|&(holds, _)| holds).map(|(_, words)| words.into())
}

/// The line that a player sends to a friend.
pub fn result_line(outcome: Outcome) -> Phrase {
    t::RESULT_LINE.with(&[&contest(outcome.setup), &summary(outcome)])
}

pub fn objective(objective: Objective) -> Phrase {
    let countdown = |frames: u32| time(frames + u32::from(SECOND) - 1);
    match objective {
        Objective::KillAll => t::KILL_ALL.into(),
        Objective::Survive { frames } => t::SURVIVE.with(&[&countdown(frames)]),
        Objective::BreakBeacons { broken, of } => t::BREAK_BEACONS.with(&[&broken, &of]),
        Objective::BurstHives { broken, of } => t::BURST_HIVES.with(&[&broken, &of]),
        Objective::LightLanterns { lit, of } => t::LIGHT_LANTERNS.with(&[&lit, &of]),
        Objective::DefendCrypt { frames } => t::DEFEND_CRYPT.with(&[&countdown(frames)]),
        Objective::AwaitCaptain { frames } => t::AWAIT_CAPTAIN.with(&[&countdown(frames)]),
        Objective::HuntCaptain => t::HUNT_CAPTAIN.into(),
        Objective::BreakPylons { broken, of } => t::BREAK_PYLONS.with(&[&broken, &of]),
        Objective::GroundSaucer { burst, of } => t::GROUND_SAUCER.with(&[&burst, &of]),
        Objective::KillCrew => t::KILL_CREW.into(),
        Objective::DodgeBorer => t::regions::DODGE_BORER.into(),
        Objective::BreakBorer { left } => t::regions::BREAK_BORER.with(&[&left]),
        Objective::BreakLegs { broken, of } => t::regions::BREAK_LEGS.with(&[&broken, &of]),
        Objective::BurstHood { left } => t::regions::BURST_HOOD.with(&[&left]),
        Objective::RaiseWreck => t::RAISE_WRECK.into(),
    }
}

/// A hint names the key, the button or the gesture of the device in use.
pub fn tip(world: &World, tip: Tip, device: Device) -> String {
    let how = |which: Spell| match device {
        Device::Touch => t::TAP.with(&[&spell(world.rules, which).name]),
        _ => t::PRESS.with(&[&bindings::label(which, device)]),
    };
    match tip {
        Tip::Move => match device {
            Device::Keys => t::MOVE_BY_KEYS.get(),
            Device::Touch => t::MOVE_BY_TOUCH.get(),
            Device::Gamepad => t::MOVE_BY_GAMEPAD.get(),
        },
        Tip::RaiseGraves => t::RAISE_GRAVES.with(&[&how(Spell::Cast)]).get(),
        Tip::RaiseAlien => t::RAISE_ALIEN.with(&[&how(Spell::Cast)]).get(),
        Tip::RaiseCorpses => t::RAISE_CORPSES.with(&[&how(Spell::Cast)]).get(),
        Tip::TakeSoul => t::TAKE_SOUL.get(),
        Tip::Spell(which) => t::SPELL_TIP.with(&[&spell(world.rules, which).about, &how(which)]).get(),
        Tip::Alien(which) => {
            let Entry { name, about, .. } = kind(which);
            format!("{}. {}", name.get(), about.get())
        }
    }
}

pub fn event(world: &World, event: Event) -> Option<Phrase> {
    let text = match event {
        Event::Took(which) => return Some(bonus(world.rules, which).about),
        Event::Upgraded(which) => upgrade(world.rules, which, 1).name,
        Event::Shielded(_) => t::SHIELDED,
        Event::Spotted => t::SPOTTED,
        Event::Alarm => t::ALARM,
        Event::Fled(_) => t::FLED,
        Event::CryptHurt(at, _) if !world.is_in_view(at) => t::CRYPT_ATTACKED,
        _ => return None,
    };
    Some(text.into())
}
