//! The march of the dead. Each region has its own eight bars, for five voices that join in as the horde grows.

use Wave::{Sawtooth, Sine, Square, Triangle};

use super::Region;

#[derive(Debug, Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

/// A wave that slides from one pitch to another, in hertz, over so many milliseconds.
pub struct Note(pub Wave, pub u16, pub u16, pub u16);

const BARS: usize = 8;
const STEPS_TO_A_BAR: usize = 8;
/// Pitches are counted in semitones from the key note, and this value stands for a rest.
const REST: i8 = i8::MIN;

struct Score {
    /// The three notes of each bar's chord.
    chords: [[i8; 3]; BARS],
    tune: [[i8; STEPS_TO_A_BAR]; BARS],
    /// The waves that play the chords and the tune.
    harp: Wave,
    lead: Wave,
    step_seconds: f64,
}

/// A march in a minor key.
const GRAVEYARD: Score = Score {
    chords: [[0, 3, 7], [0, 3, 7], [-4, 0, 3], [-5, -1, 2], [0, 3, 7], [3, 7, 10], [5, 8, 12], [-5, -1, 2]],
    tune: [
        [7, REST, REST, 7, 6, REST, 7, REST],
        [3, REST, 2, 3, 0, REST, REST, REST],
        [8, REST, REST, 8, 7, REST, 3, REST],
        [2, REST, 5, 3, 2, REST, -1, REST],
        [0, REST, 3, 7, 12, REST, 11, 12],
        [15, REST, 14, 12, 10, REST, 7, REST],
        [8, REST, 12, 8, 5, REST, 3, 5],
        [7, REST, 6, 7, 2, REST, -1, REST],
    ],
    harp: Square,
    lead: Sawtooth,
    step_seconds: 0.25,
};

/// A slow, reedy air in the Phrygian mode.
const MARSH: Score = Score {
    chords: [[0, 3, 7], [1, 5, 8], [0, 3, 7], [-2, 1, 5], [0, 3, 7], [1, 5, 8], [-4, 0, 3], [1, 5, 8]],
    tune: [
        [0, REST, REST, 1, 3, REST, 1, 0],
        [1, REST, REST, REST, 5, REST, 3, 1],
        [0, REST, REST, 3, 7, REST, 8, 7],
        [5, REST, REST, 1, -2, REST, REST, REST],
        [12, REST, REST, 10, 7, REST, 8, 10],
        [8, REST, REST, 5, 1, REST, 3, 5],
        [3, REST, 0, REST, -4, REST, 0, 3],
        [1, REST, REST, REST, 0, REST, REST, REST],
    ],
    harp: Triangle,
    lead: Square,
    step_seconds: 0.29,
};

/// A chant in the Dorian mode, over quick bells.
const ABBEY: Score = Score {
    chords: [[0, 3, 7], [-2, 2, 5], [3, 7, 10], [5, 9, 12], [0, 3, 7], [-5, -2, 2], [-2, 2, 5], [0, 3, 7]],
    tune: [
        [0, REST, 2, REST, 3, REST, 5, 7],
        [5, REST, REST, REST, 2, REST, REST, REST],
        [3, REST, 7, REST, 10, REST, 12, 10],
        [9, REST, REST, REST, 5, REST, 7, 9],
        [12, REST, 10, REST, 7, REST, 9, 10],
        [7, REST, REST, REST, 2, REST, 3, 5],
        [2, REST, 5, REST, 2, REST, -2, REST],
        [0, REST, REST, REST, REST, REST, REST, REST],
    ],
    harp: Sine,
    lead: Triangle,
    step_seconds: 0.22,
};

/// The twelve semitones up from the D above middle C, in hertz.
const OCTAVE: [u16; 12] = [294, 311, 330, 349, 370, 392, 415, 440, 466, 494, 523, 554];
/// Each night has a key of its own, and so has the boss.
const KEYS: [i8; 6] = [0, 2, -2, 3, 1, 5];
/// The sizes of the horde at which the drum, the harp, the tune and the bells join the bass.
const JOINING: [usize; 4] = [5, 12, 20, 30];

fn score(region: Region) -> &'static Score {
    match region {
        Region::Graveyard => &GRAVEYARD,
        Region::Marsh => &MARSH,
        Region::Abbey => &ABBEY,
    }
}

/// Each night is a little quicker than the last, as far as the boss.
pub fn step_seconds(region: Region, night: u8) -> f64 {
    score(region).step_seconds - 0.012 * f64::from(night.min(KEYS.len() as u8 - 1))
}

fn hertz(pitch: i8) -> u16 {
    // Semitones are counted from four octaves down, so that the shift is never negative.
    let semitones = (pitch + 48) as usize;
    ((u32::from(OCTAVE[semitones % 12]) << (semitones / 12)) / 16) as u16
}

/// The notes that begin at a step, each with its share of the usual loudness.
pub fn notes(region: Region, step: usize, horde: usize, night: u8) -> Vec<(Note, f32)> {
    let (bar, beat) = (step / STEPS_TO_A_BAR % BARS, step % STEPS_TO_A_BAR);
    let score = score(region);
    let chord = score.chords[bar];
    let key = KEYS[usize::from(night) % KEYS.len()];
    let note = |wave, pitch: i8, ms| Note(wave, hertz(key + pitch), hertz(key + pitch), ms);
    let tune = Some(score.tune[bar][beat]).filter(|&pitch| pitch != REST);
    let bass =
        (beat % 2 == 0).then(|| (note(Triangle, chord[beat % 4] - 12 - 6 * (beat % 4) as i8, 520), 0.7));
    let drum = match beat {
        0 | 3 | 4 => Some((Note(Sine, 150, 45, 140), 0.8)),
        2 | 6 => Some((Note(Sawtooth, 2400, 300, 45), 0.4)),
        _ => None,
    };
    let harp = Some((note(score.harp, chord[[0, 1, 2, 1][beat % 4]], 170), 0.3));
    let tune_on =
        |wave, octaves: i8, ms, loudness| tune.map(|pitch| (note(wave, pitch + 12 * octaves, ms), loudness));
    let voices = [bass, drum, harp, tune_on(score.lead, 0, 650, 0.7), tune_on(Sine, 2, 900, 0.22)];
    let playing = 1 + JOINING.iter().filter(|&&least| horde >= least).count();
    voices.into_iter().take(playing).flatten().collect()
}
