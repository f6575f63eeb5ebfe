//! Mouse, pen and fingers on the board.

use kletka::life::{Action, Point, Rect};
use leptos::prelude::*;
use web_sys::{PointerEvent, WheelEvent};

use crate::life::state::{Life, Tool};

type Pixel = [f64; 2];

/// A finger that has moved less than this is still a tap.
const TAP_PIXELS: f64 = 8.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    /// A finger is down, and may yet be joined by another.
    Undecided(Pixel),
    Draw,
    Select(Point),
    /// What is in the hand goes down on release.
    Carry,
    Pan,
}

#[derive(Default)]
pub struct Pointers {
    down: Vec<(i32, Pixel)>,
    gesture: Gesture,
    pub space_held: bool,
}

fn distance(a: Pixel, b: Pixel) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

impl Pointers {
    pub fn press(&mut self, life: Life, event: &PointerEvent, at: Pixel) {
        if event.is_primary() {
            self.down.clear();
        }
        self.down.push((event.pointer_id(), at));
        let pans =
            self.space_held || (life.tool.get_untracked() == Tool::Pan && !life.in_battle.get_untracked());
        self.gesture = match event.button() {
            _ if self.down.len() > 1 => Gesture::Pan,
            0 if pans && life.hand.read_untracked().is_none() => Gesture::Pan,
            0 if self.space_held => Gesture::Pan,
            0 if event.pointer_type() == "touch" => Gesture::Undecided(at),
            0 => begin(life, at),
            1 => Gesture::Pan,
            _ => Gesture::None,
        };
    }

    pub fn moved(&mut self, life: Life, event: &PointerEvent, to: Pixel) {
        if let Gesture::Undecided(start) = self.gesture
            && distance(start, to) > TAP_PIXELS
        {
            self.gesture = begin(life, start);
        }
        let cell = life.camera.read_untracked().cell_at(to);
        let entered = life.cursor.get_untracked() != Some(cell);
        if entered {
            life.cursor.set(Some(cell));
        }
        let Some(index) = self.down.iter().position(|pointer| pointer.0 == event.pointer_id()) else {
            return;
        };
        let from = std::mem::replace(&mut self.down[index].1, to);
        match self.gesture {
            Gesture::Draw if entered => life.act(Action::DragTo(cell)),
            Gesture::Select(start) => life.select(Rect::spanning(start, cell)),
            Gesture::Pan => life.look(|camera| {
                camera.pan([0, 1].map(|axis| (to[axis] - from[axis]) / self.down.len() as f64));
                if let [a, b] = self.down[..] {
                    let other = if index == 0 { b.1 } else { a.1 };
                    let middle = [0, 1].map(|axis| f64::midpoint(to[axis], other[axis]));
                    camera.zoom(distance(to, other).max(1.0) / distance(from, other).max(1.0), middle);
                }
            }),
            _ => {}
        }
    }

    /// `at` is missing if the browser has taken the pointer away.
    pub fn release(&mut self, life: Life, event: &PointerEvent, at: Option<Pixel>) {
        self.down.retain(|pointer| pointer.0 != event.pointer_id());
        if let (Gesture::Undecided(start), Some(_)) = (self.gesture, at) {
            self.gesture = begin(life, start);
        }
        if let (Gesture::Carry, Some(at)) = (self.gesture, at) {
            life.press(life.camera.get_untracked().cell_at(at));
        }
        if self.down.is_empty() {
            self.gesture = Gesture::None;
        }
        if event.pointer_type() == "touch" {
            life.cursor.set(None);
        }
    }
}

fn begin(life: Life, at: Pixel) -> Gesture {
    let cell = life.camera.read_untracked().cell_at(at);
    life.cursor.set(Some(cell));
    if life.hand.read_untracked().is_some() {
        Gesture::Carry
    } else if life.tool.get_untracked() != Tool::Select || life.in_battle.get_untracked() {
        life.press(cell);
        if life.in_battle.get_untracked() || !life.edges.get_untracked().area().contains(cell) {
            Gesture::None
        } else {
            Gesture::Draw
        }
    } else if life.selection.get_untracked().is_some_and(|area| area.contains(cell)) {
        life.lift(Some(cell));
        if life.hand.read_untracked().is_some() { Gesture::Carry } else { Gesture::None }
    } else {
        life.act(Action::Stop);
        life.selection.set(None);
        Gesture::Select(cell)
    }
}

/// A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
pub fn wheel(life: Life, event: &WheelEvent, at: Pixel) {
    event.prevent_default();
    let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    let step = 1.0 + (pixels.abs() * if event.ctrl_key() { 0.012 } else { 0.003 }).min(1.0);
    life.look(|camera| camera.zoom(if pixels < 0.0 { step } else { 1.0 / step }, at));
}
