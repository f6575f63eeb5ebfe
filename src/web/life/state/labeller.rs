//! The Label tool: a press adds a label or picks one, and a drag moves one or draws an arrow.

use kletka::life::{Action, Caption, Point, Tool};
use leptos::prelude::*;

use super::{session::Session, status::Status, viewport::Viewport};
use crate::{
    browser::TAP_PIXELS,
    text::{Say, life::labels as t},
};

type Pixel = [f64; 2];

#[derive(Clone, Copy)]
struct Drag {
    start: Pixel,
    /// The annotation that is being moved. Without one, an arrow is being drawn.
    held: Option<usize>,
    /// The cell on which the arrow begins, or by which the annotation was last held.
    cell: Point,
    has_moved: bool,
}

#[derive(Clone, Copy)]
pub struct Labeller {
    session: Session,
    status: Status,
    viewport: Viewport,
    drag: StoredValue<Option<Drag>>,
    /// The tail and the head of the arrow that is being drawn.
    sketch: RwSignal<Option<[Point; 2]>>,
    /// The annotation that was picked, and the caption in which it has that index.
    picked: RwSignal<Option<(usize, Caption)>>,
    chosen: Memo<Option<usize>>,
    /// The caption as it was before the last press.
    before: StoredValue<Caption>,
}

impl Labeller {
    pub(super) fn new(session: Session, status: Status, viewport: Viewport) -> Self {
        let picked = RwSignal::new(None::<(usize, Caption)>);
        let chosen = Memo::new(move |_| {
            let picked = picked.read();
            let (index, caption) = picked.as_ref()?;
            let is_labelling = session.editor().tool() == Tool::Label && !session.in_battle();
            (is_labelling && caption == session.game().caption()).then_some(*index)
        });
        Self {
            session,
            status,
            viewport,
            drag: StoredValue::new(None),
            sketch: RwSignal::new(None),
            picked,
            chosen,
            before: StoredValue::default(),
        }
    }

    /// The annotation that the player is editing.
    pub fn chosen(self) -> Option<usize> {
        self.chosen.get()
    }

    pub fn sketch(self) -> Option<[Point; 2]> {
        self.sketch.get()
    }

    pub fn grab(self, start: Pixel) {
        self.finish();
        self.before.set_value(self.session.game().caption().clone());
        let camera = self.viewport.camera();
        let held = self.session.game().annotations().at(&camera, start);
        self.drag.set_value(Some(Drag { start, held, cell: camera.cell_at(start), has_moved: false }));
    }

    pub fn drag_to(self, pixel: Pixel) {
        let Some(mut drag) = self.drag.get_value() else { return };
        drag.has_moved |= (pixel[0] - drag.start[0]).hypot(pixel[1] - drag.start[1]) > TAP_PIXELS;
        let cell = self.viewport.camera().cell_at(pixel);
        match drag.held {
            _ if !drag.has_moved => {}
            None => self.sketch.set(Some([drag.cell, cell])),
            Some(_) if cell == drag.cell => {}
            Some(index) => {
                let Point { x, y } = cell - std::mem::replace(&mut drag.cell, cell);
                self.change(move |caption| caption.with_annotation_moved(index, [x as f64, y as f64]));
            }
        }
        self.drag.set_value(Some(drag));
    }

    pub fn release(self) {
        let (Some(drag), sketch) = (self.drag.get_value(), self.sketch.get_untracked()) else { return };
        self.let_go();
        let zoom = self.viewport.camera().scale();
        match (drag.held, sketch.filter(|[tail, head]| tail != head)) {
            (Some(_), _) if drag.has_moved => {}
            (Some(index), _) => self.picked.set(Some((index, self.session.game().caption().clone()))),
            (None, Some([tail, head])) => {
                let caption = self.session.game().annotations().with_arrow(tail, head, zoom);
                self.add(caption);
            }
            (None, None) => {
                let caption =
                    self.session.game().annotations().with_label(drag.cell, zoom, &t::NEW_LABEL.get());
                self.picked
                    .set(self.add(caption).map(|caption| (caption.script().annotations.len() - 1, caption)));
            }
        }
    }

    /// Ends a drag, and adds nothing.
    pub fn let_go(self) {
        self.drag.set_value(None);
        self.sketch.set(None);
    }

    /// Does for the keys what a tap on a cell does.
    pub fn press(self, cell: Point) {
        let camera = self.viewport.camera();
        self.grab(camera.middle_of(cell));
        self.release();
    }

    fn add(self, caption: Option<Caption>) -> Option<Caption> {
        match &caption {
            Some(caption) => self.session.act(Action::Describe(caption.clone())),
            None => self.status.complain(t::NO_ROOM),
        }
        caption
    }

    fn change(self, change: impl FnOnce(&Caption) -> Caption + 'static) {
        self.session.with_cells(move |current| {
            let caption = change(current.game().caption());
            _ = current.act(Action::Describe(caption));
        });
    }

    /// The chosen annotation's text. An arrow has none.
    pub fn text(self) -> Option<String> {
        self.picked.read_untracked().as_ref().and_then(|(index, caption)| caption.label(*index))
    }

    pub fn retype(self, text: &str) {
        self.revise(|caption, index| caption.with_label_text(index, text));
    }

    pub fn nudge(self, Point { x, y }: Point) {
        self.revise(|caption, index| caption.with_annotation_moved(index, [x as f64, y as f64]));
    }

    pub fn delete(self) {
        self.revise(Caption::without_annotation);
        self.picked.set(None);
    }

    /// Takes back what has been done to the chosen annotation, and so a label that was just added.
    pub fn cancel(self) {
        self.revise(|_, _| self.before.get_value());
        self.picked.set(None);
    }

    /// A label that is left without a text is deleted. Whatever is done next is another step of undo.
    pub fn finish(self) {
        if self.text().is_some_and(|text| text.trim().is_empty()) {
            self.delete();
        }
        self.picked.set(None);
        self.session.act(Action::Stop);
    }

    fn revise(self, revise: impl FnOnce(&Caption, usize) -> Caption) {
        let Some(index) = self.chosen.get_untracked() else { return };
        let caption = untrack(|| revise(self.session.game().caption(), index));
        self.session.act(Action::Describe(caption.clone()));
        self.picked.set(Some((index, caption)));
    }
}
