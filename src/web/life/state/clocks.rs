//! What moves the game when the player does not: the run's clock, the worker, the computer and the countdown.

use kletka::life::{
    Jump,
    battle::{Battle, Phase, Rival, TRIALS},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::{
        clock::{now_ms, tick_while},
        effect, links, sound,
    },
    life::words,
    text::life as t,
};

/// The computer thinks in slices, so that the page stays responsive.
const SLICE_MS: f64 = 12.0;
const THINKING_MS: f64 = 300.0;

pub fn drive(life: Life) {
    let game = life.game;
    let period =
        move || game.with(|game| game.is_running().then(|| 1000 / game.settings().speed.ticks_a_second()));
    tick_while(period, move || game.write().tick());

    let is_over =
        Memo::new(move |_| matches!(game.read().battle().map(Battle::phase), Some(Phase::Over { .. })));
    tick_while(
        move || is_over.get().then_some(1000),
        move || game.write().battle_mut().into_iter().for_each(Battle::count_down),
    );
    effect(move || is_over.get().then(|| sound::play(sound::VICTORY)));

    drive_jumps(life);
    drive_rival(life);
}

fn drive_jumps(life: Life) {
    let wanted = Memo::new(move |_| life.game.read().jump().map(|jump| jump.id));
    effect(move || {
        let id = wanted.get();
        let game = life.game.read_untracked();
        let (jump, may_stop_short) =
            (game.jump().filter(|jump| Some(jump.id) == id).cloned(), game.is_running());
        drop(game);
        match jump {
            Some(Jump { id, from, generations }) => {
                life.courier.send(&Job::Jump { from, generations, may_stop_short }, move |reply| {
                    land(life, id, reply)
                });
            }
            None => life.courier.cancel_jump(),
        }
    });
}

fn land(life: Life, id: u64, reply: Option<Reply>) {
    let trouble = match reply {
        Some(Reply::Landed(board, limit)) => {
            life.game.write().land(id, board);
            if life.fits_on_landing.get_value() {
                life.fit();
            }
            limit.map(words::limit)
        }
        _ => Some(t::WORKER_FAILED),
    };
    if let Some(trouble) = trouble {
        life.game.write().stop();
        life.complain(trouble);
    }
}

/// The computer's search for one piece.
struct Thought {
    rival: Rival,
    trials: u32,
    began_ms: f64,
}

fn drive_rival(life: Life) {
    let (thought, counts_trials) = (StoredValue::new(None::<Thought>), links::fixed_seed().is_some());
    let is_due = move || life.game.read().battle().is_some_and(Battle::awaits_computer);
    tick_while(
        move || is_due().then_some(16),
        move || {
            let Some(battle) = life.game.read().battle().cloned() else { return };
            let mut slot = thought.write_value();
            if slot.as_ref().is_none_or(|thought| !thought.rival.is_thinking_about(&battle)) {
                let rival = Rival::new(&battle, slot.take().map(|thought| thought.rival));
                *slot = rival.map(|rival| Thought { rival, trials: 0, began_ms: now_ms() });
            }
            let Some(thought) = &mut *slot else { return };
            let (slice_end, most) = (now_ms() + SLICE_MS, if counts_trials { TRIALS } else { 10 * TRIALS });
            while thought.trials < most && now_ms() < slice_end {
                thought.rival.think();
                thought.trials += 1;
            }
            if thought.trials == most || (!counts_trials && now_ms() - thought.began_ms >= THINKING_MS) {
                life.game.write().battle_mut().into_iter().for_each(|battle| thought.rival.play(battle));
                life.say(crate::text::Phrase::default());
                sound::play(sound::TAP);
            }
        },
    );
}
