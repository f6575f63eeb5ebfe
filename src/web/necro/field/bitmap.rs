//! Turns a drawing into a bitmap for Firefox, which paints a pattern's every stroke anew for each copy.

use js_sys::encode_uri_component;
use leptos::{prelude::*, svg};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use crate::browser::{canvas, task::Tasks};

/// The square round a cell that a drawing may fill, in the field's units.
const VIEW_BOX: &str = "-10 -18 70 70";
/// A bitmap's side in pixels, which is enough for the largest cell at twice the density.
const SIDE: u32 = 240;
/// The page's style sheets do not reach into an image.
const INK: &str = include_str!("../../../../style/art.css");

/// A pattern of one drawing. The drawing is shown until its bitmap has loaded, and for good if there is none.
#[component]
pub fn Pattern(id: String, children: Children) -> impl IntoView {
    let drawing = NodeRef::<svg::G>::new();
    let address = RwSignal::new(None);
    let is_loaded = RwSignal::new(false);
    if is_firefox() {
        let tasks = Tasks::new();
        drawing.on_load(move |drawing| {
            tasks.spawn(async move { address.set(bitmap(&drawing.inner_html()).await) });
        });
    }
    let image = move |address: String| {
        view! { <image href=address x="-10" y="-18" width="70" height="70" on:load=move |_| is_loaded.set(true) /> }
    };
    view! {
        <pattern id=id width="1" height="1" viewBox=VIEW_BOX>
            <g node_ref=drawing display=move || is_loaded.get().then_some("none")>
                {children()}
            </g>
            {move || address.get().map(image)}
        </pattern>
    }
}

/// Other browsers keep a picture of a pattern by themselves. They only claim to be "like Gecko".
fn is_firefox() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("Gecko/"))
}

/// Gives the address of a PNG of the markup.
async fn bitmap(markup: &str) -> Option<String> {
    let source = encode_uri_component(&standalone(markup));
    let drawing = decoded(&format!("data:image/svg+xml,{}", String::from(source))).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let context = canvas::context(&canvas, SIDE, SIDE)?;
    context.draw_image_with_html_image_element(&drawing, 0.0, 0.0).ok()?;
    // A browser that resists fingerprinting reads a canvas as noise, which shows in the empty corner.
    if context.get_image_data(0.0, 0.0, 8.0, 1.0).ok()?.data().iter().any(|&byte| byte > 3) {
        return None;
    }
    let address = canvas.to_data_url().ok()?;
    decoded(&address).await.map(|_| address)
}

async fn decoded(address: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await.ok().map(|_| image)
}

/// An SVG file of the markup, with a copy of everything on the page that it refers to.
fn standalone(markup: &str) -> String {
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
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{VIEW_BOX}' width='{SIDE}' height='{SIDE}'>\
         <style><![CDATA[{INK}]]></style><defs>{parts}</defs>{markup}</svg>"
    )
}

fn references(markup: &str) -> impl Iterator<Item = String> {
    let rests = ["href=\"#", "url(#"].into_iter().flat_map(|start| markup.split(start).skip(1));
    rests.filter_map(|rest| rest.split(['"', ')']).next()).map(str::to_owned)
}
