//! The march of the dead: eight bars in a minor key, for five voices that join in as the horde grows.

use Wave::{Sawtooth, Sine, Square, Triangle};

#[derive(Debug, Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

/// A wave that slides from one pitch to another, in hertz, over so many milliseconds.
pub struct Note(pub Wave, pub u16, pub u16, pub u16);

const STEPS_TO_A_BAR: usize = 8;
/// Pitches are counted in semitones from the key note, and this value stands for a rest.
const REST: i8 = i8::MIN;
/// The three notes of each bar's chord.
const CHORDS: [[i8; 3]; 8] =
    [[0, 3, 7], [0, 3, 7], [-4, 0, 3], [-5, -1, 2], [0, 3, 7], [3, 7, 10], [5, 8, 12], [-5, -1, 2]];
const TUNE: [[i8; STEPS_TO_A_BAR]; 8] = [
    [7, REST, REST, 7, 6, REST, 7, REST],
    [3, REST, 2, 3, 0, REST, REST, REST],
    [8, REST, REST, 8, 7, REST, 3, REST],
    [2, REST, 5, 3, 2, REST, -1, REST],
    [0, REST, 3, 7, 12, REST, 11, 12],
    [15, REST, 14, 12, 10, REST, 7, REST],
    [8, REST, 12, 8, 5, REST, 3, 5],
    [7, REST, 6, 7, 2, REST, -1, REST],
];
/// The twelve semitones up from the D above middle C, in hertz.
const OCTAVE: [u16; 12] = [294, 311, 330, 349, 370, 392, 415, 440, 466, 494, 523, 554];
/// Each night has a key of its own, and so has the saucer.
const KEYS: [i8; 6] = [0, 2, -2, 3, 1, 5];
/// The sizes of the horde at which the drum, the harp, the tune and the bells join the bass.
const JOINING: [usize; 4] = [5, 12, 20, 30];

/// Each night is a little quicker than the last.
pub fn step_seconds(night: u8) -> f64 {
    0.25 - 0.012 * f64::from(night)
}

fn hertz(pitch: i8) -> u16 {
    // Semitones are counted from four octaves down, so that the shift is never negative.
    let semitones = (pitch + 48) as usize;
    ((u32::from(OCTAVE[semitones % 12]) << (semitones / 12)) / 16) as u16
}

/// The notes that begin at a step, each with its share of the usual loudness.
pub fn notes(step: usize, horde: usize, night: u8) -> Vec<(Note, f32)> {
    let (bar, beat) = (step / STEPS_TO_A_BAR % CHORDS.len(), step % STEPS_TO_A_BAR);
    let chord = CHORDS[bar];
    let key = KEYS[usize::from(night) % KEYS.len()];
    let note = |wave, pitch: i8, ms| Note(wave, hertz(key + pitch), hertz(key + pitch), ms);
    let tune = Some(TUNE[bar][beat]).filter(|&pitch| pitch != REST);
    let bass =
        (beat % 2 == 0).then(|| (note(Triangle, chord[beat % 4] - 12 - 6 * (beat % 4) as i8, 520), 0.7));
    let drum = match beat {
        0 | 3 | 4 => Some((Note(Sine, 150, 45, 140), 0.8)),
        2 | 6 => Some((Note(Sawtooth, 2400, 300, 45), 0.4)),
        _ => None,
    };
    let harp = Some((note(Square, chord[[0, 1, 2, 1][beat % 4]], 170), 0.3));
    let tune_on =
        |wave, octaves: i8, ms, loudness| tune.map(|pitch| (note(wave, pitch + 12 * octaves, ms), loudness));
    let voices = [bass, drum, harp, tune_on(Sawtooth, 0, 650, 0.7), tune_on(Sine, 2, 900, 0.22)];
    let playing = 1 + JOINING.iter().filter(|&&least| horde >= least).count();
    voices.into_iter().take(playing).flatten().collect()
}
