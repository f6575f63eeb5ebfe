//! The pods that bring each wave.

use crate::{
    necro::{
        Event, Kind, Phase, Pod, Pos, Run, State,
        fight::{places::land_alien, squads::send_pod},
        frame::Frame,
        parts::count_down,
        ruleset::Night,
    },
    rng::Rng,
};

pub fn land_pods(state: &mut State, frame: &mut Frame) {
    for pod in state.aliens.tick_pods() {
        // Where the crowd leaves no room, the pod hovers.
        let kind_at = |place: u16| if place < pod.count { pod.kind } else { Kind::Grunt };
        if !land_alien(state, pod.at, kind_at(0)) {
            state.aliens.add_pod(Pod { left: state.rules.idle_time, ..pod });
            continue;
        }
        frame.events.push(Event::Landed(pod.at));
        for place in 1..pod.count.saturating_add(pod.grunts) {
            land_alien(state, pod.at, kind_at(place));
        }
    }
}

pub fn send_wave(state: &mut State, run: &mut Run, frame: &mut Frame) {
    if matches!(state.phase(), Some(Phase::Wreck | Phase::Silent | Phase::Raised)) {
        return;
    }
    let stats = &state.rules.pods;
    let night = run.plan(state.rules);
    let size = wave_size(state, night, run.clock);
    let in_view = state.aliens.iter().filter(|alien| state.is_in_view(alien.body.at)).count();
    let falling: u16 = state.aliens.pods().iter().map(|pod| pod.count + pod.grunts).sum();
    let is_quiet =
        in_view + usize::from(falling) < night.crowd.into() && run.clock > state.rules.run.dawn_time.into();
    if (count_down(&mut run.next_pod) && !is_quiet) || state.aliens.len() >= stats.most_aliens {
        return;
    }
    let at = landing_site(state, is_quiet, &mut frame.rng);
    let last_night = run.night.checked_sub(1).map(|night| Run { night, ..*run }.plan(state.rules));
    let earlier = last_night.map_or(1, |night| night.kinds);
    let introduction = stats.newcomer_times.get(usize::from(run.kinds.saturating_sub(earlier)));
    run.next_pod = stats.period;
    // A new kind comes alone, and the next pod leaves time to look at it.
    if run.kinds < night.kinds && introduction.is_some_and(|&time| run.clock >= time.into()) {
        let kind = state.region().troops[usize::from(run.kinds)];
        run.kinds += 1;
        run.next_pod *= 2;
        return send_pod(state, at, kind, if kind == Kind::Skitter { stats.skitter_pack } else { 1 }, 0);
    }
    let kind = kind_of_wave(state, &state.region().troops[..run.kinds.into()], &mut frame.rng);
    let count =
        if kind == Kind::Skitter { stats.skitter_pack } else { size.div_ceil(stats.specialist_ratio) };
    send_pod(state, at, kind, count, size.saturating_sub(count));
}

/// A wave is of a kind that has landed before, and on a chosen night most often of a kind on its card.
fn kind_of_wave(state: &State, landed: &[Kind], rng: &mut Rng) -> Kind {
    let card = state.course.tonight.filter(|_| rng.percent(state.rules.run.featured_percent));
    let featured = card.iter().flat_map(|card| [card.first_kind, card.second_kind]);
    let featured: Vec<_> = featured.filter(|kind| landed.contains(kind)).collect();
    rng.pick(&featured).or_else(|| rng.pick(landed)).unwrap_or(Kind::Grunt)
}

fn wave_size(state: &State, night: &Night, clock: u32) -> u16 {
    let rules = state.rules;
    let (first, growth) = match state.boss {
        Some(_) => (rules.saucer.wave, rules.saucer.wave_growth),
        None => (night.waves.0, night.waves.1 - night.waves.0),
    };
    let grown = u64::from(growth) * u64::from(clock) / u64::from(rules.run.night_time);
    first + grown.min(rules.pods.most_aliens as u64) as u16
}

/// Waves come for the crypt, unless the player has strayed from it and has nobody to fight.
fn landing_site(state: &State, is_quiet: bool, rng: &mut Rng) -> Pos {
    let stats = &state.rules.pods;
    let target = state.crypt.filter(|_| !is_quiet).map_or(state.player.at, |crypt| crypt.at);
    let paths = state.map.distances(&[target], *stats.landing_path.end());
    let sites = target.around(stats.landing_radius).filter(|&at| state.map.is_free(at));
    let sites: Vec<_> = sites.filter(|&at| stats.landing_path.contains(&paths.to(at))).collect();
    rng.pick(&sites).unwrap_or(target)
}
