//! Draws a pattern's labels for a picture. The worker that makes the picture has no fonts.

use kletka::life::{
    GameState, Point,
    picture::{Lettering, Overlay},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::browser::canvas;

const FONT: &str = "600 16px system-ui, sans-serif";
/// In pixels: the height of a line, the room at each side of a label, and the widest label.
const LINE: u32 = 20;
const MARGIN: u32 = 4;
const WIDEST: u32 = 600;

/// The labels and the arrows that are shown at a zoom.
pub fn overlay(game: &GameState, scale: f64, comments: &str) -> Overlay {
    let (labels, arrows) = game.annotations().at_zoom(scale);
    let sheet: Option<HtmlCanvasElement> =
        document().create_element("canvas").ok().map(JsCast::unchecked_into);
    let labels = labels.iter().filter_map(|(cell, text)| lettering(sheet.as_ref()?, *cell, text));
    Overlay { labels: labels.collect(), arrows, comments: comments.to_owned() }
}

fn lettering(sheet: &HtmlCanvasElement, cell: Point, text: &str) -> Option<Lettering> {
    let ruler = canvas::context(sheet, 1, 1)?;
    ruler.set_font(FONT);
    let widths =
        text.lines().filter_map(|line| ruler.measure_text(line).ok()).map(|metrics| metrics.width() as u32);
    let (width, height) = ((widths.max()? + 2 * MARGIN).min(WIDEST), LINE * text.lines().count() as u32);
    let context = canvas::context(sheet, width, height)?;
    context.set_font(FONT);
    context.set_text_align("center");
    context.set_text_baseline("middle");
    for (row, line) in (0..).zip(text.lines()) {
        context.fill_text(line, (width / 2).into(), (row * LINE + LINE / 2).into()).ok()?;
    }
    let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data();
    Some(Lettering {
        cell,
        width: width as u16,
        inked: pixels.chunks(4).map(|pixel| pixel[3] > 110).collect(),
    })
}
