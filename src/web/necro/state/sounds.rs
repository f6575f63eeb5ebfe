//! The sound of each event.

use kletka::necro::Event;

use crate::browser::sound::{self, Note, Sawtooth, Sine, Sound, Square, Triangle};

fn of(event: Event) -> Sound {
    match event {
        Event::Bolt { .. } => &[Note(Sine, 300, 1100, 140)],
        Event::Beam { .. } => &[Note(Sawtooth, 1500, 220, 180)],
        Event::Swipe(_) => &[Note(Triangle, 320, 120, 70)],
        Event::Raised(_) => &[Note(Sawtooth, 70, 130, 160), Note(Sawtooth, 130, 85, 220)],
        Event::Shielded(_) => &[Note(Square, 1300, 1250, 50), Note(Triangle, 900, 880, 180)],
        Event::Killed(..) => &[Note(Square, 620, 140, 110)],
        Event::Crumbled(_) | Event::ZombieHurt(..) => &[Note(Triangle, 130, 60, 90)],
        Event::Burst(_) => &[Note(Sawtooth, 160, 30, 380)],
        Event::PlayerHurt(_) => &[Note(Square, 240, 90, 170)],
        Event::Healed(_) => &[Note(Sine, 523, 523, 80), Note(Sine, 659, 659, 80), Note(Sine, 784, 784, 180)],
        Event::ManaGained(_) | Event::SoulTaken(_) | Event::Took(_) => &[Note(Sine, 880, 1320, 130)],
        Event::Woke(_) => &[Note(Triangle, 700, 950, 60)],
        Event::Alarm => &[Note(Square, 440, 660, 200), Note(Square, 440, 660, 200)],
        Event::Refused(_) => sound::REFUSAL,
        _ => &[],
    }
}

/// A whole squad waking at once is one sound.
pub fn play(events: &[Event]) {
    let mut kinds = events.to_vec();
    kinds.dedup_by_key(|event| std::mem::discriminant(event));
    for event in kinds.into_iter().take(3) {
        sound::play(of(event));
    }
}
