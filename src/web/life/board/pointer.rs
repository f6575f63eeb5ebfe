//! Mouse, pen and fingers on the board. Each gesture goes to the camera, the editor or the Label tool.

use kletka::life::{Edit, LEAST_CELL_PIXELS, Tool};
use web_sys::{PointerEvent, WheelEvent};

use crate::{
    browser::TAP_PIXELS,
    life::state::{Labeller, Life, Session, Viewport},
};

type Pixel = [f64; 2];

const MAIN_BUTTON: i16 = 0;
const MIDDLE_BUTTON: i16 = 1;
/// A tap on cells that are too small to draw on zooms in by this factor.
const TAP_ZOOM: f64 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Gesture {
    None,
    /// A finger is down here, and may yet be joined by another.
    Undecided(Pixel),
    Edit,
    Label,
    Pan,
}

#[derive(Clone, Copy)]
struct Pointer {
    id: i32,
    at: Pixel,
}

pub struct Pointers {
    session: Session,
    viewport: Viewport,
    labeller: Labeller,
    down: Vec<Pointer>,
    gesture: Gesture,
    /// Where the Pan tool was pressed, for as long as that may be a tap and no drag.
    pan_tap: Option<Pixel>,
    pub space_held: bool,
}

impl Pointers {
    pub fn new(Life { session, viewport, labeller, .. }: Life) -> Self {
        Self {
            session,
            viewport,
            labeller,
            down: Vec::new(),
            gesture: Gesture::None,
            pan_tap: None,
            space_held: false,
        }
    }

    pub fn press(&mut self, event: &PointerEvent, at: Pixel) {
        if event.is_primary() {
            self.down.clear();
        }
        self.down.push(Pointer { id: event.pointer_id(), at });
        if self.down.len() > 1 && self.gesture == Gesture::Edit {
            self.session.edit(Edit::Retract);
        }
        self.labeller.let_go();
        let tool_pans = self.session.tool_in_effect() == Tool::Pan;
        let pans = self.space_held || tool_pans;
        self.pan_tap =
            Some(at).filter(|_| tool_pans && self.down.len() == 1 && event.button() == MAIN_BUTTON);
        self.gesture = match event.button() {
            _ if self.down.len() > 1 => Gesture::Pan,
            MAIN_BUTTON if pans => Gesture::Pan,
            MAIN_BUTTON if event.pointer_type() == "touch" => Gesture::Undecided(at),
            MAIN_BUTTON => self.begin_editing(at),
            MIDDLE_BUTTON => Gesture::Pan,
            _ => Gesture::None,
        };
    }

    pub fn moved(&mut self, event: &PointerEvent, to: Pixel) {
        if let Gesture::Undecided(start) = self.gesture
            && distance(start, to) > TAP_PIXELS
        {
            self.gesture = self.begin_editing(start);
        }
        self.pan_tap.take_if(|start| distance(*start, to) > TAP_PIXELS);
        let cell = self.viewport.camera().cell_at(to);
        self.viewport.point_at(Some(cell));
        let id = event.pointer_id();
        let Some(pointer) = self.down.iter_mut().find(|pointer| pointer.id == id) else { return };
        let from = std::mem::replace(&mut pointer.at, to);
        match self.gesture {
            Gesture::Edit => self.session.edit(Edit::DragTo(cell)),
            Gesture::Label => self.labeller.drag_to(to),
            Gesture::Pan => self.pan(id, from, to),
            Gesture::None | Gesture::Undecided(_) => {}
        }
    }

    /// `at` is missing if the browser has taken the pointer away.
    pub fn release(&mut self, event: &PointerEvent, at: Option<Pixel>) {
        self.down.retain(|pointer| pointer.id != event.pointer_id());
        match self.pan_tap.take().and(at) {
            Some(at) if self.viewport.camera().scale() < LEAST_CELL_PIXELS => {
                self.viewport.look(|camera| camera.zoom(TAP_ZOOM, at));
            }
            Some(_) => self.session.explain_the_tool(),
            None => {}
        }
        if let Some(at) = at {
            if let Gesture::Undecided(start) = self.gesture {
                self.gesture = self.begin_editing(start);
            }
            match self.gesture {
                Gesture::Edit => self.session.edit(Edit::Release(self.viewport.camera().cell_at(at))),
                Gesture::Label => self.labeller.release(),
                _ => {}
            }
        }
        self.labeller.let_go();
        if self.down.is_empty() {
            self.gesture = Gesture::None;
        }
        if event.pointer_type() == "touch" {
            self.viewport.point_at(None);
        }
    }

    fn begin_editing(&self, at: Pixel) -> Gesture {
        let cell = self.viewport.camera().cell_at(at);
        self.viewport.point_at(Some(cell));
        if self.session.tool_in_effect() == Tool::Label {
            self.labeller.grab(at);
            return Gesture::Label;
        }
        self.session.edit(Edit::Grab(cell));
        Gesture::Edit
    }

    /// Two fingers also zoom, about the point between them.
    fn pan(&self, id: i32, from: Pixel, to: Pixel) {
        self.viewport.look(|camera| {
            camera.pan([0, 1].map(|axis| (to[axis] - from[axis]) / self.down.len() as f64));
            if let [first, second] = self.down[..] {
                let other = if first.id == id { second.at } else { first.at };
                let middle = [0, 1].map(|axis| f64::midpoint(to[axis], other[axis]));
                camera.zoom(distance(to, other).max(1.0) / distance(from, other).max(1.0), middle);
            }
        });
    }
}

fn distance(a: Pixel, b: Pixel) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
pub fn wheel(viewport: Viewport, event: &WheelEvent, at: Pixel) {
    event.prevent_default();
    let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    let step = 1.0 + (pixels.abs() * if event.ctrl_key() { 0.012 } else { 0.003 }).min(1.0);
    viewport.look(|camera| camera.zoom(if pixels < 0.0 { step } else { 1.0 / step }, at));
}
