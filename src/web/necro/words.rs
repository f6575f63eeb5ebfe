//! Puts scenarios, hints, events and times into words.

use kletka::{
    necro::{Blurb, Bonus, Difficulty, Event, Game, Hint, Refusal, SECOND, Scenario, Setup, Source},
    rng::Seed,
};

use crate::text::{Lang, Say, Text, necro as t};

/// In the current language.
pub fn blurb(source: Source, seed: Seed) -> Blurb {
    match source {
        Source::Drawn(_) => {
            let Scenario { blurbs, .. } = source.scenario(seed);
            blurbs.into_iter().find(|blurb| blurb.language == Lang::current().code()).unwrap_or_default()
        }
        Source::Generated => Blurb {
            title: t::GENERATED.with(&[&seed.to_string()]).get(),
            description: t::ABOUT_GENERATED.get(),
            ..Blurb::default()
        },
    }
}

pub fn title(Setup { source, seed, difficulty, .. }: Setup) -> String {
    let difficulty = match difficulty {
        Difficulty::Easy => t::EASY,
        Difficulty::Normal => t::NORMAL,
        Difficulty::Hard => t::HARD,
    };
    format!("{} · {}", blurb(source, seed).title, difficulty.get())
}

/// The scenario, and how far the game has got.
pub fn progress(game: &Game) -> String {
    format!("{}, {}", title(game.setup()), time(game.world().frame))
}

pub fn time(frames: u32) -> String {
    let seconds = frames / u32::from(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn hint(hint: Hint, by_touch: bool) -> Text {
    match hint {
        Hint::Move if by_touch => t::HINT_MOVE_BY_TOUCH,
        Hint::Cast if by_touch => t::HINT_CAST_BY_TOUCH,
        Hint::Heal if by_touch => t::HINT_HEAL_BY_TOUCH,
        Hint::Move => t::HINT_MOVE,
        Hint::Cast => t::HINT_CAST,
        Hint::StayBehind => t::HINT_STAY_BEHIND,
        Hint::TakeSoul => t::HINT_TAKE_SOUL,
        Hint::Heal => t::HINT_HEAL,
        Hint::Finish => t::HINT_FINISH,
    }
}

pub fn bonus_sprite(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::Health => "#health",
        Bonus::Mana => "#mana",
        Bonus::Haste => "#haste",
        Bonus::Frost => "#frost",
        Bonus::Harvest => "#harvest",
    }
}

/// What a bonus does.
pub fn bonus(bonus: Bonus) -> Text {
    match bonus {
        Bonus::Health => t::BONUS_HEALTH,
        Bonus::Mana => t::BONUS_MANA,
        Bonus::Haste => t::BONUS_HASTE,
        Bonus::Frost => t::BONUS_FROST,
        Bonus::Harvest => t::BONUS_HARVEST,
    }
}

pub fn refusal(refusal: Refusal) -> Text {
    if refusal == Refusal::NoMana { t::NO_MANA } else { t::UNHURT }
}

pub fn event(event: Event) -> Option<Text> {
    match event {
        Event::Took(kind) => Some(bonus(kind)),
        Event::Refused(why) => Some(refusal(why)),
        Event::Shielded(_) => Some(t::SHIELDED),
        Event::Alarm => Some(t::ALARM),
        _ => None,
    }
}
