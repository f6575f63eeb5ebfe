//! The dawn that ends a night, and the choice of the next.

use super::boss::bring_boss;
use crate::{
    necro::{
        Bonus, Crypt, Event, Hazards, Kind, NightCard, Objective, Pickup, Quirk, Run, State,
        fight::{
            damage::kill,
            places::{body_near, open_cell_at, open_cell_near},
            player::{gain_health, take_soul},
            raising::enlist,
        },
        frame::Frame,
        ruleset::{Night, Reward},
    },
    rng::Rng,
};

/// The light kills every alien, their souls come to the player, and the graves close. The horde carries over.
pub fn dawn(state: &mut State, frame: &mut Frame) {
    clear_the_field(state, frame);
    gain_health(state, state.quirk(Quirk::ColdDawn).unwrap_or(state.rules.run.dawn_health), frame);
    drop_bonuses(state, &mut frame.rng);
    state.crypt = None;
    let Some(run) = state.run else { return };
    let run = Run {
        night: run.night.saturating_add(1),
        clock: 0,
        next_pod: state.rules.run.dawn_time,
        goals_sent: 0,
        ..run
    };
    state.run = Some(run);
    let last_night = state.course.tonight.take();
    if let Some(card) = last_night {
        give(state, card.reward, frame);
    }
    let boss = state.region().boss.kind();
    if state.is_endless() && state.horde.iter().all(|zombie| zombie.kind != boss) {
        join_horde(state, boss, frame);
    }
    let plan = run.plan(state.rules);
    if state.is_boss_night() {
        bring_boss(state);
    } else if plan.goals.len() > 1 {
        state.course.offer = deal_nights(state, plan, last_night, &mut frame.rng);
    } else {
        build_crypt(state);
    }
    frame.events.push(Event::Dawn);
}

/// The raised boss joins the horde at this dawn, and again at each dawn after a night in which it has fallen.
pub fn fight_on(state: &mut State, frame: &mut Frame) {
    state.course.win_points = Some(state.win_points());
    state.boss = None;
    dawn(state, frame);
}

pub fn choose_night(state: &mut State, place: u8) {
    state.course.tonight = std::mem::take(&mut state.course.offer).get(usize::from(place)).copied();
    build_crypt(state);
}

fn clear_the_field(state: &mut State, frame: &mut Frame) {
    while !state.aliens.is_empty() {
        kill(state, 0, frame);
    }
    while !state.ground.souls.is_empty() {
        take_soul(state, 0, frame);
    }
    state.aliens.clear_pods();
    state.ground.lanterns.clear();
    state.hazards = Hazards::default();
    state.ground.graves.retain(|grave| !grave.is_fresh);
    state.ground.close_graves();
}

fn drop_bonuses(state: &mut State, rng: &mut Rng) {
    let potion = state.quirk(Quirk::ColdDawn).is_none().then_some(Bonus::Health);
    for bonus in [potion, rng.pick(&Bonus::ALL)].into_iter().flatten() {
        let at = open_cell_at(state, state.rules.run.goal_path.clone(), rng);
        state.ground.bonuses.push(Pickup { at, bonus });
    }
    let surplus = state.ground.bonuses.len().saturating_sub(state.rules.run.most_bonuses.into());
    state.ground.bonuses.drain(..surplus);
}

fn give(state: &mut State, reward: Reward, frame: &mut Frame) {
    let stats = &state.rules.run;
    match reward {
        Reward::Upgrade => state.course.has_free_choice = true,
        Reward::Rerolls => {
            state.upgrades.rerolls = state.upgrades.rerolls.saturating_add(stats.reward_rerolls)
        }
        Reward::Health => {
            state.course.extra_health =
                (state.course.extra_health + stats.reward_health).min(stats.most_reward_health);
            gain_health(state, u16::MAX, frame);
        }
        Reward::Champion => join_horde(state, Kind::Captain, frame),
    }
}

/// A zombie that is a prize joins even a full horde.
fn join_horde(state: &mut State, kind: Kind, frame: &mut Frame) {
    if let Some(body) = body_near(state, state.player.at) {
        enlist(state, body, kind, frame);
    }
}

/// The nights on offer share no goal and no reward, and neither has the goal of the night before.
fn deal_nights(state: &State, plan: &Night, last_night: Option<NightCard>, rng: &mut Rng) -> Vec<NightCard> {
    let mut goals = plan.goals.to_vec();
    goals.retain(|&goal| last_night.is_none_or(|card| card.goal != goal));
    let mut rewards = Reward::ALL.to_vec();
    let deal = |_| {
        let mut kinds = state.region().troops[..plan.kinds.into()].to_vec();
        Some(NightCard {
            goal: rng.take(&mut goals)?,
            first_kind: rng.take(&mut kinds)?,
            second_kind: rng.take(&mut kinds)?,
            reward: rng.take(&mut rewards)?,
        })
    };
    (0..state.rules.run.nights_offered).filter_map(deal).collect()
}

fn build_crypt(state: &mut State) {
    state.crypt = matches!(state.objective(), Objective::DefendCrypt { .. }).then(|| Crypt {
        at: open_cell_near(state, state.map.centre()),
        health: state.rules.run.crypt_health,
    });
}
