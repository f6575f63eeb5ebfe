//! Turns a drawing into a bitmap for Firefox, which paints a pattern's every stroke anew for each copy.

use leptos::{prelude::*, svg};

use crate::{
    browser::task::Tasks,
    necro::painting::{decoded, paint},
};

/// The square round a cell that a drawing may fill, in the field's units.
const VIEW_BOX: &str = "-10 -18 70 70";
/// A bitmap's side in pixels, which is enough for the largest cell at twice the density.
const SIDE: u32 = 240;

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
    let context = paint(markup, VIEW_BOX, [SIDE; 2]).await?;
    // A browser that resists fingerprinting reads a canvas as noise, which shows in the empty corner.
    if context.get_image_data(0.0, 0.0, 8.0, 1.0).ok()?.data().iter().any(|&byte| byte > 3) {
        return None;
    }
    let address = context.canvas()?.to_data_url().ok()?;
    decoded(&address).await.map(|_| address)
}
