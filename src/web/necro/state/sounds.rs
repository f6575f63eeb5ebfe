//! The sound of each event.

use std::mem::{Discriminant, discriminant};

use kletka::necro::{Event, Kind};

use crate::browser::{
    clock::now_ms,
    sound::{self, Note, Sawtooth, Sine, Sound, Square, Triangle},
};

/// A sound is not made again within this time, so that a crowd is no roar.
const QUIET_MS: f64 = 90.0;
const MOST_AT_ONCE: usize = 4;
/// Each soul chimes one note higher than the last, in hertz, until none has come for a while.
const CHIMES: [u16; 10] = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];
const STREAK_MS: f64 = 1500.0;

fn of(event: Event) -> Sound {
    match event {
        Event::Bolt { .. } => &[Note(Sine, 300, 1100, 140)],
        Event::Beam { .. } | Event::Struck(_, Kind::Lightning) => &[Note(Sawtooth, 1500, 220, 180)],
        Event::Dashed { .. } => &[Note(Sine, 900, 200, 160)],
        Event::Raised(_) => &[Note(Sawtooth, 70, 130, 160), Note(Sawtooth, 130, 85, 220)],
        Event::Shielded(_) | Event::ShieldBroken(_) => {
            &[Note(Square, 1300, 1250, 50), Note(Triangle, 900, 500, 180)]
        }
        Event::Killed(..) => &[Note(Square, 620, 140, 90)],
        Event::Crumbled(_) | Event::Eaten(_) | Event::CryptHurt(..) => &[Note(Triangle, 130, 60, 90)],
        Event::Burst(_) | Event::Shelled(_) | Event::Struck(..) | Event::SaucerHurt => {
            &[Note(Sawtooth, 160, 30, 380)]
        }
        Event::Landed(_) => &[Note(Triangle, 110, 45, 180)],
        Event::Charged(_) => &[Note(Sawtooth, 110, 165, 120), Note(Sawtooth, 165, 220, 260)],
        Event::Lifted(_) | Event::Fled(_) => &[Note(Sine, 400, 1600, 420)],
        Event::PlayerHurt(_) => &[Note(Square, 240, 90, 170)],
        Event::Healed(_) | Event::Upgraded(_) => {
            &[Note(Sine, 523, 523, 80), Note(Sine, 659, 659, 80), Note(Sine, 784, 784, 180)]
        }
        Event::Took(_) | Event::Lit(_) | Event::Offered => &[Note(Sine, 880, 1320, 130)],
        Event::Woke(_) => &[Note(Triangle, 700, 950, 60)],
        Event::Alarm | Event::Spotted => &[Note(Square, 440, 660, 200), Note(Square, 440, 660, 200)],
        Event::Dawn | Event::Boss(_) => &[Note(Triangle, 220, 218, 500), Note(Triangle, 165, 163, 900)],
        _ => &[],
    }
}

#[derive(Default)]
pub struct Sounds {
    /// When each kind of event was last heard.
    heard: Vec<(Discriminant<Event>, f64)>,
    last_refusal_ms: f64,
    streak: usize,
    last_soul_ms: f64,
}

impl Sounds {
    pub fn play(&mut self, events: &[Event]) {
        if events.is_empty() {
            return;
        }
        let now = now_ms();
        self.heard.retain(|&(_, at)| now - at < QUIET_MS);
        for &event in events {
            let is_soul = matches!(event, Event::SoulTaken(_));
            let is_fresh = self.heard.iter().all(|&(kind, _)| kind != discriminant(&event));
            if is_fresh && self.heard.len() < MOST_AT_ONCE && (is_soul || !of(event).is_empty()) {
                self.heard.push((discriminant(&event), now));
                if is_soul { self.chime(now) } else { sound::play(of(event)) }
            }
        }
    }

    pub fn refuse(&mut self) {
        let now = now_ms();
        if now - self.last_refusal_ms >= QUIET_MS {
            self.last_refusal_ms = now;
            sound::play(sound::REFUSAL);
        }
    }

    fn chime(&mut self, now: f64) {
        self.streak =
            if now - self.last_soul_ms < STREAK_MS { (self.streak + 1).min(CHIMES.len() - 1) } else { 0 };
        self.last_soul_ms = now;
        let pitch = CHIMES[self.streak];
        sound::play(&[Note(Sine, pitch, pitch, 140)]);
    }
}
