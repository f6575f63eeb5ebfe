//! The march of the dead.

use kletka::necro::{
    Region::{self, *},
    march::{Note, notes},
};

/// Eight bars of eight steps.
const STEPS: usize = 64;
/// The places of three voices among the notes of a bar's first or third step, when all voices play.
const BASS: usize = 0;
const HARP: usize = 2;
const TUNE: usize = 3;

fn whole(region: Region, horde: usize, night: u8) -> Vec<(Note, f32)> {
    (0..STEPS).flat_map(|step| notes(region, step, horde, night)).collect()
}

#[test]
fn a_voice_joins_at_each_of_four_sizes_of_the_horde() {
    let counts = [0, 4, 5, 11, 12, 19, 20, 29, 30, 99].map(|horde| whole(Graveyard, horde, 0).len());
    assert_eq!(counts, [32, 32, 72, 72, 136, 136, 175, 175, 214, 214]);
}

#[test]
fn pitches_are_those_of_the_tempered_scale_and_can_all_be_heard() {
    let hertz = |(night, step, voice): (u8, usize, usize)| {
        let (Note(_, from, ..), _) = notes(Graveyard, step, 99, night)[voice];
        from
    };
    let samples = [(0, 24, BASS), (0, 24, HARP), (0, 0, HARP), (0, 0, TUNE), (5, 42, TUNE)];
    assert_eq!(samples.map(hertz), [110, 220, 294, 440, 880]);
    for (Note(_, from, to, _), _) in
        (0..=5).flat_map(|night| [Graveyard, Marsh, Abbey].map(|region| whole(region, 99, night))).flatten()
    {
        assert!((40..4000).contains(&from) && (40..4000).contains(&to), "{from} {to}");
    }
}

#[test]
fn each_region_has_music_of_its_own_from_the_first_voice_on() {
    let [graveyard, marsh, abbey] = [Graveyard, Marsh, Abbey]
        .map(|region| whole(region, 0, 0).iter().map(|(Note(_, pitch, ..), _)| *pitch).collect::<Vec<_>>());
    assert!(graveyard != marsh && marsh != abbey && abbey != graveyard);
}
