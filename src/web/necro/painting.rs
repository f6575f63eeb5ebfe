//! Paints the game's drawings onto a canvas.

use js_sys::encode_uri_component;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::browser::canvas;

/// The page's style sheets do not reach into an image.
const INK: &str = include_str!("../../../style/art.css");

/// Paints SVG markup onto a new canvas of some pixels across and down, which the view box fills.
pub async fn paint(
    markup: &str,
    view_box: &str,
    [width, height]: [u32; 2],
) -> Option<CanvasRenderingContext2d> {
    let file = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}' width='{width}' height='{height}'>\
         <style><![CDATA[{INK}]]></style><defs>{}</defs>{markup}</svg>",
        parts_of(markup)
    );
    let drawing =
        decoded(&format!("data:image/svg+xml,{}", String::from(encode_uri_component(&file)))).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let context = canvas::context(&canvas, width, height)?;
    context.draw_image_with_html_image_element(&drawing, 0.0, 0.0).ok()?;
    Some(context)
}

pub async fn decoded(address: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await.ok().map(|_| image)
}

/// A copy of everything on the page that the markup refers to.
fn parts_of(markup: &str) -> String {
    let mut ids: Vec<String> = references(markup).collect();
    let mut parts = String::new();
    while let Some(id) = ids.pop() {
        if !parts.contains(&format!(" id=\"{id}\""))
            && let Some(part) = document().get_element_by_id(&id)
        {
            let part = part.outer_html();
            ids.extend(references(&part));
            parts += &part;
        }
    }
    parts
}

fn references(markup: &str) -> impl Iterator<Item = String> {
    let rests = ["href=\"#", "url(#"].into_iter().flat_map(|start| markup.split(start).skip(1));
    rests.filter_map(|rest| rest.split(['"', ')']).next()).map(str::to_owned)
}
