//! One player's runs in turn, from an empty profile.

use kletka::{
    necro::{
        Deeds, Game, Mode, Profile, Ruleset, Setup,
        bots::{Bot, TIME_LIMIT},
        ruleset::{Measure, Prize},
    },
    rng::Seed,
};

use super::report::{Played, Report};

pub fn play(seeds: impl Iterator<Item = Seed>, bot: impl Fn(Seed) -> Bot) -> Report {
    let mut profile = Profile::default();
    let (mut runs, mut unlocks) = (Vec::new(), Vec::new());
    for seed in seeds {
        // A lesson waits until its hints are followed, and a bot cannot read them.
        let setup = Setup { mode: Mode::Run, ..profile.next_run(seed) };
        let (mut game, mut bot) = (Game::new(setup), bot(seed));
        let (mut deeds, mut played) = (Deeds::default(), Played::default());
        while game.world().ending().is_none() && game.world().frame < TIME_LIMIT {
            let command = bot.command(game.world());
            deeds.play(&mut game, command);
            played.watch(game.world());
        }
        let had = profile.earned().len();
        profile.enter(&game, &deeds);
        unlocks.push(profile.earned().len() - had);
        runs.push(played.finished(game.world()));
        choose_next(&mut profile, game.world().is_won());
    }
    let mut report = Report::of(&runs, true, false);
    report.unlocks = Some(unlocks);
    report
}

/// The player takes the necromancer and the region with the fewest wins, and one curse more after a win or one
/// fewer after a loss.
fn choose_next(profile: &mut Profile, has_won: bool) {
    let rules = Ruleset::CURRENT;
    let least_won = |prizes: Vec<(Prize, Measure)>| {
        let earned = prizes.into_iter().filter(|&(prize, _)| profile.has(prize));
        earned.min_by_key(|&(_, wins)| profile.deeds().count(wins)).map(|(prize, _)| prize)
    };
    let hero = least_won(
        rules.heroes.iter().map(|row| (Prize::Hero(row.hero), Measure::WinsAs(row.hero))).collect(),
    );
    let region = least_won(
        rules.regions.iter().map(|row| (Prize::Region(row.region), Measure::WinsIn(row.region))).collect(),
    );
    let curse = Prize::Curse(profile.terms().curse.saturating_add_signed(if has_won { 1 } else { -1 }));
    for prize in hero.into_iter().chain(region).chain([curse]) {
        // There is no curse after the last.
        _ = profile.choose(prize);
    }
}
