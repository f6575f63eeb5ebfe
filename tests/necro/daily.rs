//! Today's run, the streak, and the marks on a result.

use kletka::{
    daily::{Day, Streak},
    necro::{Action, Profile, Ruleset, Session, Setup, UpgradeSet},
    rng::Seed,
};

use crate::common::reloaded;

fn date(year: u32, month: u32, day: u32) -> Day {
    Day { year, month, day }
}

#[test]
fn a_days_run_has_a_necromancer_a_region_and_one_twist_and_nothing_locked() {
    let rules = Ruleset::CURRENT;
    let days = (1..=3).flat_map(|month| (1..=28).map(move |day| date(2027, month, day)));
    let runs: Vec<_> = days.map(|day| Setup::daily(day).terms).collect();
    assert!(runs.iter().all(|&terms| rules.twist(terms).is_some() && terms.locked == UpgradeSet::default()));
    assert!(rules.heroes.iter().all(|row| runs.iter().any(|terms| terms.hero == row.hero)));
    assert!(rules.regions.iter().all(|row| runs.iter().any(|terms| terms.region == row.region)));
    for (quirk, power) in rules.twists {
        let day = (1..=12).flat_map(|month| (1..=28).map(move |day| Setup::daily(date(2027, month, day))));
        assert!(day.map(Setup::world).any(|world| world.quirk(*quirk) == Some(*power)), "{quirk:?}");
    }
}

#[test]
fn a_streak_runs_across_months_years_and_leap_days_and_ends_with_a_missed_day() {
    for days in [
        [date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)],
        [date(2027, 2, 27), date(2027, 2, 28), date(2027, 3, 1)],
        [date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)],
    ] {
        let mut streak = Streak::default();
        days.into_iter().flat_map(|day| [day; 2]).for_each(|day| streak.play(day));
        let later = [1, 2, 3].map(|day| streak.length(Day { day, ..days[2] }));
        assert_eq!(later, [3, 3, 0]);
    }
}

#[test]
fn only_the_first_attempt_of_a_day_is_marked_and_a_load_is_marked_for_good() {
    let (mut session, mut profile) = (Session::new(Seed(1)), Profile::default());
    let today = date(2027, 1, 5);
    let marks_after = |session: &mut Session, action, profile: &Profile| {
        session.act(action, profile).unwrap();
        let marks = reloaded(session.game().unwrap()).marks();
        (marks.is_first_attempt, marks.has_load)
    };
    assert_eq!(marks_after(&mut session, Action::StartDaily(today), &profile), (true, false));
    profile.streak.play(today);
    let save = Box::new(session.game().unwrap().clone());
    assert_eq!(marks_after(&mut session, Action::Load(save), &profile), (true, true));
    assert_eq!(marks_after(&mut session, Action::Restart, &profile), (false, false));
    assert_eq!(marks_after(&mut session, Action::StartDaily(today), &reloaded(&profile)), (false, false));
}
