//! The pods that bring each wave, and the places where things land.

use std::ops::RangeInclusive;

use super::Run;
use crate::{
    necro::{
        Activity, Alien, Event, Kind, Phase, Pos, World,
        ruleset::Night,
        scenario::map::FAR,
        world::{Frame, lasts},
    },
    rng::Rng,
};

/// A wave lands this far from its target by path, and near enough to be seen on a narrow screen.
const LANDING_PATH: RangeInclusive<u16> = 6..=11;
const LANDING_RADIUS: u16 = 7;
/// How long aliens take to climb out.
const UNLOADING_TIME: u16 = 20;

/// It holds some aliens of one kind, and grunts who escort them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pod {
    pub at: Pos,
    /// Frames until it lands.
    pub left: u16,
    pub kind: Kind,
    pub count: u16,
    pub grunts: u16,
}

impl World {
    pub(in crate::necro) fn send_pod(&mut self, at: Pos, kind: Kind, count: u16, grunts: u16) {
        self.pods.push(Pod { at, left: self.rules.run.fall_time, kind, count, grunts });
    }

    pub(in crate::necro) fn land_pods(&mut self, frame: &mut Frame) {
        let landed: Vec<_> = self.pods.extract_if(.., |pod| !lasts(&mut pod.left)).collect();
        for pod in landed {
            // Where the crowd leaves no room, it hovers.
            let kind_at = |place: u16| if place < pod.count { pod.kind } else { Kind::Grunt };
            if !self.unload(pod.at, kind_at(0)) {
                self.pods.push(Pod { left: self.rules.idle_time, ..pod });
                continue;
            }
            frame.events.push(Event::Landed(pod.at));
            for place in 1..pod.count.saturating_add(pod.grunts) {
                self.unload(pod.at, kind_at(place));
            }
        }
    }

    /// Says whether there was room.
    fn unload(&mut self, at: Pos, kind: Kind) -> bool {
        let Some(mut body) = self.body_near(at) else { return false };
        body.begin(Activity::Rise, UNLOADING_TIME);
        self.aliens.push(Alien {
            body,
            kind,
            health: self.full_health(kind),
            aim: at,
            squad: 0,
            awake: true,
        });
        true
    }

    pub(super) fn send_wave(&mut self, run: &mut Run, frame: &mut Frame) {
        let stats = &self.rules.run;
        let is_grounded = !matches!(self.phase(), None | Some(Phase::Pylons | Phase::Abducting));
        let Some(night) = self.night().filter(|_| !is_grounded) else { return };
        let size = self.wave_size(night, run.clock);
        let in_view = self.aliens.iter().filter(|alien| self.is_in_view(alien.body.at)).count();
        let falling: u16 = self.pods.iter().map(|pod| pod.count + pod.grunts).sum();
        let is_quiet =
            in_view + usize::from(falling) < night.least_crowd.into() && run.clock > stats.dawn_time.into();
        if (lasts(&mut run.next_pod) && !is_quiet) || self.aliens.len() >= stats.most_aliens {
            return;
        }
        let at = self.landing_site(is_quiet, &mut frame.rng);
        let earlier = run.night.checked_sub(1).map_or(1, |last| stats.nights[usize::from(last)].kinds);
        let introduction = stats.newcomer_times.get(usize::from(run.kinds.saturating_sub(earlier)));
        run.next_pod = stats.pod_period;
        // A new kind comes alone, and the next pod leaves time to look at it.
        if run.kinds < night.kinds && introduction.is_some_and(|&time| run.clock >= time.into()) {
            let kind = Kind::TROOPS[usize::from(run.kinds)];
            run.kinds += 1;
            run.next_pod *= 2;
            return self.send_pod(at, kind, if kind == Kind::Skitter { stats.skitter_pack } else { 1 }, 0);
        }
        let kind = frame.rng.pick(&Kind::TROOPS[..run.kinds.into()]).unwrap_or(Kind::Grunt);
        let count = if kind == Kind::Skitter { stats.skitter_pack } else { size.div_ceil(3) };
        self.send_pod(at, kind, count, size.saturating_sub(count));
    }

    fn wave_size(&self, night: &Night, clock: u32) -> u16 {
        let stats = &self.rules.run;
        let (first, growth) = match self.saucer {
            Some(_) => (stats.saucer.wave, stats.saucer.wave / 2),
            None => (night.first_wave, night.last_wave - night.first_wave),
        };
        let grown = u64::from(growth) * u64::from(clock) / u64::from(stats.night_time);
        first + grown.min(stats.most_aliens as u64) as u16
    }

    /// Waves come for the crypt, unless the player has strayed from it and has nobody to fight.
    fn landing_site(&self, is_quiet: bool, rng: &mut Rng) -> Pos {
        let target = self.crypt.filter(|_| !is_quiet).map_or(self.player.at, |crypt| crypt.at);
        let paths = self.map.distances(&[target], *LANDING_PATH.end());
        let sites = target.around(LANDING_RADIUS).filter(|&at| self.map.is_free(at));
        let sites: Vec<_> = sites.filter(|&at| LANDING_PATH.contains(&paths.to(at))).collect();
        rng.pick(&sites).unwrap_or(target)
    }

    /// The vacant cells that the player can reach and that have no wall next to them, so that blocking one bars no way.
    fn open_cells(&self) -> Vec<(Pos, u16)> {
        let paths = self.map.distances(&[self.player.at], FAR);
        let is_open = |&at: &Pos| at.around(1).all(|cell| self.map.is_free(cell)) && self.is_vacant(at);
        self.map
            .cells()
            .filter(is_open)
            .map(|at| (at, paths.to(at)))
            .filter(|&(_, path)| path != FAR)
            .collect()
    }

    /// One of those that lie so far from the player, or as nearly so as the map allows.
    pub(super) fn open_cell_at(&self, path: RangeInclusive<u16>, rng: &mut Rng) -> Pos {
        let cells = self.open_cells();
        let miss = |length: u16| length.abs_diff(length.clamp(*path.start(), *path.end()));
        let least = cells.iter().map(|&(_, length)| miss(length)).min();
        let best: Vec<_> =
            cells.iter().filter(|&&(_, length)| Some(miss(length)) == least).map(|&(at, _)| at).collect();
        rng.pick(&best).unwrap_or(self.player.at)
    }

    pub(super) fn open_cell_near(&self, place: Pos) -> Pos {
        self.open_cells()
            .into_iter()
            .map(|(at, _)| at)
            .min_by_key(|at| at.apart(place))
            .unwrap_or(self.player.at)
    }
}
