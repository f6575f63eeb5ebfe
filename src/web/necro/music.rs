//! Plays the march while the fight is on.

use kletka::necro::march::{self, Note, Wave};
use leptos::prelude::*;

use super::state::Necro;
use crate::browser::{clock::tick_while, sound};

/// A timer is too uneven for music, so the timer only hands the sound card the notes that are nearly due.
const TIMER_MS: u32 = 60;
const AHEAD_SECONDS: f64 = 0.18;

pub fn play(necro: Necro) {
    // The number of the next step, and when it is due.
    let next = StoredValue::new((0, 0.0));
    let hand_over = move || {
        let Some(now) = sound::now() else { return };
        let (region, horde, night) =
            necro.world(|world| (world.terms.region, world.horde.len(), world.nights_outlived()));
        let (step, due) = &mut *next.write_value();
        *due = now.max(*due);
        while *due < now + AHEAD_SECONDS {
            for (Note(wave, from, to, ms), loudness) in march::notes(region, *step, horde, night) {
                let oscillator = match wave {
                    Wave::Sine => sound::Sine,
                    Wave::Triangle => sound::Triangle,
                    Wave::Square => sound::Square,
                    Wave::Sawtooth => sound::Sawtooth,
                };
                sound::play_at(*due, &sound::Note(oscillator, from, to, ms), loudness);
            }
            *step += 1;
            *due += march::step_seconds(region, night);
        }
    };
    tick_while(
        move || (necro.is_running() && !necro.profile().is_music_muted).then_some(TIMER_MS),
        hand_over,
    );
}
