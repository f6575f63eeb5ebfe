//! Sounds and notes of music, made by Web Audio as they are needed.

use std::cell::{Cell, RefCell};

use js_sys::{Promise, Reflect};
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
pub use web_sys::OscillatorType::{Sawtooth, Sine, Square, Triangle};
use web_sys::{AudioContext, GainNode, OscillatorType};

use crate::browser::{clock::now_ms, task};

/// A sound that has waited longer than this for the sound card to start is no longer played.
const STALE_MS: f64 = 200.0;

/// A note that slides from one pitch to another, in hertz, over some milliseconds, and fades.
#[derive(Clone, Copy)]
pub struct Note(pub OscillatorType, pub u16, pub u16, pub u16);

/// Notes that follow one another.
pub type Sound = &'static [Note];

pub const TAP: Sound = &[Note(Triangle, 520, 380, 45)];
pub const REFUSAL: Sound = &[Note(Square, 170, 150, 70), Note(Square, 130, 110, 110)];
pub const VICTORY: Sound = &[
    Note(Triangle, 392, 392, 130),
    Note(Triangle, 523, 523, 130),
    Note(Triangle, 659, 659, 130),
    Note(Triangle, 784, 784, 420),
];
pub const DEFEAT: Sound =
    &[Note(Triangle, 330, 311, 220), Note(Triangle, 262, 247, 220), Note(Triangle, 196, 147, 520)];

thread_local! {
    static MUTED: Cell<bool> = const { Cell::new(false) };
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
    /// Every note passes through this node, so that all can be cut off at once.
    static OUTLET: RefCell<Option<GainNode>> = const { RefCell::new(None) };
}

pub fn set_muted(muted: bool) {
    MUTED.set(muted);
    hush();
}

/// Cuts off whatever is sounding.
pub fn hush() {
    if let Some(outlet) = OUTLET.take() {
        let _ = outlet.disconnect();
    }
}

/// A browser that has no sound, or refuses it, stays silent.
pub fn play(sound: &[Note]) {
    let Some(context) = unmuted_context() else { return };
    if is_running(&context) {
        return play_now(&context, sound);
    }
    // The first sound of a visit is what starts the sound card, which takes a moment.
    let Some(starting) = resume(&context) else { return };
    let (sound, asked_ms) = (sound.to_vec(), now_ms());
    spawn_local(async move {
        let has_started = JsFuture::from(starting).await.is_ok() && is_running(&context);
        if has_started && !MUTED.get() && now_ms() - asked_ms < STALE_MS {
            play_now(&context, &sound);
        }
    });
}

/// The time by the sound card's clock, in seconds. There is none while the site is muted or that clock stands still,
/// since all the notes that were handed over meanwhile would sound at once when it started.
pub fn now() -> Option<f64> {
    let context = unmuted_context()?;
    if !is_running(&context) {
        task::ignore(resume(&context)?);
        return None;
    }
    Some(context.current_time())
}

fn unmuted_context() -> Option<AudioContext> {
    (!MUTED.get()).then(|| CONTEXT.with(Clone::clone))?
}

/// After a call or a locked screen, Safari's state is `interrupted`, which web-sys has no name for.
fn is_running(context: &AudioContext) -> bool {
    Reflect::get(context, &"state".into()).is_ok_and(|state| state == "running")
}

/// The notes that were cut short by the suspension are dropped.
fn resume(context: &AudioContext) -> Option<Promise> {
    hush();
    context.resume().ok()
}

fn play_now(context: &AudioContext, sound: &[Note]) {
    let mut start = context.current_time();
    for note in sound {
        let _ = schedule(context, start, note, 1.0);
        start += f64::from(note.3) / 1000.0;
    }
}

/// Plays a note at a time that is counted as [`now`] is, and at a share of the usual loudness.
pub fn play_at(start: f64, note: &Note, share: f32) {
    if let Some(context) = CONTEXT.with(Clone::clone) {
        let _ = schedule(&context, start, note, share);
    }
}

fn schedule(
    context: &AudioContext,
    start: f64,
    &Note(wave, from, to, ms): &Note,
    share: f32,
) -> Result<(), JsValue> {
    let outlet = OUTLET.take().map_or_else(|| context.create_gain(), Ok)?;
    outlet.connect_with_audio_node(&context.destination())?;
    OUTLET.set(Some(outlet.clone()));
    let voice = context.create_oscillator()?;
    let envelope = context.create_gain()?;
    let end = start + f64::from(ms) / 1000.0;
    let loudness = share * if matches!(wave, Sine | Triangle) { 0.16 } else { 0.05 };
    voice.set_type(wave);
    voice
        .frequency()
        .set_value_at_time(from.into(), start)?
        .exponential_ramp_to_value_at_time(to.into(), end)?;
    envelope
        .gain()
        .set_value_at_time(loudness, start)?
        .exponential_ramp_to_value_at_time(share * 0.004, end)?;
    voice.connect_with_audio_node(&envelope)?.connect_with_audio_node(&outlet)?;
    voice.start_with_when(start)?;
    voice.stop_with_when(end)
}
